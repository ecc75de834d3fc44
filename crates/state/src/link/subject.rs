//! What is on show: a topic, a method and a size.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::lesson::{LessonCommand, Scope};
use zongheng_core::method::{AUTO, MethodCall, Outline};
use zongheng_core::notation::read_quantity;
use zongheng_core::own_rule::RuleLanguage;
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::{Argument, MessageId, id, message};
use zongheng_puzzles::{TOPICS, read_topic};

use crate::link::escapes::{escape, unescape};
use crate::{Action, Keys, Notice, Offer, Origin, SessionAction, read_link};

/// The size is always within the stepping limit, but the method may not run on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub topic: Topic,
    pub method: &'static str,
    /// The pupil's own, as she typed it. It waits while another method is on show.
    pub rule: Rc<str>,
    pub n: i32,
}

/// A topic and a method read from keys, with defaults in place of bad values.
pub struct Request {
    pub topic: Topic,
    pub method: &'static str,
    pub rule: Rc<str>,
    pub refusals: Vec<Refusal>,
}

impl Request {
    pub fn read(keys: &Keys) -> Self {
        let mut refusals = Vec::new();
        let stated = keys.get(Key::Topic).map(read_topic);
        let stated = stated.and_then(|topic| topic.map_err(|refusal| refusals.push(refusal)).ok());
        // A rule with no method means the method that follows it.
        let own = keys.get(Key::Rule).and(stated.unwrap_or(TOPICS[0]).methods().rule_language());
        let wanted = keys.get(Key::Method).or(own.map(|own| own.outline.id)).unwrap_or(AUTO);
        let method_in = |topic: Topic| {
            let ids = topic.methods().outlines().into_iter().map(|outline| outline.id);
            ids.chain([AUTO]).find(|id| id.eq_ignore_ascii_case(wanted))
        };
        let suits = |topic: &Topic| keys.get(Key::Figure).is_none() || topic.takes_key(Key::Figure);
        let implied =
            TOPICS.iter().copied().filter(suits).find(|&topic| method_in(topic).is_some());
        let topic = stated.or(implied).unwrap_or(TOPICS[0]);
        let method = method_in(topic).unwrap_or_else(|| {
            refusals.push(Reason::UnknownMethod(wanted.into()).into());
            AUTO
        });
        let rule = keys.get(Key::Rule).map(|rule| unescape(rule).into());
        Self { topic, method, rule: rule.unwrap_or(Subject::default_for(topic).rule), refusals }
    }

    /// A whole number from 1. One too large to hold becomes the largest, for a limit to refuse.
    pub fn read_size(text: &str) -> Result<i32, Refusal> {
        match read_quantity(text) {
            Some(n) if n >= 1.0 && n == n.round() => Ok(n as i32),
            _ => Err(Reason::BadSize(text.into()).into()),
        }
    }
}

impl Subject {
    pub fn default_for(topic: Topic) -> Self {
        let rule = topic.methods().rule_language().map_or("", |own| own.example).into();
        Self { topic, method: AUTO, rule, n: topic.profile().default_size }
    }

    pub fn with_method(&self, method: &'static str) -> Self {
        Self { method, ..self.clone() }
    }

    pub fn with_size(&self, n: i32) -> Self {
        Self { n, ..self.clone() }
    }

    pub fn call(&self) -> MethodCall<'_> {
        MethodCall { id: self.method, rule: &self.rule }
    }

    /// `None` unless the method is the pupil's own.
    pub fn own_language(&self) -> Option<&'static RuleLanguage> {
        self.topic.methods().rule_language().filter(|own| own.outline.id == self.method)
    }

    /// `&rule=…`, unless the rule is still the example and is not on show.
    pub(crate) fn rule_key(&self) -> String {
        let is_needed =
            self.own_language().is_some() || self.rule != Self::default_for(self.topic).rule;
        if is_needed { format!("&rule={}", escape(&self.rule)) } else { String::new() }
    }

    /// The notices leave out a bad size, since a lesson may take one that a replay does not.
    pub(crate) fn read(keys: &Keys) -> (Self, Vec<Notice>) {
        let Request { topic, method, rule, refusals } = Request::read(keys);
        let usual = Self { method, rule, ..Self::default_for(topic) }.fitted();
        let subject =
            keys.get(Key::Size).and_then(|text| usual.resized(text).ok()).unwrap_or(usual);
        let mut notices = Vec::new();
        for refusal in refusals {
            let offer = match &refusal.0 {
                Reason::UnknownMethod(wanted) => {
                    subject.with_method_spelt_like(wanted).as_ref().map(Self::method_offer)
                }
                _ => None,
            };
            notices.push(Notice { text: refusal.message(), offer: offer.map(Box::new) });
        }
        (subject, notices)
    }

    /// The same at a size that a user gave.
    pub(crate) fn resized(&self, text: &str) -> Result<Self, Notice> {
        let limit = self.topic.methods().step_limit();
        let refusal = match Request::read_size(text) {
            Ok(n) if n <= limit => return Ok(self.with_size(n)),
            Ok(_) => message!("too-large-to-step", value = excerpt(text), limit),
            Err(refusal) => refusal.message(),
        };
        let wanted = read_quantity(text).map_or(self.n, |n| (n.round() as i32).clamp(1, limit));
        let offer = self.with_size(wanted).at_nearest_working_size().size_offer();
        Err(Notice { text: refusal, offer: Some(offer.into()) })
    }

    /// For a size that is too large to step through, but not to construct.
    pub(crate) fn huge_notice(&self, text: &str) -> Option<Notice> {
        let methods = self.topic.methods();
        let huge_sizes = methods.step_limit() + 1..=methods.construct_limit();
        let n = Request::read_size(text).ok().filter(|n| huge_sizes.contains(n))?;
        let (topic, method, rule) = (self.topic.id(), self.method, self.rule_key());
        let link = format!("#topic={topic}&method={method}{rule}&view=explore&n={n}");
        let action = Action::Open(read_link(&link), Origin::Script);
        let offer = Offer { label: message!("lesson-huge"), action };
        Some(Notice { text: message!("huge-instead"), offer: Some(offer.into()) })
    }

    /// The method in use, with `auto` resolved.
    pub fn outline(&self) -> Option<&'static Outline> {
        self.topic.methods().resolve(self.method, self.n)
    }

    pub fn why_impossible(&self) -> Option<MessageId> {
        self.topic.methods().why_impossible(self.n)
    }

    /// The next size up or down that the method runs on. `auto` visits every size.
    pub fn neighbour(&self, direction: i32) -> Option<Self> {
        let sizes = 1..=self.topic.methods().step_limit();
        (1..)
            .map(|distance| self.with_size(self.n + distance * direction))
            .take_while(|subject| sizes.contains(&subject.n))
            .find(|subject| subject.method == AUTO || subject.runs())
    }

    /// The same, or the nearest size that works if the method does not run on this one.
    pub(crate) fn fitted(&self) -> Self {
        if self.runs() || self.method == AUTO {
            self.clone()
        } else {
            self.at_nearest_working_size()
        }
    }

    /// Ways out of a subject that fails or does not run: another method, or else another size.
    pub fn remedies(&self) -> Vec<Offer> {
        let nearest = || Some(self.at_nearest_working_size()).filter(|nearest| nearest != self);
        let by_size = || nearest().map(|nearest| nearest.size_offer());
        let suited = self.topic.methods().resolve(AUTO, self.n);
        let other = suited.map(|outline| self.with_method(outline.id)).filter(Self::works);
        match other {
            Some(other) if self.runs() => vec![other.method_offer()],
            other => by_size().into_iter().chain(other.map(|other| other.method_offer())).collect(),
        }
    }

    /// From a failure to the sweep of its method, if the puzzle has one.
    pub(crate) fn sweep_offer(&self) -> Option<Offer> {
        let lessons = self.topic.profile().why_lessons;
        let sweep = lessons.iter().find(|lesson| matches!(lesson.scope, Scope::Sweep(..)))?;
        let command =
            LessonCommand::Open { lesson: sweep.id, method: self.outline()?.id, n: self.n };
        let label = message!("other-failures", topic = self.topic);
        self.why_impossible()
            .is_none()
            .then_some(Offer { label, action: Action::Session(SessionAction::Lesson(command)) })
    }

    /// Says so if Auto has another method here than it had at the size before.
    pub(crate) fn auto_notice(&self, was: i32) -> Option<Notice> {
        let (before, now) = (self.with_size(was).outline()?, self.outline()?);
        let is_possible = |n| self.topic.methods().why_impossible(n).is_none();
        if before == now || !is_possible(was) || !is_possible(self.n) {
            return None;
        }
        let (left, n) = (self.with_method(before.id), self.n);
        let outcome = if left.works() {
            "works"
        } else if left.runs() {
            "fails"
        } else {
            "absent"
        };
        let text = message!("auto-changed", outcome, before = before.name, now = now.name, n);
        let watch = LessonCommand::Watch { method: before.id, n, step: usize::MAX };
        let offer = Offer {
            label: message!("watch-failure"),
            action: Action::Session(SessionAction::Lesson(watch)),
        };
        Some(Notice { text, offer: (outcome == "fails").then(|| offer.into()) })
    }

    fn runs(&self) -> bool {
        self.outline().is_some_and(|outline| outline.sizes.contains(self.n))
    }

    /// Asks the verifier, so that no list of failing sizes can go stale.
    fn works(&self) -> bool {
        self.topic.construct(self.call(), self.n.unsigned_abs()).is_ok_and(|board| board.is_valid())
    }

    fn at_nearest_working_size(&self) -> Self {
        // From 2, size 1 may be as near, but there is nothing to see on it.
        let sizes = self.n.min(2)..=self.topic.methods().step_limit();
        (0..*sizes.end())
            .flat_map(|distance| [self.n + distance, self.n - distance])
            .filter(|n| sizes.contains(n))
            .map(|n| self.with_size(n))
            .find(Self::works)
            .unwrap_or_else(|| self.clone())
    }

    /// The method, of any puzzle, whose id is closest to a misspelt one.
    fn with_method_spelt_like(&self, wanted: &str) -> Option<Self> {
        let wanted = excerpt(wanted).to_ascii_lowercase();
        let candidates = TOPICS.iter().flat_map(|&topic| {
            topic.methods().outlines().into_iter().map(move |outline| (topic, outline.id))
        });
        let (distance, topic, method) = candidates
            .map(|(topic, id)| (strsim::levenshtein(&wanted, id), topic, id))
            .min_by_key(|&(distance, ..)| distance)?;
        let n = self.n.min(topic.methods().step_limit());
        (2 * distance <= method.len())
            .then(|| Self { method, n, ..Self::default_for(topic) }.fitted())
    }

    fn size_offer(&self) -> Offer {
        Offer {
            label: message!("use-size", topic = self.topic, n = self.n),
            action: Action::Session(SessionAction::SetSize(self.n.to_string())),
        }
    }

    fn method_offer(&self) -> Offer {
        let method =
            Argument::Name(self.outline().map_or(id!("auto-name"), |outline| outline.name));
        Offer {
            label: message!("use-method", method),
            action: Action::Session(SessionAction::Show(self.clone())),
        }
    }
}
