//! Defines [`Square`], the form in which a pupil's square is examined for its verdict and
//! properties.

use zongheng_core::board::{Area, Spot};
use zongheng_core::number::Number;
use zongheng_core::refusal::Refusal;

use super::Line;
use crate::lines::{Position, Scale};

/// A `Square` is a square of any exact numbers, perhaps with blanks.
///
/// It stores each number as a whole "value" over a common denominator, so that all sums are whole.
/// [`Square::number`] converts a value back.
#[derive(Clone, Debug)]
pub struct Square {
    /// The order, which is the number of cells along a side.
    pub(crate) n: i32,
    /// The value of each cell in reading order, or `None` for a blank.
    pub(crate) cells: Vec<Option<i64>>,
    scale: Scale,
}

/// A `LineTotal` is a line together with the sum of its filled cells.
#[derive(Clone, Debug)]
pub struct LineTotal {
    /// The row, column or diagonal that was added up.
    pub(crate) line: Line,
    /// The sum as a value, which [`Square::number`] converts to a number.
    pub sum: i64,
}

impl Square {
    /// Makes a square from its n² cells in reading order. Refuses numbers that are too large to add
    /// exactly.
    pub fn new(n: i32, cells: &[Option<Number>]) -> Result<Self, Refusal> {
        Ok(Self::on(Scale::of(cells.iter().flatten().copied(), cells.len())?, n, cells))
    }

    /// Returns the square of a position, on that position's scale.
    pub(super) fn of(position: &Position) -> Self {
        Self::on(position.scale, position.cells.n(), &position.numbers)
    }

    fn on(scale: Scale, n: i32, cells: &[Option<Number>]) -> Self {
        Self { n, cells: cells.iter().map(|&cell| scale.value(cell?)).collect(), scale }
    }

    /// Returns the area that the square covers.
    pub(crate) const fn area(&self) -> Area {
        Area::board(self.n)
    }

    /// Returns the value in a cell, or `None` if the cell is blank or outside the square.
    pub(crate) fn at(&self, spot: Spot) -> Option<i64> {
        self.cells[self.area().index_of(spot)?]
    }

    /// Returns the number that a value stands for.
    pub fn number(&self, value: i64) -> Number {
        self.scale.number(value)
    }

    /// Returns the sum of the values in these cells, skipping blanks.
    pub(crate) fn total(&self, spots: impl IntoIterator<Item = Spot>) -> i64 {
        spots.into_iter().filter_map(|spot| self.at(spot)).sum()
    }

    /// Returns the total of every line: the rows, then the columns, then the diagonals.
    pub fn line_totals(&self) -> Vec<LineTotal> {
        let total = |line: Line| LineTotal { line, sum: self.total(line.spots(self.area())) };
        Line::all(self.n).map(total).collect()
    }

    /// Returns the values of the filled cells in ascending order.
    pub(crate) fn values(&self) -> Vec<i64> {
        let mut values: Vec<_> = self.cells.iter().flatten().copied().collect();
        values.sort_unstable();
        values
    }
}
