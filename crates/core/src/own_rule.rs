//! Describes the method that follows a rule which the pupil has written, and the editor for such
//! rules. Each puzzle supplies its own rule language.

use crate::Refusal;
use crate::board::Spot;
use crate::expression::TextError;
use crate::method::Outline;
use crate::text::{Argument, Message, MessageId};
use crate::trace::Sheet;

/// An `OwnMethod` constructs a board from the text of a pupil's rule.
pub struct OwnMethod<Board> {
    /// The description of the rules that this method accepts.
    pub language: RuleLanguage,
    /// The function that follows a rule on a sheet. It refuses text that is not a rule, and a size
    /// at which the rule gives no board.
    pub build: fn(&mut Sheet<Board>, &str) -> Result<(), Refusal>,
}

/// A `RuleLanguage` holds all that the app needs in order to offer an editor for a puzzle's rules.
#[derive(Debug)]
pub struct RuleLanguage {
    /// The outline under which the pupil's method is listed beside the built-in methods.
    pub outline: Outline,
    /// The rule that is used until the pupil writes one.
    pub example: &'static str,
    /// The name that users see for the example rule.
    pub example_name: MessageId,
    /// The built-in methods that can be written as rules, each as its id and the text of its rule.
    pub formulas: &'static [(&'static str, &'static str)],
    /// The text that each of the editor's buttons types. If the list is empty, the rule can be
    /// changed only with dials.
    pub keys: &'static [&'static str],
    /// The function that parses a rule, and says where and why it cannot be read.
    pub check: fn(&str) -> Result<(), TextError>,
    /// The function that names a rule within a sentence.
    pub title: fn(&str) -> Argument,
    /// The function that gives the editor's dials and notes for a rule at a size.
    pub aids: fn(&str, i32) -> EditorAids,
    /// The function that gives the new rule after a tap on a cell, from the old rule and the size.
    /// It returns `None` if the tap changes nothing.
    pub tapped: fn(&str, i32, Spot) -> Option<String>,
}

impl RuleLanguage {
    /// Returns whether the editor has a text box for these rules, and not only dials.
    pub const fn is_typed(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Returns a built-in method written as a rule, if the method with this id can be written so.
    pub fn formula_of(&self, method: &str) -> Option<&'static str> {
        self.formulas.iter().find(|(id, _)| *id == method).map(|&(_, formula)| formula)
    }
}

/// `EditorAids` holds what the rule editor shows beside the current rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditorAids {
    /// The numbers in the rule that buttons can raise or lower.
    pub dials: Vec<Dial>,
    /// A sentence that says how the rule was read.
    pub note: Option<Message>,
    /// Warnings about behaviour that the rule's author is unlikely to expect, such as a case that
    /// never applies.
    pub remarks: Vec<Message>,
    /// A sentence that says what a tap on the board does, if a tap changes the rule.
    pub tap_hint: Option<Message>,
}

/// A `Dial` is a number in a rule that the pupil can lower or raise by one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dial {
    /// The name that users see for the number.
    pub label: MessageId,
    /// The number as it stands in the current rule.
    pub value: i32,
    /// The rule with the number lowered, or `None` at the lower limit.
    pub less: Option<String>,
    /// The rule with the number raised, or `None` at the upper limit.
    pub more: Option<String>,
}

impl Dial {
    /// Returns a dial whose neighbouring rules are written by `rule_with`. A value outside the
    /// range from `least` to `most` can only move towards that range.
    pub fn new(
        label: MessageId,
        [least, value, most]: [i32; 3],
        rule_with: impl Fn(i32) -> String,
    ) -> Self {
        let less = (value > least).then(|| rule_with(value - 1));
        Self { label, value, less, more: (value < most).then(|| rule_with(value + 1)) }
    }
}
