//! Counts the ways to finish a piece of work as it stands.

use zongheng_core::number::Number;
use zongheng_core::search::{Count, PATIENCE, Search};

use super::job::SEED;
use super::{Pool, Turn, Work};
use crate::magic::{self, Square};
use crate::queens::reasons::queen_value;
use crate::queens::{self, Queen, Safety, clashes};
use crate::topic::Topic;

/// How many ways, and one of them.
pub(super) type Outcome = (Count, Option<Work>);

pub(super) enum Solver {
    Done(Outcome),
    /// `values` is what the search's assignments index, for a square.
    Searching {
        work: Work,
        search: Box<Search>,
        values: Vec<Number>,
    },
}

impl Solver {
    /// With so little effort that it may run in the page. It often gives up on a large board.
    pub fn quickly(work: &Work) -> Outcome {
        Self::new(work, SEED, PATIENCE / 300).finish()
    }

    pub fn finish(mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.advance() {
                return outcome;
            }
        }
    }
    pub fn new(work: &Work, seed: u64, patience: i64) -> Self {
        let searching = |search, values| Self::Searching {
            work: work.clone(),
            search: Box::new(search),
            values,
        };
        if work.topic == Topic::Queens {
            let queens = work.queens().into_iter();
            if !clashes(work.n, queens.clone()).is_empty() {
                return Self::Done((Count::None, None));
            }
            return searching(
                queens::complete::search(&Safety::new(work.n, queens), seed, patience),
                Vec::new(),
            );
        }
        let Ok(square) = work.square() else { return Self::Done((Count::GaveUp, None)) };
        if work.missed_consecutive_sums().is_some() {
            return Self::Done((Count::None, None));
        }
        if let Some(solution) = constructed(work, &square) {
            return Self::Done((Count::Many, Some(solution)));
        }
        if square.pool.is_none() {
            let (count, numbers) = magic::complete::solve_freely(&square, seed, patience);
            return Self::Done((
                count,
                numbers.map(|numbers| filled(work, numbers.into_iter().map(Some))),
            ));
        }
        match magic::complete::search(&square, seed, patience) {
            Some((search, values)) => {
                searching(search, values.into_iter().map(|value| square.number(value)).collect())
            }
            None => Self::Done((Count::None, None)),
        }
    }

    /// Does one slice of work. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Outcome> {
        match self {
            Self::Done(outcome) => Some(outcome.clone()),
            Self::Searching { work, search, values } => {
                let count = search.advance()?;
                let solution = search.found.as_ref().map(|found| match work.topic {
                    Topic::Magic => filled(
                        work,
                        found.iter().map(|index| index.map(|index| values[index as usize])),
                    ),
                    Topic::Queens => {
                        let mut solution = work.clone();
                        for (y, x) in found.iter().zip(0..).filter_map(|(y, x)| Some(((*y)?, x))) {
                            solution.put(Queen::new(x, y as i32).spot(work.n), Some(queen_value()));
                        }
                        solution
                    }
                });
                Some((count, solution))
            }
        }
    }
}

fn filled(work: &Work, numbers: impl Iterator<Item = Option<Number>>) -> Work {
    let mut solution = work.clone();
    for (spot, number) in
        work.area().spots().zip(numbers).filter(|&(spot, _)| work.at(spot).is_none())
    {
        solution.put(spot, number);
    }
    solution
}

/// A large empty square is far beyond search, but a construction fills it if the numbers are
/// evenly spaced. Its mirror image is then a second solution. Where any numbers will do,
/// consecutive ones are the plainest.
fn constructed(work: &Work, square: &Square) -> Option<Work> {
    if work.entries().next().is_some() {
        return None;
    }
    let pool = match &square.pool {
        Some(pool) if work.n > 6 => pool.iter().map(|&value| square.number(value)).collect(),
        Some(_) => return None,
        None if work.sum.is_some() => {
            Work { pool: Pool::Consecutive, ..work.clone() }.pool_numbers()?
        }
        None => Work::blank(work.topic, work.n).pool_numbers()?,
    };
    let grid = magic::construct("auto", work.n.unsigned_abs()).ok()?;
    let solution = filled(work, grid.rows().flatten().map(|&rank| Some(pool[rank as usize - 1])));
    (solution.is_solved() && solution.turned(Turn::LeftRight) != solution).then_some(solution)
}
