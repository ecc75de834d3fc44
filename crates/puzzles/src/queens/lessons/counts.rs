//! The state of the counting lesson, which counts sizes 1, 2, 3… in turn, and the texts and tables
//! that report on it. The browser code runs the workers.

use std::cell::RefCell;
use std::rc::Rc;

use zongheng_core::Refusal;
use zongheng_core::lesson::Panel;
use zongheng_core::text::{Message, grouped, id, message};

use super::growth::{PUBLISHED_TOTALS, growth_chart};
use crate::queens::count::{BatchQueue, CountProgress};

/// `Counts` holds the results that this device has counted so far, and the count that is under way.
#[derive(Default)]
pub struct Counts {
    /// The results for n = 1, 2, 3… in order.
    finished: Vec<CountProgress>,
    /// The latest progress of the first unfinished size.
    latest: Option<CountProgress>,
    /// The queue of the size that is being counted. It is kept when the reader stops the count.
    queue: Option<Rc<RefCell<BatchQueue>>>,
}

fn written(count: u64) -> String {
    grouped(count.cast_signed())
}

impl Counts {
    /// Returns the next size to count on the way to `n`, or `None` if every size up to `n` is
    /// finished.
    pub fn due(&self, n: i32) -> Option<i32> {
        Some(self.finished.len() as i32 + 1).filter(|&next| next <= n)
    }

    /// Returns the queue for a size that is due. A queue that was begun earlier keeps its counted
    /// batches.
    pub fn queue(&mut self, size: i32) -> Result<Rc<RefCell<BatchQueue>>, Refusal> {
        match &self.queue {
            Some(queue) if queue.borrow().n() == size => Ok(queue.clone()),
            _ => Ok(self.queue.insert(Rc::new(BatchQueue::new(size)?.into())).clone()),
        }
    }

    /// Stores a progress report. A report for a size that is not due is ignored.
    pub fn record(&mut self, size: i32, progress: CountProgress) {
        match (self.due(size) == Some(size), progress.is_finished()) {
            (false, _) => {}
            (true, false) => self.latest = Some(progress),
            (true, true) => {
                self.finished.push(progress);
                self.latest = None;
            }
        }
    }

    fn running(&self, n: i32, is_stopped: bool) -> Option<CountProgress> {
        if is_stopped { None } else { self.due(n).and(self.latest) }
    }

    fn result(&self, n: i32) -> Option<&CountProgress> {
        self.finished.get(usize::try_from(n - 1).ok()?)
    }

    /// Returns the progress bar's value as a numerator and a denominator.
    pub fn share_done(&self, n: i32) -> (u32, u32) {
        self.due(n)
            .and(self.latest)
            .map_or((self.due(n).is_none().into(), 1), |own| (own.done, own.batches.max(1)))
    }

    /// Returns the status sentence. It changes only once for each size, so that a screen reader can
    /// keep up.
    pub fn news(&self, n: i32, is_stopped: bool) -> Message {
        match (self.result(n), self.due(n)) {
            (Some(own), _) => message!(
                "count-result",
                n,
                total = written(own.total),
                unique = written(own.unique)
            ),
            // After a reload nothing has been counted, and so there is no size to have stopped at.
            (None, _) if is_stopped && self.finished.is_empty() => message!("count-waiting", n),
            (None, due) => message!(
                if is_stopped { id!("count-stopped") } else { id!("count-running") },
                n = due.unwrap_or(n)
            ),
        }
    }

    /// Returns a sentence with the time taken or the time left, or `None` while there is no steady
    /// estimate.
    pub fn outlook(&self, n: i32, is_stopped: bool) -> Option<Message> {
        let taken = self.result(n).map(|own| {
            message!(
                "count-time",
                millis = grouped(own.elapsed_millis.into()),
                workers = own.manner.workers.max(1) as usize
            )
        });
        // Until a twentieth is done, the pace is mostly that of starting up.
        let steady = self.running(n, is_stopped).filter(|own| 20 * own.done >= own.batches);
        taken.or_else(|| {
            Some(message!(
                "count-left",
                seconds = i64::from(steady?.remaining_millis.div_ceil(1000))
            ))
        })
    }

    /// Returns the chart of solutions and effort for the finished sizes.
    pub fn chart(&self) -> Panel {
        let counted: Vec<_> =
            (1..).zip(self.finished.iter().map(|own| [own.total, own.effort])).collect();
        Panel::Diagram(message!("count-chart"), growth_chart(&counted))
    }

    /// Returns the table of the finished sizes, with the largest first.
    pub fn table(&self) -> Panel {
        let counted = self.finished.iter().enumerate().rev().map(|(index, own)| {
            (
                message!("working", working = index + 1),
                [own.total, own.unique, own.effort].map(written).into(),
            )
        });
        let heads = [id!("count-solutions"), id!("count-classes"), id!("count-effort")]
            .map(Message::new)
            .into();
        Panel::Ledger(message!("count-table"), heads, counted.collect())
    }

    /// Returns the table of published totals for sizes that are too large to count here.
    pub fn published() -> Panel {
        let rows = PUBLISHED_TOTALS
            .map(|(n, total)| (message!("working", working = n), vec![grouped(total)]));
        Panel::Ledger(message!("count-published"), vec![message!("count-solutions")], rows.into())
    }
}
