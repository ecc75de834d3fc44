//! Handles boards that are too large to replay step by step.
//!
//! A [`Board`] is constructed in one go. To show it, a [`Camera`] chooses a [`Window`] of evenly
//! spaced cells, and the values there make a [`Patch`] to draw. The cost of a picture therefore
//! depends on the size of the screen and not on the size of the board.

mod camera;
mod patch;
mod rulers;
mod touches;

use std::fmt::Write;

use crate::layout::Occupancy;
use crate::survey::{Fault, Surface};

pub use camera::Camera;
pub use patch::{Patch, Window};
pub use rulers::ticks;
pub use touches::{Gesture, Touches};

/// Text is written in parts of this many numbers, so that it never has to be in memory at once.
const PART: usize = 100_000;

/// A `Construction` is the result of running a method without recording its steps.
pub trait Construction {
    /// Returns the board as a list of numbers, in the form that its [`Occupancy`] describes.
    fn numbers(&self) -> &[i32];

    /// Returns whether the puzzle's verifier accepts the board.
    fn is_valid(&self) -> bool;
    /// Returns each kind of fault that the board has. The list is empty for a solution.
    fn fault_kinds(&self) -> Vec<Fault>;

    /// Returns each kind of fault that the board has when its opposite edges are joined. A puzzle
    /// overrides this if that makes a difference.
    fn torus_fault_kinds(&self) -> Vec<Fault> {
        self.fault_kinds()
    }
}

/// A `Board` is a constructed board of any puzzle, which can be verified, sampled and written out.
pub struct Board {
    occupancy: Occupancy,
    n: usize,
    construction: Box<dyn Construction>,
}

impl Board {
    /// Wraps a construction of size `n`.
    pub fn new(occupancy: Occupancy, n: u32, construction: impl Construction + 'static) -> Self {
        Self { occupancy, n: n as usize, construction: Box::new(construction) }
    }

    /// Returns whether the puzzle's verifier accepts the board.
    pub fn is_valid(&self) -> bool {
        self.construction.is_valid()
    }

    /// Returns each kind of fault that the board has. The list is empty for a solution.
    pub(crate) fn fault_kinds(&self, surface: Surface) -> Vec<Fault> {
        match surface {
            Surface::Flat => self.construction.fault_kinds(),
            Surface::Torus => self.construction.torus_fault_kinds(),
        }
    }

    /// Returns all the numbers, and how many of them make a row. Only a full grid has more than one
    /// row.
    pub fn numbers(&self) -> (&[i32], usize) {
        (self.construction.numbers(), self.n)
    }

    /// Returns the numbers that a window selects, in reading order.
    pub fn sample(&self, window: Window) -> Vec<i32> {
        let (numbers, n) = self.numbers();
        let indices = |first: i32, count: i32, side: usize| -> Vec<usize> {
            (first..first + count)
                .map(|index| ((index * window.stride) as usize).min(side - 1))
                .collect()
        };
        let columns = indices(window.left, window.columns, n);
        let mut samples = Vec::with_capacity(columns.len() * window.rows as usize);
        for row in indices(window.top, window.rows, numbers.len() / n) {
            samples.extend(columns.iter().map(|column| numbers[row * n + column]));
        }
        samples
    }

    /// Returns one of the [`text_parts`] of the board as text. There is a line for each row of
    /// numbers or, where one piece stands in each column, for each piece's y.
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

/// Returns how many queens or numbers a finished board of size `n` has.
pub const fn piece_count(occupancy: Occupancy, n: i32) -> i64 {
    match occupancy {
        Occupancy::OnePerColumn | Occupancy::FullNetwork => n as i64,
        Occupancy::FullGrid => n as i64 * n as i64,
    }
}

/// Returns how many parts [`Board::text`] divides a board of size `n` into.
pub const fn text_parts(occupancy: Occupancy, n: i32) -> usize {
    (piece_count(occupancy, n) as usize).div_ceil(PART)
}
