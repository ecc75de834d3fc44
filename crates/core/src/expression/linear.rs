//! An expression as a constant plus a multiple of each letter.

use super::{Expression, Operator};
use crate::number::Number;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    pub constant: Number,
    /// Each letter at most once, and never with 0.
    terms: Vec<(char, Number)>,
}

impl Linear {
    pub fn coefficient(&self, letter: char) -> Number {
        self.terms.iter().find(|term| term.0 == letter).map_or_else(Number::default, |term| term.1)
    }

    pub fn is_whole(&self) -> bool {
        let mut numbers = self.terms.iter().map(|term| term.1).chain([self.constant]);
        numbers.all(|number| number.whole().is_some())
    }

    /// Adds a multiple of another. `None` if a number grows too large.
    pub fn plus(mut self, factor: Number, other: &Self) -> Option<Self> {
        self.constant = self.constant.plus(factor.times(other.constant)?)?;
        for &(letter, coefficient) in &other.terms {
            let sum = self.coefficient(letter).plus(factor.times(coefficient)?)?;
            self.terms.retain(|term| term.0 != letter);
            self.terms.extend((!sum.is_zero()).then_some((letter, sum)));
        }
        Some(self)
    }

    fn as_constant(&self) -> Option<Number> {
        self.terms.is_empty().then_some(self.constant)
    }
}

impl Expression {
    /// `None` if letters multiply each other, or stand in a divisor, a power or a `mod`.
    pub fn linear(&self) -> Option<Linear> {
        let multiple = |factor, linear: &Linear| Linear::default().plus(factor, linear);
        let constant = |constant| Linear { constant, terms: Vec::new() };
        let (operator, sides) = match self {
            Self::Number(number) => return Some(constant(*number)),
            Self::Letter(letter) => {
                return Some(Linear { terms: vec![(*letter, 1.into())], ..Linear::default() });
            }
            Self::Negative(inner) => return multiple((-1).into(), &inner.linear()?),
            Self::Binary(operator, sides) => (operator, sides),
        };
        let (left, right) = (sides[0].linear()?, sides[1].linear()?);
        match (operator, left.as_constant(), right.as_constant()) {
            (Operator::Add, ..) => left.plus(1.into(), &right),
            (Operator::Subtract, ..) => left.plus((-1).into(), &right),
            (Operator::Multiply, Some(factor), _) => multiple(factor, &right),
            (Operator::Multiply, _, Some(factor)) => multiple(factor, &left),
            (Operator::Divide, _, Some(by)) => multiple(Number::from(1).over(by)?, &left),
            _ => self.evaluate(&|_| None).ok().map(constant),
        }
    }
}
