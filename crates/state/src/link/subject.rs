//! The subject on show (a topic, a method, a size and its numbers), how it is read from keys, and the
//! alternatives that are offered when a method does not suit a size.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::lesson::{LessonCommand, ids};
use zongheng_core::method::{AUTO, MethodCall, Outline};
use zongheng_core::notation::read_quantity;
use zongheng_core::own_rule::RuleLanguage;
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::sequence::Sequence;
use zongheng_core::text::{Argument, Message, MessageId, id, message};
use zongheng_puzzles::{TOPICS, read_topic};

use crate::link::escapes::{escape, unescape};
use crate::link::sequence::cells;
use crate::{Action, AskedNumbers, Keys, Notice, Offer, Origin, SessionAction, read_link};

/// A `Subject` is a puzzle, a method and a size. The size is always small enough to step through,
/// but the method may not run on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The puzzle, such as queens or magic squares.
    pub topic: Topic,
    /// The id of the method, or `auto` for whichever method suits the size.
    pub method: &'static str,
    /// The pupil's own rule, as she typed it. The rule is kept while another method is on show.
    pub rule: Rc<str>,
    /// The size of the board, from 1 to the topic's step limit.
    pub n: i32,
    /// The numbers that the method writes in Watch and Try. Lessons keep to 1, 2, 3…
    pub numbers: Sequence,
}

/// A topic and a method read from keys, with defaults in place of bad values.
pub struct Request {
    /// The puzzle that the keys state or imply.
    pub topic: Topic,
    /// The id of the method, or `auto`.
    pub method: &'static str,
    /// The pupil's own rule, or the topic's example if the keys give no rule.
    pub rule: Rc<str>,
    /// The reasons why any values were replaced by defaults.
    pub refusals: Vec<Refusal>,
}

impl Request {
    /// Reads the topic, the method and the rule. Without a topic, the method implies one.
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

    /// Reads a size, which is a whole number from 1. A number too large for `i32` becomes
    /// `i32::MAX`, so that a later check of the limit refuses it.
    pub fn read_size(text: &str) -> Result<i32, Refusal> {
        match read_quantity(text) {
            Some(n) if n >= 1.0 && n == n.round() => Ok(n as i32),
            _ => Err(Reason::BadSize(text.into()).into()),
        }
    }
}

impl Subject {
    /// Returns the subject that a puzzle opens with.
    pub fn default_for(topic: Topic) -> Self {
        let rule = topic.methods().rule_language().map_or("", |own| own.example).into();
        Self {
            topic,
            method: AUTO,
            rule,
            n: topic.profile().default_size,
            numbers: Sequence::default(),
        }
    }

    /// Returns a copy with another method, even if that method does not run on the size.
    pub fn with_method(&self, method: &'static str) -> Self {
        Self { method, ..self.clone() }
    }

    /// Returns a copy with another size. The caller must keep `n` within the step limit.
    pub fn with_size(&self, n: i32) -> Self {
        Self { n, ..self.clone() }
    }

    /// Returns the method and the rule, in the form that a topic's constructions take.
    pub fn call(&self) -> MethodCall<'_> {
        MethodCall { id: self.method, rule: &self.rule }
    }

    /// Returns the language in which the rule is written, if the method is the pupil's own rule.
    pub(crate) fn own_language(&self) -> Option<&'static RuleLanguage> {
        self.topic.methods().rule_language().filter(|own| own.outline.id == self.method)
    }

    /// Returns `&rule=…` for a link, or nothing if the rule is still the example and is not on
    /// show.
    pub(crate) fn rule_key(&self) -> String {
        let is_needed =
            self.own_language().is_some() || self.rule != Self::default_for(self.topic).rule;
        if is_needed { format!("&rule={}", escape(&self.rule)) } else { String::new() }
    }

    /// Refuses numbers that the method cannot use at this size, and says why.
    pub(crate) fn check_numbers(&self) -> Result<(), Refusal> {
        self.topic.check_numbers(self.method, self.n, &self.numbers)
    }

    /// Returns the subject with the numbers that a link asks for, and a note if they had to be
    /// continued or cut short. If the link states no size, the length of the list gives it.
    pub(crate) fn with_asked_numbers(
        &self,
        text: &str,
        states_size: bool,
    ) -> Result<(Self, Option<Message>), Refusal> {
        let asked = AskedNumbers::read(self.topic, text)?;
        let n = asked.size(self.topic).filter(|_| !states_size).unwrap_or(self.n);
        let note = asked.change_at(self.topic, n);
        Ok((Self { n, numbers: asked.sequence, ..self.clone() }, note))
    }

    /// Reads a subject from keys, with notices about bad values. A bad size gets no notice here,
    /// because a lesson may accept a size that a replay does not.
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

    /// Returns the subject at a size that a user typed, or a notice that offers a size which works.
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

    /// Returns a notice that offers the lesson on huge boards, if `text` is a size that is too
    /// large to step through but not too large to construct.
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

    /// Returns the description of the method in use, with `auto` resolved.
    pub fn outline(&self) -> Option<&'static Outline> {
        self.topic.methods().resolve(self.method, self.n)
    }

    /// Returns the reason why the puzzle has no solution at this size, if it has none.
    pub fn why_impossible(&self) -> Option<MessageId> {
        self.topic.methods().why_impossible(self.n)
    }

    /// Returns the subject at the next size on which the method runs. `direction` is 1 for up or -1
    /// for down. The method `auto` visits every size.
    pub fn neighbour(&self, direction: i32) -> Option<Self> {
        let sizes = 1..=self.topic.methods().step_limit();
        (1..)
            .map(|distance| self.with_size(self.n + distance * direction))
            .take_while(|subject| sizes.contains(&subject.n))
            .find(|subject| subject.method == AUTO || subject.runs())
    }

    /// Returns the subject, moved to the nearest size that works if the method does not run on its
    /// size.
    pub(crate) fn fitted(&self) -> Self {
        if self.runs() || self.method == AUTO {
            self.clone()
        } else {
            self.at_nearest_working_size()
        }
    }

    /// Returns buttons that lead away from a method that fails or does not run: to another method,
    /// another size, or both.
    pub(crate) fn remedies(&self) -> Vec<Offer> {
        if self.runs() && self.check_numbers().is_err() {
            return self.number_remedies();
        }
        let nearest = || Some(self.at_nearest_working_size()).filter(|nearest| nearest != self);
        let by_size = || nearest().map(|nearest| nearest.size_offer());
        let suited = self.topic.methods().resolve(AUTO, self.n);
        let other = suited.map(|outline| self.with_method(outline.id)).filter(Self::works);
        match other {
            Some(other) if self.runs() => vec![other.method_offer()],
            other => by_size().into_iter().chain(other.map(|other| other.method_offer())).collect(),
        }
    }

    /// Returns buttons that lead away from numbers which the method cannot use: to the usual
    /// numbers, and to Play with these.
    fn number_remedies(&self) -> Vec<Offer> {
        let offer = |label, action| Offer { label, action: Action::Session(action) };
        let usual = Self { numbers: Sequence::default(), ..self.clone() };
        let mut offers = vec![offer(message!("sequence-use-usual"), SessionAction::Show(usual))];
        let mut task = self.topic.blank(self.n);
        let figure = self.outline().map(|outline| format!("{}-{}", outline.id, self.n));
        let keys = [
            (Key::Figure, figure.unwrap_or_default()),
            (Key::Numbers, self.numbers.write(Some(cells(self.topic, self.n)))),
        ];
        let is_set = keys.iter().all(|(key, value)| task.set_task_key(*key, value).is_ok());
        if is_set && task.check().is_ok() {
            offers.push(offer(message!("sequence-in-play"), SessionAction::OpenWork(task)));
        }
        offers
    }

    /// Returns a button that leads from a failure to the sweep, which is the lesson that tries the
    /// method at every size. Returns `None` if there is no sweep or the size is impossible.
    pub(crate) fn sweep_offer(&self) -> Option<Offer> {
        let lessons = self.topic.profile().why_lessons;
        let sweep = lessons.iter().find(|lesson| lesson.id == ids::SWEEP)?;
        let command =
            LessonCommand::Open { lesson: sweep.id, method: self.outline()?.id, n: self.n };
        let label = message!("other-failures", topic = self.topic);
        self.why_impossible()
            .is_none()
            .then_some(Offer { label, action: Action::Session(SessionAction::Lesson(command)) })
    }

    /// Returns a notice if `auto` picks a different method now than it did at the size `was`.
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

    /// Returns whether the method accepts the size, whether or not its result is valid.
    pub(crate) fn runs(&self) -> bool {
        self.outline().is_some_and(|outline| outline.sizes.contains(self.n))
    }

    /// Returns whether the method gives a valid board. The verifier decides, so there is no list of
    /// failing sizes that could go stale.
    pub(crate) fn works(&self) -> bool {
        self.topic.construct(self.call(), self.n.unsigned_abs()).is_ok_and(|board| board.is_valid())
    }

    fn at_nearest_working_size(&self) -> Self {
        // Size 1 is never offered in place of a larger size, because there is nothing to see on it.
        let sizes = self.n.min(2)..=self.topic.methods().step_limit();
        (0..*sizes.end())
            .flat_map(|distance| [self.n + distance, self.n - distance])
            .filter(|n| sizes.contains(n))
            .map(|n| self.with_size(n))
            .find(Self::works)
            .unwrap_or_else(|| self.clone())
    }

    /// Returns a subject with the method, of any puzzle, whose id is closest to a misspelt id.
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
