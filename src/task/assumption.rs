//! The numbers of a task that does not name them.
//!
//! 1…n² is the usual reading, but only a guess: much homework uses other numbers.

use zongheng_core::number::Number;
use zongheng_core::search::Count;
use zongheng_core::text::{Message, message};

use super::solve::Solver;
use super::{Pool, Work};
use crate::magic::complete::can_be_filled_freely;
use crate::topic::Topic;

/// A board as it is taken when a task is set, and what the person who sets it should know.
pub(crate) struct Interpretation {
    pub work: Work,
    pub notes: Vec<Message>,
}

impl Pool {
    /// 1…n².
    pub fn normal(n: i32) -> Self {
        Self::Listed((1..=n * n).map(Number::from).collect())
    }
}

impl Work {
    /// Whether it is held to 1…n² although nobody has said so.
    pub fn assumes_numbers(&self) -> bool {
        self.topic == Topic::Magic && self.pool == Pool::Unstated && self.pool_numbers().is_some()
    }

    pub fn is_normal_task(&self) -> bool {
        self.pool == Pool::normal(self.n)
    }

    pub fn with_any_numbers(&self) -> Self {
        Self { pool: Pool::Any, ..self.clone() }
    }

    /// Whether it could be finished but for the assumed numbers.
    pub(super) fn other_numbers_would_do(&self) -> bool {
        self.assumes_numbers()
            && self.with_any_numbers().square().is_ok_and(|square| can_be_filled_freely(&square))
    }

    /// The same task, with the numbers that it is held to written down.
    pub fn with_stated_numbers(&self) -> Self {
        let pool = match self.pool {
            Pool::Unstated if self.assumes_numbers() => Pool::normal(self.n),
            Pool::Unstated if self.topic == Topic::Magic => Pool::Any,
            _ => self.pool.clone(),
        };
        Self { pool, ..self.clone() }
    }

    /// States the numbers, and prefers those with which the board can be finished.
    pub fn interpret(&self) -> Interpretation {
        let task = if self.is_task() { self.as_set() } else { self.clone() };
        let count = if self.is_mending { Count::One } else { Solver::quickly(&task).0 };
        let (mut work, mut notes) = (self.with_stated_numbers(), Vec::new());
        let last = self.n * self.n;
        if count == Count::None && task.other_numbers_would_do() {
            let notes = vec![message!("numbers-taken-other", last)];
            return Interpretation { work: self.with_any_numbers(), notes };
        }
        if self.assumes_numbers() {
            notes.push(message!("numbers-assumed", last));
            // While it is in doubt, later answers must go on saying that it is assumed.
            if count == Count::GaveUp {
                work = self.clone();
            }
        } else if work.pool != self.pool {
            notes.push(message!("numbers-taken-any"));
        }
        notes.extend((count == Count::None).then(|| message!("warning-no-solution")));
        Interpretation { work, notes }
    }
}
