//! Runs a job in a worker or, where workers are forbidden or fail, in time slices.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::worker::Worker;
use crate::task::{Answer, Job, Running};

/// Short enough for the page to stay smooth between slices.
const SLICE_MILLIS: f64 = 10.0;

/// The worker's side.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> String {
    Job::from_text(job).map_or(Answer::GAVE_UP, |job| Running::new(job).finish()).to_text()
}

/// Dropping it cancels the job at once.
pub(super) struct Runner {
    job: Job,
    on_answer: Box<dyn Fn(Answer)>,
    worker: Cell<Option<Worker>>,
    slices: RefCell<Option<Running>>,
    next_slice: Cell<Option<Timeout>>,
}

impl Runner {
    pub fn start(job: Job, on_answer: Box<dyn Fn(Answer)>) -> Rc<Self> {
        let runner = Rc::new(Self {
            job,
            on_answer,
            worker: Cell::new(None),
            slices: RefCell::new(None),
            next_slice: Cell::new(None),
        });
        match runner.hire() {
            Ok(worker) => runner.worker.set(Some(worker)),
            Err(_) => runner.schedule_slice(),
        }
        runner
    }

    fn hire(self: &Rc<Self>) -> Result<Worker, JsValue> {
        let runner = Rc::downgrade(self);
        let worker = Worker::start(move |reply| {
            let Some(runner) = runner.upgrade() else { return };
            runner.worker.take();
            match reply.and_then(|reply| Answer::from_text(&reply.as_string()?)) {
                Some(answer) => (runner.on_answer)(answer),
                None => runner.schedule_slice(),
            }
        })?;
        worker.call("runJob", self.job.to_text().into())?;
        Ok(worker)
    }

    fn schedule_slice(self: &Rc<Self>) {
        let runner = Rc::downgrade(self);
        self.next_slice.set(Some(Timeout::new(0, move || Self::slice(&runner))));
    }

    fn slice(runner: &Weak<Self>) {
        let Some(runner) = runner.upgrade() else { return };
        let mut running = runner.slices.take().unwrap_or_else(|| Running::new(runner.job.clone()));
        let end = Date::now() + SLICE_MILLIS;
        while Date::now() < end {
            if let Some(answer) = running.advance() {
                return (runner.on_answer)(answer);
            }
        }
        runner.slices.replace(Some(running));
        runner.schedule_slice();
    }
}
