//! Defines the question that a task asks, where the goal is a value and not a finished board.

use super::Cells;
use crate::expression::{ALPHABET, Expression, Operator, Parser, in_ascii};
use crate::notation::unreadable;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::{Argument, Message, message};

/// A `Question` is a value that the pupil must find. It is stored in the link key `ask`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The value of an expression in the cells' letters.
    Value(Expression),
    /// The common line sum, or product.
    Sum,
    /// The largest line sum that any solution has.
    LargestSum,
    /// The smallest line sum that any solution has.
    SmallestSum,
    /// The number of solutions.
    Ways,
    /// The number of solutions when turns and flips of one solution are taken as the same.
    DifferentWays,
}

impl Question {
    /// The questions that are not expressions, each with its value for the key `ask`.
    pub const NAMED: [(&str, Self); 5] = [
        ("sum", Self::Sum),
        ("largest-sum", Self::LargestSum),
        ("smallest-sum", Self::SmallestSum),
        ("ways", Self::Ways),
        ("different-ways", Self::DifferentWays),
    ];

    /// Parses the value of the key `ask`. An expression may not use `mod`, or have a letter in an
    /// exponent.
    pub(crate) fn read(text: &str) -> Result<Self, Refusal> {
        let mut named = Self::NAMED.into_iter();
        if let Some((_, question)) = named.find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(question);
        }
        let expression = Parser::read_all(text, ALPHABET).map_err(|error| error.refusal)?;
        // With these operations, two different values would no longer prove that there are
        // infinitely many.
        let jumps = |part: &Expression| match part {
            Expression::Binary(Operator::Power, sides) => !sides[1].letters().is_empty(),
            Expression::Binary(operator, _) => *operator == Operator::Modulo,
            _ => false,
        };
        if expression.has_part(&jumps) {
            return Err(Reason::BadSyntax(message!("ask-not-plain", value = excerpt(text))).into());
        }
        Ok(Self::Value(expression))
    }

    /// Returns the question as the value of the key `ask`.
    pub(crate) fn to_key(&self) -> String {
        match self {
            Self::Value(expression) => in_ascii(expression),
            _ => self.name().into(),
        }
    }

    /// Returns the question's name in [`Question::NAMED`], or `value` for an expression.
    pub fn name(&self) -> &'static str {
        Self::NAMED.into_iter().find(|(_, own)| own == self).map_or("value", |(name, _)| name)
    }

    /// Returns whether the question asks for the line sum, or for its largest or smallest value.
    pub const fn is_about_sum(&self) -> bool {
        matches!(self, Self::Sum | Self::LargestSum | Self::SmallestSum)
    }

    /// Returns whether the question asks how many solutions there are.
    pub const fn is_a_count(&self) -> bool {
        matches!(self, Self::Ways | Self::DifferentWays)
    }

    /// Returns the expression whose value is asked for, if the question is of that kind.
    pub const fn expression(&self) -> Option<&Expression> {
        if let Self::Value(expression) = self { Some(expression) } else { None }
    }

    /// Refuses a question that uses a letter which stands in no cell.
    pub fn check(&self, cells: &Cells) -> Result<(), Refusal> {
        let (known, asked) = (cells.letters(), self.expression().map(Expression::letters));
        match asked.unwrap_or_default().chars().find(|&letter| !known.contains(letter)) {
            Some(letter) => Err(unreadable(message!("ask-unknown-letter", letter))),
            None => Ok(()),
        }
    }

    /// Returns the question as a sentence. If `multiplies` is true, it speaks of products and not
    /// of sums.
    pub(crate) fn sentence(&self, multiplies: bool) -> Message {
        match self {
            Self::Value(expression) => {
                message!("ask-value", value = Argument::Formula(expression.to_string()))
            }
            Self::Ways => message!("ask-ways"),
            Self::DifferentWays => message!("ask-different-ways"),
            _ if multiplies => message!("ask-product", kind = self.name()),
            _ => message!("ask-sum", kind = self.name()),
        }
    }
}
