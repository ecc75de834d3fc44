//! Boards too large to step through: made in one go, and looked at through a window.

mod camera;
mod patch;
mod rulers;
mod touches;

use std::fmt::Write;

use crate::layout::Occupancy;
use crate::survey::Fault;

pub use camera::Camera;
pub use patch::{Patch, Window};
pub use rulers::ticks;
pub use touches::{Gesture, Touches};

/// Text is written in parts of this many numbers, so that it never has to be in memory at once.
const PART: usize = 100_000;

/// What a method makes when no steps are kept.
pub trait Construction {
    /// The cells in their layout's order or, on a chessboard, the y of each column.
    fn numbers(&self) -> &[i32];

    /// The verifier's verdict.
    fn is_valid(&self) -> bool;
    /// Each kind of thing that is wrong with it.
    fn fault_kinds(&self) -> Vec<Fault>;
}

pub struct Board {
    occupancy: Occupancy,
    n: usize,
    construction: Box<dyn Construction>,
}

impl Board {
    pub fn new(occupancy: Occupancy, n: u32, construction: impl Construction + 'static) -> Self {
        Self { occupancy, n: n as usize, construction: Box::new(construction) }
    }

    pub fn is_valid(&self) -> bool {
        self.construction.is_valid()
    }

    pub fn fault_kinds(&self) -> Vec<Fault> {
        self.construction.fault_kinds()
    }

    /// All the numbers in reading order, and how many make a row. A chessboard's ys are one row.
    pub fn numbers(&self) -> (&[i32], usize) {
        (self.construction.numbers(), self.n)
    }

    /// The numbers that a window picks, in reading order.
    pub fn sample(&self, window: Window) -> Vec<i32> {
        let (numbers, n) = self.numbers();
        let places = |first: i32, count: i32, side: usize| -> Vec<usize> {
            (first..first + count)
                .map(|place| ((place * window.stride) as usize).min(side - 1))
                .collect()
        };
        let columns = places(window.left, window.columns, n);
        let mut samples = Vec::with_capacity(columns.len() * window.rows as usize);
        for row in places(window.top, window.rows, numbers.len() / n) {
            samples.extend(columns.iter().map(|column| numbers[row * n + column]));
        }
        samples
    }

    /// One part of the board as text: a line for each row of a square, or for each queen's y.
    pub fn text(&self, part: usize) -> String {
        let (numbers, n) = self.numbers();
        let per_line = if self.occupancy == Occupancy::OnePerColumn { 1 } else { n };
        let mut text = String::new();
        let numbers = numbers.chunks(PART).nth(part).unwrap_or_default();
        for (number, count) in numbers.iter().zip(part * PART + 1..) {
            let _ = write!(text, "{number}");
            text.push(if count % per_line == 0 { '\n' } else { ' ' });
        }
        text
    }
}

/// How many queens or numbers a board has.
pub const fn piece_count(occupancy: Occupancy, n: i32) -> i64 {
    match occupancy {
        Occupancy::OnePerColumn | Occupancy::FullNetwork => n as i64,
        Occupancy::FullGrid => n as i64 * n as i64,
    }
}

pub const fn text_parts(occupancy: Occupancy, n: i32) -> usize {
    (piece_count(occupancy, n) as usize).div_ceil(PART)
}
