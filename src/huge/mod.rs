//! Boards too large to step through: made in one go, and looked at through a window.

mod camera;
mod patch;
mod rulers;
mod touches;

use std::fmt::Write;

use crate::Refusal;
use crate::magic::{self, Faults, Grid};
use crate::queens::{self, Placement};
use crate::topic::Topic;

pub(crate) use camera::{Camera, Point};
pub(crate) use patch::{Patch, Window};
pub(crate) use rulers::ticks;
pub(crate) use touches::{Gesture, Touches};

/// Text is written in parts of this many numbers, so that it never has to be in memory at once.
const PART: usize = 100_000;

pub(crate) enum Board {
    Queens(Placement),
    Square(Grid),
}

impl Board {
    pub fn construct(topic: Topic, method: &str, n: u32) -> Result<Self, Refusal> {
        match topic {
            Topic::Queens => queens::construct(method, n).map(Self::Queens),
            Topic::Magic => magic::construct(method, n).map(Self::Square),
        }
    }

    pub fn is_valid(&self) -> bool {
        match self {
            Self::Queens(placement) => placement.is_solution(),
            Self::Square(grid) => grid.faults() == Faults::default(),
        }
    }

    /// All the numbers in reading order, and how many make a row. The queens' ys are one row.
    pub fn numbers(&self) -> (&[i32], usize) {
        match self {
            Self::Queens(placement) => (placement.ys(), placement.ys().len()),
            Self::Square(grid) => (grid.cells(), grid.rows().len()),
        }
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
        let per_line = if matches!(self, Self::Queens(_)) { 1 } else { n };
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
pub(crate) const fn piece_count(topic: Topic, n: i32) -> i64 {
    match topic {
        Topic::Queens => n as i64,
        Topic::Magic => n as i64 * n as i64,
    }
}

pub(crate) const fn text_parts(topic: Topic, n: i32) -> usize {
    (piece_count(topic, n) as usize).div_ceil(PART)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::Work;

    fn whole_text(topic: Topic, n: i32) -> (Board, String) {
        let board = Board::construct(topic, "auto", n as u32).unwrap();
        let text = (0..text_parts(topic, n)).map(|part| board.text(part)).collect();
        (board, text)
    }

    #[test]
    fn the_parts_of_the_text_join_into_the_rows() {
        let (board, text) = whole_text(Topic::Magic, 450);
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
        let rows: Vec<Vec<i32>> = text.lines().map(numbers).collect();
        assert!(rows.iter().eq(board.numbers().0.chunks(450)));
    }

    #[test]
    fn the_text_of_a_small_board_can_be_pasted_back() {
        for (topic, n) in [(Topic::Queens, 14), (Topic::Magic, 10)] {
            let (work, _) = Work::read(topic, &whole_text(topic, n).1).unwrap();
            assert!(work.n == n && work.is_solved(), "{topic:?}");
        }
    }

    #[test]
    fn a_method_that_fails_is_found_out() {
        let is_valid = |topic, method, n| Board::construct(topic, method, n).unwrap().is_valid();
        assert!(
            is_valid(Topic::Queens, "double", 10_000) && !is_valid(Topic::Queens, "double", 10_004)
        );
        assert!(is_valid(Topic::Magic, "siamese", 101) && !is_valid(Topic::Magic, "siamese", 100));
    }
}
