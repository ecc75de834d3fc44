//! A [`ValueTable`] that a pupil fills in herself, and in which she then rings the repeated values.
//!
//! The table holds the right values, and a [`TableWork`] holds what she has written. The table's
//! first row names the columns, so that row is given.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use crate::judgement::{TableValue, ValueTable};

/// The most columns that a table to fill in may have.
pub const MOST_COLUMNS: usize = 32;
/// The most rows that the text form of a [`TableWork`] may have.
const MOST_ROWS: usize = 3;
/// The most digits that a cell takes.
const MOST_DIGITS: usize = 3;

/// A `Blank` is a cell of the table that the pupil fills in. Blanks sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blank {
    /// The index of the row in [`ValueTable::headings`], which is at least 1.
    pub row: usize,
    /// The index of the column in [`ValueTable::columns`].
    pub column: usize,
}

impl ValueTable {
    /// Returns the cells that a pupil is to fill in, in reading order, with their right values.
    pub fn blanks(&self) -> impl Iterator<Item = (Blank, TableValue)> + Clone {
        (1..self.headings.len()).flat_map(|row| {
            self.columns.iter().enumerate().filter_map(move |(column, own)| {
                Some((Blank { row, column }, *own.values.get(row)?))
            })
        })
    }
}

/// A `TableEdit` is one thing that the pupil does to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableEdit {
    /// Moves the cursor to a blank. While she is ringing, this also rings the blank or unrings it.
    Tap(Blank),
    /// Moves the cursor this many rows down and columns right, if there is a blank there.
    Move(isize, isize),
    /// Moves the cursor to the next blank in reading order.
    Next,
    /// Types a digit or a minus sign. The first one after a move replaces the cell's entry.
    Type(char),
    /// Removes the last character of the entry under the cursor.
    Backspace,
    /// Does what a tap on the cursor's blank would do while ringing, and otherwise moves on.
    Enter,
    /// Switches between writing values and ringing repeats.
    ToggleRinging,
}

/// A `TableVerdict` is the first thing that is wrong with a pupil's table, if anything is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableVerdict {
    /// These blanks, of which there is at least one, hold wrong values.
    WrongValues(Vec<Blank>),
    /// Every entry is right, but this many blanks are still empty.
    Unfinished(usize),
    /// These values, of which there is at least one, are ringed but occur only once in their row.
    WrongRings(Vec<Blank>),
    /// Some repeated value is not ringed.
    MissedRepeat,
    /// Every value is right, and exactly the repeated values are ringed.
    Right,
}

/// A `TableWork` is what a pupil has written in a table, and where she is writing.
///
/// Its text form holds the entries and the rings. It has `;` between rows and `,` between cells,
/// and an `r` follows a ringed value.
///
/// ```
/// use zongheng_core::fill_in::{Blank, TableWork};
///
/// let work: TableWork = "2,4;3r,,-1".parse().unwrap();
/// assert_eq!(work.entry(Blank { row: 2, column: 2 }), "-1");
/// assert_eq!(work.to_string(), "2,4;3r,,-1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableWork {
    entries: BTreeMap<Blank, String>,
    rings: BTreeSet<Blank>,
    /// The blank that typing goes to.
    pub cursor: Blank,
    /// Whether the pupil can tap a value in the table to mark it as a repeat.
    pub is_ringing: bool,
    /// Whether something has been typed since the cursor last moved.
    is_typing: bool,
}

impl Default for TableWork {
    fn default() -> Self {
        Self {
            entries: BTreeMap::new(),
            rings: BTreeSet::new(),
            cursor: Blank { row: 1, column: 0 },
            is_ringing: false,
            is_typing: false,
        }
    }
}

impl TableWork {
    /// Returns what is written in a blank, which may be nothing or a lone minus sign.
    pub fn entry(&self, blank: Blank) -> &str {
        self.entries.get(&blank).map_or("", String::as_str)
    }

    fn value(&self, blank: Blank) -> Option<i32> {
        self.entry(blank).parse().ok()
    }

    /// Returns whether the pupil has ringed a blank's value as a repeat.
    pub fn is_ringed(&self, blank: Blank) -> bool {
        self.rings.contains(&blank)
    }

    /// Returns whether the pupil has ringed any value.
    pub fn has_rings(&self) -> bool {
        !self.rings.is_empty()
    }

    /// Returns whether no value has been written.
    pub fn is_empty(&self) -> bool {
        self.entries.keys().all(|&blank| self.value(blank).is_none())
    }

    /// Drops the entries for which `table` has no blank, and puts the cursor on the first blank
    /// that is empty. Call this on work that was read from text.
    pub fn fit(&mut self, table: &ValueTable) {
        let blanks: BTreeSet<_> = table.blanks().map(|(blank, _)| blank).collect();
        self.entries.retain(|blank, _| blanks.contains(blank));
        self.rings.retain(|blank| blanks.contains(blank));
        let empty = blanks.iter().find(|&&blank| self.value(blank).is_none());
        self.move_to(empty.or(blanks.first()).copied());
    }

    /// Moves the cursor, so that the next character starts a new entry.
    pub fn move_to(&mut self, blank: Option<Blank>) {
        (self.cursor, self.is_typing) = (blank.unwrap_or(self.cursor), false);
    }

    /// Applies an edit to the work on `table`.
    pub fn apply(&mut self, edit: TableEdit, table: &ValueTable) {
        let (cursor, mut blanks) = (self.cursor, table.blanks().map(|(blank, _)| blank));
        match edit {
            TableEdit::Tap(tapped) => {
                if blanks.any(|blank| blank == tapped) {
                    self.move_to(Some(tapped));
                    if self.is_ringing
                        && self.value(tapped).is_some()
                        && !self.rings.remove(&tapped)
                    {
                        self.rings.insert(tapped);
                    }
                }
            }
            TableEdit::Move(rows, columns) => {
                let wanted = (
                    cursor.row.checked_add_signed(rows),
                    cursor.column.checked_add_signed(columns),
                );
                self.move_to(blanks.find(|blank| (Some(blank.row), Some(blank.column)) == wanted));
            }
            TableEdit::Enter if self.is_ringing => self.apply(TableEdit::Tap(cursor), table),
            TableEdit::Next | TableEdit::Enter => {
                let next = blanks.clone().find(|&blank| blank > cursor);
                self.move_to(next.or(blanks.next()));
            }
            TableEdit::Type(character) => {
                let typed = if self.is_typing { self.entry(cursor) } else { "" };
                let digits = typed.trim_start_matches('-');
                match character {
                    '-' if typed.starts_with('-') => self.write(digits.into()),
                    '-' => self.write(format!("-{digits}")),
                    '0'..='9' if digits.len() < MOST_DIGITS => {
                        self.write(format!("{typed}{character}"))
                    }
                    _ => {}
                }
            }
            TableEdit::Backspace => {
                let mut entry = self.entry(cursor).to_owned();
                entry.pop();
                self.write(entry);
            }
            TableEdit::ToggleRinging => self.is_ringing ^= true,
        }
    }

    /// Replaces the entry under the cursor. A ring was about the old value, so it goes too.
    fn write(&mut self, entry: String) {
        self.entries.insert(self.cursor, entry);
        self.rings.remove(&self.cursor);
        (self.is_typing, self.is_ringing) = (true, false);
    }

    /// Compares the work with the right values and repeats of `table`.
    pub fn verdict(&self, table: &ValueTable) -> TableVerdict {
        let those = |test: &dyn Fn(Blank, TableValue) -> bool| -> Vec<Blank> {
            table
                .blanks()
                .filter(|&(blank, right)| test(blank, right))
                .map(|(blank, _)| blank)
                .collect()
        };
        let wrong = those(&|blank, right| self.value(blank).is_some_and(|own| own != right.value));
        let empty = those(&|blank, _| self.value(blank).is_none());
        let stray = those(&|blank, right| self.is_ringed(blank) && !right.is_repeated);
        if !wrong.is_empty() {
            TableVerdict::WrongValues(wrong)
        } else if !empty.is_empty() {
            TableVerdict::Unfinished(empty.len())
        } else if !stray.is_empty() {
            TableVerdict::WrongRings(stray)
        } else if table.blanks().any(|(blank, right)| right.is_repeated && !self.is_ringed(blank)) {
            TableVerdict::MissedRepeat
        } else {
            TableVerdict::Right
        }
    }
}

impl fmt::Display for TableWork {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |blank| {
            let ring = if self.is_ringed(blank) { "r" } else { "" };
            self.value(blank).map(|value| format!("{value}{ring}")).unwrap_or_default()
        };
        let row = |row| {
            let cells: Vec<_> =
                (0..MOST_COLUMNS).map(|column| cell(Blank { row, column })).collect();
            cells.join(",").trim_end_matches(',').to_owned()
        };
        let rows: Vec<_> = (1..=MOST_ROWS).map(row).collect();
        formatter.write_str(rows.join(";").trim_end_matches(';'))
    }
}

/// A `BadTableWork` is the error for text that is not the text form of a [`TableWork`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadTableWork;

impl FromStr for TableWork {
    type Err = BadTableWork;

    fn from_str(text: &str) -> Result<Self, BadTableWork> {
        let mut work = Self::default();
        for (cells, row) in text.split(';').zip(1..) {
            for (column, cell) in cells.split(',').enumerate().filter(|(_, cell)| !cell.is_empty())
            {
                let blank = Blank { row, column };
                let value: i32 = cell.trim_end_matches('r').parse().map_err(|_| BadTableWork)?;
                let is_too_long = value.unsigned_abs().to_string().len() > MOST_DIGITS;
                if row > MOST_ROWS || column >= MOST_COLUMNS || is_too_long {
                    return Err(BadTableWork);
                }
                work.entries.insert(blank, value.to_string());
                work.rings.extend(cell.ends_with('r').then_some(blank));
            }
        }
        work.is_ringing = work.has_rings();
        Ok(work)
    }
}
