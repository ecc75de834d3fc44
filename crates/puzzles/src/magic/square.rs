//! A pupil's square: any exact numbers, and perhaps blanks.

use zongheng_core::board::{Area, Spot};
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};

use super::Line;

/// Sums of 2,500 values of this size still fit in 64 bits.
const LARGEST: i64 = i64::MAX / 2600;

/// Every number is held as a multiple of one common fraction, so that all sums are whole.
#[derive(Clone, Debug)]
pub struct Square {
    pub n: i32,
    /// In reading order.
    pub cells: Vec<Option<i64>>,
    /// The numbers that must be used, ascending, if the task says.
    pub pool: Option<Vec<i64>>,
    /// The line sum, if the task says.
    pub sum: Option<i64>,
    /// How many of the common fraction make 1.
    unit: i64,
    is_decimal: bool,
}

/// The state of one line.
#[derive(Clone, Debug)]
pub struct LineTotal {
    pub line: Line,
    pub sum: i64,
    pub blanks: Vec<Spot>,
}

impl Square {
    pub fn new(
        n: i32,
        cells: &[Option<Number>],
        pool: Option<&[Number]>,
        sum: Option<Number>,
    ) -> Result<Self, Refusal> {
        let all = || cells.iter().flatten().chain(pool.into_iter().flatten()).chain(&sum);
        let unit = all().try_fold(1_i64, |unit, number| {
            unit.checked_mul(number.below() / num_integer::gcd(unit, number.below()))
        });
        let unit = unit.ok_or(Reason::Inexact)?;
        // A small square has few values to add, so they may be larger.
        let largest = LARGEST * (2600 / i64::from(n * n + 100));
        let scale = |number: &Number| {
            let scaled = number.above().checked_mul(unit / number.below());
            scaled
                .filter(|scaled| scaled.unsigned_abs() <= largest.unsigned_abs())
                .ok_or(Reason::Inexact)
        };
        let pool =
            pool.map(|pool| pool.iter().map(scale).collect::<Result<Vec<_>, _>>()).transpose()?;
        Ok(Self {
            n,
            cells: cells
                .iter()
                .map(|cell| cell.as_ref().map(scale).transpose())
                .collect::<Result<_, _>>()?,
            pool: pool.map(ascending),
            sum: sum.as_ref().map(scale).transpose()?,
            unit,
            is_decimal: all().any(|number| number.is_decimal),
        })
    }

    pub const fn area(&self) -> Area {
        Area::board(self.n)
    }

    pub fn at(&self, spot: Spot) -> Option<i64> {
        self.cells[self.area().index_of(spot)?]
    }

    /// The number that a value stands for.
    pub fn number(&self, value: i64) -> Number {
        self.share(value, 1).unwrap_or_default()
    }

    /// The number that a value stands for, divided by `parts`.
    pub fn share(&self, value: i64, parts: i32) -> Option<Number> {
        let number = Number::fraction(value.into(), i128::from(self.unit) * i128::from(parts))?;
        Some(number.written_as_decimal(self.is_decimal))
    }

    pub fn total(&self, spots: impl IntoIterator<Item = Spot>) -> i64 {
        spots.into_iter().filter_map(|spot| self.at(spot)).sum()
    }

    pub fn line_totals(&self) -> Vec<LineTotal> {
        let total = |line: Line| LineTotal {
            line,
            sum: self.total(line.spots(self.area())),
            blanks: line.spots(self.area()).filter(|&spot| self.at(spot).is_none()).collect(),
        };
        Line::all(self.n).map(total).collect()
    }

    /// The filled cells' values, ascending.
    pub fn values(&self) -> Vec<i64> {
        ascending(self.cells.iter().flatten().copied().collect())
    }

    /// The pool less what is on the board, and the values on the board that the pool lacks.
    pub fn unused_and_foreign(&self) -> Option<(Vec<i64>, Vec<i64>)> {
        let mut unused = self.pool.clone()?;
        let mut is_foreign =
            |value: &i64| unused.binary_search(value).map(|place| unused.remove(place)).is_err();
        let foreign = self.values().into_iter().filter(&mut is_foreign).collect();
        Some((unused, foreign))
    }

    /// The values that may not be there: not in the pool, or else repeated.
    pub fn misfits(&self) -> Vec<i64> {
        match self.unused_and_foreign() {
            Some((_, foreign)) => foreign,
            None => self
                .values()
                .windows(2)
                .filter(|pair| pair[0] == pair[1])
                .map(|pair| pair[0])
                .collect(),
        }
    }

    /// The line sum that the task implies, if it is a whole number of units.
    pub fn required_sum(&self) -> Option<i64> {
        let (total, n) =
            (self.pool.as_ref().map(|pool| pool.iter().sum::<i64>()), i64::from(self.n));
        self.sum.or(total.filter(|total| total % n == 0).map(|total| total / n))
    }

    /// What the lines should add up to: what the task implies, else what most full lines do.
    pub fn goal(&self) -> Option<i64> {
        self.required_sum().or_else(|| {
            let sums: Vec<_> = self
                .line_totals()
                .into_iter()
                .filter(|total| total.blanks.is_empty())
                .map(|total| total.sum)
                .collect();
            sums.iter()
                .rev()
                .copied()
                .max_by_key(|sum| sums.iter().filter(|&other| other == sum).count())
        })
    }
}

fn ascending(mut values: Vec<i64>) -> Vec<i64> {
    values.sort_unstable();
    values
}
