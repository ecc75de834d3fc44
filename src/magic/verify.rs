//! Checks a grid against the definition alone. It shares no code with the constructions.

use super::{Grid, Line};

/// A grid of 1…n² whose lines all have one sum. Only [`Grid::verify`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MagicSquare(Grid);

impl MagicSquare {
    /// The numbers.
    pub fn grid(&self) -> &Grid {
        &self.0
    }
}

/// All that keeps a grid from being a normal magic square.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Faults {
    /// Each line that misses n(n² + 1)/2, with its sum.
    pub lines: Vec<(Line, i64)>,
    /// The numbers of 1…n² that are not there.
    pub missing: Vec<i32>,
}

impl Grid {
    /// Checks that the grid holds 1…n², and that every row, column and diagonal has the same sum.
    ///
    /// # Errors
    ///
    /// Every line with a wrong sum, and every missing number.
    pub fn verify(self) -> Result<MagicSquare, Faults> {
        let faults = self.faults();
        if faults == Faults::default() { Ok(MagicSquare(self)) } else { Err(faults) }
    }

    pub(crate) fn faults(&self) -> Faults {
        let count = self.cells.len();
        let share = (1..=count as i64).sum::<i64>() / i64::from(self.n);
        let lines = Line::all(self.n).zip(self.line_sums()).filter(|&(_, sum)| sum != share);

        let mut seen = vec![false; count + 1];
        for &number in &self.cells {
            if let Some(seen) = seen.get_mut(number as usize) {
                *seen = true;
            }
        }
        let missing = (1..=count as i32).filter(|&number| !seen[number as usize]);
        Faults { lines: lines.collect(), missing: missing.collect() }
    }

    /// In the order of [`Line::all`], from one pass in memory order.
    fn line_sums(&self) -> Vec<i64> {
        let n = self.n as usize;
        let mut sums = Vec::with_capacity(2 * n + 2);
        let mut columns = vec![0; n];
        let mut diagonals = [0; 2];
        for (index, row) in self.rows().enumerate() {
            let mut sum = 0;
            for (column, &number) in columns.iter_mut().zip(row) {
                sum += i64::from(number);
                *column += i64::from(number);
            }
            sums.push(sum);
            diagonals[0] += i64::from(row[index]);
            diagonals[1] += i64::from(row[n - 1 - index]);
        }
        sums.extend(columns.into_iter().chain(diagonals));
        sums
    }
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
