//! Drops the totals at the ends of a table's rows and columns, and tells whether a board looks
//! finished.

use super::{Row, TextTable, is_word};
use crate::notation::numbers::parse;
use crate::number::Number;
use crate::text::message;

impl TextTable {
    /// Drops a last column of row sums and a last row of column sums, if a square is then left, and
    /// returns whether it did so. Cells such as `=` that would lead to a sum are dropped in any
    /// case.
    pub fn drop_sums(&mut self) -> bool {
        for row in &mut self.rows {
            row.cells.retain(|cell| !matches!(cell.as_str(), "=" | "→" | "->"));
        }
        let margins = [(0, 1), (1, 0), (1, 1)];
        let Some(n) = margins.into_iter().find_map(|margin| self.order_within_sums(margin)) else {
            return false;
        };
        let margin = self.rows[0].cells.get(n).or_else(|| self.rows.get(n)?.cells.first());
        let is_throughout = |sum: &&String| {
            let beside = self.rows[..n].iter().filter_map(|row| row.cells.get(n));
            let below = self.rows[n..].iter().flat_map(|row| row.cells.iter().take(n));
            beside.chain(below).all(|cell| cell == *sum)
        };
        // A spreadsheet's totals of lines with blanks say nothing about the finished square.
        let is_running_total = self.has_totals(n)
            && self.rows[..n].iter().flat_map(|row| &row.cells[..n]).any(|cell| is_blank(cell));
        let margin = margin.filter(is_throughout).filter(|_| !is_running_total);
        self.margin_sum = margin.and_then(|sum| parse(sum).ok());
        self.rows.truncate(n);
        self.rows.iter_mut().for_each(|row| row.cells.truncate(n));
        self.note(message!("note-sums"));
        true
    }

    /// Returns the size of the square that is left without the given extra rows and columns, if
    /// those hold the lines' totals or state one sum throughout.
    fn order_within_sums(&self, (extra_rows, extra_columns): (usize, usize)) -> Option<usize> {
        let n = self.rows.len().checked_sub(extra_rows).filter(|&n| n > 2)?;
        let body = &self.rows[..n];
        if body.iter().any(|row| row.cells.len() != n + extra_columns) {
            return None;
        }

        // A pupil may write the sum that was meant beside a line that misses it, or is not full.
        let below = self.rows[n..].iter().flat_map(|row| &row.cells);
        let below = below.enumerate().filter(|(column, cell)| *column < n || !cell.is_empty());
        let mut margin =
            body.iter().filter_map(|row| row.cells.get(n)).chain(below.map(|(_, cell)| cell));
        let states_one_sum = margin.next().is_some_and(|sum| {
            let is_inside = body.iter().any(|row| row.cells[..n].contains(sum));
            parse(sum).is_ok_and(|sum| !sum.is_zero())
                && !is_inside
                && margin.all(|cell| cell == sum)
        });
        (self.has_totals(n) || states_one_sum).then_some(n)
    }

    /// Returns whether each margin of the top left `n` × `n` cells holds the totals of its lines.
    fn has_totals(&self, n: usize) -> bool {
        let body = &self.rows[..n];
        let rows = body.iter().filter(|row| row.cells.len() > n);
        let rows = rows.map(|row| row.cells.iter().collect());
        let columns = (0..n).filter(|_| self.rows.len() > n);
        let columns =
            columns.map(|column| self.rows.iter().map(|row| row.cells.get(column)).collect());
        let Some(lines) = rows.map(Some).chain(columns).collect::<Option<Vec<Vec<_>>>>() else {
            return false;
        };
        // A spreadsheet may hide the 0 beside an empty line, and more lines must then agree.
        let (empty, filled): (Vec<_>, Vec<_>) =
            lines.iter().partition(|line| line.iter().all(|cell| is_blank(cell)));
        // A board of nothing but zeros is a board of blanks, and its last line is not a total.
        let has_number = |row: &Row| {
            row.cells[..n].iter().any(|cell| parse(cell).is_ok_and(|number| !number.is_zero()))
        };
        (empty.is_empty() || filled.len() > n)
            && filled.iter().all(|line| adds_up(line))
            && body.iter().any(has_number)
    }
}

/// Returns whether the last cell is the sum of the others. Blanks count as 0, as in a spreadsheet.
fn adds_up(line: &[&String]) -> bool {
    line.split_last().is_some_and(|(last, parts)| {
        let numbers = parts.iter().filter(|cell| !is_blank(cell)).map(|cell| parse(cell).ok());
        total(numbers).is_some_and(|sum| parse(last.trim_start_matches('=')) == Ok(sum))
    })
}

/// Returns whether a cell is empty, or has only a letter or a symbol such as `?`.
fn is_blank(cell: &str) -> bool {
    !cell.contains(char::is_numeric) && !is_word(cell) && parse(cell).is_err()
}

/// Adds up numbers. Returns `None` if one is missing or the sum is too large.
fn total(mut numbers: impl Iterator<Item = Option<Number>>) -> Option<Number> {
    numbers.try_fold(Number::default(), |sum, number| sum.plus(number?))
}

/// Returns whether rows of cells look like a whole board: either a picture in symbols, zeros and
/// ones, or numbers with the same sum in every row.
pub(super) fn is_finished<'a>(rows: impl Iterator<Item = &'a [String]> + Clone) -> bool {
    let is_symbol =
        |cell: &String| parse(cell).map_or(true, |number| matches!(number.whole(), Some(0 | 1)));
    has_one_sum(rows.clone()) || rows.flatten().all(is_symbol)
}

/// Returns whether every row is all numbers, and all rows have the same sum.
pub(super) fn has_one_sum<'a>(rows: impl Iterator<Item = &'a [String]>) -> bool {
    let mut sums = rows.map(|row| total(row.iter().map(|cell| parse(cell).ok())));
    sums.next().flatten().is_some_and(|first| sums.all(|sum| sum == Some(first)))
}

/// Returns the cells of each row, in the form that [`is_finished`] takes.
pub(super) fn cells_of(rows: &[Row]) -> impl Iterator<Item = &[String]> + Clone {
    rows.iter().map(|row| &row.cells[..])
}
