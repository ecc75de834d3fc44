//! Records what a pupil does on a page, stores the record, and merges changes from other tabs.

use zongheng_core::Key;
use zongheng_core::task::key_value;

use super::goal::Goal;
use super::{PageRecord, PupilEvent, Pupils, Purpose, Run, RunContext, RunEvent};
use crate::storage::contribution::Contribution;
use crate::{Event, Keeping, Mode, Records, View};

impl Run {
    /// Returns whether this is a pupil's real attempt, which is stored and reported.
    pub(super) fn is_recorded(&self) -> bool {
        self.purpose == Purpose::Doing && !self.is_asking_who()
    }

    /// Takes what the last action did into the record, and stores the record. Returns whether some
    /// page now has another outcome, or more hints, misses or answers.
    pub(crate) fn record_events(&mut self, events: &[Event], records: &mut Records) -> bool {
        if self.purpose != Purpose::Review
            && let Some((_, record)) = self.current()
        {
            let mut record = record.clone();
            self.record_page(&mut record, events);
            self.record.pages[self.page] = record;
            self.update_page_view();
        }
        if !self.is_recorded() {
            return false;
        }
        let mut stored = records.value(&self.key()).unwrap_or_default().pages;
        stored.resize(self.record.pages.len(), PageRecord::default());
        records.set(&self.key(), Some(&self.record));
        let summary =
            |page: &PageRecord| (page.outcome(), page.hints, page.misses, page.answers.len());
        !stored.iter().map(summary).eq(self.record.pages.iter().map(summary))
    }

    /// Brings a page's record up to date with the board on show, and with the action's events.
    fn record_page(&self, record: &mut PageRecord, events: &[Event]) {
        let session = &self.session;
        let (page, goal) = (&self.activity.pages[self.page], &self.goals[self.page]);
        let work = session.play().map(|play| play.work());
        let view = session.board_fragment();
        record.set_view(if view == self.opening_view { String::new() } else { view });

        // The picker may lead to another board, whose success is not this page's.
        let is_on_its_board = match goal {
            Goal::Task(task) => work.is_some_and(|work| work.as_set() == task.as_set()),
            Goal::Moves => session.view() == View::Try && page.spec().subject == session.subject,
            Goal::Answer(_) | Goal::Look => true,
        };
        if !is_on_its_board || record.is_done {
            return;
        }
        record.board = match work {
            Some(work) => key_value(&work.to_keys(), Key::Board).unwrap_or_default().into(),
            None => session.step().to_string(),
        };
        record.moves = match (goal, &session.mode) {
            (Goal::Task(task), Mode::Play(play)) if task.question.is_none() => {
                Contribution::of(play.work())
            }
            (Goal::Moves, Mode::Try(attempt)) => attempt.contribution.clone(),
            _ => Contribution::default(),
        };
        for event in events {
            match (event, goal) {
                // The board beside a question is there to think with, so any use of the app's
                // help on it is a hint, and nothing on it answers the question.
                (Event::PupilDid(PupilEvent::Hint | PupilEvent::Shown), Goal::Answer(_)) => {
                    record.note(PupilEvent::Hint)
                }
                (_, Goal::Answer(_)) => {}
                (Event::PupilDid(deed), _) => record.note(deed.clone()),
                _ => {}
            }
        }
        if matches!(goal, Goal::Look) && (session.step() == session.range().1 || !page.has_board())
        {
            record.note(PupilEvent::Finished);
        }
    }

    /// Takes in what another tab has done in the same attempt. `earlier` is storage as it was.
    pub(crate) fn reread(
        &mut self,
        earlier: &Records,
        context: &mut RunContext,
    ) -> Option<RunEvent> {
        let key = self.key();
        if !self.is_recorded() || !context.records.has_changed(&key, earlier) {
            return None;
        }
        let mut record = match context.records.get(&key).ok()? {
            Some(record) if record.attempt == self.record.attempt => record,
            // This tab found no room for its attempt, and another pupil's has taken the slot.
            Some(_) if earlier.keeping(&key) == Keeping::Full => {
                let slot = Pupils(context.records).free_slot(&key.activity);
                self.work_in(
                    slot,
                    Some(self.record.clone()),
                    Some(self.page),
                    self.session.language(),
                    context,
                );
                return Some(RunEvent::PageShown);
            }
            _ => return Some(RunEvent::Cleared),
        };
        let (name, on_show) = (record.name.clone(), self.current().map(|(_, page)| page.clone()));
        record.merge(self.record.clone());
        record.pages.truncate(self.activity.pages.len());
        // A name that the other tab has just erased must not come back.
        if earlier.keeping(&key) == Keeping::Kept {
            record.name = name;
        }
        self.record = record;
        let page = self.current().map(|(_, page)| page.clone());
        if let Some(page) = page.filter(|page| Some(page) != on_show.as_ref()) {
            self.refresh_page(&page);
        }
        None
    }

    /// Says whether the browser is keeping the pupil's attempt.
    pub fn keeping(&self, records: &Records) -> Keeping {
        if self.is_recorded() { records.keeping(&self.key()) } else { Keeping::NotAsked }
    }

    /// Returns the keys that open this run again, with the whole record if `holds_work`.
    /// A run of the teacher's names no activity, so that its link can never begin a real attempt.
    pub(crate) fn keys(&self, holds_work: bool) -> String {
        let mut keys = String::new();
        if self.purpose == Purpose::Doing {
            keys += &format!("&activity={}", self.source);
        }
        if let Some(page) = self.awaited_page.unwrap_or(Some(self.page)) {
            keys += &format!("&activity-page={}", page + 1);
        }
        if self.is_recorded() {
            keys += &format!("&attempt={}", self.record.attempt);
        }
        if holds_work && self.purpose != Purpose::Review {
            keys += &format!("&progress={}", self.record.packed());
        }
        keys
    }
}
