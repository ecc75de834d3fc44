//! Explains why the recipe's choice of small numbers gives each side of a border the magic sum.
//!
//! Let T be the total of a pair. Each big number on a side is T minus the small number that faces
//! it, so a side's sum is a multiple of T, plus its own small numbers, minus the opposite side's.
//! A side of a ring of order n must make nT / 2. For an even n, it is enough that opposite sides
//! have equally many small numbers with equal totals. For an odd n, one side has one small number
//! more, and its total must be larger by T / 2. The "small" numbers are the first ones, so where the
//! numbers fall, the captions call them big.

use zongheng_core::board::{Area, Spot};
use zongheng_core::sequence::{Sequence, addition, in_prose, operand};
use zongheng_core::text::{Argument, Message, id, message, with_minus};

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
    pub fn explain(&self, numbers: &Sequence, rank: i32, spot: Spot) -> Message {
        let order = self.square.rows;
        let total = numbers.total([1, order * order]);
        let extra = in_prose(total.over(2.into()).unwrap_or_default());
        let place =
            message!("border-small", number = numbers.name(rank), side = self.side_name(spot));
        let sides = if self.is_in_end_column(spot) { "columns" } else { "rows" };
        let sums_up_to =
            |limit| self.sides(spot).map(|side| self.written_sum(numbers, side, limit));
        let limit = recipe::last_listed(order);
        let caption = if rank == 1 {
            let (small, big) = (id!("border-word-small"), id!("border-word-big"));
            let (small, big) = if numbers.is_falling() { (big, small) } else { (small, big) };
            let id = if order % 2 == 1 { id!("border-need-odd") } else { id!("border-need-even") };
            message!(id, small, big, total = in_prose(total), extra, half = order / 2)
        } else if order % 2 == 1 {
            let [one, other] = sums_up_to(2 * order - 2);
            message!("border-extra", sides, one, other, extra)
        } else if rank <= limit {
            let [one, other] = sums_up_to(limit);
            message!("border-level", sides, among = numbers.span(1, limit), one, other)
        } else {
            let first = rank - (rank - limit - 1) % 4;
            let [a, b, c, d] = [0, 1, 2, 3].map(|later| numbers.term(first + later));
            let working = format!("{} = {}", addition(&[a, d]), addition(&[b, c]));
            message!("border-four", sides, working = Argument::Formula(working))
        };
        caption.with("place", place)
    }

    /// Returns the sum of a side's small numbers up to the rank `limit`, written out with its
    /// result. A run of more than three consecutive numbers is shortened with an ellipsis.
    fn written_sum(&self, numbers: &Sequence, side: Area, limit: i32) -> Argument {
        let on_side = (1..=limit).zip(self.spots).filter(|&(_, &spot)| side.contains(spot));
        let ranks: Vec<i32> = on_side.map(|(rank, _)| rank).collect();
        let term = |&rank: &i32| operand(numbers.term(rank));
        let runs = ranks.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
            [first, _, _, .., last] => vec![format!("{} + … + {}", term(first), term(last))],
            _ => run.iter().map(term).collect(),
        });
        let terms = runs.collect::<Vec<_>>().join(" + ");
        Argument::Formula(format!("{terms} = {}", with_minus(numbers.total(ranks))))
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
