//! Takes what a pupil does on a page into his record, and keeps the record where it will last.

use zongheng_core::Key;
use zongheng_core::task::key_value;

use super::goal::Goal;
use super::scorm::Delivery;
use super::{PageRecord, PupilEvent, Purpose, Run};
use crate::contribution::Contribution;
use crate::{Effect, Keeping, Mode, Records, State, View};

impl State {
    /// Takes what the last action did into the record, and stores that if it has changed.
    pub(crate) fn follow_run(&mut self) {
        let is_recording = |run: &&Run| run.purpose != Purpose::Review && !run.is_asking_who();
        let Some(run) = self.run.as_ref().filter(is_recording) else { return };
        let mut record = run.record.clone();
        if let Some(page) = record.pages.get_mut(run.page) {
            self.record_page(run, page);
        }
        if run.purpose == Purpose::Doing {
            let key = run.key();
            let mut stored = self.records.value(&key).unwrap_or_default().pages;
            stored.resize(record.pages.len(), PageRecord::default());
            let summary = |page: &PageRecord| (page.outcome(), page.hints, page.misses);
            let is_news = !stored.iter().map(summary).eq(record.pages.iter().map(summary));
            self.save(&key, Some(&record));
            self.effects.extend(is_news.then_some(Effect::Reported));
        }
        if let Some(run) = &mut self.run {
            run.record = record;
        }
    }

    /// Brings a page's record up to date with the board on show, and with the action's effects.
    fn record_page(&self, run: &Run, record: &mut PageRecord) {
        let (page, goal) = (&run.activity.pages[run.page], &run.goals[run.page]);
        let work = self.play().map(|play| play.work());
        let view = self.board_fragment();
        record.set_view(if view == run.opening_view { String::new() } else { view });

        // The picker may lead to another board, whose success is not this page's.
        let is_on_its_board = match goal {
            Goal::Task(task) => work.is_some_and(|work| work.as_set() == task.as_set()),
            Goal::Moves => self.view() == View::Try && page.spec().subject == self.subject,
            Goal::Answer(_) | Goal::Look => true,
        };
        if !is_on_its_board || record.is_done {
            return;
        }
        record.board = match work {
            Some(work) => key_value(&work.to_keys(), Key::Board).unwrap_or_default().into(),
            None => self.step().to_string(),
        };
        record.moves = match (goal, &self.mode) {
            (Goal::Task(task), Mode::Play(play)) if task.question.is_none() => {
                Contribution::of(play.work())
            }
            (Goal::Moves, Mode::Try(attempt)) => attempt.contribution.clone(),
            _ => Contribution::default(),
        };
        for effect in &self.effects {
            match (effect, goal) {
                // The board beside a question is there to think with, so any use of the app's
                // help on it is a hint, and nothing on it answers the question.
                (Effect::PupilDid(PupilEvent::Hint | PupilEvent::Shown), Goal::Answer(_)) => {
                    record.note(PupilEvent::Hint)
                }
                (_, Goal::Answer(_)) => {}
                (Effect::PupilDid(progress), _) => record.note(progress.clone()),
                _ => {}
            }
        }
        if matches!(goal, Goal::Look) && (self.step() == self.range().1 || !page.has_board()) {
            record.note(PupilEvent::Finished);
        }
    }

    /// Takes in what another tab has done in the same attempt.
    pub(crate) fn reread_attempt(&mut self, earlier: &Records) {
        let is_working = |run: &&mut Run| run.purpose == Purpose::Doing && !run.is_asking_who();
        let Some(run) = self.run.as_mut().filter(is_working) else { return };
        let key = run.key();
        if !self.records.has_changed(&key, earlier) {
            return;
        }
        let mut record = match self.records.get(&key) {
            Ok(Some(record)) if record.attempt == run.record.attempt => record,
            // This tab found no room for its attempt, and another pupil's has taken the slot.
            Ok(Some(_)) if earlier.keeping(&key) == Keeping::Full => {
                let (record, page) = (run.record.clone(), run.page);
                return self.work_in(self.free_slot(&key.activity), Some(record), Some(page));
            }
            // The device has been cleared for the next pupil.
            Ok(_) => {
                let source = run.source.clone();
                self.leave_run();
                return self.start_activity(&source);
            }
            Err(_) => return,
        };
        let (name, on_show) = (record.name.clone(), run.current().map(|(_, page)| page.clone()));
        record.merge(run.record.clone());
        record.pages.truncate(run.activity.pages.len());
        // A name that the other tab has just erased must not come back.
        if earlier.keeping(&key) == Keeping::Kept {
            record.name = name;
        }
        run.record = record;
        let page = run.current().map(|(_, page)| page.clone());
        if let Some(page) = page.filter(|page| Some(page) != on_show.as_ref()) {
            self.refresh_page(&page);
        }
    }

    /// Says whether the browser is keeping the pupil's attempt.
    pub fn keeping_of_attempt(&self) -> Keeping {
        let run =
            self.run.as_ref().filter(|run| run.purpose == Purpose::Doing && !run.is_asking_who());
        run.map_or(Keeping::NotAsked, |run| self.records.keeping(&run.key()))
    }

    /// Returns the keys of the link that opens a run again. If nothing else is keeping the
    /// pupil's work, the link holds it.
    pub(crate) fn run_keys(&self, run: &Run) -> String {
        let is_kept = self.keeping_of_attempt() == Keeping::Kept
            || matches!(self.delivery, Some(Delivery::Delivered | Delivery::BetterScoreHeld(_)));
        run.keys(!is_kept && run.record.has_work())
    }

    /// Returns a link that holds all the work on show, and opens it on any device.
    pub fn fragment_with_work(&self) -> String {
        match &self.run {
            Some(run) => {
                let language =
                    self.settings.language.map(|language| format!("&lang={}", language.tag()));
                format!("#v=1{}{}", language.unwrap_or_default(), run.keys(true))
            }
            None => self.for_sharing().fragment(),
        }
    }
}

impl Run {
    /// A run of the teacher's names no activity, so that its link can never begin a real attempt.
    fn keys(&self, holds_work: bool) -> String {
        let mut keys = String::new();
        if self.purpose == Purpose::Doing {
            keys += &format!("&activity={}", self.source);
        }
        if let Some(page) = self.awaited_page.unwrap_or(Some(self.page)) {
            keys += &format!("&activity-page={}", page + 1);
        }
        if self.purpose == Purpose::Doing && !self.is_asking_who() {
            keys += &format!("&attempt={}", self.record.attempt);
        }
        if holds_work && self.purpose != Purpose::Review {
            keys += &format!("&progress={}", self.record.packed());
        }
        keys
    }
}
