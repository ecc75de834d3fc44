//! Counts the pairs of keys, one from each of two lists, that share no bit.

use core::arch::wasm32::*;
use core::array;

use crate::block::{self, Block};
use crate::lanes::{append, splat, vector};

/// How many keys of a list are looked at to choose a bit.
const SAMPLE: usize = 32;

/// `spare` is room for the shorter lists that it makes on the way.
pub fn disjoint_pairs(some: &[u32], others: &[u32], spare: &mut [u32], block: &mut Block) -> u32 {
    let (short, long) = if some.len() <= others.len() { (some, others) } else { (others, some) };
    if short.len() > block::KEYS
        && let Some(bit) = most_shared_bit(short, long)
    {
        // The pairs in which both keys have the bit are never looked at.
        let (short_without, rest) = select(short, bit, 0, spare);
        let pairs = disjoint_pairs(short_without, long, rest, block);
        let (short_with, rest) = select(short, bit, bit, spare);
        let (long_without, rest) = select(long, bit, 0, rest);
        return pairs + disjoint_pairs(short_with, long_without, rest, block);
    }
    short.chunks(block::KEYS).map(|keys| block.disjoint_pairs(keys, long)).sum()
}

/// The bit that seems to rule out most pairs, if that is enough to pay for dividing the lists.
fn most_shared_bit(some: &[u32], others: &[u32]) -> Option<u32> {
    let (some, others) = (frequencies(some), frequencies(others));
    let (shared, place) = (0..32).map(|place| (some[place] * others[place], place)).max()?;
    (shared as usize > SAMPLE * SAMPLE / 8).then_some(1 << place)
}

#[inline(never)]
fn frequencies(keys: &[u32]) -> [u32; 32] {
    keys.iter().step_by(keys.len() / SAMPLE + 1).fold([0; 32], |counts, key| {
        array::from_fn(|place| counts[place] + u32::from(key & (1 << place) != 0))
    })
}

/// Copies the keys in which `bit` is as in `wanted` to `room`. Returns them, and the room left.
#[inline(never)]
fn select<'a>(
    keys: &[u32],
    bit: u32,
    wanted: u32,
    room: &'a mut [u32],
) -> (&'a [u32], &'a mut [u32]) {
    let (fours, last) = keys.as_chunks();
    let mut padded = [!wanted; 4];
    padded[..last.len()].copy_from_slice(last);
    let length = fours.iter().chain([&padded]).fold(0, |length, &four| {
        let is_wanted = u32x4_eq(v128_and(vector(four), splat(bit)), splat(wanted));
        append(room, length, vector(four), u32x4_bitmask(is_wanted))
    });
    let (selected, rest) = room.split_at_mut(length);
    (selected, rest)
}
