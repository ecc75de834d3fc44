//! Counts N-Queens solutions in parallel. A `BatchQueue` cuts the count into batches, and this
//! module deals them to a runner for each processor core. The counting lesson and `Zongheng.count`
//! both use it.

mod api;
mod kernel;
mod service;
mod stop;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Date;
use zongheng_puzzles::queens::count::{BatchQueue, CountProgress, Manner};

use self::service::{BatchCounter, Report};
use super::runner::Runner;

pub(super) use self::stop::StoppedSize;

/// The smallest size that uses workers. A smaller board is counted before a worker could start.
const LEAST_FOR_WORKERS: i32 = 15;
const MOST_WORKERS: u32 = 32;
const MILLIS_BETWEEN_REPORTS: u32 = 50;

/// A `Counting` is a count in progress. Dropping it cancels the count at once.
pub(super) struct Counting {
    queue: Rc<RefCell<BatchQueue>>,
    on_progress: Box<dyn Fn(CountProgress)>,
    /// The time at which the count would have started if it had never been paused.
    started: f64,
    /// The elapsed milliseconds before which no further progress is reported.
    next_report: Cell<u32>,
    runners: RefCell<Vec<Rc<Runner<BatchCounter>>>>,
}

impl Counting {
    /// Starts counting, or resumes a queue that is partly done. `workers` defaults to one for each
    /// core, and zero counts in the page. `on_progress` is never called before this function
    /// returns, and its last call has the finished count.
    pub fn start(
        queue: Rc<RefCell<BatchQueue>>,
        workers: Option<u32>,
        on_progress: Box<dyn Fn(CountProgress)>,
    ) -> Rc<Self> {
        let (n, elapsed_millis) = (queue.borrow().n(), queue.borrow().elapsed_millis());
        let counting = Rc::new(Self {
            queue,
            on_progress,
            started: Date::now() - f64::from(elapsed_millis),
            next_report: Cell::new(0),
            runners: RefCell::default(),
        });
        let workers = if n < LEAST_FOR_WORKERS { 0 } else { workers.unwrap_or_else(cores) };
        for index in 0..workers.clamp(1, MOST_WORKERS) as usize {
            let weak = Rc::downgrade(&counting);
            let on_reply = move |report| {
                if let Some(counting) = weak.upgrade() {
                    counting.assign_batch(index);
                    counting.record(report);
                }
            };
            let spawn = if workers == 0 { Runner::in_page } else { Runner::in_worker };
            counting.runners.borrow_mut().push(spawn(on_reply));
            // With a second batch in hand, a worker never waits for the page.
            counting.assign_batch(index);
            counting.assign_batch(index);
        }
        counting
    }

    /// Sends the next batch to a runner. A runner that has lost its worker would count in the page,
    /// so it gets no batch while any other worker is left.
    fn assign_batch(&self, index: usize) {
        if let Some(runner) = self.runners.borrow().get(index)
            && (runner.has_worker() || self.live_workers() == 0)
            && let Some(batch) = self.queue.borrow_mut().deal()
        {
            runner.send(batch);
        }
    }

    fn live_workers(&self) -> u32 {
        self.runners.borrow().iter().filter(|runner| runner.has_worker()).count() as u32
    }

    /// Adds a finished batch to the totals, and reports the progress if a report is due.
    fn record(&self, Report { index, totals, is_simd }: Report) {
        let elapsed = (Date::now() - self.started) as u32;
        let manner = Manner { workers: self.live_workers(), is_simd };
        let progress = self.queue.borrow_mut().record(index, totals, elapsed, manner);
        let Some(progress) = progress else { return };
        if progress.is_finished() {
            self.runners.take();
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
