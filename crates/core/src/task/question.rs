//! What a task asks for, where that is not the finished board.

use super::Cells;
use crate::expression::{ALPHABET, Expression, Operator, Parser, in_ascii};
use crate::notation::unreadable;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::{Argument, Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// An expression in the cells' letters.
    Value(Expression),
    Sum,
    LargestSum,
    SmallestSum,
    /// How many fillings there are.
    Ways,
}

impl Question {
    /// The values of `ask` that are no expression.
    pub const NAMED: [(&str, Self); 4] = [
        ("sum", Self::Sum),
        ("largest-sum", Self::LargestSum),
        ("smallest-sum", Self::SmallestSum),
        ("ways", Self::Ways),
    ];

    pub fn read(text: &str) -> Result<Self, Refusal> {
        let mut named = Self::NAMED.into_iter();
        if let Some((_, question)) = named.find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(question);
        }
        let expression = Parser::read_all(text, ALPHABET).map_err(|error| error.refusal)?;
        // With these, two values that differ would no longer prove that there are endlessly many.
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

    /// As the key `ask` holds it.
    pub fn to_key(&self) -> String {
        match self {
            Self::Value(expression) => in_ascii(expression),
            _ => self.name().into(),
        }
    }

    /// One of [`Question::NAMED`], or `value`.
    pub fn name(&self) -> &'static str {
        Self::NAMED.into_iter().find(|(_, own)| own == self).map_or("value", |(name, _)| name)
    }

    pub const fn is_about_sum(&self) -> bool {
        matches!(self, Self::Sum | Self::LargestSum | Self::SmallestSum)
    }

    pub const fn expression(&self) -> Option<&Expression> {
        if let Self::Value(expression) = self { Some(expression) } else { None }
    }

    /// Refuses a letter that stands in no cell.
    pub fn check(&self, cells: &Cells) -> Result<(), Refusal> {
        let (known, asked) = (cells.letters(), self.expression().map(Expression::letters));
        match asked.unwrap_or_default().chars().find(|&letter| !known.contains(letter)) {
            Some(letter) => Err(unreadable(message!("ask-unknown-letter", letter))),
            None => Ok(()),
        }
    }

    pub fn sentence(&self, multiplies: bool) -> Message {
        match self {
            Self::Value(expression) => {
                message!("ask-value", value = Argument::Formula(expression.to_string()))
            }
            Self::Ways => message!("ask-ways"),
            _ if multiplies => message!("ask-product", kind = self.name()),
            _ => message!("ask-sum", kind = self.name()),
        }
    }
}
