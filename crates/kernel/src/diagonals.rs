//! Represents the queens of a partial board by bit masks of the diagonals that they occupy.
//!
//! Each half of the board numbers its rows from 1, away from the middle, so the top and the bottom are
//! built in the same way. The middle row of an odd board is row 0 of both.

use core::arch::wasm32::*;

use crate::lanes::splat;

/// The amount that is added to column − row, to keep it from being negative.
pub const DIFFERENCE_OFFSET: u32 = crate::LARGEST_N / 2;

/// The bit of a sum that no queen has. The unused lanes of a vector have every sum, so testing
/// against this bit filters them out.
pub const SPARE: u32 = 1 << 31;

/// `Diagonals` holds the occupied diagonals of four placements, one in each lane of its vectors.
#[derive(Clone, Copy)]
pub struct Diagonals {
    /// A bit for each queen's column + row.
    pub sums: v128,
    /// A bit for each queen's column − row + [`DIFFERENCE_OFFSET`].
    pub differences: v128,
}

impl Diagonals {
    /// Four placements with no queens.
    pub const NONE: Self = Self::splat(0, 0);

    /// Returns the same placement in all four lanes.
    pub const fn splat(sums: u32, differences: u32) -> Self {
        Self { sums: splat(sums), differences: splat(differences) }
    }

    /// Returns the placements moved `rows` further from the middle of the board.
    pub fn moved_out(self, rows: u32) -> Self {
        Self { sums: u32x4_shl(self.sums, rows), differences: u32x4_shr(self.differences, rows) }
    }

    /// Returns the union of the two placements in each lane.
    pub fn with(self, other: Self) -> Self {
        Self {
            sums: v128_or(self.sums, other.sums),
            differences: v128_or(self.differences, other.differences),
        }
    }

    /// Returns a mask with a bit for each lane in which the two placements share no diagonal.
    pub fn clear_of(self, other: Self) -> u8 {
        let sums = v128_and(self.sums, other.sums);
        let differences = v128_and(self.differences, other.differences);
        u32x4_bitmask(u32x4_eq(v128_or(sums, differences), splat(0)))
    }
}

/// Returns the bits of a queen's sum and difference. `column` is a mask with the bit of the queen's
/// column.
pub const fn of_queen(column: u32, row: u32) -> (u32, u32) {
    (column << row, column << (DIFFERENCE_OFFSET - row))
}
