//! The diagonals that the queens of a half board take.
//!
//! A half numbers its rows from 1, away from the middle of the board, so the top and the bottom are
//! made alike. The middle row of an odd board is row 0 of both.

use core::arch::wasm32::*;

use crate::lanes::splat;

/// Keeps column − row from being negative.
pub const DIFFERENCE_OFFSET: u32 = crate::LARGEST_N / 2;

/// A sum that no queen has. The spare lanes of a vector have every sum, so they clash with it.
pub const SPARE: u32 = 1 << 31;

/// Four placements side by side.
#[derive(Clone, Copy)]
pub struct Diagonals {
    /// A bit for each queen's column + row.
    pub sums: v128,
    /// A bit for each queen's column − row + [`DIFFERENCE_OFFSET`].
    pub differences: v128,
}

impl Diagonals {
    pub const NONE: Self = Self::splat(0, 0);

    /// The same placement four times.
    pub const fn splat(sums: u32, differences: u32) -> Self {
        Self { sums: splat(sums), differences: splat(differences) }
    }

    pub fn moved_out(self, rows: u32) -> Self {
        Self { sums: u32x4_shl(self.sums, rows), differences: u32x4_shr(self.differences, rows) }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            sums: v128_or(self.sums, other.sums),
            differences: v128_or(self.differences, other.differences),
        }
    }

    /// A bit for each lane in which the two share no diagonal.
    pub fn clear_of(self, other: Self) -> u8 {
        let sums = v128_and(self.sums, other.sums);
        let differences = v128_and(self.differences, other.differences);
        u32x4_bitmask(u32x4_eq(v128_or(sums, differences), splat(0)))
    }
}

/// The sum's bit and the difference's bit of a queen whose column is given as a bit.
pub const fn of_queen(column: u32, row: u32) -> (u32, u32) {
    (column << row, column << (DIFFERENCE_OFFSET - row))
}
