//! The rules that a pupil keeps, and the sizes that are tried away from the page for a conjecture.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use zongheng_core::lesson::{MOST_KEPT_RULES, Notebook};
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_core::survey::{Outcome, Survey};

use crate::spec::escapes::{escape, unescape};
use crate::storage::keys::{RulesKey, Scope, TextKey};
use crate::{Mode, Origin, State, Subject};

/// No escaped rule holds it.
const SEPARATOR: &str = "~";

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

/// Reads the value of the key `rules`, which is also the stored form of the kept rules.
pub(crate) fn read_rule_list(list: &str) -> Vec<Rc<str>> {
    joined(Vec::new(), list.split(SEPARATOR).map(|rule| unescape(rule).trim().into()))
}

pub(crate) fn write_kept_rules(rules: &[Rc<str>]) -> String {
    rules.iter().map(|rule| escape(rule)).collect::<Vec<_>>().join(SEPARATOR)
}

/// There is room for a link's full list after the reader's own.
fn joined(mut own: Vec<Rc<str>>, more: impl IntoIterator<Item = Rc<str>>) -> Vec<Rc<str>> {
    for rule in more {
        if !rule.is_empty() && !own.contains(&rule) && own.len() < 2 * MOST_KEPT_RULES {
            own.push(rule);
        }
    }
    own
}

impl State {
    /// The sizes whose outcomes the lesson is waiting for.
    pub fn awaited_survey(&self) -> Option<SurveyRequest> {
        let (Some(lesson), None) = (self.lesson(), &self.printout) else { return None };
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

    pub(crate) fn keep_rule(&mut self, rule: Rc<str>) {
        self.change_rules(RulesKey::Kept, |rules| joined(rules, [rule.clone()]));
    }

    pub(crate) fn remove_kept_rule(&mut self, rule: &str) {
        self.change_rules(RulesKey::Kept, |rules| {
            rules.into_iter().filter(|kept| &**kept != rule).collect()
        });
    }

    /// A link's rules join the reader's own, and Back changes none. A script gets what it asks
    /// for, and the stored rules stay as they are.
    pub(crate) fn open_kept_rules(&mut self, rules: Vec<Rc<str>>, origin: Origin) {
        match origin {
            _ if rules.is_empty() => {}
            Origin::Visit | Origin::Start => {
                self.change_rules(RulesKey::Kept, |own| joined(own, rules.clone()));
            }
            Origin::Script => self.notebook.kept_rules = rules,
            Origin::History => {}
        }
        self.share_notebook();
    }

    /// Makes the same change to the list on show and to the stored one. The two differ after a
    /// script has opened a list, and on a page of an activity.
    fn change_rules(&mut self, key: RulesKey, change: impl Fn(Vec<Rc<str>>) -> Vec<Rc<str>>) {
        let stored = self.records.value(&key).unwrap_or_default();
        let changed = change(stored.clone());
        if changed != stored {
            self.save(&key, Some(&changed));
        }
        let list = self.rules_mut(key);
        *list = change(std::mem::take(list));
    }

    pub(crate) const fn rules_mut(&mut self, key: RulesKey) -> &mut Vec<Rc<str>> {
        match key {
            RulesKey::Kept => &mut self.notebook.kept_rules,
            RulesKey::SetAside => &mut self.notebook.set_aside_rules,
        }
    }

    /// Sets a rule aside, or takes it off that list. When the list is full, the oldest rule goes.
    pub(crate) fn set_rule_aside(&mut self, rule: &str, is_aside: bool) {
        self.change_rules(RulesKey::SetAside, |mut rules| {
            rules.retain(|other| other.trim() != rule.trim());
            rules.extend(is_aside.then(|| rule.trim().into()));
            rules.split_off(rules.len().saturating_sub(MOST_KEPT_RULES))
        });
    }

    /// Returns the rule that was last being written in this tab, or else on this device.
    pub(crate) fn stored_rule(&self, topic: Topic) -> Option<Rc<str>> {
        let stored = |scope| self.records.value(&TextKey::Rule(topic, scope));
        stored(Scope::Tab).or_else(|| stored(Scope::Device)).map(Rc::from)
    }

    /// Stores the rule that is being written, if the latest action has changed it. A rule that
    /// came from a link is kept for this tab alone, so that it does not replace the pupil's own.
    pub(crate) fn store_rule(&mut self, before: &Subject, is_from_link: bool) {
        let Subject { topic, ref rule, .. } = self.subject;
        let known = self.stored_rule(topic).unwrap_or_else(|| Subject::default_for(topic).rule);
        let is_edit = !is_from_link && before.topic == topic && before.rule != *rule;
        if self.run.is_some() || known == *rule {
            return;
        }
        let text = rule.to_string();
        self.save(&TextKey::Rule(topic, Scope::Tab), Some(&text));
        if is_edit {
            self.save(&TextKey::Rule(topic, Scope::Device), Some(&text));
        }
    }

    /// Forgets the kept rules, and the rule that was being written for each topic.
    pub(crate) fn forget_rules(&mut self) {
        self.notebook = Notebook::default();
        self.save(&RulesKey::Kept, None);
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
