//! A pupil's square: any exact numbers, and perhaps blanks.

use zongheng_core::board::{Area, Spot};
use zongheng_core::number::Number;
use zongheng_core::refusal::Refusal;

use super::Line;
use crate::lines::{Position, Scale};

/// Its numbers are held on one scale, so that all sums are whole.
#[derive(Clone, Debug)]
pub struct Square {
    pub n: i32,
    /// In reading order.
    pub cells: Vec<Option<i64>>,
    scale: Scale,
}

/// The state of one line.
#[derive(Clone, Debug)]
pub struct LineTotal {
    pub line: Line,
    pub sum: i64,
}

impl Square {
    pub fn new(n: i32, cells: &[Option<Number>]) -> Result<Self, Refusal> {
        Ok(Self::on(Scale::of(cells.iter().flatten().copied(), cells.len())?, n, cells))
    }

    pub(super) fn of(position: &Position) -> Self {
        Self::on(position.scale, position.cells.n(), &position.numbers)
    }

    fn on(scale: Scale, n: i32, cells: &[Option<Number>]) -> Self {
        Self { n, cells: cells.iter().map(|&cell| scale.value(cell?)).collect(), scale }
    }

    pub const fn area(&self) -> Area {
        Area::board(self.n)
    }

    pub fn at(&self, spot: Spot) -> Option<i64> {
        self.cells[self.area().index_of(spot)?]
    }

    /// The number that a value stands for.
    pub fn number(&self, value: i64) -> Number {
        self.scale.number(value)
    }

    pub fn total(&self, spots: impl IntoIterator<Item = Spot>) -> i64 {
        spots.into_iter().filter_map(|spot| self.at(spot)).sum()
    }

    pub fn line_totals(&self) -> Vec<LineTotal> {
        let total = |line: Line| LineTotal { line, sum: self.total(line.spots(self.area())) };
        Line::all(self.n).map(total).collect()
    }

    /// The filled cells' values, ascending.
    pub fn values(&self) -> Vec<i64> {
        let mut values: Vec<_> = self.cells.iter().flatten().copied().collect();
        values.sort_unstable();
        values
    }
}
