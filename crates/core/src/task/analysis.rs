//! Analyses all the ways to finish a board: how many there are, and what they have in common.
//! Answers to a task's question are marked against this analysis.
//!
//! The [`Analyser`] first runs a [`Solver`], which quickly shows whether any solution exists. It
//! then goes through every solution, unless the puzzle can settle the matter by algebra. If that
//! takes too long, it makes the forced moves that hints would make, in case they settle the
//! question.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::forced::ForcedMoves;
use super::least_sum::LeastSum;
use super::{Question, SEED, Slices, Solver, Work};
use crate::number::Number;
use crate::search::{Assignment, Backtrack, Count, Event, SLICE};

/// The effort that is charged for measuring one solution.
const EFFORT_PER_SOLUTION: i64 = 300;
/// The most values that are collected. A longer list is not an answer that anyone could use.
const MOST_VALUES: usize = 10_000;

/// `Values` is the set of values that a quantity takes over all the solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Values {
    /// The quantity takes exactly these values.
    These(BTreeSet<Number>),
    /// The quantity takes infinitely many values.
    Endless,
    /// The analysis could not establish the values.
    Unknown,
}

/// `Ways` is the number of solutions that a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ways {
    /// Every solution has been counted.
    Exactly(u64),
    /// There are infinitely many solutions.
    Endless,
    /// The analysis gave up before it had counted them all.
    Unknown,
}

/// An `Analysis` summarises all the solutions of a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The number of solutions.
    pub ways: Ways,
    /// The number of solutions when turns and flips of one solution are taken as the same, or
    /// `None` if that was not established.
    pub unique: Option<u64>,
    /// The line sums that the solutions have.
    pub sums: Values,
    /// The answers that the solutions give to the task's question.
    pub answers: Values,
}

/// A `Measure` returns a solution's line sum, and its value for the expression that is asked for.
type Measure = Box<dyn Fn(&Assignment) -> [Values; 2]>;

/// A `Representative` tells whether a solution is the one that stands for all its turns and flips.
type Representative = Box<dyn Fn(&Assignment) -> bool>;

/// An `Enumeration` is a puzzle's way of going through all the solutions of a board.
pub enum Enumeration {
    /// The result is known without a search.
    Settled(Analysis),
    /// The puzzle counts the solutions by itself.
    Counting(Slices<Analysis>),
    /// The solutions must be visited one by one.
    Searching {
        /// The search that yields each solution once.
        search: Backtrack,
        /// The function that gives a solution's line sum and its answer.
        measure: Measure,
        /// The test by which solutions are counted apart from turns and flips, if there is one.
        is_representative: Option<Representative>,
        /// The line sum, if it is clear without searching that every solution has the same one.
        sum: Option<Number>,
    },
}

impl Values {
    /// The empty set, for a board with no solution.
    pub(crate) const NONE: Self = Self::These(BTreeSet::new());

    /// Returns the set of one number, or [`Self::Unknown`] for a number that could not be worked
    /// out.
    pub fn of(number: Option<Number>) -> Self {
        number.map_or(Self::Unknown, |number| Self::These([number].into()))
    }

    /// Returns the value if there is exactly one.
    pub fn certain(&self) -> Option<Number> {
        match self {
            Self::These(numbers) if numbers.len() == 1 => numbers.first().copied(),
            _ => None,
        }
    }

    /// Adds the values of `other`. A set that grows too large becomes unknown.
    fn join(&mut self, other: Self) {
        match (&mut *self, other) {
            (Self::These(own), Self::These(more)) if own.len() < MOST_VALUES => own.extend(more),
            (Self::Endless, _) | (_, Self::Endless) => *self = Self::Endless,
            _ => *self = Self::Unknown,
        }
    }
}

impl Analysis {
    /// The analysis of a board that has no solution.
    pub const NONE: Self =
        Self { ways: Ways::Exactly(0), unique: Some(0), sums: Values::NONE, answers: Values::NONE };
    /// The analysis of a board about which nothing could be proved.
    pub const UNKNOWN: Self =
        Self { ways: Ways::Unknown, unique: None, sums: Values::Unknown, answers: Values::Unknown };

    /// Returns the analysis of a board that has no line sums. `None` is a count that is unknown.
    pub fn of_counts(count: Option<u64>, unique: Option<u64>) -> Self {
        match count {
            Some(0) => Self::NONE,
            _ => Self { ways: count.map_or(Ways::Unknown, Ways::Exactly), unique, ..Self::UNKNOWN },
        }
    }

    /// Returns the analysis with its `answers` filled in. A question about the line sum or the
    /// number of solutions is answered from `sums` or `ways`.
    fn answering(self, question: Option<&Question>) -> Self {
        let answers = match (question, &self.sums, self.ways) {
            (Some(Question::Value(_)), ..) => self.answers.clone(),
            (Some(Question::Sum), sums, _) => sums.clone(),
            (Some(Question::LargestSum), Values::These(sums), _) => {
                Values::These(sums.last().into_iter().copied().collect())
            }
            (Some(Question::SmallestSum), Values::These(sums), _) => {
                Values::These(sums.first().into_iter().copied().collect())
            }
            // Sums that solve linear equations have no bound.
            (Some(Question::LargestSum | Question::SmallestSum), sums, _) => sums.clone(),
            (Some(Question::Ways), _, Ways::Exactly(count)) => {
                Values::of(Number::fraction(count.into(), 1))
            }
            (Some(Question::Ways | Question::DifferentWays), _, Ways::Endless) => Values::Endless,
            (Some(Question::DifferentWays), ..) => {
                Values::of(self.unique.and_then(|count| Number::fraction(count.into(), 1)))
            }
            (Some(Question::Ways), _, Ways::Unknown) | (None, ..) => Values::Unknown,
        };
        Self { answers, ..self }
    }
}

/// An `Analyser` computes an [`Analysis`] in slices. It finds one solution the quick way, and then
/// goes through them all.
pub struct Analyser {
    work: Work,
    solver: Solver,
    solved: Option<(Count, Option<Work>)>,
    enumeration: Enumeration,
    so_far: Analysis,
    forced: ForcedMoves,
    /// The search that answers for the smallest sum where the solutions cannot all be visited.
    least_sum: Option<LeastSum>,
    patience: i64,
}

impl Analyser {
    /// Returns an analyser for a board. Each of its two searches gives up after the effort
    /// `patience`.
    pub fn new(work: &Work, patience: i64) -> Self {
        let asked = work.question.as_deref().and_then(Question::expression);
        Self {
            solver: Solver::new(work, SEED, patience),
            solved: None,
            enumeration: work.rules.enumerate(&work.cells, asked),
            so_far: Analysis::NONE,
            least_sum: LeastSum::new(work, patience),
            forced: ForcedMoves::new(work),
            patience,
            work: work.clone(),
        }
    }

    /// Returns the answers to the work's question if they are settled without a search, as linear
    /// equations are, and otherwise [`Values::Unknown`]. It is quick enough to run in the page.
    pub fn quickly(work: &Work) -> Values {
        let question = work.question.as_deref();
        match work.rules.enumerate(&work.cells, question.and_then(Question::expression)) {
            Enumeration::Settled(analysis) => analysis.answering(question).answers,
            Enumeration::Counting(_) | Enumeration::Searching { .. } => Values::Unknown,
        }
    }

    /// Does one slice of work, and returns `None` if there is more to do. At the end it returns the
    /// analysis, with the count and the example solution that a [`Solver`] gives.
    pub fn advance(&mut self) -> Option<(Analysis, Count, Option<Work>)> {
        let Some((count, example)) = self.solved.clone() else {
            self.solved = self.solver.advance();
            return None;
        };
        let analysis = match (count, &mut self.enumeration) {
            (Count::None, _) => Analysis::NONE,
            (_, Enumeration::Settled(analysis)) => analysis.clone(),
            (Count::GaveUp, _) => Analysis::UNKNOWN,
            (_, Enumeration::Counting(advance)) => advance()?,
            (_, Enumeration::Searching { .. }) => self.search()?,
        };
        let question = self.work.question.as_deref();
        let mut answered = analysis.clone().answering(question);
        if let (Values::Unknown, Some(question)) = (&answered.answers, question) {
            // The search is over, and the remaining calls only follow the forced moves.
            self.enumeration = Enumeration::Settled(analysis);
            if let (Question::SmallestSum, Some(least_sum)) = (question, &mut self.least_sum) {
                answered.answers = least_sum.advance()?;
                return Some((answered, count, example));
            }
            let forced = self.forced.advance()?;
            answered.answers = Values::of(match question {
                Question::Ways | Question::DifferentWays => (count == Count::One).then(|| 1.into()),
                _ => forced.rules.evident_answer(&forced.cells, question),
            });
        }
        Some((answered, count, example))
    }

    /// Does one slice of the enumeration, and returns the analysis once that has ended or given up.
    fn search(&mut self) -> Option<Analysis> {
        let Enumeration::Searching { search, measure, is_representative, sum } =
            &mut self.enumeration
        else {
            return None;
        };
        let (mut effort, Analysis { ways, unique, sums, answers }) = (SLICE, &mut self.so_far);
        loop {
            match search.advance(&mut effort) {
                Event::Solution(solution) => {
                    let [sum, answer] = measure(&solution);
                    sums.join(sum);
                    answers.join(answer);
                    if let Ways::Exactly(count) = ways {
                        *count += 1;
                    }
                    let is_new = is_representative.as_ref().map(|test| test(&solution));
                    *unique = unique.zip(is_new).map(|(count, is_new)| count + u64::from(is_new));
                    effort -= EFFORT_PER_SOLUTION;
                }
                Event::Exhausted => return Some(self.so_far.clone()),
                Event::Paused => break,
            }
        }
        self.patience -= SLICE - effort;
        (self.patience <= 0).then(|| Analysis { sums: Values::of(*sum), ..Analysis::UNKNOWN })
    }
}
