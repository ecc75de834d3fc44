//! Works out what a page of an activity asks of the pupil.

use zongheng_core::Key;
use zongheng_core::task::{PupilWork, Task, Work};

use super::{ActivityPage, PageQuestion, PageRecord};
use crate::View;
use crate::storage::contribution::Mover;

/// A `Goal` is what the pupil must do to finish a page.
#[derive(Clone, Debug)]
pub(crate) enum Goal {
    /// The pupil answers the page's question. A board on the page is only an aid to thinking.
    Answer(PageQuestion),
    /// The pupil solves the task, answers the task's own question, or rightly calls it impossible.
    Task(Work),
    /// The pupil makes a method's moves in Try.
    Moves,
    /// The pupil reads the page, or watches it to the end.
    Look,
}

impl ActivityPage {
    /// Returns the page's goal, which follows from its question and its board.
    pub(crate) fn goal(&self) -> Goal {
        if let Some(question) = self.asked() {
            return Goal::Answer(question);
        }
        match self.task() {
            Some(task) if task.question.is_some() || !task.is_solved() => Goal::Task(task),
            _ if self.has_board() && self.spec().view == View::Try => Goal::Moves,
            _ => Goal::Look,
        }
    }

    /// Returns the page's board, if the page opens in Play. The numbers of an unsolved board are
    /// stated, so that no verdict rests on assumed numbers.
    pub(crate) fn task(&self) -> Option<Work> {
        let spec = self.has_board().then(|| self.spec()).filter(|spec| spec.view == View::Play)?;
        let work = spec.work.unwrap_or_else(|| spec.subject.topic.blank(spec.subject.n));
        Some(if work.is_solved() { work } else { work.with_stated_numbers() })
    }
}

impl Goal {
    /// Returns whether a page with this goal counts towards the score that the app computes.
    pub const fn is_scored(&self) -> bool {
        !matches!(self, Self::Look) && !self.is_written()
    }

    /// Returns whether the pupil writes an answer for the teacher to mark.
    pub const fn is_written(&self) -> bool {
        matches!(self, Self::Answer(PageQuestion::Words))
    }
}

/// Returns a task with the board and the answer of a page's record laid on it. Nothing in the
/// record can change a given or a rule.
pub(super) fn with_entries(task: &Work, record: &PageRecord) -> Option<Work> {
    let mut sent = task.read_board(&record.board).ok().filter(|sent| sent.n() == task.n())?;
    sent.hinted = record.moves.moves_by(Mover::App).collect();
    if task.question.is_some() && sent.set_task_key(Key::Answer, record.answer()).is_err() {
        sent.answer.clear();
    }
    Some(Task::of(task).with(&PupilWork::of(&sent)))
}
