//! Helpers that build and read the squares that lessons show.

use zongheng_core::board::{Area, Face, Piece, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard};

use crate::magic::{Grid, Line, TOPIC};

/// `SquareBoard` extends [`LessonBoard`] with operations for squares of numbers.
pub(super) trait SquareBoard {
    /// Returns a board with these cells in reading order, where 0 is a blank. The pieces are sorted
    /// by number, so that each number glides to its cell in the next scene.
    fn of_numbers(n: i32, cells: &[i32]) -> Self;

    /// Returns a board that shows a grid.
    fn of_grid(grid: &Grid) -> Self;

    /// Returns a board with `number(spot)` in each cell. The numbers may repeat, and do not move
    /// between scenes.
    fn of_layer(n: i32, number: &dyn Fn(Spot) -> i32) -> Self;

    /// Returns an unchecked board on which each number of this one is replaced by `change(number)`.
    fn mapped(&self, change: &dyn Fn(i32) -> i32) -> Self;

    /// Returns a copy of the board with one line shaded.
    fn with_line(&self, line: Line, tone: Tone) -> Self;

    /// Returns the numbers along a line.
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

    fn mapped(&self, change: &dyn Fn(i32) -> i32) -> Self {
        let (values, n) = (self.values(), self.n);
        Self::of_layer(n, &|at| values[(at.row * n + at.column) as usize].map_or(0, change))
    }

    fn with_line(&self, line: Line, tone: Tone) -> Self {
        self.shaded(line.spots(Area::board(self.n)).collect(), tone)
    }

    fn numbers(&self, line: Line) -> Vec<i32> {
        line.spots(Area::board(self.n)).map(|spot| self.number(spot)).collect()
    }
}
