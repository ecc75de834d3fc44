//! Lists every way to put non-attacking queens in a given set of columns and as many rows, starting
//! at row 1. Such a placement is a quarter of a board. Each set's list is computed once and cached.

use core::ops::Range;

use crate::LARGEST_N;
use crate::diagonals::{self, Diagonals};
use crate::lanes::vector;

/// The capacity of the cache in vectors of four placements, which is enough for every set of up to
/// five columns.
const ROOM: usize = 1 << 17;
/// The most placements that one set can have: 5!, the number of orders of five columns.
const MOST_PLACEMENTS: usize = 120;

/// `Quarters` is the cache of placements, indexed by the bit mask of their columns.
pub struct Quarters {
    /// For each set of columns that has been asked for, its part of `placements`.
    parts: [Part; 1 << LARGEST_N],
    placements: [Diagonals; ROOM],
    used: usize,
}

/// A `Part` is the range of `placements` that belongs to one set of columns.
#[derive(Clone, Copy)]
struct Part {
    start: usize,
    /// The end of the range, which is 0 until the part has been computed.
    end: usize,
}

impl Quarters {
    /// An empty cache, which is all zeros.
    pub const EMPTY: Self = Self {
        parts: [Part { start: 0, end: 0 }; 1 << LARGEST_N],
        placements: [Diagonals::NONE; ROOM],
        used: 0,
    };

    /// Returns the placements for each of two sets of columns, and computes any that are not
    /// cached.
    pub fn of(&mut self, columns: [u32; 2]) -> [&[Diagonals]; 2] {
        let [first, second] = [self.part(columns[0]), self.part(columns[1])];
        [&self.placements[first], &self.placements[second]]
    }

    /// Returns the range of the placements for a set of columns, and computes them on first use.
    #[inline(always)]
    fn part(&mut self, columns: u32) -> Range<usize> {
        if self.parts[columns as usize].end == 0 {
            self.make(columns);
        }
        let Part { start, end } = self.parts[columns as usize];
        start..end
    }

    /// Computes the placements for a set of columns, and adds them to the cache.
    #[cold]
    fn make(&mut self, columns: u32) {
        let mut found =
            Found { sums: [!0; MOST_PLACEMENTS], differences: [0; MOST_PLACEMENTS], length: 0 };
        found.search(columns, 1, 0, 0);
        // Every part has at least one vector, so that a part that has been computed never ends at
        // 0.
        let (start, vectors) = (self.used, found.length.div_ceil(4).max(1));
        let fours = found.sums.as_chunks().0.iter().zip(found.differences.as_chunks().0);
        for (&sums, &differences) in fours.take(vectors) {
            self.placements[self.used] =
                Diagonals { sums: vector(sums), differences: vector(differences) };
            self.used += 1;
        }
        self.parts[columns as usize] = Part { start, end: self.used };
    }
}

/// `Found` collects the diagonals of the placements for one set of columns.
struct Found {
    sums: [u32; MOST_PLACEMENTS],
    differences: [u32; MOST_PLACEMENTS],
    length: usize,
}

impl Found {
    /// Finds by backtracking every way to fill the remaining `columns`, from `row` on.
    fn search(&mut self, columns: u32, row: u32, sums: u32, differences: u32) {
        if columns == 0 {
            (self.sums[self.length], self.differences[self.length]) = (sums, differences);
            self.length += 1;
            return;
        }
        let attacked = sums >> row | differences >> (diagonals::DIFFERENCE_OFFSET - row);
        let mut safe = columns & !attacked;
        while safe != 0 {
            let column = safe & safe.wrapping_neg();
            safe ^= column;
            let (sum, difference) = diagonals::of_queen(column, row);
            self.search(columns ^ column, row + 1, sums | sum, differences | difference);
        }
    }
}
