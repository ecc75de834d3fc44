//! The solver that finishes a partly filled board of queens.
//!
//! It backtracks, and always branches on the empty row or column with the fewest safe squares, so
//! that forced moves and dead ends show early. A complete search can prove that there is one
//! solution or none. A second search takes turns with it, and keeps restarting in a new random
//! order, which finds a solution on a large board much sooner.

use zongheng_core::search::{Backtrack, Decision, Problem, Restarts, Search};

use super::{Line, Queen, Safety};

/// Returns a search that gives up after `patience` units of effort. The board must have no clash.
/// In the search's decisions, a slot is an x and its value is a y.
pub(crate) fn search(safety: &Safety, seed: u64, patience: i64) -> Search {
    let backtrack = |seed| Backtrack::new(Box::new(safety.clone()), seed);
    // The first run gets enough effort to fill the board a few times over.
    let first_run = 8 * i64::from(safety.n - safety.queens).pow(3);
    Search::new(backtrack(seed), Box::new(Restarts::new(backtrack(!seed), first_run)), patience)
}

impl Safety {
    /// Returns the empty column or row with the fewest safe squares, and those squares. Returns
    /// `None` for a full board.
    pub(super) fn tightest_line(&self) -> Option<(Line, Vec<Queen>)> {
        let [xs, ys] = self.open_lines();
        let (mut in_column, mut in_row) = (vec![0; xs.len()], vec![0; ys.len()]);
        for (&x, in_column) in xs.iter().zip(&mut in_column) {
            for (&y, in_row) in ys.iter().zip(&mut in_row) {
                let safe = u32::from(self.is_safe(Queen::new(x, y)));
                *in_column += safe;
                *in_row += safe;
            }
        }
        let columns = xs.iter().map(|&x| Line::Column(x)).zip(in_column);
        let rows = ys.iter().map(|&y| Line::Row(y)).zip(in_row);
        let (line, _) = columns.chain(rows).min_by_key(|&(_, safe)| safe)?;
        Some((line, self.safe_squares(line)))
    }

    /// Returns the squares of a line on which a queen could be added.
    pub(super) fn safe_squares(&self, line: Line) -> Vec<Queen> {
        line.squares(self.n).filter(|&square| self.is_safe(square)).collect()
    }
}

impl Problem for Safety {
    fn slots(&self) -> usize {
        self.n as usize + 1
    }

    fn is_solved(&self) -> bool {
        self.queens == self.n
    }

    fn branch(&mut self, choices: &mut Vec<Decision>) -> i64 {
        let squares = self.tightest_line().map(|(_, squares)| squares).unwrap_or_default();
        choices.extend(
            squares.into_iter().map(|Queen { x, y }| Decision { slot: x as u32, value: y as u32 }),
        );
        (3 * (self.n - self.queens).pow(2) + 8 * self.n + 200).into()
    }

    fn make(&mut self, choice: Decision) {
        self.add(Queen::new(choice.slot as i32, choice.value as i32));
    }

    fn unmake(&mut self, choice: Decision) {
        self.remove(Queen::new(choice.slot as i32, choice.value as i32));
    }
}
