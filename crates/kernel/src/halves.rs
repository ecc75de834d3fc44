//! Lists the half boards in a set of columns, by pairing an inner quarter with an outer one.

use core::arch::wasm32::*;
use core::iter;

use crate::crossing::Crossing;
use crate::diagonals::{self, Diagonals, SPARE};
use crate::lanes::{append, splat};
use crate::quarters::Quarters;

/// More than any set of nine columns has.
pub const MOST_HALVES: usize = 1 << 15;
/// The 4! orders of four columns, and room for a whole vector after them.
const MOST_INNER: usize = 24 + 4;

pub struct Halves {
    quarters: Quarters,
    inner: Inner,
}

/// The inner quarters that the middle queen allows, each with her diagonals added.
struct Inner {
    sums: [u32; MOST_INNER],
    differences: [u32; MOST_INNER],
    keys: [u32; MOST_INNER],
}

impl Halves {
    pub const EMPTY: Self = Self {
        quarters: Quarters::EMPTY,
        inner: Inner { sums: [0; MOST_INNER], differences: [0; MOST_INNER], keys: [0; MOST_INNER] },
    };

    /// The keys of the halves in `columns` that avoid the queen, if any, in the column `middle`.
    #[inline(never)]
    pub fn list<'a>(
        &mut self,
        columns: u32,
        middle: u32,
        crossing: Crossing,
        keys: &'a mut [u32; MOST_HALVES],
    ) -> &'a [u32] {
        let (sum, difference) = diagonals::of_queen(middle, 0);
        let barred = Diagonals::splat(sum | SPARE, difference);
        let inner_rows = columns.count_ones() / 2;
        let mut length = 0;
        for inner_columns in subsets(columns).filter(|subset| subset.count_ones() == inner_rows) {
            let [inner, outer] = self.quarters.of([inner_columns, columns ^ inner_columns]);
            let allowed = self.inner.keep(inner, barred, crossing);
            let Inner { sums, differences, keys: inner_keys } = &self.inner;
            for outer in outer.iter().map(|outer| outer.moved_out(inner_rows)) {
                let outer_keys = crossing.keys(outer);
                for place in 0..allowed.min(MOST_INNER) {
                    let clear = outer.clear_of(Diagonals::splat(sums[place], differences[place]));
                    let joined = v128_or(outer_keys, splat(inner_keys[place]));
                    length = append(keys, length, joined, clear);
                }
            }
        }
        &keys[..length]
    }
}

impl Inner {
    /// Returns how many it kept.
    fn keep(&mut self, quarters: &[Diagonals], barred: Diagonals, crossing: Crossing) -> usize {
        quarters.iter().fold(0, |length, &quarter| {
            let (clear, both) = (quarter.clear_of(barred), quarter.with(barred));
            append(&mut self.sums, length, both.sums, clear);
            append(&mut self.differences, length, both.differences, clear);
            append(&mut self.keys, length, crossing.keys(quarter), clear)
        })
    }
}

fn subsets(set: u32) -> impl Iterator<Item = u32> {
    iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
