//! Adds up the results of splits, and derives the number of classes from them.

use serde::{Deserialize, Serialize};

use super::Split;
use super::symmetric::Symmetric;

/// `Found` is what a counter finds in one split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The number of boards on which no two queens attack each other.
    pub solutions: u64,
    /// The number of boards with no clash in either half. The solutions are among these boards.
    pub candidates: u64,
}

/// `Totals` are the weighted sums over all the splits counted so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The number of solutions, counting rotations and reflections separately.
    pub(crate) solutions: u64,
    /// The number of solutions that a rotation leaves unchanged, summed over the three rotations.
    pub(crate) unmoved: u64,
    /// The number of boards with no clash in either half, which measures the effort.
    pub(crate) candidates: u64,
}

impl Totals {
    /// Counts one unit of work for size `n`, calling `counter` for each split that must be counted.
    pub fn add_unit(&mut self, n: u32, unit: u32, counter: &dyn Fn(Split) -> Found) {
        for split in Split::of_unit(n, unit) {
            let Some(weight) = split.weight() else { continue };
            let (found, symmetric) = (counter(split), Symmetric::among(split));
            self.solutions += weight * found.solutions;
            self.unmoved += weight * (symmetric.half_turn + 2 * symmetric.quarter_turn);
            self.candidates += weight * found.candidates;
        }
    }

    /// Adds the totals of another batch.
    pub(super) fn add(&mut self, other: Self) {
        self.solutions += other.solutions;
        self.unmoved += other.unmoved;
        self.candidates += other.candidates;
    }

    /// Returns the number of classes by Burnside's lemma: the mean, over the board's eight
    /// symmetries, of the solutions that each leaves unchanged. A reflection leaves only the lone
    /// queen of n = 1 unchanged, and rounding up accounts for that case.
    pub(super) const fn classes(self) -> u64 {
        (self.solutions + self.unmoved).div_ceil(8)
    }
}
