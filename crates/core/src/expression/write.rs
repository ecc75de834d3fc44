//! Prints expressions and conditions as a textbook would. The parser can read them back.
//!
//! Brackets are also added wherever a reader might doubt the order of operations, so the output
//! shows how the text was understood: `3x + 1 mod n` comes back as `3x + (1 mod n)`.

use std::fmt;

use super::{Condition, Expression, Operator, Relation};
use crate::text::with_minus;

impl Expression {
    /// Returns the operation that is done last in working out the expression. A negative number
    /// counts as a subtraction, and a fraction as a division.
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

/// Prints an operation, with brackets round each operand that needs them.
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

/// Prints an expression that has no `mod` in ASCII without spaces, for a link or a file. A `*` is
/// inserted to keep letters from spelling a word, and `2e + 3` from spelling a number.
pub fn in_ascii(expression: &dyn fmt::Display) -> String {
    let mut text = String::new();
    for character in expression.to_string().chars().filter(|&character| character != ' ') {
        let is_word = character.is_ascii_alphabetic()
            && text.ends_with(|last: char| last.is_ascii_alphabetic());
        let is_exponent = character == 'e' && text.ends_with(|last: char| last.is_ascii_digit());
        if is_word || is_exponent {
            text.push('*');
        }
        text.push(match character {
            '−' => '-',
            '×' => '*',
            _ => character,
        });
    }
    text
}
