//! Finds the first board in a table that holds several.

use super::sums::{cells_of, has_one_sum, is_finished};
use super::{Row, TextTable};
use crate::text::message;

impl TextTable {
    /// Keeps the first of several boards: one above the other, side by side, or one to a line.
    pub fn keep_first_board(&mut self) {
        if self.is_board() {
            return;
        }
        let parts = [self.above_a_break(), self.left_of_a_break(), self.finished_opening()];
        let is_board = |rows: &Vec<Row>| Self::new(rows.clone()).is_board();
        let first =
            parts.into_iter().flatten().find(is_board).or_else(|| self.finished_first_line());
        if let Some(rows) = first {
            self.rows = rows;
            self.note(message!("note-first-board"));
        }
    }

    /// Returns whether the later stages would leave a square.
    fn is_board(&self) -> bool {
        let mut table = self.clone();
        table.drop_padding();
        table.drop_labels();
        table.split_runs();
        table.drop_sums();
        table.rows.len() > 1 && table.is_square()
    }

    /// Returns the rows above the first break. A break is a gap between lines that is wider than
    /// the gap before it, or an empty row that follows enough rows for a square.
    fn above_a_break(&self) -> Option<Vec<Row>> {
        let rows = &self.rows[..];
        let gap = |row: usize| rows[row].line.saturating_sub(rows[row - 1].line);
        let is_break = |&row: &usize| {
            gap(row) > gap(row - 1) || rows[row].is_empty() && row >= rows[0].cells.len()
        };
        let end = (2..rows.len().saturating_sub(1)).find(is_break)?;
        (rows[end..].iter().filter(|row| !row.is_empty()).count() > 1).then(|| rows[..end].into())
    }

    /// Returns the leftmost square of boards that stand side by side. If no empty column follows
    /// that square, its rows must have equal sums.
    fn left_of_a_break(&self) -> Option<Vec<Row>> {
        let n = self.rows.len();
        let part = |row: &Row| Some(Row { line: row.line, cells: row.cells.get(..n)?.into() });
        let left: Vec<_> = self.rows.iter().map(part).collect::<Option<_>>()?;
        let has_gap =
            self.rows.iter().all(|row| row.cells.len() > 2 * n && row.cells[n].is_empty());
        let is_several = |row: &Row| row.cells.len() > n && row.cells.len().is_multiple_of(n);
        let is_whole = || n > 2 && self.rows.iter().all(is_several) && has_one_sum(cells_of(&left));
        (has_gap || is_whole()).then_some(left)
    }

    /// Returns the top square of boards with nothing between them, if that square looks finished.
    fn finished_opening(&self) -> Option<Vec<Row>> {
        let n = match &self.rows.first()?.cells[..] {
            [run] => run.chars().count(),
            cells => cells.len(),
        };
        let is_several = n > 2 && self.rows.len() > n && self.rows.len().is_multiple_of(n);
        if !is_several {
            return None;
        }
        let mut first = Self::new(self.rows[..n].into());
        first.split_runs();
        is_finished(cells_of(&first.rows)).then(|| self.rows[..n].into())
    }

    /// Returns the first row, if each row lists a whole board and the first board looks finished.
    fn finished_first_line(&self) -> Option<Vec<Row>> {
        let [first, second, ..] = &self.rows[..] else { return None };
        let (count, n) = (first.cells.len(), first.cells.len().isqrt());
        let is_list = n > 2 && n * n == count && second.cells.len() == count;
        let is_numbers = first.cells.iter().any(|cell| cell.contains(['2', '3', '4']));
        (is_list && is_numbers && is_finished(first.cells.chunks(n))).then(|| vec![first.clone()])
    }
}
