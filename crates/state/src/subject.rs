//! What is on show: a topic, a method and a size.

use zongheng_core::method::{AUTO, Outline};
use zongheng_core::notation::read_quantity;
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::{Argument, MessageId, id, message};
use zongheng_puzzles::{TOPICS, read_topic};

use super::{Action, Keys, Notice, Offer, Origin, read_link};

/// The size is always within the stepping limit, but the method may not run on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subject {
    pub topic: Topic,
    pub method: &'static str,
    pub n: i32,
}

/// A topic and a method read from keys, with defaults in place of bad values.
pub struct Request {
    pub topic: Topic,
    pub method: &'static str,
    pub refusals: Vec<Refusal>,
}

impl Request {
    pub fn read(keys: &Keys) -> Self {
        let mut refusals = Vec::new();
        let wanted = keys.get("method").unwrap_or(AUTO);
        let method_in = |topic: Topic| {
            let ids = topic.methods().outlines().into_iter().map(|outline| outline.id);
            ids.chain([AUTO]).find(|id| id.eq_ignore_ascii_case(wanted))
        };
        let stated = keys.get("topic").map(read_topic);
        let stated = stated.and_then(|topic| topic.map_err(|refusal| refusals.push(refusal)).ok());
        let implied = TOPICS.iter().copied().find(|&topic| method_in(topic).is_some());
        let topic = stated.or(implied).unwrap_or(TOPICS[0]);
        let method = method_in(topic).unwrap_or_else(|| {
            refusals.push(Reason::UnknownMethod(wanted.into()).into());
            AUTO
        });
        Self { topic, method, refusals }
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
        Self { topic, method: AUTO, n: topic.profile().default_size }
    }

    /// The notices leave out a bad size, since a lesson may take one that a replay does not.
    pub(crate) fn read(keys: &Keys) -> (Self, Vec<Notice>) {
        let Request { topic, method, refusals } = Request::read(keys);
        let usual = Self { method, ..Self::default_for(topic) }.fitted();
        let subject = keys.get("n").and_then(|text| usual.resized(text).ok()).unwrap_or(usual);
        let mut notices = Vec::new();
        for refusal in refusals {
            let offer = match &refusal.0 {
                Reason::UnknownMethod(wanted) => {
                    subject.with_method_spelt_like(wanted).map(Self::method_offer)
                }
                _ => None,
            };
            notices.push(Notice { text: refusal.message(), offer: offer.map(Box::new) });
        }
        (subject, notices)
    }

    /// The same at a size that a user gave.
    pub(crate) fn resized(self, text: &str) -> Result<Self, Notice> {
        let limit = self.topic.methods().step_limit();
        let refusal = match Request::read_size(text) {
            Ok(n) if n <= limit => return Ok(Self { n, ..self }),
            Ok(_) => message!("too-large-to-step", value = excerpt(text), limit),
            Err(refusal) => refusal.message(),
        };
        let wanted = read_quantity(text).map_or(self.n, |n| (n.round() as i32).clamp(1, limit));
        let offer = Self { n: wanted, ..self }.at_nearest_working_size().size_offer();
        Err(Notice { text: refusal, offer: Some(offer.into()) })
    }

    /// For a size that is too large to step through, but not to construct.
    pub(crate) fn huge_notice(self, text: &str) -> Option<Notice> {
        let methods = self.topic.methods();
        let huge_sizes = methods.step_limit() + 1..=methods.construct_limit();
        let n = Request::read_size(text).ok().filter(|n| huge_sizes.contains(n))?;
        let link = format!("#topic={}&method={}&view=explore&n={n}", self.topic.id(), self.method);
        let action = Action::Open(read_link(&link), Origin::Script);
        let offer = Offer { label: message!("lesson-huge"), action };
        Some(Notice { text: message!("huge-instead"), offer: Some(offer.into()) })
    }

    /// The method in use, with `auto` resolved.
    pub fn outline(self) -> Option<&'static Outline> {
        self.topic.methods().resolve(self.method, self.n)
    }

    pub fn why_impossible(self) -> Option<MessageId> {
        self.topic.methods().why_impossible(self.n)
    }

    /// The next size up or down that the method runs on. `auto` visits every size.
    pub fn neighbour(self, direction: i32) -> Option<Self> {
        let sizes = 1..=self.topic.methods().step_limit();
        (1..)
            .map(|distance| Self { n: self.n + distance * direction, ..self })
            .take_while(|subject| sizes.contains(&subject.n))
            .find(|subject| subject.method == AUTO || subject.runs())
    }

    /// The same, or the nearest size that works if the method does not run on this one.
    pub(crate) fn fitted(self) -> Self {
        if self.runs() || self.method == AUTO { self } else { self.at_nearest_working_size() }
    }

    /// Ways out of a subject that fails or does not run: another method, or else another size.
    pub fn remedies(self) -> Vec<Offer> {
        let by_size = || self.at_nearest_working_size().size_offer();
        let suited = self.topic.methods().resolve(AUTO, self.n);
        match suited
            .map(|outline| Self { method: outline.id, ..self })
            .filter(|subject| subject.works())
        {
            Some(other) if self.runs() => vec![other.method_offer()],
            Some(other) => vec![by_size(), other.method_offer()],
            None => vec![by_size()],
        }
    }

    fn runs(self) -> bool {
        self.outline().is_some_and(|outline| outline.sizes.contains(self.n))
    }

    /// Asks the verifier, so that no list of failing sizes can go stale.
    fn works(self) -> bool {
        self.topic.construct(self.method, self.n.unsigned_abs()).is_ok_and(|board| board.is_valid())
    }

    fn at_nearest_working_size(self) -> Self {
        // From 2, size 1 may be as near, but there is nothing to see on it.
        let sizes = self.n.min(2)..=self.topic.methods().step_limit();
        (0..*sizes.end())
            .flat_map(|distance| [self.n + distance, self.n - distance])
            .filter(|n| sizes.contains(n))
            .map(|n| Self { n, ..self })
            .find(|subject| subject.works())
            .unwrap_or(self)
    }

    /// The method, of any puzzle, whose id is closest to a misspelt one.
    fn with_method_spelt_like(self, wanted: &str) -> Option<Self> {
        let wanted = excerpt(wanted).to_ascii_lowercase();
        let candidates = TOPICS.iter().flat_map(|&topic| {
            topic.methods().outlines().into_iter().map(move |outline| (topic, outline.id))
        });
        let (distance, topic, method) = candidates
            .map(|(topic, id)| (strsim::levenshtein(&wanted, id), topic, id))
            .min_by_key(|&(distance, ..)| distance)?;
        let n = self.n.min(topic.methods().step_limit());
        (2 * distance <= method.len()).then(|| Self { topic, method, n }.fitted())
    }

    fn size_offer(self) -> Offer {
        Offer {
            label: message!("use-size", topic = self.topic, n = self.n),
            action: Action::SetSize(self.n.to_string()),
        }
    }

    fn method_offer(self) -> Offer {
        let method =
            Argument::Name(self.outline().map_or(id!("auto-name"), |outline| outline.name));
        Offer { label: message!("use-method", method), action: Action::Show(self) }
    }
}
