//! Explains why the recipe's choice of small numbers gives each side of a border the magic sum.
//!
//! Let T be the total of a pair. Each big number on a side is T minus the small number that faces
//! it, so a side's sum is a multiple of T, plus its own small numbers, minus the opposite side's.
//! A side of a ring of order n must make nT / 2. For an even n, it is enough that opposite sides
//! have equally many small numbers with equal totals. For an odd n, one side has one small number
//! more, and its total must be larger by T / 2.

use zongheng_core::board::{Area, Spot};
use zongheng_core::text::{Argument, Message, message};

use super::recipe;

/// A `Ring` is the outermost ring of a square, with the places of its small numbers.
pub(super) struct Ring<'a> {
    pub square: Area,
    /// The spots of 1, 2, 3…
    pub spots: &'a [Spot],
}

impl Ring<'_> {
    /// Returns the two opposite sides that the small number on `spot` helps to balance. At an odd
    /// order, the first has the extra small number. A corner is counted with its column.
    pub fn sides(&self, spot: Spot) -> [Area; 2] {
        let (square, first, last) = (self.square, self.square.corner, self.square.last());
        if self.is_in_end_column(spot) {
            [square.column_through(last), square.column_through(first)]
        } else {
            [square.row_through(first), square.row_through(last)]
        }
    }

    /// Returns the caption of the step that writes a small number on `spot`. The first states what
    /// the sides need, and each later one shows that its two sides get it.
    pub fn explain(&self, number: i32, spot: Spot) -> Message {
        let order = self.square.rows;
        let total = order * order + 1;
        let place = message!("border-small", number, side = self.side_name(spot));
        let sides = if self.is_in_end_column(spot) { "columns" } else { "rows" };
        let sums_up_to = |limit| self.sides(spot).map(|side| self.written_sum(side, limit));
        if order % 2 == 1 {
            let [one, other] = sums_up_to(2 * order - 2);
            return match number {
                1 => message!("border-need-odd", place, total, extra = total / 2),
                _ => message!("border-extra", place, sides, one, other, extra = total / 2),
            };
        }
        let limit = recipe::last_listed(order);
        if number == 1 {
            message!("border-need-even", place, total, half = order / 2)
        } else if number <= limit {
            let [one, other] = sums_up_to(limit);
            message!("border-level", place, sides, limit, one, other)
        } else {
            let a = number - (number - limit - 1) % 4;
            let working = Argument::Formula(format!("{a} + {} = {} + {}", a + 3, a + 1, a + 2));
            message!("border-four", place, sides, working)
        }
    }

    /// Returns the sum of a side's small numbers up to `limit`, written out with its result. A run
    /// of more than three consecutive numbers is shortened with an ellipsis.
    fn written_sum(&self, side: Area, limit: i32) -> Argument {
        let on_side = (1..=limit).zip(self.spots).filter(|&(_, &spot)| side.contains(spot));
        let numbers: Vec<i32> = on_side.map(|(number, _)| number).collect();
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!("{first} + … + {last}")],
            _ => run.iter().map(i32::to_string).collect(),
        });
        let terms = runs.collect::<Vec<_>>().join(" + ");
        Argument::Formula(format!("{terms} = {}", numbers.iter().sum::<i32>()))
    }

    const fn is_in_end_column(&self, spot: Spot) -> bool {
        spot.column == self.square.corner.column || spot.column == self.square.last().column
    }

    /// Returns the word by which a caption selects the side that `spot` is on.
    const fn side_name(&self, spot: Spot) -> &'static str {
        let (first, last) = (self.square.corner, self.square.last());
        match spot {
            _ if spot.row == first.row && self.is_in_end_column(spot) => "corner",
            _ if spot.row == first.row => "top",
            _ if spot.row == last.row => "bottom",
            _ if spot.column == first.column => "left",
            _ => "right",
        }
    }
}
