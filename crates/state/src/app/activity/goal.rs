//! What a page asks of a pupil.

use zongheng_core::Key;
use zongheng_core::task::{PupilWork, Task, Work};

use super::{ActivityPage, PageQuestion, PageRecord};
use crate::View;
use crate::storage::contribution::Mover;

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

/// Returns a task with the board and the answer of a page's record laid on it. Nothing in the
/// record can change a given or a rule.
pub(super) fn with_entries(task: &Work, record: &PageRecord) -> Option<Work> {
    let mut sent =
        Work::from_board_key(task.topic, &record.board).ok().filter(|sent| sent.n() == task.n())?;
    sent.hinted = record.moves.moves_by(Mover::App).collect();
    if task.question.is_some() && sent.set_task_key(Key::Answer, record.answer()).is_err() {
        sent.answer.clear();
    }
    Some(Task::of(task).with(&PupilWork::of(&sent)))
}
