//! What has been counted so far.

use serde::{Deserialize, Serialize};

use super::Split;
use super::symmetric::Symmetric;

/// What a counter finds in one split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub solutions: u64,
    /// Boards with no clash in either half, among which the solutions lie.
    pub candidates: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub solutions: u64,
    /// The solutions that a turn leaves as they are, summed over the three turns.
    pub unmoved: u64,
    pub candidates: u64,
}

impl Totals {
    /// Counts one unit of work, with `counter` for each of its splits.
    pub fn add_unit(&mut self, n: u32, unit: u32, counter: &dyn Fn(Split) -> Found) {
        for split in Split::of_unit(n, unit) {
            let Some(weight) = split.weight() else { continue };
            let (found, symmetric) = (counter(split), Symmetric::among(split));
            self.solutions += weight * found.solutions;
            self.unmoved += weight * (symmetric.half_turn + 2 * symmetric.quarter_turn);
            self.candidates += weight * found.candidates;
        }
    }

    pub(super) fn add(&mut self, other: Self) {
        self.solutions += other.solutions;
        self.unmoved += other.unmoved;
        self.candidates += other.candidates;
    }

    /// Burnside's lemma: the mean, over the square's eight symmetries, of the solutions that each
    /// leaves as they are. A reflection leaves only the lone queen of n = 1, which rounding adds.
    pub(super) const fn classes(self) -> u64 {
        (self.solutions + self.unmoved).div_ceil(8)
    }
}
