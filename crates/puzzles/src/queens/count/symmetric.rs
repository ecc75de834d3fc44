//! Counts the few solutions that a rotation leaves unchanged. Burnside's lemma needs them to give
//! the number of classes.

use super::Split;

/// `Symmetric` counts the solutions that a half turn leaves unchanged, and those among them that a
/// quarter turn leaves unchanged too.
#[derive(Default)]
pub(super) struct Symmetric {
    pub half_turn: u64,
    pub quarter_turn: u64,
}

impl Symmetric {
    /// Counts the symmetric solutions in a split.
    pub fn among(split: Split) -> Self {
        let mut found = Self::default();
        if split.survives_half_turn() {
            // A middle row keeps its queen in the centre. No other queen may stand on a main
            // diagonal, where it would attack its own image.
            let mut xs = vec![split.n as usize / 2; split.n as usize];
            found.search(&mut xs, 0, split.top, 1, 1);
        }
        found
    }

    /// Places a queen in row `y` together with its image under a half turn. The two take opposite
    /// diagonals, so `sums` and `differences` have a bit for each distance from the centre.
    fn search(&mut self, xs: &mut [usize], y: usize, columns: u32, sums: u32, differences: u32) {
        let last = xs.len() - 1;
        if columns == 0 {
            self.half_turn += 1;
            self.quarter_turn += u64::from((0..=last).all(|y| xs[xs[y]] == last - y));
        }
        let mut untried = columns;
        while untried != 0 {
            let x = untried.trailing_zeros() as usize;
            untried ^= 1 << x;
            let (sum, difference) = (1 << (x + y).abs_diff(last), 1 << x.abs_diff(y));
            if (sums & sum) | (differences & difference) == 0 {
                (xs[y], xs[last - y]) = (x, last - x);
                self.search(xs, y + 1, columns ^ (1 << x), sums | sum, differences | difference);
            }
        }
    }
}
