//! Puts fractions and decimals over a common denominator, so that sums can be worked out in whole
//! numbers.

use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};

/// The headroom for terms that an argument adds to the total of all the cells, such as a line that
/// is counted twice.
const SPARE_TERMS: u64 = 100;

/// A `Scale` converts between exact numbers and whole "values", which are the numerators over a
/// common denominator.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// The common denominator.
    unit: i64,
    /// Whether results are written as decimals rather than as fractions.
    pub is_decimal: bool,
}

impl Scale {
    /// Returns the scale of these numbers. Refuses numbers whose total could overflow on a board
    /// with `cells` cells.
    pub fn of(
        mut numbers: impl Iterator<Item = Number> + Clone,
        cells: usize,
    ) -> Result<Self, Refusal> {
        let unit = numbers.clone().try_fold(1_i64, |unit, number| {
            unit.checked_mul(number.denominator() / num_integer::gcd(unit, number.denominator()))
        });
        let is_decimal = numbers.clone().any(|number| number.is_decimal);
        let scale = Self { unit: unit.ok_or(Reason::Inexact)?, is_decimal };
        // A small board has few values to add, so they may be larger.
        let largest = i64::MAX.unsigned_abs() / (cells as u64 + SPARE_TERMS);
        let fits =
            |number| scale.value(number).is_some_and(|value| value.unsigned_abs() <= largest);
        if numbers.all(fits) { Ok(scale) } else { Err(Reason::Inexact.into()) }
    }

    /// Returns a number's value on this scale, or `None` if that value is not whole or overflows.
    pub fn value(self, number: Number) -> Option<i64> {
        if self.unit % number.denominator() != 0 {
            return None;
        }
        number.numerator().checked_mul(self.unit / number.denominator())
    }

    /// Returns the number that a value stands for.
    pub fn number(self, value: i64) -> Number {
        let number = Number::fraction(value.into(), self.unit.into()).unwrap_or_default();
        number.written_as_decimal(self.is_decimal)
    }
}
