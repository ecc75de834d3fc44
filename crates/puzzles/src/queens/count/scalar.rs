//! Plain backtracking: the reference for the SIMD kernel, and its stand-in where SIMD is missing.

use super::{Found, Split};

pub fn count(split: Split) -> Found {
    let (n, half) = (split.n as usize, split.n as usize / 2);
    let mut rows = vec![split.middle(); n];
    rows[..half].fill(split.top);
    rows[n - half..].fill(split.bottom);
    let ways = |rows| ways_to_fill(rows, 0, 0, 0);
    Found { solutions: ways(&rows), candidates: ways(&rows[..n - half]) * ways(&rows[half..]) }
}

/// `rows` holds the columns that each row may use. The other three are the squares of its first row
/// that earlier queens attack: straight down, down to the left, and down to the right.
fn ways_to_fill(rows: &[u32], down: u32, left: u32, right: u32) -> u64 {
    let Some((allowed, later)) = rows.split_first() else { return 1 };
    let mut safe = allowed & !(down | left | right);
    let mut ways = 0;
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        safe ^= queen;
        ways += ways_to_fill(later, down | queen, (left | queen) >> 1, (right | queen) << 1);
    }
    ways
}
