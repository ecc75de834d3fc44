//! Describes where a board's cells are, and which cells share a line.
//!
//! A layout is either a square grid, defined here, or a [`Network`].

use std::fmt::Debug;

use std::rc::Rc;

use crate::board::{Area, Spot};
use crate::network::Network;

/// A `Layout` gives each cell of a board its position and its lines. Cells are indexed from 0.
pub trait Layout: Debug {
    /// Returns the size as links and the size box give it: the side of a grid, or the number of
    /// cells in a network.
    fn size(&self) -> i32;

    /// Returns the number of cells, which is n² for a grid.
    fn cell_count(&self) -> usize;

    /// Returns the position of the cell with this index.
    fn place(&self, cell: usize) -> Spot;

    /// Returns the index of the cell at a position, or `None` if no cell is there.
    fn cell_at(&self, spot: Spot) -> Option<usize>;

    /// Returns the lines through a cell, each as the positions of all its cells.
    fn lines_through(&self, spot: Spot) -> Vec<Vec<Spot>>;

    /// Returns the layout as a network, or `None` for a grid, which its size alone describes.
    fn network(self: Rc<Self>) -> Option<Rc<Network>> {
        None
    }
}

/// A `SquareLayout` is a grid of n × n cells in reading order. Every row and column is a line.
#[derive(Clone, Copy, Debug)]
pub struct SquareLayout {
    /// The number of cells along each side.
    pub n: i32,
    /// The diagonals that are lines too.
    pub diagonals: Diagonals,
}

/// `Diagonals` says which diagonals of a grid count as lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonals {
    /// Only the two diagonals from corner to corner, as in a magic square.
    Main,
    /// Every diagonal of any length, as on a chessboard.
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
