//! The session that someone else should get when the reader shares what is on her screen.

use zongheng_core::choice_enum;
use zongheng_core::task::{Provenance, Work};
use zongheng_core::text::Message;

use crate::{Controls, Mode, Play, Session, Settings, Subject, Surroundings};

// What to do with entries that were made on a task after it was set: they become givens of the
// shared task, or they are the reader's own attempt and are left out.
choice_enum!(LaterEntries, "later", { Given = "given", LeftOut = "left-out" });

impl Play {
    /// Returns what Share does with the later entries unless the reader says otherwise. They are
    /// givens if she set the task herself, unless they finish it. Returns `None` if there is no
    /// choice to make.
    pub fn later_entries(&self) -> Option<LaterEntries> {
        let work = self.work();
        let has_entries = !work.changed_cells().is_empty() || !work.working.is_empty();
        let is_open = work.provenance == Provenance::Own && !work.cells.is_mending();
        (work.has_task() && is_open && has_entries)
            .then(|| if work.is_solved() { LaterEntries::LeftOut } else { LaterEntries::Given })
    }

    /// Returns the task that a pupil gets, with its numbers stated, and what its author should
    /// know about it. Returns `None` for a board that has no part of a task.
    pub(crate) fn shared_task(&self, later: Option<LaterEntries>) -> Option<(Work, Vec<Message>)> {
        let work = Some(self.work()).filter(|work| work.is_task())?;
        let takes_all =
            !work.has_task() || later.or(self.later_entries()) == Some(LaterEntries::Given);
        Some(as_received(&if takes_all { work.with_everything_given() } else { work.as_set() }))
    }

    /// Returns the warnings that Share shows about the task that it gives out.
    pub fn sharing_warnings(&self, later: Option<LaterEntries>) -> Vec<Message> {
        let Some((task, notes)) = self.shared_task(later) else { return Vec::new() };
        notes.into_iter().chain(self.why_unmarkable(&task)).collect()
    }
}

/// Returns a task as a pupil receives it, with the notes on how its numbers were chosen.
pub(crate) fn as_received(task: &Work) -> (Work, Vec<Message>) {
    let interpretation = task.interpret();
    let work = interpretation.work.with_stated_numbers();
    (Work { provenance: Provenance::Received, ..work }, interpretation.notes)
}

impl Session {
    /// Returns the session as someone else should get it: paused, on the app's own page, and with
    /// no storage of ours. The reader's work on a task stays on the board.
    pub fn for_sharing(&self) -> Self {
        let mut session = Self {
            settings: Settings { controls: Controls::Full, is_presenting: false, ..self.settings },
            surroundings: Surroundings { is_page: true, ..self.surroundings },
            notices: Vec::new(),
            is_as_opened: false,
            ..self.clone()
        };
        session.playback.pause();
        if !session.shows_own_method() {
            session.subject.rule = Subject::default_for(session.subject.topic).rule;
        }
        if let Mode::Play(play) = &mut session.mode
            && let Some((task, _)) = play.shared_task(Some(LaterEntries::LeftOut))
        {
            let work = play.work();
            let shared = if work.has_task() {
                Work { rules: task.rules, provenance: task.provenance, ..work.clone() }
            } else {
                task
            };
            play.replace(shared, &mut Vec::new());
        }
        session
    }

    /// Returns the session as a pupil should get it: as [`for_sharing`](Self::for_sharing) does, but
    /// with the task still to be done.
    pub fn for_pupil(&self, later: Option<LaterEntries>) -> Self {
        let mut session = self.for_sharing();
        let task = self.play().and_then(|play| play.shared_task(later));
        if let (Mode::Play(play), Some((task, _))) = (&mut session.mode, task) {
            play.replace(task, &mut Vec::new());
        }
        session.mode.rewind_finished_try();
        session
    }

    /// Returns the session that a saved copy of the app opens with. It has the reader's work on a
    /// task, unless that work is the author's and belongs to the task.
    pub fn for_saving(&self) -> Self {
        match self.play().and_then(Play::later_entries) {
            Some(LaterEntries::Given) => self.for_pupil(None),
            _ => self.for_sharing(),
        }
    }

    fn shows_own_method(&self) -> bool {
        let second = self.replay().and_then(|replay| replay.second()).map(|track| &track.subject);
        [&self.subject].into_iter().chain(second).any(|subject| subject.own_language().is_some())
    }
}
