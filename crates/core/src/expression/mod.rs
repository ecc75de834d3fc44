//! Parses, evaluates and prints exact arithmetic with letters, as a pupil writes it. Pupils' own
//! rules, the letters in a task's cells, and a task's question are all such expressions.
//!
//! ```
//! use zongheng_core::expression::Parser;
//!
//! let expression = Parser::new("2(x − 1) mod 5", "x")?.expression()?;
//! assert_eq!(expression.to_string(), "2(x − 1) mod 5");
//! assert_eq!(expression.evaluate(&|_| Some(4.into())), Ok(1.into()));
//! # Ok::<(), zongheng_core::expression::TextError>(())
//! ```

mod error;
mod evaluate;
mod linear;
mod parse;
mod token;
mod write;

pub use error::TextError;
pub use evaluate::{ArithmeticError, Bindings};
pub use linear::Linear;
pub use parse::Parser;
pub use token::Token;
pub use write::in_ascii;

use crate::number::Number;

/// Every letter that can be a variable.
pub(crate) const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// An `Expression` is the syntax tree of a formula whose value is a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    /// A literal, which may be a fraction or a decimal.
    Number(Number),
    /// A variable, in lower case.
    Letter(char),
    /// An expression with a leading minus.
    Negative(Box<Self>),
    /// An operator with its left and right operands.
    Binary(Operator, Box<[Self; 2]>),
}

/// An `Operator` is an arithmetic operation on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// Addition, written `+`.
    Add,
    /// Subtraction, written `−`.
    Subtract,
    /// Multiplication, written `×` or with no sign.
    Multiply,
    /// Exact division, which may give a fraction.
    Divide,
    /// The remainder `a mod m`, which is from 0 to m − 1 even if a is negative.
    Modulo,
    /// Raising to a whole power, written `^` or as a superscript.
    Power,
}

/// A `Condition` is the syntax tree of a formula that is true or false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// A chain of comparisons, such as `1 < x ≤ n`: the first expression, and then each relation
    /// with the expression after it.
    Comparison(Expression, Vec<(Relation, Expression)>),
    /// Conditions that are joined by `and`.
    All(Vec<Self>),
    /// Conditions that are joined by `or`.
    Any(Vec<Self>),
}

/// A `Relation` is a way to compare two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The relation `<`.
    Less,
    /// The relation `≤`.
    AtMost,
    /// The relation `=`.
    Equal,
    /// The relation `≠`.
    Unequal,
    /// The relation `≥`.
    AtLeast,
    /// The relation `>`.
    Greater,
}

impl Expression {
    /// Returns the expression that applies an operator to two operands.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    /// Returns whether the expression, or any expression within it, passes a test.
    pub(crate) fn has_part(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Number(_) | Self::Letter(_) => false,
                Self::Negative(inner) => inner.has_part(test),
                Self::Binary(_, sides) => sides.iter().any(|side| side.has_part(test)),
            }
    }

    /// Returns the letters that the expression uses, in alphabetical order.
    pub fn letters(&self) -> String {
        ALPHABET
            .chars()
            .filter(|&letter| self.has_part(&|part| *part == Self::Letter(letter)))
            .collect()
    }
}
