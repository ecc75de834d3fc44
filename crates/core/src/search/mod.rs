//! Searches for ways to finish a board. It knows no puzzle.
//!
//! A search advances by a given effort and can then wait, so that it runs as well in time slices
//! as in a worker. Effort is counted in simple operations, never in time, so answers repeat.

mod backtrack;

pub use backtrack::{Backtrack, Decision, Event, Problem, Restarts};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// The effort after which the app gives up: several seconds.
pub const PATIENCE: i64 = 3_000_000_000;
/// The effort between two looks at the clock, or two turns of the searchers.
pub const SLICE: i64 = 100_000;

/// The value of each slot that was open.
pub type Assignment = Vec<Option<u32>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    /// Proved.
    None,
    /// Proved.
    One,
    Many,
    AtLeastOne,
    GaveUp,
}

impl Count {
    pub fn from_id(id: &str) -> Option<Self> {
        let all = [Self::None, Self::One, Self::Many, Self::AtLeastOne, Self::GaveUp];
        all.into_iter().find(|count| count.id() == id)
    }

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

/// Finds solutions quickly where there are many, but can prove nothing.
pub trait Scout {
    fn advance(&mut self, effort: i64) -> Option<Assignment>;
}

/// A complete search and a scout, taking turns until two solutions are known or all is tried.
pub struct Search {
    prover: Backtrack,
    scout: Box<dyn Scout>,
    pub found: Option<Assignment>,
    patience: i64,
}

impl Search {
    pub fn new(prover: Backtrack, scout: Box<dyn Scout>, patience: i64) -> Self {
        Self { prover, scout, found: None, patience }
    }

    /// Does one slice of work. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Count> {
        let mut effort = SLICE / 2;
        loop {
            match self.prover.advance(&mut effort) {
                Event::Solution(solution) if self.is_second(&solution) => return Some(Count::Many),
                Event::Solution(_) => {}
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

    fn is_second(&mut self, solution: &Assignment) -> bool {
        self.found.get_or_insert_with(|| solution.clone()) != solution
    }
}

/// A number below `bound`. The crate's own draws differ between 32 and 64 bits, and ours must not.
#[inline(always)]
pub fn below(bound: usize, random: &mut Rng) -> usize {
    ((u64::from(random.u32(..)) * bound as u64) >> 32) as usize
}

pub fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    for place in 1..items.len() {
        items.swap(place, below(place + 1, random));
    }
}
