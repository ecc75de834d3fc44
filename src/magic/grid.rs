//! A square of whole numbers, not yet checked.

use std::ops::{Index, IndexMut};

use crate::board::Spot;

/// A square of whole numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) n: i32,
    pub(super) cells: Vec<i32>,
}

impl Grid {
    pub(crate) fn blank(n: i32) -> Self {
        Self { n, cells: vec![0; (n * n) as usize] }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.cells.chunks_exact(self.n as usize)
    }

    const fn place_of(&self, spot: Spot) -> usize {
        (spot.row * self.n + spot.column) as usize
    }
}

impl Index<Spot> for Grid {
    type Output = i32;

    #[inline]
    fn index(&self, spot: Spot) -> &i32 {
        &self.cells[self.place_of(spot)]
    }
}

impl IndexMut<Spot> for Grid {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut i32 {
        let place = self.place_of(spot);
        &mut self.cells[place]
    }
}
