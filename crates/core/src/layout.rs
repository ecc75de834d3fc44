//! Where a board's cells are, and which of them share a line.

use std::fmt::Debug;

use std::rc::Rc;

use crate::board::{Area, Spot};
use crate::network::Network;

pub trait Layout: Debug {
    /// The size that links and the size box give.
    fn size(&self) -> i32;

    fn cell_count(&self) -> usize;

    /// Where a cell is drawn. Cells are counted from 0.
    fn place(&self, cell: usize) -> Spot;

    fn cell_at(&self, spot: Spot) -> Option<usize>;

    /// The lines through a cell, each with all its cells.
    fn lines_through(&self, spot: Spot) -> Vec<Vec<Spot>>;

    /// `None` for a grid, which its size alone describes.
    fn network(self: Rc<Self>) -> Option<Rc<Network>> {
        None
    }
}

/// n × n cells in reading order, whose rows and columns are lines.
#[derive(Clone, Copy, Debug)]
pub struct SquareLayout {
    pub n: i32,
    pub diagonals: Diagonals,
}

/// The diagonals that count as lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonals {
    /// The two from corner to corner.
    Main,
    All,
}

/// How the pieces of a finished board fill its layout. This decides how a board is stored as a
/// list of numbers, and so how it is sampled, exported and reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupancy {
    /// One piece stands in each column of a grid. The list has each piece's y, from the bottom.
    OnePerColumn,
    /// Every cell of an n × n grid holds a number. The list is in reading order.
    FullGrid,
    /// Each of a network's n cells holds a number. The list is in the network's order.
    FullNetwork,
}

impl Layout for SquareLayout {
    fn size(&self) -> i32 {
        self.n
    }

    fn cell_count(&self) -> usize {
        (self.n * self.n) as usize
    }

    fn place(&self, cell: usize) -> Spot {
        Spot::new(cell as i32 / self.n, cell as i32 % self.n)
    }

    fn cell_at(&self, spot: Spot) -> Option<usize> {
        Area::board(self.n).index_of(spot)
    }

    fn lines_through(&self, spot: Spot) -> Vec<Vec<Spot>> {
        let line = |(rows, columns): (i32, i32)| {
            let spots = (-self.n..self.n).map(|step| spot.offset(step * rows, step * columns));
            spots.filter(|&spot| self.cell_at(spot).is_some()).collect::<Vec<_>>()
        };
        let counts =
            |line: &Vec<Spot>| self.diagonals == Diagonals::All || line.len() == self.n as usize;
        [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter().map(line).filter(counts).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_diagonals_are_lines_only_where_all_count() {
        let lengths = |diagonals, row, column| {
            let lines = SquareLayout { n: 3, diagonals }.lines_through(Spot::new(row, column));
            lines.iter().map(Vec::len).collect::<Vec<_>>()
        };
        assert_eq!(lengths(Diagonals::Main, 0, 1), [3, 3]);
        assert_eq!(lengths(Diagonals::Main, 1, 1), [3, 3, 3, 3]);
        assert_eq!(lengths(Diagonals::All, 0, 1), [3, 3, 2, 2]);
    }
}
