//! Reduces an expression to linear form, so that the letters in a task's cells can be solved for
//! with linear equations.

use std::fmt;

use super::{Bindings, Expression, Operator};
use crate::number::Number;

/// A `Linear` is a constant plus a multiple of each of some letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    /// The term that has no letter.
    pub constant: Number,
    /// Each letter with its coefficient, in alphabetical order. No letter appears twice, and no
    /// coefficient is 0.
    terms: Vec<(char, Number)>,
}

impl Linear {
    /// Returns the coefficient of a letter, which is 0 if the letter does not appear.
    pub fn coefficient(&self, letter: char) -> Number {
        self.terms.iter().find(|term| term.0 == letter).map_or_else(Number::default, |term| term.1)
    }

    /// Returns each letter with its non-zero coefficient, in alphabetical order.
    pub fn terms(&self) -> &[(char, Number)] {
        &self.terms
    }

    /// Returns whether the constant and all the coefficients are whole numbers.
    pub fn is_whole(&self) -> bool {
        self.numbers().all(|number| number.whole().is_some())
    }

    /// Returns whether the constant and all the coefficients pass [`Number::fits_a_cell`].
    pub(crate) fn fits_a_cell(&self) -> bool {
        self.numbers().all(Number::fits_a_cell)
    }

    fn numbers(&self) -> impl Iterator<Item = Number> {
        self.terms.iter().map(|term| term.1).chain([self.constant])
    }

    /// Returns the expression with each known letter replaced by its value, or `None` on overflow.
    pub fn substituted(&self, values: Bindings) -> Option<Self> {
        let mut rest = Self::from(self.constant);
        for &(letter, factor) in &self.terms {
            match values(letter) {
                Some(value) => rest.constant = rest.constant.plus(factor.times(value)?)?,
                None => rest.terms.push((letter, factor)),
            }
        }
        Some(rest)
    }

    /// Returns this expression plus `factor` times `other`, or `None` on overflow.
    pub fn plus(mut self, factor: Number, other: &Self) -> Option<Self> {
        self.constant = self.constant.plus(factor.times(other.constant)?)?;
        for &(letter, coefficient) in &other.terms {
            let sum = self.coefficient(letter).plus(factor.times(coefficient)?)?;
            self.terms.retain(|term| term.0 != letter);
            if !sum.is_zero() {
                self.terms
                    .insert(self.terms.partition_point(|term| term.0 < letter), (letter, sum));
            }
        }
        Some(self)
    }

    /// Returns the value of the expression if it has no letters.
    pub fn as_constant(&self) -> Option<Number> {
        self.terms.is_empty().then_some(self.constant)
    }
}

impl Expression {
    /// Returns the expression in linear form. The result is `None` if letters multiply each other,
    /// if a letter stands in a divisor, a power or a `mod`, or if the arithmetic fails.
    pub fn linear(&self) -> Option<Linear> {
        let multiple = |factor, linear: &Linear| Linear::default().plus(factor, linear);
        let constant = Linear::from;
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

/// Writes the expression as a textbook prints it, such as `2x − b/2 + 3`. The parser can read it
/// back.
impl fmt::Display for Linear {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.terms.iter().map(|&(letter, factor)| (factor, letter.to_string()));
        let has_constant = !self.constant.is_zero() || self.terms.is_empty();
        let terms = letters.chain(has_constant.then(|| (self.constant, String::new())));
        for (index, (factor, letter)) in terms.enumerate() {
            let written = factor.to_string();
            let sign = match (index, written.starts_with('-')) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " + ",
                (_, true) => " − ",
            };
            let size = written.trim_start_matches('-');
            let (numerator, denominator) = size.split_at(size.find('/').unwrap_or(size.len()));
            let numerator = if numerator == "1" && !letter.is_empty() { "" } else { numerator };
            write!(formatter, "{sign}{numerator}{letter}{denominator}")?;
        }
        Ok(())
    }
}

impl From<Number> for Linear {
    fn from(constant: Number) -> Self {
        Self { constant, terms: Vec::new() }
    }
}
