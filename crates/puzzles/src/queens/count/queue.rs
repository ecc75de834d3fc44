//! Deals out a count in batches, and adds up what comes back.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use zongheng_core::Refusal;
use zongheng_core::refusal::Reason;
use zongheng_core::text::message;

use super::{COUNT_LIMIT, Split, Totals};

/// Enough that a message to a worker costs little beside the work.
const UNITS_PER_BATCH: u32 = 1024;

/// A share of the count for `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub n: u32,
    pub index: u32,
}

impl Batch {
    pub fn units(self) -> Range<u32> {
        let start = self.index * UNITS_PER_BATCH;
        start..Split::units(self.n).min(start + UNITS_PER_BATCH)
    }
}

/// How a count runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Manner {
    /// 0 when the page itself counts.
    pub workers: u32,
    pub is_simd: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CountProgress {
    /// Batches counted, of `batches`. They take about equal time.
    pub done: u32,
    pub batches: u32,
    /// The solutions found so far.
    pub total: u64,
    /// Their classes under rotation and reflection. Only right once finished.
    pub unique: u64,
    /// The candidates sifted so far: boards with no clash in either half. The same on any device.
    pub effort: u64,
    pub elapsed_millis: u32,
    pub remaining_millis: u32,
    pub manner: Manner,
}

impl CountProgress {
    pub const fn is_finished(&self) -> bool {
        self.done == self.batches
    }
}

pub struct BatchQueue {
    n: u32,
    is_counted: Vec<bool>,
    next: usize,
    done: u32,
    totals: Totals,
    /// When the first batch came back. The time before it is mostly that of starting up.
    first_millis: u32,
    latest_millis: u32,
}

impl BatchQueue {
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

    pub const fn n(&self) -> i32 {
        self.n as i32
    }

    /// The time spent up to the latest batch, from which a count that was stopped goes on.
    pub const fn elapsed_millis(&self) -> u32 {
        self.latest_millis
    }

    /// Goes round and round the batches not yet counted, so one that is lost is dealt again.
    pub fn deal(&mut self) -> Option<Batch> {
        let batches = self.is_counted.len();
        let mut round = (0..batches).map(|step| (self.next + step) % batches);
        let index = round.find(|&index| !self.is_counted[index])?;
        self.next = index + 1;
        Some(Batch { n: self.n, index: index as u32 })
    }

    /// Returns `None`, and adds nothing, for a batch that has been counted already.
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
