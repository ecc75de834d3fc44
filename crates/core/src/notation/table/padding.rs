//! Drops the empty rows and columns round a board, without mistaking a puzzle's blanks for them.

use super::sums::{cells_of, is_finished};
use super::{Row, TextTable};
use crate::text::message;

impl TextTable {
    /// Drops empty rows and columns at the edges, except those that are needed to make a square.
    pub fn drop_padding(&mut self) {
        let first_filled = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty());
        let last_filled = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty());
        let indent = self.rows.iter().filter_map(first_filled).min().unwrap_or(0);
        let end = self.rows.iter().filter_map(last_filled).max().unwrap_or(0) + 1;

        let mut tight = self.clone();
        tight.rows.retain(|row| !row.is_empty());
        tight.keep_columns(indent, end);
        // A board with no gaps, or none but the corner of its labels, needs no empty line.
        let gaps = tight.cells().filter(|cell| cell.is_empty()).count();
        let is_whole = gaps <= 1 && tight.cells().count() >= 4;
        let before = (self.rows.len(), self.width());
        // In a square, empty edges are the blanks of a puzzle unless a finished board lies within.
        let holds_a_board =
            || tight.is_square() && tight.rows.len() > 2 && is_finished(cells_of(&tight.rows));
        if is_whole && (!self.is_square() || holds_a_board()) {
            *self = tight;
        } else {
            if gaps > 1 {
                self.lengthen_short_rows();
            }
            self.trim_to_square(indent, end);
        }
        if before != (self.rows.len(), self.width()) {
            self.note(message!("note-padding"));
        }
    }

    /// Restores the final blanks of short rows, which are lost when an editor strips the tabs at
    /// the end of a line. If any row still ends in a blank, nothing was stripped and nothing is
    /// restored.
    fn lengthen_short_rows(&mut self) {
        let widest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_stripped = self
            .rows
            .iter()
            .all(|row| row.is_empty() || row.cells.last().is_some_and(|last| !last.is_empty()));
        if is_stripped
            && self.rows.len() >= widest
            && self.rows.iter().any(|row| row.cells.len() < widest)
        {
            self.rows.iter_mut().for_each(|row| row.cells.resize(widest, String::new()));
            self.note(message!("note-short-rows"));
        }
    }

    /// Drops only as many empty rows and columns as make the table square, from the bottom and the
    /// right first. The filled columns are `indent..end`.
    fn trim_to_square(&mut self, indent: usize, end: usize) {
        let mut spare = self.rows.len().saturating_sub(self.width());
        while spare > 0 && self.rows.pop_if(|row| row.is_empty()).is_some() {
            spare -= 1;
        }
        let leading = self.rows.iter().take(spare).take_while(|row| row.is_empty()).count();
        self.rows.drain(..leading);
        let end = end.max(self.rows.len());
        self.keep_columns((end - self.rows.len()).min(indent), end);
    }

    fn keep_columns(&mut self, start: usize, end: usize) {
        for row in &mut self.rows {
            row.cells.truncate(end);
            row.cells.drain(..start.min(row.cells.len()));
        }
    }
}
