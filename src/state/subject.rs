//! What is on show: a topic, a method and a size.

use zongheng_core::choice::Choice;
use zongheng_core::method::{AUTO, Outline};
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::{Argument, MessageId, id, message};
use zongheng_core::trace::Player;

use super::{Action, Keys, Notice, Offer};
use crate::notation::read_quantity;
use crate::topic::Topic;
use crate::{magic, queens};

/// The size is always within the stepping limit, but the method may not run on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Subject {
    pub topic: Topic,
    pub method: &'static str,
    pub n: i32,
}

/// A topic and a method read from keys, with defaults in place of bad values.
pub(crate) struct Request {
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
        let stated = keys.get("topic").map(Topic::read);
        let stated = stated.and_then(|topic| topic.map_err(|refusal| refusals.push(refusal)).ok());
        let implied = Topic::ALL.iter().copied().find(|&topic| method_in(topic).is_some());
        let topic = stated.or(implied).unwrap_or(Topic::Queens);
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
    pub const fn default_for(topic: Topic) -> Self {
        Self { topic, method: AUTO, n: topic.default_size() }
    }

    /// A notice about the size comes apart, since a lesson may take a size that a replay does not.
    pub(super) fn read(keys: &Keys, notices: &mut Vec<Notice>) -> (Self, Option<Notice>) {
        let Request { topic, method, refusals } = Request::read(keys);
        let mut subject = Self { method, ..Self::default_for(topic) }.fitted();
        let sized = keys.get("n").map(|text| subject.resized(text));
        if let Some(Ok(resized)) = sized {
            subject = resized;
        }
        for refusal in refusals {
            let offer = match &refusal.0 {
                Reason::UnknownMethod(wanted) => {
                    subject.with_method_spelt_like(wanted).map(Self::method_offer)
                }
                _ => None,
            };
            notices.push(Notice { text: refusal.message(), offer: offer.map(Box::new) });
        }
        (subject, sized.and_then(Result::err))
    }

    /// The same at a size that a user gave.
    pub(super) fn resized(self, text: &str) -> Result<Self, Notice> {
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

    /// A search runs up to its `solution`th solution.
    pub(super) fn replay(self, solution: usize) -> Result<Player, Refusal> {
        Ok(Player::new(self.topic.methods().trace(self.method, self.n)?.until_solution(solution)))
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
    pub(super) fn fitted(self) -> Self {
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
        let n = self.n.unsigned_abs();
        match self.topic {
            Topic::Queens => {
                queens::construct(self.method, n).is_ok_and(|queens| queens.is_solution())
            }
            Topic::Magic => {
                magic::construct(self.method, n).is_ok_and(|grid| grid.verify().is_ok())
            }
        }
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

    /// The method, of either topic, whose id is closest to a misspelt one.
    fn with_method_spelt_like(self, wanted: &str) -> Option<Self> {
        let wanted = excerpt(wanted).to_ascii_lowercase();
        let candidates = Topic::ALL.iter().flat_map(|&topic| {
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
