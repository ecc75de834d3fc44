//! Every way to put queens in the first few rows and a given set of columns, worked out once.

use core::ops::Range;

use crate::LARGEST_N;
use crate::diagonals::{self, Diagonals};
use crate::lanes::vector;

/// Enough for every set of up to five columns, at four placements each.
const ROOM: usize = 1 << 17;
/// 5!, the orders of five columns.
const MOST_PLACEMENTS: usize = 120;

pub struct Quarters {
    /// For each set of columns that has been asked for, its part of `placements`.
    parts: [Part; 1 << LARGEST_N],
    placements: [Diagonals; ROOM],
    used: usize,
}

#[derive(Clone, Copy)]
struct Part {
    start: usize,
    /// 0 until the part is made.
    end: usize,
}

impl Quarters {
    pub const EMPTY: Self = Self {
        parts: [Part { start: 0, end: 0 }; 1 << LARGEST_N],
        placements: [Diagonals::NONE; ROOM],
        used: 0,
    };

    /// The placements for each of two sets of columns.
    pub fn of(&mut self, columns: [u32; 2]) -> [&[Diagonals]; 2] {
        let [first, second] = [self.part(columns[0]), self.part(columns[1])];
        [&self.placements[first], &self.placements[second]]
    }

    #[inline(always)]
    fn part(&mut self, columns: u32) -> Range<usize> {
        if self.parts[columns as usize].end == 0 {
            self.make(columns);
        }
        let Part { start, end } = self.parts[columns as usize];
        start..end
    }

    #[cold]
    fn make(&mut self, columns: u32) {
        let mut found =
            Found { sums: [!0; MOST_PLACEMENTS], differences: [0; MOST_PLACEMENTS], length: 0 };
        found.search(columns, 1, 0, 0);
        // At least one vector, so that a part that has been made never ends at 0.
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

struct Found {
    sums: [u32; MOST_PLACEMENTS],
    differences: [u32; MOST_PLACEMENTS],
    length: usize,
}

impl Found {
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
