//! The exact value of an expression, and the truth of a condition.

use super::{Condition, Expression, Operator, Relation};
use crate::number::Number;
use crate::text::{MessageId, id};

/// The number that each letter stands for, if it is known.
pub type Bindings<'a> = &'a dyn Fn(char) -> Option<Number>;

/// Reducing a fraction takes about as long as this many operations on whole numbers.
const FRACTION_COST: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArithmeticError {
    UnknownLetter,
    DivisionByZero,
    /// `mod` takes a whole number, and a positive whole one.
    BadModulo,
    FractionalPower,
    TooLarge,
}

impl ArithmeticError {
    /// The cause, as a clause of a sentence.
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
    fn apply(self, left: Number, right: Number) -> Result<Number, ArithmeticError> {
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

    /// With each known letter replaced by its number, and nothing worked out.
    pub fn substituted(&self, values: Bindings) -> Self {
        self.rewritten(&|part| match part {
            Self::Letter(letter) => values(letter).map_or(part, Self::Number),
            _ => part,
        })
    }

    /// With each part that has a value replaced by that.
    pub fn simplified(&self, values: Bindings) -> Self {
        let is_number = |part: &Self| matches!(part, Self::Number(_));
        self.rewritten(&|part| match &part {
            Self::Binary(_, sides) if !sides.iter().all(is_number) => part,
            Self::Negative(inner) if !is_number(inner) => part,
            _ => part.evaluate(values).map_or(part, Self::Number),
        })
    }

    /// Changes every part, from the inside out.
    fn rewritten(&self, change: &dyn Fn(Self) -> Self) -> Self {
        change(match self {
            Self::Number(_) | Self::Letter(_) => self.clone(),
            Self::Negative(inner) => Self::Negative(inner.rewritten(change).into()),
            Self::Binary(operator, sides) => {
                Self::binary(*operator, sides[0].rewritten(change), sides[1].rewritten(change))
            }
        })
    }

    /// Roughly how much work a value takes, in operations on whole numbers. Letters count as whole.
    pub fn cost(&self) -> u64 {
        let (operations, is_whole) = self.operations();
        1 + operations * if is_whole { 1 } else { FRACTION_COST }
    }

    /// How many there are, and whether they are sure to stay among whole numbers.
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
    /// It stops once the answer is known, so `x ≠ 3 and 6/(x − 3) > 1` never divides by zero.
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

    /// At most, as for an [`Expression::cost`].
    pub fn cost(&self) -> u64 {
        match self {
            Self::Comparison(first, rest) => {
                first.cost() + rest.iter().map(|(_, next)| next.cost()).sum::<u64>()
            }
            Self::All(parts) | Self::Any(parts) => parts.iter().map(Self::cost).sum(),
        }
    }
}
