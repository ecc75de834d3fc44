//! The counts that this device has made so far, and what is said of them.

use std::cell::RefCell;
use std::rc::Rc;

use zongheng_core::Refusal;
use zongheng_core::lesson::Panel;
use zongheng_core::text::{Message, grouped, id, message};

use super::growth::{PUBLISHED_TOTALS, growth_chart};
use crate::queens::count::{BatchQueue, CountProgress};

#[derive(Default)]
pub struct Counts {
    /// For n = 1, 2, 3…
    finished: Vec<CountProgress>,
    /// Of the next size.
    latest: Option<CountProgress>,
    /// Its batches so far, which outlast a stop.
    queue: Option<Rc<RefCell<BatchQueue>>>,
}

fn written(count: u64) -> String {
    grouped(count.cast_signed())
}

impl Counts {
    /// The next size to count on the way to `n`.
    pub fn due(&self, n: i32) -> Option<i32> {
        Some(self.finished.len() as i32 + 1).filter(|&next| next <= n)
    }

    /// The queue of a size that is due, with whatever has been counted of it.
    pub fn queue(&mut self, size: i32) -> Result<Rc<RefCell<BatchQueue>>, Refusal> {
        match &self.queue {
            Some(queue) if queue.borrow().n() == size => Ok(queue.clone()),
            _ => Ok(self.queue.insert(Rc::new(BatchQueue::new(size)?.into())).clone()),
        }
    }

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

    /// So many parts of so many.
    pub fn share_done(&self, n: i32) -> (u32, u32) {
        self.due(n)
            .and(self.latest)
            .map_or((self.due(n).is_none().into(), 1), |own| (own.done, own.batches.max(1)))
    }

    /// It changes once a size, so a screen reader can keep up.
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

    /// The time left, or the time taken.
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

    pub fn chart(&self) -> Panel {
        let counted: Vec<_> =
            (1..).zip(self.finished.iter().map(|own| [own.total, own.effort])).collect();
        Panel::Diagram(message!("count-chart"), growth_chart(&counted))
    }

    /// The newest first.
    pub fn table(&self) -> Panel {
        let counted = self.finished.iter().enumerate().rev().map(|(place, own)| {
            (
                message!("working", working = place + 1),
                [own.total, own.unique, own.effort].map(written).into(),
            )
        });
        let heads = [id!("count-solutions"), id!("count-classes"), id!("count-effort")]
            .map(Message::new)
            .into();
        Panel::Ledger(message!("count-table"), heads, counted.collect())
    }

    pub fn published() -> Panel {
        let rows = PUBLISHED_TOTALS
            .map(|(n, total)| (message!("working", working = n), vec![grouped(total)]));
        Panel::Ledger(message!("count-published"), vec![message!("count-solutions")], rows.into())
    }
}
