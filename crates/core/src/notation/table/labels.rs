//! Drops the labels of a table's rows and columns, and a first line that only gives the size.

use super::{Row, TextTable, is_word};
use crate::notation::numbers::parse;
use crate::text::message;

/// The number of lines of labels on each side of a table, which is 0 or 1.
#[derive(Clone, Copy)]
struct Margins {
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl TextTable {
    /// Drops the labels of rows and columns, if what is left is a square or a square with its
    /// totals. The labels are taken from as few sides as will do.
    pub fn drop_labels(&mut self) {
        self.drop_size_line();
        let margins = |sides: usize| Margins {
            top: sides & 1,
            bottom: sides >> 1 & 1,
            left: sides >> 2 & 1,
            right: sides >> 3,
        };
        let within = (1..16).map(margins).filter_map(|margins| self.within(margins));
        let with_sums = || within.clone().find(|table| table.clone().drop_sums());
        if let Some(table) = within.clone().find(Self::is_square).or_else(with_sums) {
            self.rows = table.rows;
            self.note(message!("note-labels"));
        }
    }

    /// Drops a leading number that equals the size of the board after it, as programs print.
    fn drop_size_line(&mut self) {
        let Some((first, rest)) = self.rows.split_first() else { return };
        let Some(n) = first.cells.iter().find_map(|cell| cell.parse::<usize>().ok()) else {
            return;
        };
        let (line, count) = (first.line, self.cells().count());
        let is_alone = first.filled() <= 2
            && first.cells.iter().all(|cell| cell.is_empty() || cell.parse() == Ok(n));
        let is_wide = |row: &Row| row.cells.len() > 1 || row.cells.concat().chars().count() == n;
        let fills_square = |cells: usize| n.checked_mul(n) == Some(cells);
        let is_size_of_rest =
            rest.len() == n && rest.iter().all(is_wide) || fills_square(count - first.cells.len());
        if n <= 2 || self.is_square() {
            return;
        } else if is_alone && is_size_of_rest {
            self.rows.remove(0);
        } else if rest.is_empty() && first.cells[0].parse() == Ok(n) && fills_square(count - 1) {
            self.rows[0].cells.remove(0);
        } else {
            return;
        }
        self.note(message!("note-size-line", line, n));
    }

    /// Returns the table inside the margins, or `None` if the margins hold anything but labels.
    fn within(&self, Margins { top, bottom, left, right }: Margins) -> Option<Self> {
        let height = self.rows.len().checked_sub(top + bottom).filter(|&height| height > 1)?;
        let body = &self.rows[top..top + height];
        let n =
            body[0].cells.len().checked_sub(left + right).filter(|n| n.abs_diff(height) <= 1)?;
        let labels_columns = |row: &Row| match &row.cells[..] {
            [corner, labels @ ..] if left == 1 && labels.len() == n + right => {
                // A dot is a blank, as the app itself writes one.
                corner != "." && parse(corner).is_err() && counts_up(&labels[..n])
            }
            labels => labels.len() == n && counts_up(labels),
        };
        let labels_rows = |column: usize| {
            let cells: Vec<_> = body.iter().map(|row| row.cells[column].clone()).collect();
            let are_bullets = !self.is_square()
                && ["-", "*", "•"].iter().any(|bullet| cells.iter().all(|cell| cell == bullet));
            counts_up(&cells) || are_bullets || cells.iter().all(|cell| is_name(cell))
        };
        let fits = body.iter().all(|row| row.cells.len() == left + n + right)
            && (top == 0 || labels_columns(&self.rows[0]))
            && (bottom == 0 || labels_columns(&self.rows[top + height]))
            && (left == 0 || labels_rows(0))
            && (right == 0 || labels_rows(left + n));
        fits.then(|| {
            let inside =
                |row: &Row| Row { line: row.line, cells: row.cells[left..left + n].into() };
            Self::new(body.iter().map(inside).collect())
        })
    }
}

/// Returns whether a cell is a word, or a name such as `R1`.
fn is_name(cell: &str) -> bool {
    is_word(cell) || cell.len() > 1 && cell.starts_with(char::is_alphabetic) && parse(cell).is_err()
}

/// Returns whether cells count like labels: 0, 1, 2 or 1, 2, 3 or a, b, c, or the same backwards.
/// The last cell may be a word such as "Total".
fn counts_up(cells: &[String]) -> bool {
    let cells = match cells {
        [counted @ .., last] if is_word(last) => counted,
        _ => cells,
    };
    let rank = |cell: &String| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => cell.trim_end_matches([':', '.', ')']).parse().ok(),
    };
    cells.iter().map(rank).collect::<Option<Vec<_>>>().is_some_and(|ranks| {
        let count = ranks.len();
        let runs = |first: usize| {
            ranks.iter().copied().eq(first..first + count)
                || ranks.iter().rev().copied().eq(first..first + count)
        };
        count > 1 && (runs(0) || runs(1))
    })
}
