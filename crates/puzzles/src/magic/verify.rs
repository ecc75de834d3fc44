//! Checks a grid against the definition of a magic square. The verifier shares no code with the
//! constructions, so that a mistake in a method cannot hide itself.

use super::{Grid, Line};

/// A `MagicSquare` is a grid of the numbers 1 to n² whose rows, columns and diagonals all have the
/// same sum. Only [`Grid::verify`] makes one.
///
/// ```
/// use zongheng_puzzles::magic::{MagicSquare, construct};
///
/// let square: MagicSquare = construct("auto", 6)?.verify().unwrap();
/// assert!(square.grid().rows().all(|row| row.iter().sum::<i32>() == 111));
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MagicSquare(Grid);

impl MagicSquare {
    /// Returns the verified grid.
    pub fn grid(&self) -> &Grid {
        &self.0
    }
}

/// `Faults` lists everything that keeps a grid from being a magic square of the numbers 1 to n².
///
/// ```
/// use zongheng_puzzles::magic::{Faults, construct};
///
/// // The Siamese walk uses every number at order 4, but not every line adds up to 34.
/// let faults: Faults = construct("siamese", 4)?.verify().unwrap_err();
/// assert!(faults.missing.is_empty());
/// assert!(!faults.lines.is_empty() && faults.lines.iter().all(|&(_, sum)| sum != 34));
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faults {
    /// Each line that does not add up to n(n² + 1)/2, with its actual sum.
    pub lines: Vec<(Line, i64)>,
    /// The numbers from 1 to n² that are not in the grid.
    pub missing: Vec<i32>,
}

impl Grid {
    /// Checks that the grid holds 1 to n², and that every row, column and diagonal has the same
    /// sum.
    ///
    /// # Errors
    ///
    /// Returns every line with a wrong sum, and every missing number.
    pub fn verify(self) -> Result<MagicSquare, Faults> {
        let faults = self.faults();
        if faults == Faults::default() { Ok(MagicSquare(self)) } else { Err(faults) }
    }

    /// Returns the grid's faults, which are empty for a magic square.
    pub(crate) fn faults(&self) -> Faults {
        let (n, count) = (self.n as usize, self.cells.len());
        let mut seen = vec![0; count / 32 + 1];
        let (mut rows, mut columns, mut diagonals) = (Vec::new(), vec![0; n], [0; 2]);
        for (index, row) in self.rows().enumerate() {
            rows.push(take_in(row, &mut columns, &mut seen));
            diagonals[0] += i64::from(row[index]);
            diagonals[1] += i64::from(row[n - 1 - index]);
        }

        let share = count as i64 * (count as i64 + 1) / 2 / i64::from(self.n);
        let sums = rows.into_iter().chain(columns).chain(diagonals);
        let lines = Line::all(self.n).zip(sums).filter(|&(_, sum)| sum != share).collect();
        let mut missing = Vec::new();
        for (word, &bits) in seen.iter().enumerate().filter(|&(_, &bits)| bits != u32::MAX) {
            let unseen = (0..32).filter(|bit| bits >> bit & 1 == 0).map(|bit| 32 * word + bit);
            missing.extend(
                unseen.filter(|number| (1..=count).contains(number)).map(|number| number as i32),
            );
        }
        Faults { lines, missing }
    }
}

/// Adds a row to the columns' sums, sets a bit in `seen` for each of its numbers, and returns the
/// row's sum.
#[inline(never)]
fn take_in(row: &[i32], columns: &mut [i64], seen: &mut [u32]) -> i64 {
    let (mut sum, mut index) = (0, 0);
    let columns = &mut columns[..row.len()];
    while index < row.len() {
        let number = row[index];
        sum += i64::from(number);
        columns[index] += i64::from(number);
        if let Some(bits) = seen.get_mut(number as usize / 32) {
            *bits |= 1 << (number & 31);
        }
        index += 1;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(cells: [i32; 9]) -> Faults {
        Grid { n: 3, cells: cells.into() }.faults()
    }

    #[test]
    fn a_misprint_is_traced_to_its_lines() {
        assert_eq!(faults([4, 9, 2, 3, 5, 7, 8, 1, 6]), Faults::default());
        let misprint = faults([4, 9, 3, 3, 5, 7, 8, 1, 6]);
        assert_eq!(
            misprint.lines,
            [(Line::Row(0), 16), (Line::Column(2), 16), (Line::RisingDiagonal, 16)]
        );
        assert_eq!(misprint.missing, [2]);
    }

    #[test]
    fn equal_sums_are_not_enough() {
        let fives = faults([5; 9]);
        assert_eq!(fives.lines, []);
        assert_eq!(fives.missing, [1, 2, 3, 4, 6, 7, 8, 9]);
    }

    #[test]
    fn diagonals_count() {
        let rows_rotated = faults([3, 5, 7, 8, 1, 6, 4, 9, 2]);
        assert_eq!(rows_rotated.lines, [(Line::FallingDiagonal, 6), (Line::RisingDiagonal, 12)]);
    }
}
