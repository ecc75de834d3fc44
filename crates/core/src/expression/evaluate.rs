//! Evaluates expressions and conditions exactly. This is how a pupil's rule is run.
//!
//! Evaluation walks the syntax tree from the leaves up, and asks a callback for the value of each
//! letter. All arithmetic is on fractions, so nothing is ever rounded: an operation with no exact
//! result gives an [`ArithmeticError`] that names the cause. Conditions stop as soon as their
//! answer is known. The same walk can replace letters or known parts by numbers, to show a pupil
//! the working, and can estimate its own cost, so that a caller can limit its work without a clock.

use super::{Condition, Expression, Operator, Relation};
use crate::number::Number;
use crate::text::{MessageId, id};

/// `Bindings` is a function that gives the value of a letter, or `None` if the value is unknown.
pub type Bindings<'a> = &'a dyn Fn(char) -> Option<Number>;

/// Reducing a fraction takes about as long as this many operations on whole numbers.
const FRACTION_COST: u64 = 10;

/// An `ArithmeticError` is the reason why an expression has no exact value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArithmeticError {
    /// The bindings give no value for a letter.
    UnknownLetter,
    /// A divisor or a modulus is zero, or zero is raised to a negative power.
    DivisionByZero,
    /// A side of `mod` is not a whole number, or the modulus is negative.
    BadModulo,
    /// An exponent is not a whole number.
    FractionalPower,
    /// A numerator or a denominator does not fit in 64 bits.
    TooLarge,
}

impl ArithmeticError {
    /// Returns the cause as a clause for use in a sentence.
    pub const fn name(self) -> MessageId {
        match self {
            Self::UnknownLetter => id!("arithmetic-letter"),
            Self::DivisionByZero => id!("arithmetic-zero"),
            Self::BadModulo => id!("arithmetic-modulo"),
            Self::FractionalPower => id!("arithmetic-power"),
            Self::TooLarge => id!("arithmetic-large"),
        }
    }
}

impl Operator {
    /// Returns the exact result of the operation.
    pub fn apply(self, left: Number, right: Number) -> Result<Number, ArithmeticError> {
        let result = match self {
            Self::Divide | Self::Modulo if right.is_zero() => {
                return Err(ArithmeticError::DivisionByZero);
            }
            Self::Add => left.plus(right),
            Self::Subtract => left.minus(right),
            Self::Multiply => left.times(right),
            Self::Divide => left.over(right),
            Self::Modulo => Some(left.modulo(right).ok_or(ArithmeticError::BadModulo)?),
            Self::Power => match right.whole().ok_or(ArithmeticError::FractionalPower)? {
                ..0 if left.is_zero() => return Err(ArithmeticError::DivisionByZero),
                exponent => left.power(exponent),
            },
        };
        result.ok_or(ArithmeticError::TooLarge)
    }
}

impl Expression {
    /// Returns the exact value of the expression, with its letters taken from `values`.
    pub fn evaluate(&self, values: Bindings) -> Result<Number, ArithmeticError> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Letter(letter) => values(*letter).ok_or(ArithmeticError::UnknownLetter),
            Self::Negative(inner) => Operator::Subtract.apply(0.into(), inner.evaluate(values)?),
            Self::Binary(operator, sides) => {
                operator.apply(sides[0].evaluate(values)?, sides[1].evaluate(values)?)
            }
        }
    }

    /// Returns the expression with each known letter replaced by its value, and nothing worked out.
    pub fn substituted(&self, values: Bindings) -> Self {
        self.rewritten(&|part| match part {
            Self::Letter(letter) => values(letter).map_or(part, Self::Number),
            _ => part,
        })
    }

    /// Returns the expression with each part that can be evaluated replaced by its value.
    pub fn simplified(&self, values: Bindings) -> Self {
        let is_number = |part: &Self| matches!(part, Self::Number(_));
        self.rewritten(&|part| match &part {
            Self::Binary(_, sides) if !sides.iter().all(is_number) => part,
            Self::Negative(inner) if !is_number(inner) => part,
            _ => part.evaluate(values).map_or(part, Self::Number),
        })
    }

    /// Returns the expression with `change` applied to every part, from the leaves up.
    fn rewritten(&self, change: &dyn Fn(Self) -> Self) -> Self {
        change(match self {
            Self::Number(_) | Self::Letter(_) => self.clone(),
            Self::Negative(inner) => Self::Negative(inner.rewritten(change).into()),
            Self::Binary(operator, sides) => {
                Self::binary(*operator, sides[0].rewritten(change), sides[1].rewritten(change))
            }
        })
    }

    /// Estimates the work of one evaluation, in operations on whole numbers. Letters are assumed to
    /// be whole.
    pub fn cost(&self) -> u64 {
        let (operations, is_whole) = self.operations();
        1 + operations * if is_whole { 1 } else { FRACTION_COST }
    }

    /// Returns the number of operations, and whether all their results are sure to be whole
    /// numbers.
    fn operations(&self) -> (u64, bool) {
        match self {
            Self::Number(number) => (0, number.whole().is_some()),
            Self::Letter(_) => (0, true),
            Self::Negative(inner) => {
                let (count, is_whole) = inner.operations();
                (count + 1, is_whole)
            }
            Self::Binary(operator, sides) => {
                let (left, right) = (sides[0].operations(), sides[1].operations());
                let stays_whole = !matches!(operator, Operator::Divide | Operator::Power);
                (left.0 + right.0 + 1, left.1 && right.1 && stays_whole)
            }
        }
    }
}

impl Relation {
    fn holds(self, left: Number, right: Number) -> bool {
        let order = left.cmp(&right);
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }
}

impl Condition {
    /// Returns whether the condition is true. Evaluation stops once the answer is known, so
    /// `x ≠ 3 and 6/(x − 3) > 1` never divides by zero.
    pub fn holds(&self, values: Bindings) -> Result<bool, ArithmeticError> {
        match self {
            Self::Comparison(first, rest) => {
                let mut left = first.evaluate(values)?;
                for (relation, next) in rest {
                    let right = next.evaluate(values)?;
                    if !relation.holds(left, right) {
                        return Ok(false);
                    }
                    left = right;
                }
                Ok(true)
            }
            Self::All(parts) | Self::Any(parts) => {
                let deciding = matches!(self, Self::Any(_));
                for part in parts {
                    if part.holds(values)? == deciding {
                        return Ok(deciding);
                    }
                }
                Ok(!deciding)
            }
        }
    }

    /// Returns the condition with [`Expression::simplified`] applied to each of its expressions.
    pub fn simplified(&self, values: Bindings) -> Self {
        let each = |parts: &[Self]| parts.iter().map(|part| part.simplified(values)).collect();
        match self {
            Self::Comparison(first, rest) => Self::Comparison(
                first.simplified(values),
                rest.iter().map(|(relation, next)| (*relation, next.simplified(values))).collect(),
            ),
            Self::All(parts) => Self::All(each(parts)),
            Self::Any(parts) => Self::Any(each(parts)),
        }
    }

    /// Estimates the most work that one test can take, in the units of [`Expression::cost`].
    pub fn cost(&self) -> u64 {
        match self {
            Self::Comparison(first, rest) => {
                first.cost() + rest.iter().map(|(_, next)| next.cost()).sum::<u64>()
            }
            Self::All(parts) | Self::Any(parts) => parts.iter().map(Self::cost).sum(),
        }
    }
}
