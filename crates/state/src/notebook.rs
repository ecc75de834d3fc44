//! The rules that a pupil keeps, and the sizes that are tried away from the page for a conjecture.

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use zongheng_core::lesson::MOST_KEPT_RULES;
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_core::survey::{Outcome, Survey};

use crate::spec::escapes::{escape, unescape};
use crate::{Effect, Keys, Mode, State};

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

/// The key `rules` may stand twice: in a link, and then as it was stored. The reader's own come first.
pub(crate) fn read_kept_rules(keys: &Keys) -> Vec<Rc<str>> {
    let lists = keys.0.iter().rev().filter(|(key, _)| *key == "rules");
    let rules = lists.flat_map(|(_, list)| list.split(SEPARATOR));
    joined(Vec::new(), rules.map(|rule| unescape(rule).trim().into()))
}

pub(crate) fn write_kept_rules(rules: &[Rc<str>]) -> String {
    rules.iter().map(|rule| escape(rule)).collect::<Vec<_>>().join(SEPARATOR)
}

/// There is room for a link's full list after the reader's own.
pub(crate) fn joined(
    mut own: Vec<Rc<str>>,
    more: impl IntoIterator<Item = Rc<str>>,
) -> Vec<Rc<str>> {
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

    pub(crate) fn keep_rules(&mut self, rules: Vec<Rc<str>>) {
        self.effects.push(Effect::SavePreference("rules", write_kept_rules(&rules)));
        self.notebook.kept_rules = rules;
    }

    pub(crate) fn keep_rule(&mut self, rule: Rc<str>) {
        self.keep_rules(joined(self.notebook.kept_rules.clone(), [rule]));
    }

    pub(crate) fn remove_kept_rule(&mut self, rule: &str) {
        let others = self.notebook.kept_rules.iter().filter(|kept| &***kept != rule);
        self.keep_rules(others.cloned().collect());
    }

    /// Lets the lesson on show see the notebook as it now is.
    pub(crate) fn share_notebook(&mut self) {
        if let Mode::Lesson(lesson) = &mut self.mode {
            lesson.set_notebook(&self.notebook);
        }
    }
}
