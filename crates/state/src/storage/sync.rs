//! Keeps a state and storage in step: writes an action's changes, and takes in another tab's.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::puzzle::Topic;
use zongheng_core::text::message;
use zongheng_puzzles::TOPICS;

use super::keys::{BoardKey, PUPIL_PREFIX, RecordKey, RulesKey, TextKey};
use super::{Backend, Keeping, Records, TAB_PREFIX};
use crate::{Action, Dialog, Effect, Keys, Notice, Offer, Play, State, Subject, UndoHistory};

impl State {
    /// Applies an action, writes what it changed to `backend`, and returns the new state with the
    /// effects that are left for the caller. The [module's page](crate::storage) explains what
    /// happens if another tab has written in the meantime.
    pub fn after(&self, action: Action, backend: Option<&dyn Backend>) -> (Self, Vec<Effect>) {
        let mut state = self.clone();
        let mut effects = state.apply(action.clone());
        if !effects.contains(&Effect::Save) {
            return (state, effects);
        }
        if let Some(backend) = backend {
            if let Some(fresh) = state.records.reread_if_stale(backend) {
                state = self.clone();
                effects = state.apply(Action::Reread(fresh));
                effects.extend(state.apply(action));
            }
            state.records.flush(backend);
        }
        if self.records.keeping_of_work() == Keeping::Kept {
            state.warn_of_unkept_work();
        }
        (state, effects)
    }

    /// Writes the changes that opening the first link has made.
    pub fn write_changes(&mut self, backend: &dyn Backend) {
        self.records.flush(backend);
    }

    /// Changes a record, or with `None` removes it.
    pub(crate) fn save<K: RecordKey>(&mut self, key: &K, value: Option<&K::Value>) {
        if self.records.set(key, value) {
            self.effects.push(Effect::Save);
        }
    }

    /// Returns a record. If it is damaged, sets it aside and tells the reader.
    pub(crate) fn load<K: RecordKey>(&mut self, key: &K) -> Option<K::Value> {
        self.records.get(key).unwrap_or_else(|_| {
            self.save(key, None);
            self.has_found_damage = true;
            None
        })
    }

    /// An activity and the teacher's dialog show a lasting warning of their own instead.
    fn warn_of_unkept_work(&mut self) {
        if self.run.is_none() && !matches!(self.dialog, Some(Dialog::Studio(_))) {
            let failure = self.records.keeping_of_work().failure();
            let offer = || Some(Box::new(Offer::keep_work()));
            self.notices.extend(failure.map(|text| Notice { text, offer: offer() }));
        }
    }

    /// Adds the stored language and theme to a link's keys. They count only if the link has none.
    pub(crate) fn with_preferences(keys: &Keys, records: &Records) -> Keys {
        let stored = |key| Some((key, records.value(&TextKey::Preference(key))?));
        Keys(
            keys.0
                .iter()
                .cloned()
                .chain([Key::Language, Key::Theme].into_iter().filter_map(stored))
                .collect(),
        )
    }

    /// Takes up the stored boards and kept rules.
    pub(crate) fn load_own_work(&mut self) {
        self.migrate_attempts();
        for &topic in TOPICS {
            if let Some(history) = self.load(&BoardKey(topic)) {
                self.put_play(Play::with_history(history));
            }
        }
        for key in [RulesKey::Kept, RulesKey::SetAside] {
            *self.rules_mut(key) = self.load(&key).unwrap_or_default();
        }
    }

    /// Stores a topic's board in Play.
    pub(crate) fn save_board(&mut self, topic: Topic) {
        let history = self.history(topic).cloned();
        self.save(&BoardKey(topic), history.as_ref());
    }

    /// Lets each feature merge what other tabs have changed. A record that cannot be read is left
    /// where it is, since the other tab may be running a later release.
    pub(crate) fn reread(&mut self, fresh: Records) {
        let earlier = self.records.update(fresh);
        for &topic in TOPICS {
            let key = BoardKey(topic);
            if self.records.has_changed(&key, &earlier)
                && let Some(history) = self.records.value(&key)
            {
                self.own_boards().merge_other_tab(history);
            }
        }
        for key in [RulesKey::Kept, RulesKey::SetAside] {
            if self.records.has_changed(&key, &earlier) {
                *self.own_boards().rules_mut(key) = self.load(&key).unwrap_or_default();
            }
        }
        self.reread_attempt(&earlier);
        self.reread_draft(&earlier);
        self.reread_results(&earlier);
    }

    /// Returns the state that holds the reader's own boards, which wait while an activity is open.
    fn own_boards(&mut self) -> &mut Self {
        match self.run {
            Some(ref mut run) => Rc::make_mut(&mut run.outside),
            None => self,
        }
    }

    /// Clears a shared device of every pupil's work. The teacher's records stay.
    pub(crate) fn forget_pupil(&mut self) {
        let source = self.run.as_ref().map(|run| run.source.clone());
        self.leave_run();
        self.records.remove_all(PUPIL_PREFIX);
        self.records.remove_all(&format!("{TAB_PREFIX}{PUPIL_PREFIX}"));
        self.effects.push(Effect::Save);
        for &topic in TOPICS {
            let blank = topic.blank(Subject::default_for(topic).n);
            self.put_play(Play::with_history(UndoHistory::new(blank)));
            self.save(&BoardKey(topic), None);
        }
        self.forget_rules();
        (self.dialog, self.notices) = (None, Vec::new());
        if let Some(source) = source {
            self.start_activity(&source);
        }
    }

    /// Tells the reader once of the damaged records that the present action has come across.
    pub(crate) fn report_damage(&mut self) {
        if std::mem::take(&mut self.has_found_damage) {
            self.notices.push(message!("storage-damaged").into());
        }
    }
}
