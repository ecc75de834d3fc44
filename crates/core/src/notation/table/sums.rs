//! Totals at the ends of rows and columns.

use super::{Row, TextTable};
use crate::notation::numbers::parse;
use crate::number::Number;
use crate::text::message;

impl TextTable {
    /// Drops a last column of row sums and a last row of column sums, if a square is then left.
    /// Cells such as `=` that would lead to a sum are dropped in any case.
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
        self.margin_sum = margin.filter(is_throughout).and_then(|sum| parse(sum).ok());
        self.rows.truncate(n);
        self.rows.iter_mut().for_each(|row| row.cells.truncate(n));
        self.note(message!("note-sums"));
        true
    }

    fn order_within_sums(&self, (extra_rows, extra_columns): (usize, usize)) -> Option<usize> {
        let n = self.rows.len().checked_sub(extra_rows).filter(|&n| n > 2)?;
        let body = &self.rows[..n];
        if body.iter().any(|row| row.cells.len() != n + extra_columns) {
            return None;
        }
        let column = |column| self.rows.iter().map(move |row| row.cells.get(column));
        let all_add_up = (extra_columns == 0
            || body.iter().all(|row| adds_up(row.cells.iter().map(Some))))
            && (extra_rows == 0 || (0..n).map(column).all(adds_up));

        // A pupil may write the sum that was meant beside a line that misses it, or is not full.
        let below = self.rows[n..].iter().flat_map(|row| &row.cells);
        let below = below.enumerate().filter(|(place, cell)| *place < n || !cell.is_empty());
        let mut margin =
            body.iter().filter_map(|row| row.cells.get(n)).chain(below.map(|(_, cell)| cell));
        let states_one_sum = margin.next().is_some_and(|sum| {
            let is_inside = body.iter().any(|row| row.cells[..n].contains(sum));
            parse(sum).is_ok_and(|sum| !sum.is_zero())
                && !is_inside
                && margin.all(|cell| cell == sum)
        });
        (all_add_up || states_one_sum).then_some(n)
    }
}

/// Whether the last cell is the sum of the others. Nothing but zeros is a line of blanks.
fn adds_up<'a>(cells: impl Iterator<Item = Option<&'a String>>) -> bool {
    let numbers: Option<Vec<_>> =
        cells.map(|cell| parse(cell?.trim_start_matches('=')).ok()).collect();
    numbers.as_ref().and_then(|numbers| numbers.split_last()).is_some_and(|(&last, parts)| {
        total(parts.iter().copied().map(Some)) == Some(last)
            && parts.iter().any(|part| !part.is_zero())
    })
}

fn total(mut numbers: impl Iterator<Item = Option<Number>>) -> Option<Number> {
    numbers.try_fold(Number::default(), |sum, number| sum.plus(number?))
}

/// Whether rows of cells look like a whole board by themselves: a picture, or numbers with one sum.
pub(super) fn is_finished<'a>(rows: impl Iterator<Item = &'a [String]> + Clone) -> bool {
    let is_sign =
        |cell: &String| parse(cell).map_or(true, |number| matches!(number.whole(), Some(0 | 1)));
    has_one_sum(rows.clone()) || rows.flatten().all(is_sign)
}

pub(super) fn has_one_sum<'a>(rows: impl Iterator<Item = &'a [String]>) -> bool {
    let mut sums = rows.map(|row| total(row.iter().map(|cell| parse(cell).ok())));
    sums.next().flatten().is_some_and(|first| sums.all(|sum| sum == Some(first)))
}

pub(super) fn cells_of(rows: &[Row]) -> impl Iterator<Item = &[String]> + Clone {
    rows.iter().map(|row| &row.cells[..])
}
