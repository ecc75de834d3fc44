//! What is stored besides Play's work: activities, their records, and how far a pupil has come.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use zongheng_core::puzzle::Topic;
use zongheng_puzzles::TOPICS;

use crate::{Effect, Play, State, Subject, UndoHistory};

/// Each item's text by its name. Texts are read only when they are needed, and so one that cannot
/// be read is left alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved(Rc<BTreeMap<String, Rc<str>>>);

#[derive(Clone, Copy)]
pub(crate) enum Item<'a> {
    /// The pupil's.
    Name,
    Record(&'a str),
    Ladder(Topic),
    Draft(u32),
    /// An activity as it was given out, by its fingerprint.
    GivenOut(&'a str),
}

impl fmt::Display for Item<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name => write!(formatter, "pupil/name"),
            Self::Record(id) => write!(formatter, "pupil/activity/{id}"),
            Self::Ladder(topic) => write!(formatter, "pupil/puzzles/{}", topic.id()),
            Self::Draft(number) => write!(formatter, "teacher/draft/{number}"),
            Self::GivenOut(id) => write!(formatter, "teacher/given/{id}"),
        }
    }
}

impl Saved {
    /// Whether a stored item is one of these.
    pub fn holds(name: &str) -> bool {
        name.starts_with("pupil/") || name.starts_with("teacher/")
    }

    pub(crate) fn get(&self, item: Item) -> Option<&str> {
        self.0.get(&item.to_string()).map(|text| &**text)
    }

    pub(crate) fn set(&mut self, item: Item, text: Option<String>) {
        match text {
            Some(text) => Rc::make_mut(&mut self.0).insert(item.to_string(), text.into()),
            None => Rc::make_mut(&mut self.0).remove(&item.to_string()),
        };
    }

    /// Ascending.
    pub(crate) fn draft_numbers(&self) -> Vec<u32> {
        let mut numbers: Vec<_> = self
            .0
            .keys()
            .filter_map(|name| name.strip_prefix("teacher/draft/")?.parse().ok())
            .collect();
        numbers.sort_unstable();
        numbers
    }
}

impl FromIterator<(String, String)> for Saved {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(items: I) -> Self {
        let mut all = BTreeMap::new();
        all.extend(items.into_iter().map(|(name, text)| (name, text.into())));
        Self(all.into())
    }
}

impl State {
    /// `None` removes the item.
    pub(crate) fn save(&mut self, item: Item, text: Option<String>) {
        if self.saved.get(item) != text.as_deref() {
            self.effects.push(Effect::Save(item.to_string(), text.clone()));
            self.saved.set(item, text);
        }
    }

    /// Clears a shared tablet for the next child. The teacher's drafts stay.
    pub(crate) fn forget_pupil(&mut self) {
        let source = self.run.as_ref().map(|run| run.source.clone());
        self.leave_run();
        let names = self.saved.0.keys().filter(|name| name.starts_with("pupil/"));
        self.effects.extend(names.map(|name| Effect::Save(name.clone(), None)));
        Rc::make_mut(&mut self.saved.0).retain(|name, _| !name.starts_with("pupil/"));
        for &topic in TOPICS {
            let blank = topic.blank(Subject::default_for(topic).n);
            self.put_play(Play::with_history(UndoHistory::new(blank)));
            self.effects.push(Effect::ForgetWork(topic));
        }
        self.notebook.kept_rules.clear();
        self.effects.push(Effect::SavePreference("rules", String::new()));
        (self.dialog, self.notices) = (None, Vec::new());
        let refusal = source.and_then(|source| self.open_activity(&source, Some(0)).err());
        self.notices.extend(refusal.map(Into::into));
    }
}
