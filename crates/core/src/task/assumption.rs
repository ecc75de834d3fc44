//! The numbers of a task that does not name them.
//!
//! One for each cell, from 1, is the usual reading, but only a guess: much homework uses others.

use super::{Solver, Work};
use crate::Key;
use crate::notation::write_numbers;
use crate::number::Number;
use crate::search::Count;
use crate::text::{Message, message};

/// A board as it is taken when a task is set, and what the person who sets it should know.
pub struct Interpretation {
    pub work: Work,
    pub notes: Vec<Message>,
}

impl Work {
    /// If the board is held to 1…k although nobody has said so, that k.
    pub fn assumed_last(&self) -> Option<i32> {
        self.rules.assumed_last(&self.cells)
    }

    /// The value of `numbers` that means one for each cell, from 1.
    pub fn usual_numbers(&self) -> String {
        let last = self.cells.layout().cell_count() as i32;
        write_numbers(&(1..=last).map(Number::from).collect::<Vec<_>>())
    }

    pub fn with_any_numbers(&self) -> Self {
        self.with_numbers_key("any")
    }

    /// Whether it could be finished but for the assumed numbers.
    pub fn other_numbers_would_do(&self) -> bool {
        self.assumed_last().is_some() && self.rules.any_numbers_would_do(&self.cells)
    }

    /// The same task, with the numbers that it is held to written down.
    pub fn with_stated_numbers(&self) -> Self {
        match (self.task_key(Key::Numbers), self.assumed_last()) {
            (Some(_), _) => self.clone(),
            (None, Some(_)) => self.with_numbers_key(&self.usual_numbers()),
            (None, None) => self.with_any_numbers(),
        }
    }

    /// Frees the givens. Locking states the usual numbers, and other givens may call for others.
    pub fn unlocked(&self) -> Self {
        let work = self.locked(false);
        let is_usual = work.rules.keys() == [(Key::Numbers, work.usual_numbers())];
        if is_usual { work.with_numbers_key("") } else { work }
    }

    /// States the numbers, and prefers those with which the board can be finished.
    pub fn interpret(&self) -> Interpretation {
        let task = if self.is_task() { self.as_set() } else { self.clone() };
        let count = if self.cells.is_mending() { Count::One } else { Solver::quickly(&task).0 };
        if let Some(last) = task.assumed_last()
            && count == Count::None
            && task.other_numbers_would_do()
        {
            let notes = vec![message!("numbers-taken-other", last)];
            return Interpretation { work: self.with_any_numbers(), notes };
        }
        let (mut work, mut notes) = (self.with_stated_numbers(), Vec::new());
        if let Some(last) = self.assumed_last() {
            notes.push(message!("numbers-assumed", last));
            // While it is in doubt, later answers must go on saying that it is assumed.
            if count == Count::GaveUp {
                work = self.clone();
            }
        } else if work != *self {
            notes.push(message!("numbers-taken-any"));
        }
        if count == Count::None {
            notes.push(message!("warning-no-solution"));
        }
        Interpretation { work, notes }
    }

    /// For a value that suits any board.
    fn with_numbers_key(&self, value: &str) -> Self {
        let rules = self.rules.with_key(&self.cells, Key::Numbers, value);
        Self { rules: rules.unwrap_or_else(|_| self.rules.clone()), ..self.clone() }
    }
}
