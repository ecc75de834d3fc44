//! Rows of cells, and the stripping of what is round a board: titles, padding and labels.

use super::numbers::parse;
use super::unreadable;
use crate::Refusal;
use crate::text::{Message, message};

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// The line of the text that it starts on, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub notes: Vec<Message>,
}

/// Whether a cell is prose, as opposed to a number or a sign.
pub(super) fn is_word(cell: &str) -> bool {
    const BLANKS: [&str; 12] = [
        "nan", "null", "none", "na", "n/a", "#n/a", "nil", "square", "box", "true", "false", "皇后",
    ];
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
        && !is_picture()
        && !are_numerals()
        && parse(cell).is_err()
}

/// Whether cells count up like labels: 0, 1, 2 or 1, 2, 3 or a, b, c, or the same backwards.
fn counts_up<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let rank = |cell: &String| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_lowercase() - b'a') + 1)
        }
        _ => cell.trim_end_matches([':', '.', ')']).parse().ok(),
    };
    cells.map(rank).collect::<Option<Vec<_>>>().is_some_and(|ranks| {
        let count = ranks.len();
        let runs = |first: usize| {
            ranks.iter().copied().eq(first..first + count)
                || ranks.iter().rev().copied().eq(first..first + count)
        };
        count > 1 && (runs(0) || runs(1))
    })
}

impl Row {
    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    /// `widest` is the most cells that a row of data fills, and `has_numbers` whether such a row is all numbers.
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

    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

impl Table {
    pub const fn new(rows: Vec<Row>) -> Self {
        Self { rows, notes: Vec::new() }
    }

    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// The number of cells that most rows have; of two, the larger.
    pub fn width(&self) -> usize {
        let mut counts =
            vec![0; self.rows.iter().map(|row| row.cells.len() + 1).max().unwrap_or(1)];
        self.rows.iter().for_each(|row| counts[row.cells.len()] += 1);
        (0..counts.len()).max_by_key(|&width| counts[width]).unwrap_or(0)
    }

    pub fn is_square(&self) -> bool {
        self.rows.iter().all(|row| row.cells.len() == self.rows.len())
    }

    pub fn cells(&self) -> impl Iterator<Item = &String> + Clone {
        self.rows.iter().flat_map(|row| &row.cells)
    }

    /// Drops the lines of prose. They may cut the rest into blocks: the parts of one wide board,
    /// or several boards, of which the first is kept.
    pub fn drop_prose(&mut self) {
        let widest =
            self.rows.iter().filter(|row| !row.cells.iter().skip(1).any(|cell| is_word(cell)));
        let widest = widest.map(Row::filled).max().unwrap_or(0);
        let has_numbers = self
            .rows
            .iter()
            .any(|row| row.filled() == widest && row.cells.iter().all(|cell| parse(cell).is_ok()));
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

    /// Drops empty rows and columns at the edges, as far as they are not cells of a square.
    pub fn drop_padding(&mut self) {
        let mut tight = self.clone();
        tight.rows.retain(|row| !row.is_empty());
        let filled = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty());
        let indent = tight.rows.iter().filter_map(filled).min().unwrap_or(0);
        let end = tight
            .rows
            .iter()
            .filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty()))
            .max()
            .unwrap_or(0);
        for row in &mut tight.rows {
            row.cells.truncate(end + 1);
            row.cells.drain(..indent);
        }
        let gaps = tight.cells().filter(|cell| cell.is_empty()).count();
        // A board with no gaps, or none but the corners of its labels, needs no empty line.
        if gaps <= 1
            && tight.cells().count() >= 4
            && (tight.rows.len() > 2 && tight.is_square() || !self.is_square())
        {
            if self.is_square() && tight.rows.len() < self.rows.len() {
                tight.note(message!("note-padding"));
            }
            *self = tight;
            return;
        }

        let before = (self.rows.len(), self.width());
        let widest = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if gaps > 1
            && self.rows.iter().any(|row| row.cells.len() < widest)
            && self.rows.len() >= widest
            && widest <= 201
        {
            self.rows.iter_mut().for_each(|row| row.cells.resize(widest, String::new()));
            self.note(message!("note-short-rows"));
        }
        let mut spare = self.rows.len().saturating_sub(self.width());
        while spare > 0 && self.rows.pop_if(|row| row.is_empty()).is_some() {
            spare -= 1;
        }
        let leading = self.rows.iter().take(spare).take_while(|row| row.is_empty()).count();
        self.rows.drain(..leading);
        let width = self.rows.len().max(end + 1);
        self.rows.iter_mut().for_each(|row| row.cells.truncate(width));
        let leading = self.width().saturating_sub(self.rows.len()).min(indent);
        self.rows.iter_mut().for_each(|row| drop(row.cells.drain(..leading.min(row.cells.len()))));
        if before != (self.rows.len(), self.width()) {
            self.note(message!("note-padding"));
        }
    }

    /// Drops a line that gives the size, and rows and columns of labels, if a square is then left.
    pub fn drop_labels(&mut self) {
        let Some((first, rest)) = self.rows.split_first() else { return };
        let size = rest.len().to_string();
        if (1..=2).contains(&first.filled())
            && !self.is_square()
            && rest.len() > 2
            && first.cells.iter().all(|cell| cell.is_empty() || *cell == size)
        {
            let line = self.rows.remove(0).line;
            self.note(message!("note-size-line", line));
        }
        // The least that leaves a square, but a square with labels on two sides is a smaller one.
        for [top, bottom, left, right] in
            (1..16).map(|sides: usize| [1, 2, 4, 8].map(|side| usize::from(sides & side != 0)))
        {
            let Some(n) = self.rows.len().checked_sub(top + bottom).filter(|&n| n > 1) else {
                continue;
            };
            let body = &self.rows[top..top + n];
            let labels_columns = |row: &Row| {
                let has_corner = row.cells.len() == left + n + right && left == 1;
                let is_corner = |cell: &String| cell.is_empty() || parse(cell).is_err();
                (row.cells.len() == n || has_corner && is_corner(&row.cells[0]))
                    && counts_up(row.cells.iter().skip(usize::from(has_corner)).take(n))
            };
            let labels_rows = |place: usize| {
                let cells = body.iter().map(move |row| &row.cells[place]);
                counts_up(cells.clone())
                    || !self.is_square()
                        && cells.clone().all(|cell| {
                            ["-", "*", "•"].contains(&cell.as_str())
                                && *cell == body[0].cells[place]
                        })
                    || cells.clone().all(|cell| {
                        is_word(cell)
                            || cell.len() > 1
                                && cell.starts_with(char::is_alphabetic)
                                && parse(cell).is_err()
                    })
            };
            let fits = body.iter().all(|row| row.cells.len() == left + n + right)
                && (top == 0 || labels_columns(&self.rows[0]))
                && (bottom == 0 || labels_columns(&self.rows[top + n]))
                && (left == 0 || labels_rows(0))
                && (right == 0 || labels_rows(left + n));
            if fits {
                self.rows = body
                    .iter()
                    .map(|row| Row { line: row.line, cells: row.cells[left..left + n].into() })
                    .collect();
                self.note(message!("note-labels"));
                return;
            }
        }
    }

    /// Where each row is one run of as many characters as there are rows, each is a cell.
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

    /// Names the first row that keeps the table from being a square.
    pub fn require_square(&self) -> Result<(), Refusal> {
        let (rows, width) = (self.rows.len(), self.width());
        match self.rows.iter().zip(1_usize..).find(|(row, _)| row.cells.len() != width) {
            Some((odd, row)) => Err(unreadable(message!(
                "read-ragged",
                line = odd.line,
                row,
                count = odd.cells.len(),
                width
            ))),
            None if rows != width => {
                Err(unreadable(message!("read-not-square", line = self.rows[0].line, rows, width)))
            }
            None => Ok(()),
        }
    }
}
