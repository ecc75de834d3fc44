//! An expression as a constant plus a multiple of each letter.

use std::fmt;

use super::{Bindings, Expression, Operator};
use crate::number::Number;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Linear {
    pub constant: Number,
    /// In the order of the alphabet, each letter at most once, and never with 0.
    terms: Vec<(char, Number)>,
}

impl Linear {
    pub fn coefficient(&self, letter: char) -> Number {
        self.terms.iter().find(|term| term.0 == letter).map_or_else(Number::default, |term| term.1)
    }

    pub fn terms(&self) -> &[(char, Number)] {
        &self.terms
    }

    pub fn is_whole(&self) -> bool {
        self.numbers().all(|number| number.whole().is_some())
    }

    pub fn fits_a_cell(&self) -> bool {
        self.numbers().all(Number::fits_a_cell)
    }

    fn numbers(&self) -> impl Iterator<Item = Number> {
        self.terms.iter().map(|term| term.1).chain([self.constant])
    }

    /// With each known letter replaced by its number. `None` if a number grows too large.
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

    /// Adds a multiple of another. `None` if a number grows too large.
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

    pub fn as_constant(&self) -> Option<Number> {
        self.terms.is_empty().then_some(self.constant)
    }
}

impl Expression {
    /// `None` if letters multiply each other, or stand in a divisor, a power or a `mod`.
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

/// As a textbook prints it: `2x − b/2 + 3`. The parser reads it back.
impl fmt::Display for Linear {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.terms.iter().map(|&(letter, factor)| (factor, letter.to_string()));
        let has_constant = !self.constant.is_zero() || self.terms.is_empty();
        let terms = letters.chain(has_constant.then(|| (self.constant, String::new())));
        for (place, (factor, letter)) in terms.enumerate() {
            let written = factor.to_string();
            let sign = match (place, written.starts_with('-')) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " + ",
                (_, true) => " − ",
            };
            let size = written.trim_start_matches('-');
            let (above, below) = size.split_at(size.find('/').unwrap_or(size.len()));
            let above = if above == "1" && !letter.is_empty() { "" } else { above };
            write!(formatter, "{sign}{above}{letter}{below}")?;
        }
        Ok(())
    }
}

impl From<Number> for Linear {
    fn from(constant: Number) -> Self {
        Self { constant, terms: Vec::new() }
    }
}
