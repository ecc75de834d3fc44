//! All the ways to finish a piece of work: how many there are, and what they have in common.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::forced::ForcedMoves;
use super::{Question, SEED, Solver, Work};
use crate::number::Number;
use crate::search::{Assignment, Backtrack, Count, Event, SLICE};

/// Measuring a solution takes about this much effort.
const EFFORT_PER_SOLUTION: i64 = 300;
/// A longer list is no answer that anyone could use.
const MOST_VALUES: usize = 10_000;

/// The values that something takes over all the solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Values {
    These(BTreeSet<Number>),
    Endless,
    /// It was not proved.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ways {
    Exactly(u64),
    Endless,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub ways: Ways,
    pub sums: Values,
    /// To the work's question.
    pub answers: Values,
}

/// Gives a solution's line sum, and the value of the expression that is asked for.
type Measure = Box<dyn Fn(&Assignment) -> [Values; 2]>;

/// How a puzzle goes through all its solutions.
pub enum Enumeration {
    Settled(Analysis),
    Searching {
        search: Backtrack,
        measure: Measure,
        /// The line sum, if it is plain that every solution has it.
        sum: Option<Number>,
    },
}

impl Values {
    pub const NONE: Self = Self::These(BTreeSet::new());

    /// `None` is a value that could not be worked out.
    pub fn of(number: Option<Number>) -> Self {
        number.map_or(Self::Unknown, |number| Self::These([number].into()))
    }

    /// The only one.
    pub fn certain(&self) -> Option<Number> {
        match self {
            Self::These(numbers) if numbers.len() == 1 => numbers.first().copied(),
            _ => None,
        }
    }

    fn join(&mut self, other: Self) {
        match (&mut *self, other) {
            (Self::These(own), Self::These(more)) if own.len() < MOST_VALUES => own.extend(more),
            (Self::Endless, _) | (_, Self::Endless) => *self = Self::Endless,
            _ => *self = Self::Unknown,
        }
    }
}

impl Analysis {
    pub const NONE: Self =
        Self { ways: Ways::Exactly(0), sums: Values::NONE, answers: Values::NONE };
    pub const UNKNOWN: Self =
        Self { ways: Ways::Unknown, sums: Values::Unknown, answers: Values::Unknown };

    /// A question about the sums or the ways is answered from those.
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
            (Some(Question::Ways), _, Ways::Endless) => Values::Endless,
            (Some(Question::Ways), _, Ways::Unknown) | (None, ..) => Values::Unknown,
        };
        Self { answers, ..self }
    }
}

/// Finds one solution the quick way, and then goes through them all.
pub struct Analyser {
    work: Work,
    solver: Solver,
    solved: Option<(Count, Option<Work>)>,
    enumeration: Enumeration,
    so_far: Analysis,
    forced: ForcedMoves,
    patience: i64,
}

impl Analyser {
    pub fn new(work: &Work, patience: i64) -> Self {
        let asked = work.question.as_deref().and_then(Question::expression);
        Self {
            solver: Solver::new(work, SEED, patience),
            solved: None,
            enumeration: work.rules.enumerate(&work.cells, asked),
            so_far: Analysis::NONE,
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
            Enumeration::Searching { .. } => Values::Unknown,
        }
    }

    /// Does one slice of work. In the end it also gives what a [`Solver`] gives.
    pub fn advance(&mut self) -> Option<(Analysis, Count, Option<Work>)> {
        let Some((count, example)) = self.solved.clone() else {
            self.solved = self.solver.advance();
            return None;
        };
        let analysis = match (count, &self.enumeration) {
            (Count::None, _) => Analysis::NONE,
            (_, Enumeration::Settled(analysis)) => analysis.clone(),
            (Count::GaveUp, _) => Analysis::UNKNOWN,
            (_, Enumeration::Searching { .. }) => self.search()?,
        };
        let question = self.work.question.as_deref();
        let mut answered = analysis.clone().answering(question);
        if let (Values::Unknown, Some(question)) = (&answered.answers, question) {
            // The search is over, and the remaining calls only follow the forced moves.
            self.enumeration = Enumeration::Settled(analysis);
            let forced = self.forced.advance()?;
            answered.answers = Values::of(match question {
                Question::Ways => (count == Count::One).then(|| 1.into()),
                _ => forced.rules.evident_answer(&forced.cells, question),
            });
        }
        Some((answered, count, example))
    }

    fn search(&mut self) -> Option<Analysis> {
        let Enumeration::Searching { search, measure, sum } = &mut self.enumeration else {
            return None;
        };
        let (mut effort, Analysis { ways, sums, answers }) = (SLICE, &mut self.so_far);
        loop {
            match search.advance(&mut effort) {
                Event::Solution(solution) => {
                    let [sum, answer] = measure(&solution);
                    sums.join(sum);
                    answers.join(answer);
                    if let Ways::Exactly(count) = ways {
                        *count += 1;
                    }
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
