//! Defines [`Grid`], the result of a construction, with the bulk operations that make huge squares
//! quick to fill.

use std::ops::{Index, IndexMut};

use zongheng_core::board::Spot;
use zongheng_core::huge::Construction;
use zongheng_core::survey::Fault;
use zongheng_core::text::id;

use super::{Faults, Line};

/// A `Grid` is a square of whole numbers that has not been checked. [`Grid::verify`] tells whether
/// it is magic.
///
/// ```
/// let grid = zongheng_puzzles::magic::construct("siamese", 3)?;
/// let rows: Vec<&[i32]> = grid.rows().collect();
/// assert_eq!(rows, [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) n: i32,
    /// The numbers in reading order, with 0 for a blank.
    pub(super) cells: Vec<i32>,
}

/// A `Run` is a sequence of evenly spaced cells on a straight line.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: Spot,
    /// The offset from one cell to the next.
    pub step: Spot,
    pub length: i32,
}

impl Run {
    /// Returns the run of `length` neighbouring cells in a row, from `start`.
    pub const fn rightwards(start: Spot, length: i32) -> Self {
        Self { start, step: Spot::new(0, 1), length }
    }

    /// Returns the run's cell at `index`, counted from 0.
    pub const fn spot(self, index: i32) -> Spot {
        self.start.offset(index * self.step.row, index * self.step.column)
    }

    /// Returns the run that takes every `period`th cell of this run, from the index `first`.
    pub const fn every(self, period: i32, first: i32) -> Self {
        Self {
            start: self.spot(first),
            step: Spot::new(period * self.step.row, period * self.step.column),
            length: (self.length - first + period - 1) / period,
        }
    }
}

// The hot loops here use `while`, because a build that is optimised for size does not inline
// iterators.
impl Grid {
    /// Returns a grid of order `n` that is filled with zeros.
    pub(crate) fn blank(n: i32) -> Self {
        Self { n, cells: vec![0; (n * n) as usize] }
    }

    /// Returns the rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.cells.chunks_exact(self.n as usize)
    }

    /// Writes consecutive numbers along a run, starting with `first`.
    #[inline(never)]
    pub(super) fn count_along(&mut self, run: Run, first: i32) {
        let (mut index, step) = (self.index_of(run.start), self.index_of(run.step));
        let (cells, mut number) = (&mut self.cells[..], first);
        while number < first + run.length {
            cells[index] = number;
            index = index.wrapping_add(step);
            number += 1;
        }
    }

    /// Swaps each cell of one run with the matching cell of the other.
    #[inline(never)]
    pub(super) fn swap_along(&mut self, one: Run, other: Run) {
        let (mut here, step_here) = (self.index_of(one.start), self.index_of(one.step));
        let (mut there, step_there) = (self.index_of(other.start), self.index_of(other.step));
        let (cells, mut left) = (&mut self.cells[..], one.length);
        while left > 0 {
            (cells[here], cells[there]) = (cells[there], cells[here]);
            (here, there) = (here.wrapping_add(step_here), there.wrapping_add(step_there));
            left -= 1;
        }
    }

    /// Returns the index of a spot in `cells`. A negative offset wraps round, so it must be added
    /// with `wrapping_add`.
    const fn index_of(&self, spot: Spot) -> usize {
        (spot.row * self.n + spot.column) as usize
    }
}

impl Construction for Grid {
    fn numbers(&self) -> &[i32] {
        &self.cells
    }

    fn is_valid(&self) -> bool {
        self.faults() == Faults::default()
    }

    fn fault_kinds(&self) -> Vec<Fault> {
        let Faults { lines, missing } = self.faults();
        let of_line = |&(line, _): &(Line, i64)| match line {
            Line::Row(_) => Fault { sign: "–", name: id!("fault-rows") },
            Line::Column(_) => Fault { sign: "|", name: id!("fault-columns") },
            _ => Fault { sign: "/", name: id!("fault-diagonals") },
        };
        let mut kinds: Vec<_> = lines.iter().map(of_line).collect();
        kinds.dedup();
        kinds.extend(missing.first().map(|_| Fault { sign: "?", name: id!("fault-missing") }));
        kinds
    }
}

impl Index<Spot> for Grid {
    type Output = i32;

    #[inline]
    fn index(&self, spot: Spot) -> &i32 {
        &self.cells[self.index_of(spot)]
    }
}

impl IndexMut<Spot> for Grid {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut i32 {
        let index = self.index_of(spot);
        &mut self.cells[index]
    }
}
