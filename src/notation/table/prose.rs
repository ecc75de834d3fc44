//! Titles and other words round a board.

use super::{Row, Table, is_word};
use crate::notation::numbers::parse;
use crate::text::message;

impl Row {
    /// `widest` is the most cells that a row of data fills, and `has_numbers` whether such a row is all numbers and blanks.
    fn is_prose(&self, widest: usize, has_numbers: bool) -> bool {
        let (words, filled) =
            (self.cells.iter().filter(|cell| is_word(cell)).count(), self.filled());
        let states_size = self.cells.iter().any(|cell| cell.contains(['=', '×']) && cell.len() > 2)
            || matches!(&self.cells[..], [_, sign, _] if sign == "=");
        let is_heading = self.cells.last().is_some_and(|last| last.ends_with(':'));
        // One word in a row of the right length is a slip, and one that opens a row may be its label.
        let is_slip = words == 1 && filled == widest && filled > 1 && has_numbers;
        let is_labelled = words == 1 && is_word(&self.cells[0]) && filled >= widest.max(3);
        states_size || words > 0 && (is_heading || !is_slip && !is_labelled)
    }
}

impl Table {
    /// Drops the lines of prose. They may cut the rest into blocks: the parts of one wide board,
    /// or several boards, of which the first is kept.
    pub fn drop_prose(&mut self) {
        let widest =
            self.rows.iter().filter(|row| !row.cells.iter().skip(1).any(|cell| is_word(cell)));
        let widest = widest.map(Row::filled).max().unwrap_or(0);
        let is_number_or_blank = |cell: &String| cell.is_empty() || parse(cell).is_ok();
        let has_numbers = self
            .rows
            .iter()
            .any(|row| row.filled() == widest && row.cells.iter().all(is_number_or_blank));
        let is_prose = |row: &Row| row.is_prose(widest, has_numbers);
        let Some(line) = self.rows.iter().find(|row| is_prose(row)).map(|row| row.line) else {
            return;
        };
        let is_block = |block: &&[Row]| block.iter().any(|row| !row.is_empty());
        let mut blocks: Vec<Self> = self
            .rows
            .split(is_prose)
            .filter(is_block)
            .map(|block| Self::new(block.into()))
            .collect();
        self.note(message!("note-prose", line));

        let height = blocks.first().map_or(0, |block| block.rows.len());
        let is_one_wide_board = blocks.iter().all(|block| block.rows.len() == height)
            && blocks.iter().map(Self::width).sum::<usize>() == height;
        if blocks.len() > 1 && is_one_wide_board {
            self.rows = blocks.remove(0).rows;
            for (row, more) in
                blocks.into_iter().flat_map(|block| block.rows.into_iter().enumerate())
            {
                self.rows[row].cells.extend(more.cells);
            }
            self.note(message!("note-joined"));
        } else if blocks.len() > 1
            && height > 1
            && (blocks[0].is_square() || blocks[0].split_runs())
        {
            self.rows = blocks.remove(0).rows;
            self.note(message!("note-first-board"));
        } else {
            self.rows = blocks.into_iter().flat_map(|block| block.rows).collect();
        }
    }
}
