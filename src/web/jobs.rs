//! Runs a job in a worker or, where workers are forbidden or fail, in time slices.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::prelude::*;
use yew::Callback;

use super::worker::{SLICE_MILLIS, Worker};
use crate::search::Count;
use crate::task::{Answer, Job, Running};

/// A browser that kills a worker tells nobody, so a worker reports this often,
const SHIFT_MILLIS: f64 = 500.0;
/// and is taken for dead after this long a silence.
const SILENCE_MILLIS: u32 = 10_000;

thread_local! {
    static WORKERS_JOB: RefCell<Option<Running>> = const { RefCell::new(None) };
}

/// The worker's side. Its reply shows that workers are allowed.
#[wasm_bindgen(js_name = startJob)]
pub fn start_job(job: &str) {
    WORKERS_JOB.set(Job::from_text(job).map(Running::new));
}

/// The worker's side: the answer, or nothing yet.
#[wasm_bindgen(js_name = continueJob)]
pub fn continue_job() -> Option<String> {
    let answer = WORKERS_JOB.with_borrow_mut(|job| {
        job.as_mut()
            .map_or(Some(Answer::new(Count::GaveUp, None)), |job| advance_for(SHIFT_MILLIS, job))
    });
    Some(answer?.to_text())
}

fn advance_for(millis: f64, job: &mut Running) -> Option<Answer> {
    let end = Date::now() + millis;
    loop {
        let answer = job.advance();
        if answer.is_some() || Date::now() >= end {
            return answer;
        }
    }
}

/// Dropping it cancels the job at once.
pub(super) struct Runner {
    job: Job,
    on_answer: Box<dyn Fn(Answer)>,
    /// Told if a worker that had started stops. The job goes on without it.
    pub on_death: Cell<Option<Callback<()>>>,
    worker: RefCell<Option<Worker>>,
    has_heard_worker: Cell<bool>,
    slices: RefCell<Option<Running>>,
    /// The end of the wait for the worker, or the next slice.
    timer: Cell<Option<Timeout>>,
}

impl Runner {
    pub fn start(job: Job, on_answer: Box<dyn Fn(Answer)>) -> Rc<Self> {
        let runner = Rc::new(Self {
            job,
            on_answer,
            on_death: Cell::new(None),
            worker: RefCell::new(None),
            has_heard_worker: Cell::new(false),
            slices: RefCell::new(None),
            timer: Cell::new(None),
        });
        let weak = Rc::downgrade(&runner);
        let worker = Worker::start(move |reply| {
            if let Some(runner) = weak.upgrade() {
                runner.hear(reply);
            }
        });
        runner.worker.replace(worker.ok());
        runner.ask("startJob", runner.job.to_text().into());
        runner
    }

    fn ask(self: &Rc<Self>, export: &str, argument: JsValue) {
        let sent = self.worker.borrow().as_ref().map(|worker| worker.call(export, argument));
        match sent {
            Some(Ok(())) => self.after(SILENCE_MILLIS, Self::take_over),
            _ => self.take_over(),
        }
    }

    fn hear(self: &Rc<Self>, reply: Option<JsValue>) {
        let Some(reply) = reply else { return self.take_over() };
        self.has_heard_worker.set(true);
        match reply.as_string().map(|text| Answer::from_text(&text)) {
            None => self.ask("continueJob", JsValue::UNDEFINED),
            Some(None) => self.take_over(),
            Some(Some(answer)) => {
                self.worker.take();
                self.timer.take();
                (self.on_answer)(answer);
            }
        }
    }

    /// Starts again in the page. Effort is counted in operations, so the answer is the same.
    fn take_over(self: &Rc<Self>) {
        self.worker.take();
        self.after(0, Self::slice);
        if let Some(on_death) = self.on_death.take().filter(|_| self.has_heard_worker.get()) {
            on_death.emit(());
        }
    }

    fn slice(self: &Rc<Self>) {
        let mut running = self.slices.take().unwrap_or_else(|| Running::new(self.job.clone()));
        if let Some(answer) = advance_for(SLICE_MILLIS, &mut running) {
            return (self.on_answer)(answer);
        }
        self.slices.replace(Some(running));
        self.after(0, Self::slice);
    }

    fn after(self: &Rc<Self>, millis: u32, next: fn(&Rc<Self>)) {
        let runner = Rc::downgrade(self);
        self.timer.set(Some(Timeout::new(millis, move || runner.upgrade().iter().for_each(next))));
    }
}
