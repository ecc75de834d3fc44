//! Moves numbers between lists and the four lanes of a vector.

use core::arch::wasm32::*;

/// For each mask of lanes, the byte shuffle that brings those lanes to the front of a vector.
static GATHERS: [[u32; 4]; 16] = {
    let mut gathers = [[0; 4]; 16];
    let mut chosen = 0;
    while chosen < gathers.len() {
        let (mut left, mut index) = (chosen, 0);
        while left != 0 {
            gathers[chosen][index] = 0x0302_0100 + 0x0404_0404 * left.trailing_zeros();
            (left, index) = (left & (left - 1), index + 1);
        }
        chosen += 1;
    }
    gathers
};

/// Appends the lanes that have a bit in `chosen` to the first `length` items of `list`, and returns
/// the new length. It always writes four items, to avoid branching, so the list needs that much
/// room.
pub fn append(list: &mut [u32], length: usize, lanes: v128, chosen: u8) -> usize {
    let gathered = u8x16_swizzle(lanes, vector(GATHERS[usize::from(chosen)]));
    list[length..length + 4].copy_from_slice(&numbers(gathered));
    length + chosen.count_ones() as usize
}

/// Returns a vector with these four numbers in its lanes.
pub const fn vector([a, b, c, d]: [u32; 4]) -> v128 {
    u32x4(a, b, c, d)
}

/// Returns the four numbers in a vector's lanes.
pub fn numbers(lanes: v128) -> [u32; 4] {
    [
        u32x4_extract_lane::<0>(lanes),
        u32x4_extract_lane::<1>(lanes),
        u32x4_extract_lane::<2>(lanes),
        u32x4_extract_lane::<3>(lanes),
    ]
}

/// Returns a vector with the same number in every lane.
pub const fn splat(number: u32) -> v128 {
    vector([number; 4])
}
