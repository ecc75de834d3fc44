//! Counts queens in workers or, where they are forbidden or fail, in time slices.

mod api;
mod kernel;
mod shift;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Date;
use wasm_bindgen::prelude::*;

use self::shift::{Report, Shift};
use super::worker::{SLICE_MILLIS, Worker};
use crate::Refusal;
use crate::queens::count::{Ledger, Manner, Progress};

/// Smaller boards are counted before a worker could start.
const LEAST_FOR_WORKERS: i32 = 15;
const MOST_WORKERS: u32 = 32;
/// A worker can die without a word. After this long with no reply the page joins in.
const PATIENCE_MILLIS: u32 = 5_000;
const MILLIS_BETWEEN_REPORTS: u32 = 50;

/// Dropping it cancels the count at once.
pub(super) struct Counting {
    ledger: RefCell<Ledger>,
    on_progress: Box<dyn Fn(Progress)>,
    started: f64,
    next_report: Cell<u32>,
    /// A worker that fails leaves its place empty.
    workers: RefCell<Vec<Option<Worker>>>,
    own_shift: Cell<Option<Shift>>,
    next_slice: Cell<Option<Timeout>>,
}

impl Counting {
    /// `workers` defaults to one for each core. `on_progress` is never called before this returns,
    /// and its last call is the finished count.
    pub fn start(
        n: i32,
        workers: Option<u32>,
        on_progress: Box<dyn Fn(Progress)>,
    ) -> Result<Rc<Self>, Refusal> {
        let counting = Rc::new(Self {
            ledger: RefCell::new(Ledger::new(n)?),
            on_progress,
            started: Date::now(),
            next_report: Cell::new(0),
            workers: RefCell::default(),
            own_shift: Cell::new(None),
            next_slice: Cell::new(None),
        });
        if n >= LEAST_FOR_WORKERS {
            for place in 0..workers.unwrap_or_else(cores).min(MOST_WORKERS) {
                let worker = counting.hire(place as usize).ok();
                counting.workers.borrow_mut().push(worker);
            }
        }
        counting.await_workers();
        Ok(counting)
    }

    fn hire(self: &Rc<Self>, place: usize) -> Result<Worker, JsValue> {
        let counting = Rc::downgrade(self);
        let worker = Worker::start(move |reply| {
            if let Some(counting) = counting.upgrade() {
                counting.hear(place, reply.and_then(Report::from_message));
            }
        })?;
        // With a second batch in hand, a worker never waits for the page.
        self.employ(&worker)?;
        self.employ(&worker)?;
        Ok(worker)
    }

    fn employ(&self, worker: &Worker) -> Result<(), JsValue> {
        self.ledger.borrow_mut().deal().map_or(Ok(()), |batch| Shift::send(batch, worker))
    }

    fn hear(self: &Rc<Self>, place: usize, report: Option<Report>) {
        if let Some(worker) = self.workers.borrow_mut().get_mut(place) {
            worker.take_if(|worker| report.is_none() || self.employ(worker).is_err());
        }
        self.await_workers();
        if let Some(report) = report {
            self.record(report, self.live_workers());
        }
    }

    fn live_workers(&self) -> u32 {
        self.workers.borrow().iter().flatten().count() as u32
    }

    fn await_workers(self: &Rc<Self>) {
        self.schedule_slice(if self.live_workers() == 0 { 0 } else { PATIENCE_MILLIS });
    }

    fn schedule_slice(self: &Rc<Self>, millis: u32) {
        let counting = Rc::downgrade(self);
        self.next_slice.set(Some(Timeout::new(millis, move || {
            if let Some(counting) = counting.upgrade() {
                counting.slice();
            }
        })));
    }

    fn slice(self: &Rc<Self>) {
        self.schedule_slice(0);
        let end = Date::now() + SLICE_MILLIS;
        // The owner may let go on hearing of progress.
        while Rc::strong_count(self) > 1 {
            let fresh = || self.ledger.borrow_mut().deal().map(Shift::new);
            let Some(mut shift) = self.own_shift.take().or_else(fresh) else { return };
            let Some(report) = shift.work_while(&|| Date::now() < end) else {
                return self.own_shift.set(Some(shift));
            };
            self.record(report, 0);
        }
    }

    fn record(&self, Report { index, tally, is_simd }: Report, workers: u32) {
        let elapsed = (Date::now() - self.started) as u32;
        let manner = Manner { workers, is_simd };
        let progress = self.ledger.borrow_mut().record(index, tally, elapsed, manner);
        let Some(progress) = progress else { return };
        if progress.is_finished() {
            self.workers.take();
            self.next_slice.take();
        } else if elapsed < self.next_report.get() {
            return;
        }
        self.next_report.set(elapsed.saturating_add(MILLIS_BETWEEN_REPORTS));
        (self.on_progress)(progress);
    }
}

fn cores() -> u32 {
    web_sys::window().map_or(1, |window| window.navigator().hardware_concurrency() as u32).max(1)
}
