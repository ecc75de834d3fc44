//! Searches for ways to finish a board, without knowing any puzzle.
//!
//! The app needs to know whether a board has no solution, one, or many. Only a complete search can
//! prove "none" or "one", but such a search can be slow to reach its first solution on an open
//! board. A [`Search`] therefore alternates between a complete [`Backtrack`] and a [`Scout`], which
//! is a heuristic that finds solutions quickly where there are many. It ends when two different
//! solutions are known, when the complete search is exhausted, or when its patience runs out.
//!
//! A search advances by a given effort and can then wait, so it runs as well in time slices on the
//! page as in a worker. Effort is counted in simple operations and never in time, so the same board
//! always gets the same answer.

mod backtrack;

pub use backtrack::{Backtrack, Decision, Event, Problem, Restarts};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// The effort after which the app gives up, which takes several seconds.
pub const PATIENCE: i64 = 3_000_000_000;
/// The effort of one slice of work. Between slices, the caller can look at the clock.
pub const SLICE: i64 = 100_000;

/// An `Assignment` is a solution. It has the value of each slot, or `None` for a slot that the
/// search did not have to fill.
pub type Assignment = Vec<Option<u32>>;

/// A `Count` is what a search found out about the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    /// It is proved that there is no solution.
    None,
    /// It is proved that there is exactly one solution.
    One,
    /// There are at least two solutions.
    Many,
    /// The search found one solution, and gave up before it knew whether there are more.
    AtLeastOne,
    /// The search gave up without finding a solution.
    GaveUp,
}

impl Count {
    /// Returns the count that has this [`Count::id`].
    pub fn from_id(id: &str) -> Option<Self> {
        let all = [Self::None, Self::One, Self::Many, Self::AtLeastOne, Self::GaveUp];
        all.into_iter().find(|count| count.id() == id)
    }

    /// Returns the stable name of the count, such as `at-least-one`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::One => "one",
            Self::Many => "many",
            Self::AtLeastOne => "at-least-one",
            Self::GaveUp => "gave-up",
        }
    }
}

/// A `Scout` is a heuristic search. It finds solutions quickly where there are many, but can prove
/// nothing.
pub trait Scout {
    /// Works for about `effort`, and returns a solution if it finds one. It may repeat a solution.
    fn advance(&mut self, effort: i64) -> Option<Assignment>;
}

/// A `Search` lets a complete search and a scout take turns, until two solutions are known or
/// everything has been tried.
pub struct Search {
    prover: Backtrack,
    scout: Box<dyn Scout>,
    /// The first solution that either of the two searches found.
    pub found: Option<Assignment>,
    /// The effort that remains before the search gives up.
    patience: i64,
    /// Whether the search leaves some candidates out, so that coming to its end proves nothing.
    is_partial: bool,
}

impl Search {
    /// Returns a search that gives up after the effort `patience`.
    pub fn new(prover: Backtrack, scout: Box<dyn Scout>, patience: i64) -> Self {
        Self { prover, scout, found: None, patience, is_partial: false }
    }

    /// Returns the search, marked as one that leaves some candidates out. It then never reports
    /// that there is no solution, or just one.
    pub fn partial(self) -> Self {
        Self { is_partial: true, ..self }
    }

    /// Does one slice of work. Returns the result, or `None` if there is more to do.
    pub(crate) fn advance(&mut self) -> Option<Count> {
        let mut effort = SLICE / 2;
        loop {
            match self.prover.advance(&mut effort) {
                Event::Solution(solution) if self.is_second(&solution) => return Some(Count::Many),
                Event::Solution(_) => {}
                Event::Exhausted if self.is_partial => {
                    self.patience = 0;
                    break;
                }
                Event::Exhausted => {
                    return Some(if self.found.is_some() { Count::One } else { Count::None });
                }
                Event::Paused => break,
            }
        }
        if self.scout.advance(SLICE / 2).is_some_and(|solution| self.is_second(&solution)) {
            return Some(Count::Many);
        }
        self.patience -= SLICE - effort;
        (self.patience <= 0).then_some(if self.found.is_some() {
            Count::AtLeastOne
        } else {
            Count::GaveUp
        })
    }

    /// Records a solution if it is the first, and returns whether it differs from the first.
    fn is_second(&mut self, solution: &Assignment) -> bool {
        self.found.get_or_insert_with(|| solution.clone()) != solution
    }
}

/// Returns a random number below `bound`. The `usize` draws of `fastrand` differ between 32-bit and
/// 64-bit targets, and these must be the same on both.
#[inline(always)]
pub fn below(bound: usize, random: &mut Rng) -> usize {
    ((u64::from(random.u32(..)) * bound as u64) >> 32) as usize
}

/// Shuffles a slice, with the same result on 32-bit and 64-bit targets.
pub fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for index in 1..items.len() {
        items.swap(index, below(index + 1, random));
    }
}
