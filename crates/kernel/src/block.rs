//! Tests one key against hundreds of keys at once. This is the innermost step of the count.
//!
//! A block of up to 512 keys is turned into look-up tables. A key is cut into five digits of 7
//! bits. For each digit and each of its values, a table holds the set of the block's keys that have
//! none of those bits, as a 512-bit mask. Intersecting the five sets for another key's digits
//! leaves exactly the keys that share no bit with it, and a population count adds them up.

use core::arch::wasm32::*;
use core::array;

use crate::lanes::{numbers, splat, vector};

/// The number of 128-bit vectors in a set of keys.
const VECTORS: usize = 4;
/// The largest number of keys that a block holds.
pub const KEYS: usize = 128 * VECTORS;
/// A key is looked up in digits of this many bits.
const DIGIT_BITS: usize = 7;
const DIGITS: usize = 32_usize.div_ceil(DIGIT_BITS);

/// A `Set` is a subset of the block's keys, with one bit for each key.
type Set<const WIDTH: usize> = [v128; WIDTH];

/// A `Block` holds the look-up tables for up to [`KEYS`] keys.
pub struct Block {
    /// For each digit of a key and each value of it, the keys that have none of its bits.
    clear_of: [[Set<VECTORS>; 1 << DIGIT_BITS]; DIGITS],
}

impl Block {
    /// A block of zeros, with no keys loaded.
    pub const EMPTY: Self = Self { clear_of: [[[splat(0); VECTORS]; 1 << DIGIT_BITS]; DIGITS] };

    /// Counts the pairs of one of `keys` and one of `others` that share no bit. There may be at
    /// most [`KEYS`] items in `keys`.
    pub fn disjoint_pairs(&mut self, keys: &[u32], others: &[u32]) -> u32 {
        self.load(keys);
        match keys.len().div_ceil(128) {
            1 => self.sift::<1>(others),
            2 => self.sift::<2>(others),
            3 => self.sift::<3>(others),
            _ => self.sift::<VECTORS>(others),
        }
    }

    /// Builds the tables for these keys. Each bit of a digit doubles the filled part of its table.
    #[inline(never)]
    fn load(&mut self, keys: &[u32]) {
        let (all, having) = transpose(keys);
        for (table, having) in self.clear_of.iter_mut().zip(having.chunks(DIGIT_BITS)) {
            table[0] = set(&all);
            for (bit, having) in having.iter().map(set).enumerate() {
                let (without_bit, with_bit) = table.split_at_mut(1 << bit);
                for (without, with) in without_bit.iter().zip(with_bit) {
                    *with = array::from_fn(|part| v128_andnot(without[part], having[part]));
                }
            }
        }
    }

    /// Counts the pairs of a loaded key and one of `others` that share no bit. It looks only at the
    /// first `WIDTH` vectors of each set.
    #[inline(never)]
    fn sift<const WIDTH: usize>(&self, others: &[u32]) -> u32 {
        let mut pairs = 0;
        // A byte of `counts` gains at most 8 for each key.
        for others in others.chunks(usize::from(u8::MAX / 8)) {
            let mut counts = splat(0);
            for &other in others {
                let partners = self.partners::<WIDTH>(other);
                // Disjoint keys are so rare that the vectors can nearly always be counted as one.
                let (mut merged, mut overlap) = (splat(0), splat(0));
                for part in partners {
                    overlap = v128_or(overlap, v128_and(merged, part));
                    merged = v128_or(merged, part);
                }
                if WIDTH > 1 && v128_any_true(overlap) {
                    pairs += partners.iter().map(|&part| byte_sum(u8x16_popcnt(part))).sum::<u32>();
                } else {
                    counts = u8x16_add(counts, u8x16_popcnt(merged));
                }
            }
            pairs += byte_sum(counts);
        }
        pairs
    }

    /// Returns the set of the loaded keys that share no bit with `key`.
    fn partners<const WIDTH: usize>(&self, key: u32) -> Set<WIDTH> {
        (0..DIGITS).fold([splat(!0); WIDTH], |partners, digit| {
            let value = (key as usize >> (digit * DIGIT_BITS)) % (1 << DIGIT_BITS);
            array::from_fn(|part| v128_and(partners[part], self.clear_of[digit][value][part]))
        })
    }
}

/// `Words` is a set while it is being built, sixteen keys at a time.
type Words = [u16; KEYS / 16];

/// Returns the set of all the keys and, for each of the 32 bits, the set of the keys that have that
/// bit.
fn transpose(keys: &[u32]) -> (Words, [Words; 32]) {
    let (mut all, mut having) = ([0; KEYS / 16], [[0; KEYS / 16]; 32]);
    let mut padded = [0; KEYS];
    padded[..keys.len()].copy_from_slice(keys);
    let sixteens = padded.as_chunks::<4>().0.as_chunks::<4>().0;
    for (word, sixteen) in sixteens.iter().enumerate().take(keys.len().div_ceil(16)) {
        all[word] = u16::MAX >> (16 * word + 16).saturating_sub(keys.len());
        for (byte, having) in (0..).zip(having.as_chunks_mut::<8>().0) {
            let four =
                |index: usize| v128_and(u32x4_shr(vector(sixteen[index]), 8 * byte), splat(0xff));
            let eight = |index| u16x8_narrow_i32x4(four(index), four(index + 1));
            let mut bytes = u8x16_narrow_i16x8(eight(0), eight(2));
            for having in having.iter_mut().rev() {
                having[word] = u8x16_bitmask(bytes);
                bytes = u8x16_add(bytes, bytes);
            }
        }
    }
    (all, having)
}

/// Packs a finished set into vectors.
fn set(words: &Words) -> Set<VECTORS> {
    array::from_fn(|part| {
        let [a, b, c, d, e, f, g, h] = words.as_chunks().0[part];
        u16x8(a, b, c, d, e, f, g, h)
    })
}

/// Returns the sum of a vector's sixteen bytes.
fn byte_sum(bytes: v128) -> u32 {
    numbers(u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(bytes))).iter().sum()
}
