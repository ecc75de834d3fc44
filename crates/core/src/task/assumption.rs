//! Decides which numbers a task uses when the task does not name them.
//!
//! The usual reading is 1 to k, with one number for each cell. That is only a guess, because much
//! homework uses other numbers, so the app keeps track of when it has assumed them.

use super::{Solver, Work};
use crate::Key;
use crate::notation::write_numbers;
use crate::number::Number;
use crate::search::Count;
use crate::text::{Message, message};

/// An `Interpretation` is the way in which the app understands a board when a task is set on it.
pub struct Interpretation {
    /// The board with its numbers stated, unless they are still in doubt.
    pub work: Work,
    /// The assumptions and warnings that the person who sets the task should see.
    pub notes: Vec<Message>,
}

impl Work {
    /// Returns k if the board is held to the numbers 1 to k although nobody has said so.
    pub fn assumed_last(&self) -> Option<i32> {
        self.rules.assumed_last(&self.cells)
    }

    /// Returns the value of the key `numbers` that means 1 to k, with one number for each cell.
    pub fn usual_numbers(&self) -> String {
        let last = self.cells.layout().cell_count() as i32;
        write_numbers(&(1..=last).map(Number::from).collect::<Vec<_>>())
    }

    /// Returns the same task with any numbers allowed.
    pub fn with_any_numbers(&self) -> Self {
        self.with_numbers_key("any")
    }

    /// Returns whether the numbers are only assumed, and the board could be finished if any were
    /// allowed.
    pub fn other_numbers_would_do(&self) -> bool {
        self.assumed_last().is_some() && self.rules.any_numbers_would_do(&self.cells)
    }

    /// Returns the same task with the numbers that it is held to stated explicitly.
    pub fn with_stated_numbers(&self) -> Self {
        match (self.task_key(Key::Numbers), self.assumed_last()) {
            (Some(_), _) => self.clone(),
            (None, Some(_)) => self.with_numbers_key(&self.usual_numbers()),
            (None, None) => self.with_any_numbers(),
        }
    }

    /// Returns the board with its givens made editable. If its rules state only the usual numbers,
    /// that statement is dropped too: locking added it, and new givens may call for other numbers.
    pub(crate) fn unlocked(&self) -> Self {
        let work = self.locked(false);
        let is_usual = work.rules.keys() == [(Key::Numbers, work.usual_numbers())];
        if is_usual { work.with_numbers_key("") } else { work }
    }

    /// States the task's numbers. If the usual numbers give no solution but others would, any
    /// numbers are allowed.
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
            // While solvability is in doubt, later answers must go on saying that the numbers are
            // assumed.
            if count == Count::GaveUp {
                work = self.clone();
            }
        } else if work != *self {
            notes.push(message!("numbers-taken-any"));
        }
        if count == Count::None {
            notes.push(message!("warning-no-solution"));
        } else if count == Count::GaveUp && self.rules.open_goal().is_some() {
            notes.push(message!("warning-best-unproved"));
        }
        Interpretation { work, notes }
    }

    /// Returns the board with the key `numbers` changed. The value must be one that suits any
    /// board, because a refusal is ignored.
    fn with_numbers_key(&self, value: &str) -> Self {
        let rules = self.rules.with_key(&self.cells, Key::Numbers, value);
        Self { rules: rules.unwrap_or_else(|_| self.rules.clone()), ..self.clone() }
    }
}
