//! Expressions as a textbook prints them. The parser reads them back.
//!
//! Brackets also go where a reader might doubt the order, so that what is shown says how the text
//! was read: `3x + 1 mod n` comes back as `3x + (1 mod n)`.

use std::fmt;

use super::{Condition, Expression, Operator, Relation};
use crate::text::with_minus;

impl Expression {
    /// The last thing that is done to work it out. A negative number counts as a subtraction.
    fn outermost(&self) -> Option<Operator> {
        match self {
            Self::Number(number) if number.numerator() < 0 => Some(Operator::Subtract),
            Self::Number(number) if number.to_string().contains('/') => Some(Operator::Divide),
            Self::Number(_) | Self::Letter(_) => None,
            Self::Negative(_) => Some(Operator::Subtract),
            Self::Binary(operator, _) => Some(*operator),
        }
    }

    fn bracketed_if(&self, is_needed: bool) -> String {
        if is_needed { format!("({self})") } else { self.to_string() }
    }
}

fn binary(operator: Operator, [left, right]: &[Expression; 2]) -> String {
    use Operator::{Add, Divide, Modulo, Multiply, Power, Subtract};
    let is_lone_minus = matches!(left, Expression::Negative(_) | Expression::Number(_))
        && left.outermost() == Some(Subtract);
    let left = left.bracketed_if(match (operator, left.outermost()) {
        (_, None) => false,
        (Power, _) | (_, Some(Modulo)) | (Multiply, Some(Divide)) => true,
        (Multiply | Divide | Modulo, Some(Add | Subtract)) => !is_lone_minus,
        _ => false,
    });
    let right = match (operator, right.outermost(), right.to_string()) {
        (_, None | Some(Power), text) => text,
        (Add | Subtract, Some(Multiply | Divide), text) if !text.starts_with('−') => text,
        (.., text) => format!("({text})"),
    };
    let sign = match operator {
        Add => " + ",
        Subtract => " − ",
        Multiply if right.starts_with(|first: char| first.is_ascii_digit()) => " × ",
        Multiply if left.contains(['^', '×']) => " × ",
        Multiply => "",
        Divide => "/",
        Modulo => " mod ",
        Power => "^",
    };
    format!("{left}{sign}{right}")
}

impl fmt::Display for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Number(number) => with_minus(number),
            Self::Letter(letter) => letter.to_string(),
            Self::Negative(inner) => {
                let is_simple = matches!(inner.outermost(), None | Some(Operator::Power));
                format!("−{}", inner.bracketed_if(!is_simple))
            }
            Self::Binary(operator, sides) => binary(*operator, sides),
        })
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined = |parts: &[Self], joint| {
            let part = |part: &Self| match part {
                Self::Comparison(..) => part.to_string(),
                _ => format!("({part})"),
            };
            parts.iter().map(part).collect::<Vec<_>>().join(joint)
        };
        match self {
            Self::Comparison(first, rest) => {
                write!(formatter, "{first}")?;
                rest.iter().try_for_each(|(relation, next)| write!(formatter, " {relation} {next}"))
            }
            Self::All(parts) => formatter.write_str(&joined(parts, " and ")),
            Self::Any(parts) => formatter.write_str(&joined(parts, " or ")),
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Less => "<",
            Self::AtMost => "≤",
            Self::Equal => "=",
            Self::Unequal => "≠",
            Self::AtLeast => "≥",
            Self::Greater => ">",
        })
    }
}

/// An expression with no `mod`, for a link or a file. A `*` keeps letters from spelling a word, and
/// `2e + 3` from spelling a number.
pub fn in_ascii(expression: &dyn fmt::Display) -> String {
    let mut text = String::new();
    for sign in expression.to_string().chars().filter(|&sign| sign != ' ') {
        let is_word =
            sign.is_ascii_alphabetic() && text.ends_with(|last: char| last.is_ascii_alphabetic());
        let is_exponent = sign == 'e' && text.ends_with(|last: char| last.is_ascii_digit());
        if is_word || is_exponent {
            text.push('*');
        }
        text.push(match sign {
            '−' => '-',
            '×' => '*',
            _ => sign,
        });
    }
    text
}
