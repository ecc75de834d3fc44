//! Counts a split by plain backtracking on bit masks. This is the reference for the SIMD kernel,
//! and replaces the kernel where SIMD is missing.

use super::{Found, Split};

/// Returns the number of solutions and of candidates in a split.
pub fn count(split: Split) -> Found {
    let (n, half) = (split.n as usize, split.n as usize / 2);
    let mut rows = vec![split.middle(); n];
    rows[..half].fill(split.top);
    rows[n - half..].fill(split.bottom);
    let ways = |rows| ways_to_fill(rows, 0, 0, 0);
    Found { solutions: ways(&rows), candidates: ways(&rows[..n - half]) * ways(&rows[half..]) }
}

/// Returns the number of ways to put a queen in each row, where `rows` holds the columns that each
/// row may use. The other three masks are the squares of the first row that earlier queens attack:
/// straight down, down to the left, and down to the right.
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
