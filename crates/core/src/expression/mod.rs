//! Exact arithmetic with letters, as a pupil writes it.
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

pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Number(Number),
    /// In lower case.
    Letter(char),
    Negative(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// It gives 0 to m − 1, also for a negative number.
    Modulo,
    Power,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// A chain, as in `1 < x ≤ n`.
    Comparison(Expression, Vec<(Relation, Expression)>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Expression {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    /// Whether it, or anything within it, passes a test.
    pub fn has_part(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Number(_) | Self::Letter(_) => false,
                Self::Negative(inner) => inner.has_part(test),
                Self::Binary(_, sides) => sides.iter().any(|side| side.has_part(test)),
            }
    }

    /// In the order of the alphabet.
    pub fn letters(&self) -> String {
        ALPHABET
            .chars()
            .filter(|&letter| self.has_part(&|part| *part == Self::Letter(letter)))
            .collect()
    }
}
