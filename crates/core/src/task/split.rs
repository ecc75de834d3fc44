//! The two halves of a board in Play: the teacher's [`Task`] and the [`PupilWork`] on it.
//!
//! A [`Work`] shows both halves together, which is what the solver and the drawing need. Whatever a
//! pupil does, and whatever arrives in a hand-in, is reduced to a `PupilWork` and then laid on the
//! task again. A `PupilWork` cannot hold a given, a rule or a question, so it cannot change one.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Label, Provenance, Token, Work};
use crate::expression::Linear;
use crate::number::Number;

/// What a teacher has set: the layout, the givens, the letters, the rules and the question.
#[derive(Clone, Debug, PartialEq)]
pub struct Task(Work);

/// Everything that a pupil can put on a task.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PupilWork {
    /// The token in each cell, in the layout's order.
    entries: Vec<Option<Token>>,
    working: BTreeMap<usize, Rc<Linear>>,
    hinted: BTreeSet<usize>,
    answer: Vec<Number>,
}

impl Task {
    /// Returns the task of a board, without any of the pupil's work.
    pub fn of(work: &Work) -> Self {
        Self(work.as_set())
    }

    /// Returns the board that shows `pupil`'s work on this task. An entry in a given cell is
    /// ignored, and so is working in a cell that has the task's own letters.
    pub fn with(&self, pupil: &PupilWork) -> Work {
        let mut work = self.0.clone();
        for (spot, &token) in self.0.cells.spots().zip(&pupil.entries) {
            work.cells.put(spot, token);
        }
        let is_open = |&cell: &usize| {
            cell < self.0.cells.layout().cell_count()
                && !self.0.cells.is_given(self.0.cells.layout().place(cell))
        };
        work.working.clone_from(&pupil.working);
        work.working.retain(|cell, _| is_open(cell) && !self.0.cells.labels().contains_key(cell));
        work.hinted = pupil.hinted.iter().copied().filter(is_open).collect();
        work.answer.clone_from(&pupil.answer);
        work
    }
}

impl PupilWork {
    /// Returns the pupil's half of a board.
    pub fn of(work: &Work) -> Self {
        Self {
            entries: work.cells.spots().map(|spot| work.cells.token_at(spot)).collect(),
            working: work.working.clone(),
            hinted: work.hinted.clone(),
            answer: work.answer.clone(),
        }
    }
}

impl Work {
    /// Returns the task that has been set on this board. A free board has none, and neither has a
    /// task that is still being written.
    pub fn task(&self) -> Option<Task> {
        self.has_task().then(|| Task::of(self))
    }

    /// Returns whether [`Work::task`] gives a task.
    pub fn has_task(&self) -> bool {
        self.is_task() && self.provenance != Provenance::Draft
    }

    /// Returns whether the board's letters, rules and layout are the user's to change. They are
    /// not when someone else has set a task that is still to be done.
    pub fn is_readers_own(&self) -> bool {
        let is_exhibit = || self.question.is_none() && self.as_set().is_solved();
        !self.has_task() || self.provenance == Provenance::Own || is_exhibit()
    }

    /// Returns the cells in which the board differs from its task, as indices in the layout.
    pub fn changed_cells(&self) -> Vec<usize> {
        let task = self.cells.as_set();
        let cells = self.cells.spots().enumerate();
        let changed = cells.filter(|&(_, spot)| self.cells.token_at(spot) != task.token_at(spot));
        changed.map(|(cell, _)| cell).collect()
    }

    /// Returns whether the pupil has put anything on the task.
    pub fn has_pupils_work(&self) -> bool {
        *self != self.as_set()
    }

    /// Returns a task that consists of everything on the board: each entry becomes a given, and
    /// the working becomes the task's letters. A mistake to find stays as it was set.
    pub fn with_everything_given(&self) -> Self {
        if self.cells.is_mending() {
            return self.as_set();
        }
        let mut task = self.locked(true);
        for (&cell, linear) in &self.working {
            let spot = self.cells.layout().place(cell);
            task.cells.set_label(spot, Some(Label::Expression(linear.clone())));
        }
        Self { provenance: Provenance::Own, ..task.as_set() }
    }

    /// Returns a copy of the task in which everything can be edited, until it is set again.
    pub fn reopened(&self) -> Self {
        let mut copy = if self.provenance == Provenance::Own {
            self.with_everything_given()
        } else {
            self.as_set()
        };
        copy = copy.unlocked();
        copy.into_draft()
    }

    /// Marks a board with letters, rules or a question as a task that is still being written.
    pub fn into_draft(self) -> Self {
        let provenance = if self.is_task() { Provenance::Draft } else { Provenance::Received };
        Self { provenance, ..self }
    }
}
