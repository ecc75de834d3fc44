//! A question that asks for a rule which places queens safely on boards of some sizes.

use zongheng_core::Refusal;
use zongheng_core::method::MethodCall;
use zongheng_core::notation::{narrow, unreadable};
use zongheng_core::own_rule::RuleLanguage;
use zongheng_core::survey::Outcome;
use zongheng_core::text::{Message, message};
use zongheng_puzzles::queens;

/// The number of sizes that a question may state.
const MOST_SIZES: usize = 12;
/// The largest size that a question may state. Every answer is tried at each size at once.
const LARGEST_SIZE: i32 = 100;

/// A `RuleQuestion` accepts any rule that gives a solution at each of its sizes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleQuestion {
    /// The sizes, as the teacher wrote them.
    pub sizes: String,
    /// One rule that works. It shows that the question can be answered, and is printed in the key.
    pub example: String,
}

impl RuleQuestion {
    /// Returns the sizes. The list is empty if any of them cannot be read, or is out of range.
    pub fn sizes(&self) -> Vec<i32> {
        let words = self.sizes.split([',', '，', '、', ' ']).filter(|word| !word.is_empty());
        let size = |word: &str| {
            let digits: String = word.chars().map(narrow).collect();
            digits.parse().ok().filter(|n| (1..=LARGEST_SIZE).contains(n))
        };
        let sizes = words.map(size).collect::<Option<Vec<_>>>();
        sizes.filter(|sizes| sizes.len() <= MOST_SIZES).unwrap_or_default()
    }

    /// Returns the sentence that tells the pupil what the rule must do.
    pub fn instruction(&self) -> Message {
        let sizes: Vec<_> = self.sizes().iter().map(i32::to_string).collect();
        message!("rule-question-sizes", sizes = sizes.join(", "))
    }

    /// Tries a rule at each size, and says whether it gave a solution. A rule that cannot be read
    /// is refused.
    pub fn trials(&self, rule: &str) -> Result<Vec<(i32, bool)>, Refusal> {
        let language = language().ok_or_else(|| unreadable(message!("activity-no-answer")))?;
        (language.check)(rule).map_err(|error| error.refusal)?;
        let call = MethodCall { id: language.outline.id, rule };
        let trial = |n| (n, Outcome::of(queens::TOPIC, call, n) == Outcome::Works);
        Ok(self.sizes().into_iter().map(trial).collect())
    }

    /// Returns whether two texts are the same rule, however each is spelt.
    pub(crate) fn are_same(one: &str, other: &str) -> bool {
        language().is_some_and(|language| (language.title)(one) == (language.title)(other))
    }

    /// Returns the reason why the question cannot be given out, or `None` if it can be.
    pub(crate) fn flaw(&self) -> Option<Message> {
        if self.sizes().is_empty() {
            return Some(message!(
                "rule-question-no-sizes",
                most = MOST_SIZES,
                largest = LARGEST_SIZE
            ));
        }
        match self.trials(&self.example) {
            Err(refusal) => Some(refusal.message()),
            Ok(trials) => {
                let (n, _) = trials.into_iter().find(|&(_, works)| !works)?;
                Some(message!("rule-question-bad-example", n))
            }
        }
    }
}

fn language() -> Option<&'static RuleLanguage> {
    queens::TOPIC.methods().rule_language()
}
