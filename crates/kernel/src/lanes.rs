//! Moves numbers between lists and the four lanes of a vector.

use core::arch::wasm32::*;

/// For each choice of lanes, the bytes that bring those lanes to the front.
static GATHERS: [[u32; 4]; 16] = {
    let mut gathers = [[0; 4]; 16];
    let mut chosen = 0;
    while chosen < gathers.len() {
        let (mut left, mut place) = (chosen, 0);
        while left != 0 {
            gathers[chosen][place] = 0x0302_0100 + 0x0404_0404 * left.trailing_zeros();
            (left, place) = (left & (left - 1), place + 1);
        }
        chosen += 1;
    }
    gathers
};

/// Writes the lanes that have a bit in `chosen` from `list[length]` on, and returns the new length.
/// It writes all four, so that it need not branch on which.
pub fn append(list: &mut [u32], length: usize, lanes: v128, chosen: u8) -> usize {
    let gathered = u8x16_swizzle(lanes, vector(GATHERS[usize::from(chosen)]));
    list[length..length + 4].copy_from_slice(&numbers(gathered));
    length + chosen.count_ones() as usize
}

pub const fn vector([a, b, c, d]: [u32; 4]) -> v128 {
    u32x4(a, b, c, d)
}

pub fn numbers(lanes: v128) -> [u32; 4] {
    [
        u32x4_extract_lane::<0>(lanes),
        u32x4_extract_lane::<1>(lanes),
        u32x4_extract_lane::<2>(lanes),
        u32x4_extract_lane::<3>(lanes),
    ]
}

pub const fn splat(number: u32) -> v128 {
    vector([number; 4])
}
