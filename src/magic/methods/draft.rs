//! A square under construction, and the moves that methods make on it.

use super::Sheet;
use crate::board::{Area, ArrowKind, Face, Mark, Piece, Spot, Tone};
use crate::magic::Grid;
use crate::text::message;
use crate::trace::Part;

/// The rule of every method that starts from the numbers in order.
pub(super) const IN_ORDER: &str = "rule-in-order";

pub(crate) struct Draft {
    /// Each cell is short by `lift`, so raising them all costs nothing until the end.
    grid: Grid,
    lift: i32,
}

impl Draft {
    pub(super) fn blank(n: i32) -> Self {
        Self { grid: Grid::blank(n), lift: 0 }
    }

    pub(in crate::magic) fn finish(mut self) -> Grid {
        if self.lift != 0 {
            self.grid.cells.iter_mut().for_each(|cell| *cell += self.lift);
        }
        self.grid
    }
}

impl Sheet {
    /// A number may be written outside the frame, to [`slide`](Self::slide) in later.
    #[inline]
    pub(super) fn write(&mut self, at: Spot, number: i32, tone: Tone) {
        self.store(at, number);
        self.narrate(|replay| replay.add(at, Face::Number(number), tone));
    }

    pub(super) fn slide(&mut self, number: i32, from: Spot, to: Spot) {
        self.store(to, number);
        self.narrate(|replay| {
            replay.shift(from, to);
            replay.set_part(Part::AnyOrder);
        });
    }

    #[inline]
    pub(super) fn swap(&mut self, one: Spot, other: Spot) {
        let grid = &mut self.board.grid;
        (grid[one], grid[other]) = (grid[other], grid[one]);
        self.narrate(|replay| {
            replay.swap(one, other);
            replay.set_part(Part::AnyOrder);
            replay.mark(Mark::arrow(one, other, ArrowKind::Pair));
        });
    }

    /// Adds to every number written so far.
    pub(super) fn raise(&mut self, by: i32) {
        self.board.lift += by;
        self.narrate(|replay| {
            replay.stage_mut().lift += by;
            replay.change_all(&|piece| match piece.number() {
                Some(number) => Piece { face: Face::Number(number + by), ..piece },
                None => piece,
            });
        });
    }

    /// Writes 1, 2, 3… into a square area, one row a step.
    pub(super) fn write_in_order(&mut self, area: Area) {
        self.narrate(|replay| replay.phase(message!("phase-in-order")));
        for row in 0..area.rows {
            let first = row * area.columns + 1;
            for column in 0..area.columns {
                self.write(area.corner.offset(row, column), first + column, Tone::Plain);
            }
            let last = first + area.columns - 1;
            self.narrate(|replay| replay.step(IN_ORDER, message!("in-order", first, last)));
        }
    }

    #[inline]
    fn store(&mut self, at: Spot, number: i32) {
        if Area::board(self.n).contains(at) {
            self.board.grid[at] = number - self.board.lift;
        }
    }
}
