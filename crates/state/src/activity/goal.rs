//! What a page asks of a pupil.

use zongheng_core::task::Work;

use super::{ActivityPage, PageQuestion};
use crate::View;

#[derive(Clone, Debug)]
pub(crate) enum Goal {
    /// With a question, any board is there to think with.
    Answer(PageQuestion),
    /// Solve it, answer its own question, or say rightly that it is impossible.
    Task(Work),
    /// Make a method's moves.
    Moves,
    /// Read, or watch to the end.
    Look,
}

impl ActivityPage {
    pub(crate) fn goal(&self) -> Goal {
        if let Some(question) = &self.question {
            return Goal::Answer(question.clone());
        }
        match self.task() {
            Some(task) if task.question.is_some() || !task.is_solved() => Goal::Task(task),
            _ if self.has_board() && self.spec().view == View::Try => Goal::Moves,
            _ => Goal::Look,
        }
    }

    /// Its board, if that is one for Play. No verdict then rests on assumed numbers.
    pub(crate) fn task(&self) -> Option<Work> {
        let spec = self.has_board().then(|| self.spec()).filter(|spec| spec.view == View::Play)?;
        let work = spec.work.unwrap_or_else(|| spec.subject.topic.blank(spec.subject.n));
        Some(if work.is_solved() { work } else { work.with_stated_numbers() })
    }
}

impl Goal {
    pub const fn is_scored(&self) -> bool {
        !matches!(self, Self::Look)
    }
}

/// A task with a pupil's entries and answer. Nothing that he sends can change a given or a rule.
pub(super) fn with_entries(task: &Work, board: &str, answer: &str) -> Option<Work> {
    let sent = Work::from_board_key(task.topic, board).ok().filter(|sent| sent.n() == task.n())?;
    let mut work = task.clone();
    task.cells
        .spots()
        .zip(sent.cells.spots())
        .for_each(|(spot, own)| work.cells.put(spot, sent.cells.token_at(own)));
    if work.set_task_key("answer", answer).is_err() {
        work.answer.clear();
    }
    Some(work)
}
