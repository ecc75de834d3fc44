//! Squares as lessons set them out.

use zongheng_core::board::{Area, Face, Piece, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard};

use crate::magic::{Grid, Line, TOPIC};

pub(super) trait SquareBoard {
    /// From the cells in reading order, with 0 for a blank. A number glides to wherever it stands next.
    fn of_numbers(n: i32, cells: &[i32]) -> Self;

    fn of_grid(grid: &Grid) -> Self;

    /// A square of any numbers, which stay in their cells.
    fn of_layer(n: i32, number: &dyn Fn(Spot) -> i32) -> Self;

    fn with_line(&self, line: Line, tone: Tone) -> Self;

    fn numbers(&self, line: Line) -> Vec<i32>;
}

impl SquareBoard for LessonBoard {
    fn of_numbers(n: i32, cells: &[i32]) -> Self {
        let mut by_number = vec![Vec::new(); cells.len() + 1];
        for (at, &number) in Area::board(n).spots().zip(cells).filter(|&(_, &number)| number != 0) {
            if let Some(pieces) = by_number.get_mut(number as usize) {
                pieces.push(Piece { at, face: Face::Number(number), tone: Tone::Plain });
            }
        }
        Self { pieces: by_number.concat(), check: Check::Running, ..Self::blank(TOPIC, n) }
    }

    fn of_grid(grid: &Grid) -> Self {
        Self::of_numbers(grid.n, &grid.cells)
    }

    fn of_layer(n: i32, number: &dyn Fn(Spot) -> i32) -> Self {
        let piece = |at| Piece { at, face: Face::Number(number(at)), tone: Tone::Plain };
        Self { pieces: Area::board(n).spots().map(piece).collect(), ..Self::blank(TOPIC, n) }
    }

    fn with_line(&self, line: Line, tone: Tone) -> Self {
        self.shaded(line.spots(Area::board(self.n)).collect(), tone)
    }

    fn numbers(&self, line: Line) -> Vec<i32> {
        line.spots(Area::board(self.n)).map(|spot| self.number(spot)).collect()
    }
}
