//! The arithmetic of quantities that grow steadily with k.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use zongheng_core::text::{Argument, with_minus};
use zongheng_core::theorem::SizeClass;

use super::Obstacle;

/// A `Term` is the whole number `per_k` × k + `constant`.
///
/// Terms are ordered as their values are for every large enough k. The derived order is that one,
/// because `per_k` is the first field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::queens) struct Term {
    pub per_k: i64,
    pub constant: i64,
}

impl Term {
    pub const ZERO: Self = Self::of(0);
    pub const ONE: Self = Self::of(1);

    /// Returns a term that does not depend on k.
    pub const fn of(constant: i64) -> Self {
        Self { per_k: 0, constant }
    }

    /// Returns the value for one k.
    pub const fn at(self, k: i64) -> i64 {
        self.per_k * k + self.constant
    }

    /// Returns the quotient, rounded down. Fails if the rounding would depend on k.
    pub(super) fn quotient(self, divisor: i64) -> Result<Self, Obstacle> {
        Obstacle::unless_divisible(self.per_k, divisor)?;
        Ok(Self { per_k: self.per_k / divisor, constant: self.constant.div_euclid(divisor) })
    }

    /// Returns the remainder on division by a positive number. Fails if that would depend on k.
    pub fn remainder(self, divisor: i64) -> Result<i64, Obstacle> {
        Obstacle::unless_divisible(self.per_k, divisor)?;
        Ok(self.constant.rem_euclid(divisor))
    }
}

/// The size n of a class is itself a term.
impl From<SizeClass> for Term {
    fn from(class: SizeClass) -> Self {
        Self { per_k: class.modulus, constant: class.remainder }
    }
}

impl Add for Term {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { per_k: self.per_k + other.per_k, constant: self.constant + other.constant }
    }
}

impl Sub for Term {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { per_k: self.per_k - other.per_k, constant: self.constant - other.constant }
    }
}

impl Mul<i64> for Term {
    type Output = Self;

    fn mul(self, factor: i64) -> Self {
        Self { per_k: self.per_k * factor, constant: self.constant * factor }
    }
}

/// Writes the term as a textbook would, such as `3k + 2`, `−k` or `5`.
impl fmt::Display for Term {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.per_k {
            0 => return formatter.write_str(&with_minus(self.constant)),
            1 => formatter.write_str("k")?,
            -1 => formatter.write_str("−k")?,
            per_k => write!(formatter, "{}k", with_minus(per_k))?,
        }
        match self.constant {
            0 => Ok(()),
            1.. => write!(formatter, " + {}", self.constant),
            _ => write!(formatter, " − {}", -self.constant),
        }
    }
}

impl From<Term> for Argument {
    fn from(term: Term) -> Self {
        Self::Formula(term.to_string())
    }
}

/// A `Threshold` is the least k from which all the comparisons that an argument relies on hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Threshold(pub i64);

impl Threshold {
    /// Raises the threshold until `low` ≤ `high` holds. The terms must be in that order for large k.
    pub fn rely_on(&mut self, low: Term, high: Term) {
        let Term { per_k, constant } = high - low;
        if per_k > 0 {
            self.0 = self.0.max(-constant.div_euclid(per_k));
        }
    }
}
