//! Changes to a whole board that keep a solution a solution.

use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};

use super::{Entry, Pool, Work};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise,
    LeftRight,
    TopBottom,
    /// x and y trade places.
    Transpose,
}

impl Work {
    pub fn turned(&self, turn: Turn) -> Self {
        let area = self.area();
        let mut turned = Self { cells: vec![None; self.cells.len()], ..self.clone() };
        for (spot, entry) in self.entries() {
            let mirrored = Spot::new(spot.column, spot.row);
            let to = match turn {
                Turn::Clockwise => area.flip_left_right(mirrored),
                Turn::LeftRight => area.flip_left_right(spot),
                Turn::TopBottom => area.flip_top_bottom(spot),
                Turn::Transpose => area.opposite(mirrored),
            };
            turned.set(to, Some(entry));
        }
        turned
    }

    /// Every number times `factor`, plus `addend`. The task's numbers and sum follow.
    pub fn scaled(&self, factor: Number, addend: Number) -> Result<Self, Refusal> {
        let fitting = |number: Option<Number>| {
            number.filter(|number| number.fits_a_cell()).ok_or(Reason::Inexact)
        };
        let map =
            |number: Number| fitting(number.times(factor).and_then(|product| product.plus(addend)));
        let mut scaled = self.clone();
        for (spot, entry) in self.entries() {
            scaled.set(spot, Some(Entry { value: map(entry.value)?, ..entry }));
        }
        let line_sum = |sum: Number| sum.times(factor)?.plus(addend.times(self.n.into())?);
        scaled.sum = self.sum.map(|sum| fitting(line_sum(sum))).transpose()?;
        if let Some(pool) = self.pool_numbers().filter(|_| self.is_task()) {
            scaled.pool = Pool::Listed(pool.into_iter().map(map).collect::<Result<_, _>>()?);
        }
        Ok(scaled)
    }

    /// The smallest number trades places with the largest, and so on.
    pub fn complemented(&self) -> Result<Self, Refusal> {
        let square = self.square()?;
        let values = square.pool.clone().unwrap_or_else(|| square.values());
        let total = values.first().zip(values.last()).map_or(0, |(least, most)| least + most);
        self.scaled((-1).into(), square.number(total))
    }
}
