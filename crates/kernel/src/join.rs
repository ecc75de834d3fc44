//! Counts the pairs of keys, one from each of two lists, that share no bit.
//!
//! Testing every pair would be slow. While both lists are long, they are divided by a bit that many
//! keys of both have, and the pairs in which both keys have that bit are skipped unseen. Once the
//! shorter list fits a [`Block`], or no bit is worth dividing by, the remaining pairs are tested.

use core::arch::wasm32::*;
use core::array;

use crate::block::{self, Block};
use crate::lanes::{append, splat, vector};

/// The number of keys of a list that are sampled to choose a bit.
const SAMPLE: usize = 32;

/// Returns how many pairs of one of `some` and one of `others` share no bit. `spare` is scratch
/// space for the shorter lists that are made on the way.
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

/// Returns the bit that seems to rule out the most pairs, if it rules out enough to pay for
/// dividing the lists.
fn most_shared_bit(some: &[u32], others: &[u32]) -> Option<u32> {
    let (some, others) = (frequencies(some), frequencies(others));
    let (shared, index) = (0..32).map(|index| (some[index] * others[index], index)).max()?;
    (shared as usize > SAMPLE * SAMPLE / 8).then_some(1 << index)
}

/// Returns how often each bit is set in an evenly spaced sample of the keys.
#[inline(never)]
fn frequencies(keys: &[u32]) -> [u32; 32] {
    keys.iter().step_by(keys.len() / SAMPLE + 1).fold([0; 32], |counts, key| {
        array::from_fn(|index| counts[index] + u32::from(key & (1 << index) != 0))
    })
}

/// Copies to `room` the keys for which `key & bit` equals `wanted`. Returns the copies, and the
/// rest of the room.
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
