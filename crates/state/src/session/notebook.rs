//! The rules that a pupil keeps, and the sizes that are tried away from the page for a conjecture.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use zongheng_core::lesson::{MOST_KEPT_RULES, Notebook};
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_core::survey::{Outcome, Survey};

use crate::link::rule_list::joined;
use crate::storage::keys::RulesKey;
use crate::{Event, Mode, Origin, Session, Subject};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SurveyRequest {
    #[serde(with = "crate::topic_by_id")]
    topic: Topic,
    method: String,
    rule: String,
    sizes: RangeInclusive<i32>,
}

impl SurveyRequest {
    /// The outcome that follows those so far. `None` once there is nothing more to try.
    pub fn next_outcome(&self, so_far: &[Outcome]) -> Option<Outcome> {
        let n = self.sizes.clone().nth(so_far.len())?;
        let method = MethodCall { id: &self.method, rule: &self.rule };
        (so_far.last() != Some(&Outcome::Unsettled)).then(|| Outcome::of(self.topic, method, n))
    }
}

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
    /// The sizes whose outcomes the lesson is waiting for.
    pub fn awaited_survey(&self) -> Option<SurveyRequest> {
        let lesson = self.lesson()?;
        let (sizes, setting) = (lesson.scene().awaited_sizes.clone()?, &lesson.setting);
        let MethodCall { id, rule } = setting.call();
        Some(SurveyRequest { topic: setting.topic, method: id.into(), rule: rule.into(), sizes })
    }

    pub(crate) fn take_survey(&mut self, outcomes: Vec<Outcome>) {
        let (Some(lesson), Some(request)) = (self.lesson(), self.awaited_survey()) else { return };
        let (setting, first) = (&lesson.setting, *request.sizes.start());
        let earlier = self.notebook.survey.as_deref().filter(|survey| {
            survey.is_of(setting.topic, setting.call()) && survey.next_size() == first
        });
        let (topic, method, rule) = (setting.topic, setting.method_id(), setting.rule.clone());
        let mut survey =
            earlier.cloned().unwrap_or(Survey { topic, method, rule, first, outcomes: Vec::new() });
        survey.outcomes.extend(outcomes);
        self.notebook.survey = Some(survey.into());
    }

    /// A link's rules join the reader's own, and Back changes none. A script gets what it asks
    /// for, and the stored rules stay as they are.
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
