//! A method that follows a rule which the pupil has written.

use crate::Refusal;
use crate::board::Spot;
use crate::expression::TextError;
use crate::method::Outline;
use crate::text::{Argument, Message, MessageId};
use crate::trace::Sheet;

pub struct OwnMethod<Board> {
    pub language: RuleLanguage,
    /// Refuses text that is no rule, and a size at which the rule gives no board.
    pub build: fn(&mut Sheet<Board>, &str) -> Result<(), Refusal>,
}

/// All that the app needs in order to offer an editor for a puzzle's rules.
#[derive(Debug)]
pub struct RuleLanguage {
    pub outline: Outline,
    /// The rule before she has written one.
    pub example: &'static str,
    pub example_name: MessageId,
    /// Built-in methods written as rules, by their ids.
    pub formulas: &'static [(&'static str, &'static str)],
    /// What the editor's buttons type. With none, the rule is changed by its dials alone.
    pub keys: &'static [&'static str],
    pub check: fn(&str) -> Result<(), TextError>,
    /// The rule as it is named in a sentence.
    pub title: fn(&str) -> Argument,
    /// What the editor offers for a rule at a size.
    pub aids: fn(&str, i32) -> EditorAids,
    /// The rule that a tap on a cell turns it into, if any.
    pub tapped: fn(&str, i32, Spot) -> Option<String>,
}

impl RuleLanguage {
    /// Returns whether the editor has a text box for these rules, and not only dials.
    pub const fn is_typed(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn formula_of(&self, method: &str) -> Option<&'static str> {
        self.formulas.iter().find(|(id, _)| *id == method).map(|&(_, formula)| formula)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditorAids {
    pub dials: Vec<Dial>,
    /// How the rule was read.
    pub note: Option<Message>,
    /// What the rule does that its author is unlikely to expect, such as a piece that never applies.
    pub remarks: Vec<Message>,
    /// What a tap on the board does, where it changes the rule.
    pub tap_hint: Option<Message>,
}

/// A number in a rule, with the rules that lowering and raising it give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dial {
    pub label: MessageId,
    pub value: i32,
    pub less: Option<String>,
    pub more: Option<String>,
}

impl Dial {
    /// A value outside `least` to `most` can only move towards them.
    pub fn new(
        label: MessageId,
        [least, value, most]: [i32; 3],
        rule_with: impl Fn(i32) -> String,
    ) -> Self {
        let less = (value > least).then(|| rule_with(value - 1));
        Self { label, value, less, more: (value < most).then(|| rule_with(value + 1)) }
    }
}
