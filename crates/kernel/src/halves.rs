//! Lists the half boards in a set of columns. A half is an inner quarter, which is the rows nearer
//! the middle, paired with an outer quarter that it does not attack.

use core::arch::wasm32::*;
use core::iter;

use crate::crossing::Crossing;
use crate::diagonals::{self, Diagonals, SPARE};
use crate::lanes::{append, splat};
use crate::quarters::Quarters;

/// The capacity of a list of halves, which is more than any set of nine columns has.
pub const MOST_HALVES: usize = 1 << 15;
/// The capacity of a list of inner quarters: the 4! orders of four columns, and room for a whole
/// vector after them.
const MOST_INNER: usize = 24 + 4;

/// `Halves` is the working memory for listing half boards, including the cache of quarters.
pub struct Halves {
    quarters: Quarters,
    inner: Inner,
}

/// `Inner` lists the inner quarters that the middle queen allows, each with that queen's diagonals
/// added.
struct Inner {
    sums: [u32; MOST_INNER],
    differences: [u32; MOST_INNER],
    keys: [u32; MOST_INNER],
}

impl Halves {
    /// The initial state, which is all zeros.
    pub const EMPTY: Self = Self {
        quarters: Quarters::EMPTY,
        inner: Inner { sums: [0; MOST_INNER], differences: [0; MOST_INNER], keys: [0; MOST_INNER] },
    };

    /// Fills `keys` with the key of every half board in `columns`, and returns the filled part.
    /// `middle` has the bit of the middle queen's column, or is 0 on an even board. Halves that the
    /// middle queen attacks are left out.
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
                for index in 0..allowed.min(MOST_INNER) {
                    let clear = outer.clear_of(Diagonals::splat(sums[index], differences[index]));
                    let joined = v128_or(outer_keys, splat(inner_keys[index]));
                    length = append(keys, length, joined, clear);
                }
            }
        }
        &keys[..length]
    }
}

impl Inner {
    /// Stores the quarters that share no diagonal with `barred`, and returns how many there are.
    fn keep(&mut self, quarters: &[Diagonals], barred: Diagonals, crossing: Crossing) -> usize {
        quarters.iter().fold(0, |length, &quarter| {
            let (clear, both) = (quarter.clear_of(barred), quarter.with(barred));
            append(&mut self.sums, length, both.sums, clear);
            append(&mut self.differences, length, both.differences, clear);
            append(&mut self.keys, length, crossing.keys(quarter), clear)
        })
    }
}

/// Returns every subset of a bit mask, from the whole set down to the empty one.
fn subsets(set: u32) -> impl Iterator<Item = u32> {
    iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
