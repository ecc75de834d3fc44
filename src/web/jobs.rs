//! Runs a job in a worker or, where workers are forbidden or fail, in time slices.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::dom::object;
use crate::task::{Answer, Job, Running};

/// Short enough for the page to stay smooth between slices.
const SLICE_MILLIS: f64 = 10.0;

#[wasm_bindgen]
extern "C" {
    /// From `static/element/worker.js`.
    #[wasm_bindgen(js_name = startWorker, catch)]
    fn start_worker() -> Result<Worker, JsValue>;
}

/// The worker's side.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> String {
    Job::from_text(job).map_or(Answer::GAVE_UP, |job| Running::new(job).finish()).to_text()
}

/// Dropping it cancels the job at once.
pub(super) struct Runner {
    job: Job,
    on_answer: Box<dyn Fn(Answer)>,
    worker: Cell<Option<Hired>>,
    slices: RefCell<Option<Running>>,
    next_slice: Cell<Option<Timeout>>,
}

struct Hired {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Hired {
    fn drop(&mut self) {
        self.worker.terminate();
    }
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
            Ok(hired) => runner.worker.set(Some(hired)),
            Err(_) => runner.schedule_slice(),
        }
        runner
    }

    fn hire(self: &Rc<Self>) -> Result<Hired, JsValue> {
        let worker = start_worker()?;
        worker.post_message(&object(&[
            ("module", wasm_bindgen::module()),
            ("job", self.job.to_text().into()),
        ]))?;
        let listeners = ["message", "error"].map(|name| {
            let runner = Rc::downgrade(self);
            EventListener::new_with_options(
                &worker,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // The failure is dealt with here, so the page need not hear of it.
                    event.prevent_default();
                    let Some(runner) = runner.upgrade() else { return };
                    runner.worker.take();
                    let text = event
                        .dyn_ref::<MessageEvent>()
                        .and_then(|message| message.data().as_string());
                    match text.as_deref().and_then(Answer::from_text) {
                        Some(answer) => (runner.on_answer)(answer),
                        None => runner.schedule_slice(),
                    }
                },
            )
        });
        Ok(Hired { worker, _listeners: listeners })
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
