//! Describes where a board's cells are, and which cells share a line.
//!
//! A layout is either a grid, defined here, or a [`Network`].

use std::fmt::Debug;

use std::rc::Rc;

use crate::board::{Area, Spot};
use crate::network::Network;

/// A `Layout` gives each cell of a board its position and its lines. Cells are indexed from 0.
pub trait Layout: Debug {
    /// Returns the size as links and the size box give it: the width of a grid, or the number of
    /// cells in a network.
    fn size(&self) -> i32;

    /// Returns the height of a grid. A network has no rows, and gives its size.
    fn rows(&self) -> i32 {
        self.size()
    }

    /// Returns a grid of the same kind with another width and height, or `None` for a network.
    fn resized(&self, _columns: i32, _rows: i32) -> Option<Rc<dyn Layout>> {
        None
    }

    /// Returns the number of cells.
    fn cell_count(&self) -> usize;

    /// Returns the position of the cell with this index.
    fn place(&self, cell: usize) -> Spot;

    /// Returns the index of the cell at a position, or `None` if no cell is there.
    fn cell_at(&self, spot: Spot) -> Option<usize>;

    /// Returns the lines through a cell, each as the positions of all its cells.
    fn lines_through(&self, spot: Spot) -> Vec<Vec<Spot>>;

    /// Returns the layout as a network, or `None` for a grid, which its width and height describe.
    fn network(self: Rc<Self>) -> Option<Rc<Network>> {
        None
    }
}

/// The most rows and columns of a grid that is not square.
pub const LONGEST_SIDE: i32 = 30;

/// A `GridLayout` is a rectangle of cells in reading order. Every row and column is a line.
#[derive(Clone, Copy, Debug)]
pub struct GridLayout {
    area: Area,
    /// The diagonals that are lines too.
    diagonals: Diagonals,
}

impl GridLayout {
    /// Returns a grid of n × n cells.
    pub const fn square(n: i32, diagonals: Diagonals) -> Self {
        Self { area: Area::board(n), diagonals }
    }
}

/// `Diagonals` says which diagonals of a grid count as lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonals {
    /// Only the two diagonals from corner to corner, as in a magic square. A grid that is
    /// not square has none.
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

impl Layout for GridLayout {
    fn size(&self) -> i32 {
        self.area.columns
    }

    fn rows(&self) -> i32 {
        self.area.rows
    }

    fn resized(&self, columns: i32, rows: i32) -> Option<Rc<dyn Layout>> {
        Some(Rc::new(Self { area: Area::rectangle(columns, rows), ..*self }))
    }

    fn cell_count(&self) -> usize {
        (self.area.columns * self.area.rows) as usize
    }

    fn place(&self, cell: usize) -> Spot {
        Spot::new(cell as i32 / self.area.columns, cell as i32 % self.area.columns)
    }

    fn cell_at(&self, spot: Spot) -> Option<usize> {
        self.area.index_of(spot)
    }

    fn lines_through(&self, spot: Spot) -> Vec<Vec<Spot>> {
        let side = self.area.longer_side();
        let line = |(rows, columns): (i32, i32)| {
            let spots = (-side..side).map(|step| spot.offset(step * rows, step * columns));
            spots.filter(|&spot| self.area.contains(spot)).collect::<Vec<_>>()
        };
        let counts =
            |line: &Vec<Spot>| self.diagonals == Diagonals::All || line.len() == side as usize;
        let diagonals = [(1, 1), (1, -1)].into_iter().map(line).filter(counts);
        [(0, 1), (1, 0)].into_iter().map(line).chain(diagonals).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_diagonals_are_lines_only_where_all_count() {
        let lengths = |diagonals, row, column| {
            let lines = GridLayout::square(3, diagonals).lines_through(Spot::new(row, column));
            lines.iter().map(Vec::len).collect::<Vec<_>>()
        };
        assert_eq!(lengths(Diagonals::Main, 0, 1), [3, 3]);
        assert_eq!(lengths(Diagonals::Main, 1, 1), [3, 3, 3, 3]);
        assert_eq!(lengths(Diagonals::All, 0, 1), [3, 3, 2, 2]);
    }
}
