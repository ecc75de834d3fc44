//! A square of whole numbers, not yet checked.

use std::ops::{Index, IndexMut};

use zongheng_core::board::Spot;
use zongheng_core::huge::Construction;
use zongheng_core::survey::Fault;
use zongheng_core::text::id;

use super::{Faults, Line};

/// A square of whole numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) n: i32,
    pub(super) cells: Vec<i32>,
}

/// Evenly spaced cells on a straight line.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub start: Spot,
    /// From one cell to the next.
    pub step: Spot,
    pub length: i32,
}

impl Run {
    pub const fn rightwards(start: Spot, length: i32) -> Self {
        Self { start, step: Spot::new(0, 1), length }
    }

    pub const fn spot(self, place: i32) -> Spot {
        self.start.offset(place * self.step.row, place * self.step.column)
    }

    /// One cell in each `period`, from the place `first`.
    pub const fn every(self, period: i32, first: i32) -> Self {
        Self {
            start: self.spot(first),
            step: Spot::new(period * self.step.row, period * self.step.column),
            length: (self.length - first + period - 1) / period,
        }
    }
}

// The loops that huge boards spend their time in use `while`: built for size, iterators stay calls.
impl Grid {
    pub(crate) fn blank(n: i32) -> Self {
        Self { n, cells: vec![0; (n * n) as usize] }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[i32]> {
        self.cells.chunks_exact(self.n as usize)
    }

    /// Writes `first` and the numbers after it.
    #[inline(never)]
    pub(super) fn count_along(&mut self, run: Run, first: i32) {
        let (mut place, step) = (self.place_of(run.start), self.place_of(run.step));
        let (cells, mut number) = (&mut self.cells[..], first);
        while number < first + run.length {
            cells[place] = number;
            place = place.wrapping_add(step);
            number += 1;
        }
    }

    #[inline(never)]
    pub(super) fn swap_along(&mut self, one: Run, other: Run) {
        let (mut here, step_here) = (self.place_of(one.start), self.place_of(one.step));
        let (mut there, step_there) = (self.place_of(other.start), self.place_of(other.step));
        let (cells, mut left) = (&mut self.cells[..], one.length);
        while left > 0 {
            (cells[here], cells[there]) = (cells[there], cells[here]);
            (here, there) = (here.wrapping_add(step_here), there.wrapping_add(step_there));
            left -= 1;
        }
    }

    /// For a step backwards it wraps round.
    const fn place_of(&self, spot: Spot) -> usize {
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
