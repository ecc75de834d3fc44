//! Defines the table of text cells that the reader's middle stages work on.
//!
//! Each submodule adds a method that drops one kind of thing round a board: prose, further boards,
//! empty padding, labels or totals. A puzzle's reader calls the methods that it needs.

mod labels;
mod padding;
mod prose;
mod several;
mod sums;

use super::numbers::parse;
use super::{UNREADABLE_FORMULA, unreadable};
use crate::Refusal;
use crate::number::Number;
use crate::text::{Message, message};

/// One row of a [`TextTable`].
#[derive(Clone, Debug)]
pub struct Row {
    /// The line of the text on which the row starts, counted from 1.
    pub line: usize,
    /// The text of each cell, trimmed. An empty cell is an empty string.
    pub cells: Vec<String>,
}

/// A text that has been cut into rows of cells, whose meaning is not yet known.
#[derive(Clone, Debug)]
pub struct TextTable {
    /// The rows from top to bottom, which may differ in length.
    pub rows: Vec<Row>,
    /// One sentence for each guess made so far, with no repeats.
    pub notes: Vec<Message>,
    /// The sum that stood beside every line, if [`Self::drop_sums`] found one.
    pub margin_sum: Option<Number>,
}

/// Returns whether a cell is prose, as opposed to a number, a formula or a symbol for a blank.
pub fn is_word(cell: &str) -> bool {
    const BLANKS: [&str; 10] =
        ["nan", "null", "none", "na", "n/a", "#n/a", "nil", "true", "false", "皇后"];
    // These words name the sign □, and so mark a blank.
    const BOXES: [&str; 3] = ["square", "Box", "box"];
    let mut letters = cell.chars().filter(|character| character.is_alphabetic());
    let has_several = letters.next().is_some_and(|first| {
        letters.clone().next().is_some() && letters.any(|other| other != first)
    });
    let is_picture = || {
        cell.chars()
            .all(|character| !character.is_alphabetic() || "QqXxOo后後口".contains(character))
    };
    let are_numerals =
        || cell.chars().all(|character| parse(character.encode_utf8(&mut [0; 4])).is_ok());
    has_several
        && !BLANKS.contains(&cell.to_ascii_lowercase().as_str())
        && !BOXES.contains(&cell)
        && !is_picture()
        && !is_formula(cell)
        && !are_numerals()
        && parse(cell).is_err()
}

/// Returns whether a cell has single letters with arithmetic between them, as in `x+y`.
pub fn is_formula(cell: &str) -> bool {
    let mut parts =
        cell.split(|character: char| character.is_ascii_digit() || "+-*×/. ".contains(character));
    cell.contains(['+', '-', '*', '×', '/'])
        && cell.contains(|character: char| character.is_ascii_alphabetic())
        && parts.all(|part| {
            part.len() <= 1 && part.bytes().all(|character| character.is_ascii_alphabetic())
        })
}

impl Row {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// Returns the number of cells that are not empty.
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

impl TextTable {
    /// Returns a table of the given rows, with no notes.
    pub const fn new(rows: Vec<Row>) -> Self {
        Self { rows, notes: Vec::new(), margin_sum: None }
    }

    /// Records a guess, unless the same guess is already recorded.
    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Returns the most common number of cells in a row. A tie goes to the larger number.
    pub fn width(&self) -> usize {
        let mut counts =
            vec![0; self.rows.iter().map(|row| row.cells.len() + 1).max().unwrap_or(1)];
        self.rows.iter().for_each(|row| counts[row.cells.len()] += 1);
        (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
    }

    /// Returns whether every row has as many cells as there are rows.
    pub fn is_square(&self) -> bool {
        self.rows.iter().all(|row| row.cells.len() == self.rows.len())
    }

    /// Returns all the cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = &String> + Clone {
        self.rows.iter().flat_map(|row| &row.cells)
    }

    /// Makes each character a cell, if the table is a list of n strings of n characters each.
    /// Returns whether it did so.
    pub fn split_runs(&mut self) -> bool {
        let (count, characters) = (self.cells().count(), |cell: &String| cell.chars().count());
        let is_list = self.rows.len() == 1 || self.rows.len() == count;
        let is_runs = count > 1 && is_list && self.cells().all(|cell| characters(cell) == count);
        if is_runs {
            let runs =
                self.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, cell)));
            self.rows = runs
                .map(|(line, cell)| Row { line, cells: cell.chars().map(String::from).collect() })
                .collect();
        }
        is_runs
    }

    /// Refuses a table whose rows differ in length, and names the first row that is unlike most.
    pub fn require_even_rows(&self) -> Result<(), Refusal> {
        let width = self.width();
        let Some((odd, row)) =
            self.rows.iter().zip(1_usize..).find(|(row, _)| row.cells.len() != width)
        else {
            return Ok(());
        };
        Err(unreadable(message!(
            "read-ragged",
            line = odd.line,
            row,
            count = odd.cells.len(),
            width
        )))
    }

    /// Refuses a formula that could not be read, unless it stands among words.
    pub(super) fn require_readable_formulas(&self) -> Result<(), Refusal> {
        let is_unreadable = |row: &&Row| {
            row.cells.iter().any(|cell| cell.contains(UNREADABLE_FORMULA))
                && !row.cells.iter().any(|cell| is_word(cell))
        };
        match self.rows.iter().find(is_unreadable) {
            Some(row) => Err(unreadable(message!("read-formula", line = row.line))),
            None => Ok(()),
        }
    }

    /// Refuses a table that is not square, and says where or why.
    pub fn require_square(&self) -> Result<(), Refusal> {
        self.require_even_rows()?;
        let (rows, width) = (self.rows.len(), self.width());
        match self.rows.first() {
            Some(first) if rows != width => {
                Err(unreadable(message!("read-not-square", line = first.line, rows, width)))
            }
            _ => Ok(()),
        }
    }
}
