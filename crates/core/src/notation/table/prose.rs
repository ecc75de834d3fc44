//! Drops titles, instructions and other lines of words from a table.

use super::{Row, TextTable, is_formula, is_word};
use crate::notation::numbers::parse;
use crate::notation::size::stated_size;
use crate::text::message;

/// A summary of a table's rows of data, against which a row that may be prose is compared.
#[derive(Clone, Copy)]
struct DataRows {
    /// The largest number of filled cells in a row of data.
    widest: usize,
    /// Whether some row of that length holds only numbers and empty cells.
    has_numbers: bool,
    /// The length of the rows that open with a word and hold data, if there are several.
    labelled_width: Option<usize>,
}

impl Row {
    /// Returns whether the first cell is the row's only word.
    fn has_label(&self) -> bool {
        matches!(&self.cells[..], [label, rest @ ..] if is_word(label) && !rest.iter().any(|cell| is_word(cell)))
    }

    /// Returns whether the row is words or a stated size, and not a row of the board.
    fn is_prose(
        &self,
        is_first: bool,
        DataRows { widest, has_numbers, labelled_width }: DataRows,
    ) -> bool {
        let (words, filled) =
            (self.cells.iter().filter(|cell| is_word(cell)).count(), self.filled());
        let states_size = self.cells.iter().any(|cell| {
            cell.contains(['=', '×']) && cell.len() > 2 && !(filled > 2 && is_formula(cell))
        }) || matches!(&self.cells[..], [_, symbol, _] if symbol == "=")
            || words > 0 && stated_size(&self.cells.join(" ")).is_some();
        let is_heading = self.cells.last().is_some_and(|last| last.ends_with([':', '=']));
        // One word in a row of the right length is a typing mistake, and a word that opens a row
        // may be its label.
        let is_slip = words == 1 && filled == widest && filled > 1 && has_numbers;
        let is_like_the_labelled =
            labelled_width == Some(self.cells.len()) && (filled > 1 || !is_first);
        let is_labelled = self.has_label() && (filled >= widest.max(3) || is_like_the_labelled);
        states_size || words > 0 && (is_heading || !is_slip && !is_labelled)
    }
}

impl TextTable {
    /// Drops the lines of prose. If the blocks between them are the columns of one wide board, as
    /// MATLAB prints it, the blocks are joined side by side.
    pub fn drop_prose(&mut self) {
        let widest =
            self.rows.iter().filter(|row| !row.cells.iter().skip(1).any(|cell| is_word(cell)));
        let widest = widest.map(Row::filled).max().unwrap_or(0);
        let is_number_or_blank = |cell: &String| cell.is_empty() || parse(cell).is_ok();
        let has_numbers = self
            .rows
            .iter()
            .any(|row| row.filled() == widest && row.cells.iter().all(is_number_or_blank));
        let is_labelled = |row: &&Row| row.has_label() && row.filled() > 1 && row.cells.len() > 3;
        let labelled = Self::new(self.rows.iter().filter(is_labelled).cloned().collect());
        let labelled_width = (labelled.rows.len() > 1).then(|| labelled.width());
        let (data, first_line) = (
            DataRows { widest, has_numbers, labelled_width },
            self.rows.first().map(|row| row.line),
        );
        let is_prose = |row: &Row| row.is_prose(Some(row.line) == first_line, data);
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
            && blocks.iter().map(Self::width).sum::<usize>() == height
            && blocks.iter().all(|block| block.rows.is_sorted_by(|one, next| one.line < next.line));
        if blocks.len() > 1 && is_one_wide_board {
            self.rows = blocks.remove(0).rows;
            for (row, more) in
                blocks.into_iter().flat_map(|block| block.rows.into_iter().enumerate())
            {
                self.rows[row].cells.extend(more.cells);
            }
            self.note(message!("note-joined"));
        } else {
            self.rows = blocks.into_iter().flat_map(|block| block.rows).collect();
        }
    }
}
