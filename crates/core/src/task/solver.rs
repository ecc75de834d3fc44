//! Counts the ways to finish a piece of work as it stands.

use super::forced::ForcedMoves;
use super::{Cells, Work};
use crate::search::{Assignment, Count, PATIENCE, Search};

/// Any seed will do, and a fixed one makes the same board give the same answer.
pub const SEED: u64 = 1275;

/// How a puzzle goes about finishing a board.
pub enum Completion {
    /// How many ways there are, and one of them.
    Settled(Count, Option<Cells>),
    /// A search, and what turns its find into a board.
    Searching(Box<Search>, Box<dyn Fn(&Assignment) -> Cells>),
}

pub struct Solver {
    work: Work,
    completion: Completion,
    /// The reasoning that takes over if the search gives up. A quick solver has none.
    fallback: Option<ForcedMoves>,
}

impl Solver {
    pub fn new(work: &Work, seed: u64, patience: i64) -> Self {
        Self {
            work: work.clone(),
            completion: work.rules.complete(&work.cells, seed, patience),
            fallback: (patience >= PATIENCE).then(|| ForcedMoves::new(work)),
        }
    }

    /// For work that is known to have no solution.
    pub fn hopeless(work: &Work) -> Self {
        Self {
            work: work.clone(),
            completion: Completion::Settled(Count::None, None),
            fallback: None,
        }
    }

    /// With so little effort that it may run in the page. It often gives up on a large board.
    pub fn quickly(work: &Work) -> (Count, Option<Work>) {
        Self::new(work, SEED, PATIENCE / 300).finish()
    }

    pub fn finish(mut self) -> (Count, Option<Work>) {
        loop {
            if let Some(found) = self.advance() {
                return found;
            }
        }
    }

    /// Does one slice of work. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<(Count, Option<Work>)> {
        let (count, cells) = match &mut self.completion {
            Completion::Settled(count, cells) => (*count, cells.clone()),
            Completion::Searching(search, fill) => {
                (search.advance()?, search.found.as_ref().map(fill))
            }
        };
        if let (Count::GaveUp, Some(fallback)) = (count, &mut self.fallback) {
            self.completion = Completion::Settled(Count::GaveUp, None);
            let forced = fallback.advance()?;
            if forced.contradiction().is_some() {
                return Some((Count::None, None));
            } else if forced.is_solved() {
                return Some((Count::One, Some(forced.clone())));
            }
        }
        Some((count, cells.map(|cells| self.work.with_cells(cells))))
    }
}
