//! Deals out the work of a count in batches, and adds up the results that come back.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use zongheng_core::Refusal;
use zongheng_core::refusal::Reason;
use zongheng_core::text::message;

use super::{COUNT_LIMIT, Split, Totals};

/// The units of work in a batch. There are enough that a message to a worker costs little beside
/// the work.
const UNITS_PER_BATCH: u32 = 1024;

/// A `Batch` is the part of a count that a worker is given at one time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    /// The size of the board.
    pub n: u32,
    /// The batch's index in its queue, from 0.
    pub index: u32,
}

impl Batch {
    /// Returns the batch's units of work, each of which is counted by [`Totals::add_unit`].
    pub fn units(self) -> Range<u32> {
        let start = self.index * UNITS_PER_BATCH;
        start..Split::units(self.n).min(start + UNITS_PER_BATCH)
    }
}

/// A `Manner` says how a count is being run on this device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Manner {
    /// The number of workers, or 0 when the page itself counts.
    pub workers: u32,
    /// Whether the SIMD kernel counts, rather than the scalar counter.
    pub is_simd: bool,
}

/// A `CountProgress` is a report on a running or finished count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CountProgress {
    /// How many batches have been counted.
    pub done: u32,
    /// How many batches there are in all. They take about equal time.
    pub batches: u32,
    /// The solutions found so far.
    pub total: u64,
    /// The number of classes under rotation and reflection. It is right only once the count has
    /// finished.
    pub unique: u64,
    /// The candidates examined so far, which are the boards with no clash in either half. The final
    /// figure is the same on every device.
    pub effort: u64,
    /// The time spent counting so far.
    pub elapsed_millis: u32,
    /// An estimate of the time left, from the pace so far.
    pub remaining_millis: u32,
    /// How the count was running when the latest batch came back.
    pub manner: Manner,
}

impl CountProgress {
    /// Returns whether every batch has been counted.
    pub const fn is_finished(&self) -> bool {
        self.done == self.batches
    }
}

/// A `BatchQueue` tracks one count: which batches have come back, and their totals.
pub struct BatchQueue {
    n: u32,
    is_counted: Vec<bool>,
    /// The index at which the search for the next batch to deal begins.
    next: usize,
    done: u32,
    totals: Totals,
    /// When the first batch came back. The time before it is mostly that of starting up.
    first_millis: u32,
    latest_millis: u32,
}

impl BatchQueue {
    /// Starts a count for size `n`. Refuses a size below 1 or above [`COUNT_LIMIT`].
    pub fn new(n: i32) -> Result<Self, Refusal> {
        if n < 1 {
            return Err(Reason::BadSize(n.to_string()).into());
        }
        if n > COUNT_LIMIT {
            let limit = COUNT_LIMIT;
            return Err(Reason::PastLimit(message!("too-large-to-count", limit)).into());
        }
        let n = n.unsigned_abs();
        let is_counted = vec![false; Split::units(n).div_ceil(UNITS_PER_BATCH) as usize];
        Ok(Self {
            n,
            is_counted,
            next: 0,
            done: 0,
            totals: Totals::default(),
            first_millis: 0,
            latest_millis: 0,
        })
    }

    /// Returns the size of the board that is being counted.
    pub const fn n(&self) -> i32 {
        self.n as i32
    }

    /// Returns the time spent up to the latest batch. A count that was stopped goes on from this
    /// time.
    pub const fn elapsed_millis(&self) -> u32 {
        self.latest_millis
    }

    /// Returns the next batch to count, or `None` when all are counted. Dealing cycles through the
    /// uncounted batches, so a lost batch is dealt again.
    pub fn deal(&mut self) -> Option<Batch> {
        let batches = self.is_counted.len();
        let mut round = (0..batches).map(|step| (self.next + step) % batches);
        let index = round.find(|&index| !self.is_counted[index])?;
        self.next = index + 1;
        Some(Batch { n: self.n, index: index as u32 })
    }

    /// Adds the totals of the batch at `index`, and returns the new progress. Returns `None`, and
    /// adds nothing, if the batch is unknown or already counted.
    pub fn record(
        &mut self,
        index: u32,
        totals: Totals,
        elapsed_millis: u32,
        manner: Manner,
    ) -> Option<CountProgress> {
        let was_counted = std::mem::replace(self.is_counted.get_mut(index as usize)?, true);
        if was_counted {
            return None;
        }
        self.totals.add(totals);
        (self.done, self.latest_millis) = (self.done + 1, elapsed_millis);
        if self.done == 1 {
            self.first_millis = elapsed_millis;
        }
        let (done, batches) = (self.done, self.is_counted.len() as u32);
        // Workers that start together answer together, which says nothing of their pace.
        let (millis, counted) = if done > 2 * manner.workers.max(1) {
            (elapsed_millis.saturating_sub(self.first_millis), done - 1)
        } else {
            (elapsed_millis, done.max(manner.workers))
        };
        Some(CountProgress {
            done,
            batches,
            total: self.totals.solutions,
            unique: self.totals.classes(),
            effort: self.totals.candidates,
            elapsed_millis,
            remaining_millis: millis.saturating_mul(batches - done) / counted,
            manner,
        })
    }
}
