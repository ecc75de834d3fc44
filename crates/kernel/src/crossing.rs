//! Reduces a half board to a 32-bit key, which has a bit for each of its diagonals that the other
//! half could occupy too. Two halves make a solution exactly when their keys share no bit.

use core::arch::wasm32::*;

use crate::diagonals::{DIFFERENCE_OFFSET, Diagonals};
use crate::lanes::splat;

/// A `Crossing` says which of one half's diagonals go into its key, and at which bits.
#[derive(Clone, Copy)]
pub struct Crossing {
    sums: Field,
    differences: Field,
}

/// A `Field` is a run of `width` bits, which starts at bit `from` of a mask of diagonals and at bit
/// `to` of the key.
#[derive(Clone, Copy)]
struct Field {
    from: u32,
    width: u32,
    to: u32,
}

impl Crossing {
    /// Returns the crossings of the top half and the bottom half, whose columns are the bit masks
    /// `top` and `bottom`.
    pub fn between(top: u32, bottom: u32, has_middle_row: bool) -> [Self; 2] {
        // Across the middle, a sum diagonal of the half on the left continues as a difference
        // diagonal of the half on the right. Only the diagonals between the outermost columns of
        // the two halves can matter.
        let gap = 1 + u32::from(has_middle_row);
        let fields = |left: u32, right: u32, to| {
            let (first, end) = (left.trailing_zeros(), u32::BITS - right.leading_zeros());
            let width = end.saturating_sub(first + gap);
            [first + 1, first + gap - 1 + DIFFERENCE_OFFSET].map(|from| Field { from, width, to })
        };
        let [top_sums, bottom_differences] = fields(top, bottom, 0);
        let [bottom_sums, top_differences] = fields(bottom, top, top_sums.width);
        [
            Self { sums: top_sums, differences: top_differences },
            Self { sums: bottom_sums, differences: bottom_differences },
        ]
    }

    /// Returns the keys of four placements, one in each lane.
    pub fn keys(self, diagonals: Diagonals) -> v128 {
        v128_or(self.sums.of(diagonals.sums), self.differences.of(diagonals.differences))
    }
}

impl Field {
    /// Extracts the field from each lane, and moves it to its position in the key.
    fn of(self, bits: v128) -> v128 {
        u32x4_shl(v128_and(u32x4_shr(bits, self.from), splat((1 << self.width) - 1)), self.to)
    }
}
