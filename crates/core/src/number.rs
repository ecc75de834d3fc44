//! Exact rational numbers, for the entries and line sums of a pupil's board.

use std::cmp::Ordering;
use std::fmt;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::{Argument, with_minus};

/// The most digits that a cell's number may have in its numerator and in its denominator.
pub(crate) const MOST_DIGITS: u32 = 15;

/// A `Number` is a fraction in lowest terms. Its arithmetic returns `None` on overflow, and never a
/// rounded result.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Number {
    ratio: Ratio<i64>,
    /// Whether the number is displayed as a decimal. A pupil who writes 0.5 is shown 0.5, and a
    /// pupil who writes 1/2 is shown 1/2.
    pub is_decimal: bool,
}

impl Number {
    /// Returns `numerator / denominator`, or `None` if the denominator is zero or the reduced
    /// fraction is too large to hold.
    pub fn fraction(numerator: i128, denominator: i128) -> Option<Self> {
        let divisor = num_integer::gcd(numerator, denominator).max(1) * denominator.signum();
        let part = |whole: i128| {
            i64::try_from(whole.checked_div(divisor)?).ok().filter(|&part| part != i64::MIN)
        };
        Some(Self {
            ratio: Ratio::new_raw(part(numerator)?, part(denominator)?),
            is_decimal: false,
        })
    }

    /// Returns the numerator in lowest terms, which carries the sign.
    pub const fn numerator(self) -> i64 {
        *self.ratio.numer()
    }

    /// Returns the denominator in lowest terms, which is always positive.
    pub const fn denominator(self) -> i64 {
        *self.ratio.denom()
    }

    /// Returns whether the number equals 0.
    pub const fn is_zero(self) -> bool {
        self.numerator() == 0
    }

    /// Returns the number as an integer, or `None` if it has a fractional part.
    pub fn whole(self) -> Option<i64> {
        (self.denominator() == 1).then_some(self.numerator())
    }

    /// Returns a floating-point approximation of the number.
    pub fn to_f64(self) -> f64 {
        self.numerator() as f64 / self.denominator() as f64
    }

    /// Returns whether the numerator and the denominator each have at most 15 digits, which is the
    /// limit for a cell.
    pub const fn fits_a_cell(self) -> bool {
        self.numerator().abs() < 10_i64.pow(MOST_DIGITS)
            && self.denominator() < 10_i64.pow(MOST_DIGITS)
    }

    /// Returns the same value, to be displayed as a decimal or as a fraction.
    pub const fn written_as_decimal(self, is_decimal: bool) -> Self {
        Self { is_decimal, ..self }
    }

    /// Returns the number with the opposite sign. This cannot overflow.
    pub fn negated(self) -> Self {
        Self { ratio: -self.ratio, ..self }
    }

    /// Returns the number as the script API gives it: a JSON number if JavaScript holds it as a
    /// safe integer, and otherwise a string such as `"3/2"`.
    pub fn to_json(self) -> Value {
        match self.whole() {
            Some(whole) if whole.unsigned_abs() < 1 << 53 => whole.into(),
            _ => self.written_as_decimal(false).to_string().into(),
        }
    }

    /// Returns the sum, or `None` on overflow.
    pub fn plus(self, other: Self) -> Option<Self> {
        self.combined(other, i64::checked_add, Ratio::checked_add)
    }

    /// Returns the difference, or `None` on overflow.
    pub fn minus(self, other: Self) -> Option<Self> {
        self.combined(other, i64::checked_sub, Ratio::checked_sub)
    }

    /// Returns the product, or `None` on overflow.
    pub fn times(self, other: Self) -> Option<Self> {
        self.combined(other, i64::checked_mul, Ratio::checked_mul)
    }

    /// Returns the remainder, from 0 to `divisor` − 1. The result is `None` unless both numbers are
    /// whole and the divisor is positive.
    pub fn modulo(self, divisor: Self) -> Option<Self> {
        let remainder = self.whole()?.rem_euclid(divisor.whole().filter(|&whole| whole > 0)?);
        self.result(divisor, Some(Ratio::from_integer(remainder)))
    }

    /// Returns the number raised to a power, or `None` on overflow or for a negative power of zero.
    pub fn power(self, exponent: i64) -> Option<Self> {
        let base = if exponent < 0 { Self::from(1).over(self)? } else { self };
        // The powers of 0, 1 and −1 repeat, and those of any other base overflow by the 64th.
        let count = exponent.unsigned_abs();
        let count = count.min(64 + count % 2) as u32;
        let (numerator, denominator) =
            (base.numerator().checked_pow(count)?, base.denominator().checked_pow(count)?);
        self.result(base, Some(Ratio::new_raw(numerator, denominator)))
    }

    /// Returns the quotient, or `None` on overflow or division by zero.
    pub fn over(self, other: Self) -> Option<Self> {
        self.result(other, self.ratio.checked_div(&other.ratio))
    }

    /// Applies an operation to two numbers. Whole numbers take a shortcut, because reducing a
    /// fraction is most of the work.
    fn combined(
        self,
        other: Self,
        of_wholes: fn(i64, i64) -> Option<i64>,
        of_fractions: fn(&Ratio<i64>, &Ratio<i64>) -> Option<Ratio<i64>>,
    ) -> Option<Self> {
        let ratio = match self.whole().zip(other.whole()) {
            Some((own, other)) => of_wholes(own, other).map(Ratio::from_integer),
            None => of_fractions(&self.ratio, &other.ratio),
        };
        self.result(other, ratio)
    }

    /// Wraps the result of an operation, which is displayed as a decimal if either operand is.
    fn result(self, other: Self, ratio: Option<Ratio<i64>>) -> Option<Self> {
        // The most negative number has no opposite, which later arithmetic would need.
        let ratio = ratio.filter(|ratio| *ratio.numer() != i64::MIN)?;
        Some(Self { ratio, is_decimal: self.is_decimal || other.is_decimal })
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        Self { ratio: Ratio::from_integer(whole.into()), is_decimal: false }
    }
}

impl From<Number> for Argument {
    fn from(number: Number) -> Self {
        Self::Formula(with_minus(number))
    }
}

/// Two numbers are equal if their values are, whether they are written as decimals or as fractions.
impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        (self.numerator(), self.denominator()) == (other.numerator(), other.denominator())
    }
}

impl Eq for Number {}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.ratio.cmp(&other.ratio)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes the number in ASCII, as links need it: `-3`, `3/2` or `1.5`.
impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = (self.numerator(), self.denominator());
        let places = (1..=MOST_DIGITS).find(|&places| 10_i64.pow(places) % denominator == 0);
        match places {
            _ if denominator == 1 => write!(formatter, "{numerator}"),
            Some(places) if self.is_decimal => {
                let sign = if numerator < 0 { "-" } else { "" };
                let digits = numerator.abs() % denominator * (10_i64.pow(places) / denominator);
                write!(
                    formatter,
                    "{sign}{}.{digits:0width$}",
                    numerator.abs() / denominator,
                    width = places as usize
                )
            }
            _ => write!(formatter, "{numerator}/{denominator}"),
        }
    }
}
