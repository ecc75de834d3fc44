//! Finds a way to finish a board as it stands, and whether there are none, one or many.
//!
//! The puzzle's rules either settle the answer at once, for example by linear algebra, or supply a
//! [`Search`]. The [`Solver`] runs that search in slices. If a search with full patience gives up,
//! the solver makes the forced moves that hints would make, which may still solve the board or
//! reach a contradiction.

use super::forced::ForcedMoves;
use super::{Cells, Work};
use crate::search::{Assignment, Count, PATIENCE, Search};

/// The seed for searches. Any seed will do, and a fixed one makes the same board give the same
/// answer.
pub const SEED: u64 = 1275;

/// A `Slices` is a long computation. Each call does one slice of it, and the last gives the result.
pub type Slices<T> = Box<dyn FnMut() -> Option<T>>;

/// A `Completion` is a puzzle's way of finishing a board.
pub enum Completion {
    /// The result is known without a search: the number of solutions, and one solution if there is
    /// any.
    Settled(Count, Option<Cells>),
    /// A search is needed. The function turns a solution that the search finds into a board.
    Searching(Box<Search>, Box<dyn Fn(&Assignment) -> Cells>),
    /// The puzzle has a search of its own, which ends with what `Settled` holds.
    Stepping(Slices<(Count, Option<Cells>)>),
}

/// A `Solver` finishes a board in slices of work, so that it can run in a worker or on the page.
pub struct Solver {
    work: Work,
    completion: Completion,
    /// The reasoning that takes over if the search gives up. A quick solver has none.
    fallback: Option<ForcedMoves>,
}

impl Solver {
    /// Returns a solver whose search gives up after the effort `patience`.
    pub fn new(work: &Work, seed: u64, patience: i64) -> Self {
        Self {
            work: work.clone(),
            completion: work.rules.complete(&work.cells, seed, patience),
            fallback: (patience >= PATIENCE).then(|| ForcedMoves::new(work)),
        }
    }

    /// Returns a solver that reports at once that there is no solution, for a board where that is
    /// already known.
    pub fn hopeless(work: &Work) -> Self {
        Self {
            work: work.clone(),
            completion: Completion::Settled(Count::None, None),
            fallback: None,
        }
    }

    /// Returns a solver that looks for a board with a better number of pieces than this one has.
    pub fn improving(work: &Work) -> Self {
        let completion = work.rules.improve(&work.cells, PATIENCE);
        Self { work: work.clone(), completion, fallback: None }
    }

    /// Solves a board with so little effort that the call can run on the page. It often gives up on
    /// a large board.
    pub fn quickly(work: &Work) -> (Count, Option<Work>) {
        Self::new(work, SEED, PATIENCE / 300).finish()
    }

    /// Runs the solver to its end, and returns the count and a solved board, if one was found.
    pub fn finish(mut self) -> (Count, Option<Work>) {
        loop {
            if let Some(found) = self.advance() {
                return found;
            }
        }
    }

    /// Does one slice of work. Returns the count and any solved board, or `None` if there is more
    /// to do.
    pub fn advance(&mut self) -> Option<(Count, Option<Work>)> {
        let (count, cells) = match &mut self.completion {
            Completion::Settled(count, cells) => (*count, cells.clone()),
            Completion::Stepping(advance) => advance()?,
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
