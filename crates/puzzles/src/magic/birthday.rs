//! Finds a magic square of order 4 that has any four numbers in its top row, such as a birthday.
//!
//! With the top row given, four more cells settle the rest. The search tries those four, and allows
//! as few repeated numbers as it can. Some square always exists: the four numbers themselves, each
//! once in every line.

/// A `Search` fills the square, whose cells are numbered from 0 in reading order.
struct Search {
    cells: [i32; 16],
    sum: i32,
    /// The least number that a cell may hold.
    least: i32,
    /// The numbers to try in a free cell, with those nearest to the average first.
    candidates: Vec<i32>,
    /// How often each number has been used.
    uses: Vec<u8>,
}

/// The cells in the order of filling. Each is free, or has three earlier cells with which it makes
/// the line sum. Besides the lines, the four corners of any magic square of order 4 make that sum.
const PLAN: [(usize, Option<[usize; 3]>); 12] = [
    (12, None),
    (15, Some([0, 3, 12])),
    (5, None),
    (10, Some([0, 5, 15])),
    (6, None),
    (9, Some([3, 6, 12])),
    (13, Some([1, 5, 9])),
    (14, Some([2, 6, 10])),
    (4, None),
    (7, Some([4, 5, 6])),
    (8, Some([0, 4, 12])),
    (11, Some([8, 9, 10])),
];

/// Returns the cells of a magic square whose top row is `top`, which must have no negative number.
/// The other numbers are positive, unless the top row has a 0, and repeat as little as possible.
pub(super) fn with_top_row(top: [i32; 4]) -> [i32; 16] {
    let (sum, least) = (top.iter().sum(), i32::from(!top.contains(&0)));
    let mut candidates: Vec<i32> = (least..=sum).collect();
    candidates.sort_by_key(|number| (4 * number - sum).abs());
    let mut search =
        Search { cells: [0; 16], sum, least, candidates, uses: vec![0; sum as usize + 1] };
    search.cells[..4].copy_from_slice(&top);
    top.iter().for_each(|&number| search.uses[number as usize] += 1);
    (0..=PLAN.len()).any(|repeats| search.fill(0, repeats));
    search.cells
}

impl Search {
    /// Fills the cells of [`PLAN`] from `step` on, with at most this many repeats. Returns whether
    /// that succeeded.
    fn fill(&mut self, step: usize, repeats: usize) -> bool {
        match PLAN.get(step) {
            None => true,
            Some((_, Some(others))) => {
                let has: i32 = others.iter().map(|&cell| self.cells[cell]).sum();
                self.place(step, self.sum - has, repeats)
            }
            Some((_, None)) => (0..self.candidates.len())
                .any(|index| self.place(step, self.candidates[index], repeats)),
        }
    }

    /// Puts a number in the cell of this step, and returns whether the rest can then be filled.
    fn place(&mut self, step: usize, number: i32, repeats: usize) -> bool {
        if number < self.least {
            return false;
        }
        let Some(repeats) = repeats.checked_sub(usize::from(self.uses[number as usize] > 0)) else {
            return false;
        };
        self.cells[PLAN[step].0] = number;
        self.uses[number as usize] += 1;
        let is_filled = self.fill(step + 1, repeats);
        self.uses[number as usize] -= 1;
        is_filled
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::magic::Square;

    #[test]
    fn any_date_gives_a_magic_square_with_no_negative_number() {
        let days = [(1, 1), (2, 1), (12, 12), (20, 7), (31, 12)];
        for (century, year) in [(18, 87), (19, 99), (20, 0), (20, 1), (20, 14), (20, 20)] {
            for (day, month) in days {
                for top in [[day, month, century, year], [century, year, month, day]] {
                    let cells = with_top_row(top);
                    let square = Square::new(4, &cells.map(|cell| Some(cell.into()))).unwrap();
                    let sums: BTreeSet<_> =
                        square.line_totals().iter().map(|line| line.sum).collect();
                    assert_eq!((&cells[..4], sums.len()), (&top[..], 1), "{cells:?}");
                    assert!(cells.iter().all(|&cell| cell >= 0), "{cells:?}");
                }
            }
        }
    }

    #[test]
    fn numbers_repeat_only_where_they_must() {
        let different = |top| BTreeSet::from(with_top_row(top)).len();
        assert_eq!(different([22, 12, 18, 87]), 16);
        assert_eq!(different([16, 3, 2, 13]), 16);
        assert_eq!(different([12, 12, 20, 15]), 15);
    }
}
