//! Numbers as multiples of one common fraction, so that all their sums are whole.

use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};

/// Room for the terms that a reason adds to the total of all the cells, such as a line taken again.
const SPARE_TERMS: u64 = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    /// How many of the common fraction make 1.
    unit: i64,
    pub is_decimal: bool,
}

impl Scale {
    /// Refuses numbers that could not be added exactly on a board of so many cells.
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

    /// `None` for a number that is no multiple of the common fraction.
    pub fn value(self, number: Number) -> Option<i64> {
        if self.unit % number.denominator() != 0 {
            return None;
        }
        number.numerator().checked_mul(self.unit / number.denominator())
    }

    pub fn number(self, value: i64) -> Number {
        let number = Number::fraction(value.into(), self.unit.into()).unwrap_or_default();
        number.written_as_decimal(self.is_decimal)
    }
}
