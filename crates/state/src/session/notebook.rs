//! The pupil's notebook: the rules that she keeps, and the notes that she writes about them.

use std::rc::Rc;

use zongheng_core::lesson::{MOST_KEPT_RULES, Note, Notebook};

use crate::link::rule_list::joined;
use crate::storage::keys::RulesKey;
use crate::{Event, Mode, Origin, Session, Subject};

/// A change to the list of kept rules, or to the list of rules that were set aside.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RuleListChange {
    /// Adds those of these rules that are not kept yet.
    Keep(Vec<Rc<str>>),
    /// Takes a rule off the list of kept rules.
    Remove(Rc<str>),
    /// Sets a rule aside. When that list is full, its oldest rule goes.
    SetAside(Rc<str>),
    /// Takes a rule off the list of those that were set aside.
    BringBack(Rc<str>),
}

impl RuleListChange {
    /// Returns the key of the list that this changes.
    pub const fn key(&self) -> RulesKey {
        match self {
            Self::Keep(_) | Self::Remove(_) => RulesKey::Kept,
            Self::SetAside(_) | Self::BringBack(_) => RulesKey::SetAside,
        }
    }

    /// Makes the change to a list.
    pub fn apply(&self, rules: &mut Vec<Rc<str>>) {
        match self {
            Self::Keep(more) => *rules = joined(std::mem::take(rules), more.iter().cloned()),
            Self::Remove(rule) => rules.retain(|kept| kept != rule),
            Self::SetAside(rule) => {
                rules.retain(|other| other.trim() != rule.trim());
                rules.push(rule.trim().into());
                rules.drain(..rules.len().saturating_sub(MOST_KEPT_RULES));
            }
            Self::BringBack(rule) => rules.retain(|other| other.trim() != rule.trim()),
        }
    }
}

impl Session {
    /// Writes a note, and has the app store it.
    pub(super) fn write_note(&mut self, note: Note) {
        self.notebook.write(note.clone());
        self.events.push(Event::Noted(note));
        self.share_notebook();
    }

    /// Replaces all the notes by those that are in storage.
    pub(crate) fn replace_notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        let Notebook { conjectures, reported_tables, author, title, .. } = &mut self.notebook;
        (*conjectures, *reported_tables, *author, *title) = Default::default();
        notes.into_iter().for_each(|note| self.notebook.write(note));
    }

    /// Applies the kept rules of a link. They normally join the reader's own, and Back changes
    /// nothing. A script gets exactly the list that it asks for, and the stored rules stay as they
    /// are.
    pub(crate) fn open_kept_rules(&mut self, rules: Vec<Rc<str>>, origin: Origin) {
        match origin {
            _ if rules.is_empty() => {}
            Origin::Visit | Origin::Start => self.change_rules(RuleListChange::Keep(rules)),
            Origin::Script => self.notebook.kept_rules = rules,
            Origin::History => {}
        }
        self.share_notebook();
    }

    /// Changes a list of rules, and has the app make the same change to the stored list. The two
    /// lists differ after a script has opened one, and on a page of an activity.
    pub(super) fn change_rules(&mut self, change: RuleListChange) {
        change.apply(self.rules_mut(change.key()));
        self.events.push(Event::RuleListChanged(change));
    }

    /// Returns the rules that the pupil has kept, oldest first.
    pub(crate) fn kept_rules(&self) -> &[Rc<str>] {
        &self.notebook.kept_rules
    }

    /// Returns one of the notebook's lists of rules, so that it can be replaced.
    pub(crate) const fn rules_mut(&mut self, key: RulesKey) -> &mut Vec<Rc<str>> {
        match key {
            RulesKey::Kept => &mut self.notebook.kept_rules,
            RulesKey::SetAside => &mut self.notebook.set_aside_rules,
        }
    }

    /// Forgets the kept rules, and the rule that was being written for each topic.
    pub(crate) fn forget_rules(&mut self) {
        self.notebook = Notebook::default();
        for subject in self.parked_subjects.iter_mut() {
            subject.rule = Subject::default_for(subject.topic).rule;
        }
        let usual = Subject::default_for(self.subject.topic).rule;
        if self.subject.rule != usual {
            self.show(Subject { rule: usual, ..self.subject.clone() });
        }
    }

    /// Lets the lesson on show see the notebook as it now is.
    pub(crate) fn share_notebook(&mut self) {
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.set_notebook(&self.notebook);
        }
    }
}
