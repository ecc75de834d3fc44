//! A question that asks for the table of y, x + y and x − y of some queens.

use serde::{Deserialize, Serialize};
use zongheng_core::Refusal;
use zongheng_core::judgement::{Column, TableValue, ValueTable};
use zongheng_core::notation::{read_number, unreadable};
use zongheng_core::number::Number;
use zongheng_core::text::{Message, message, with_minus};

use super::CellSet;

/// The number of queens that a table may have. More would not fit a phone or a sheet.
const MOST_QUEENS: usize = 12;
/// The largest x or y of a queen. The entries then have the three digits that a box takes.
const LARGEST_COORDINATE: i32 = 499;

/// A row of the table that a pupil can be asked to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableRow {
    /// The queen's row.
    #[serde(rename = "y")]
    Y,
    /// The name of the queen's falling diagonal.
    #[serde(rename = "x+y", alias = "x + y")]
    Sum,
    /// The name of the queen's rising diagonal.
    #[serde(rename = "x-y", alias = "x - y", alias = "x − y")]
    Difference,
}

impl TableRow {
    /// The rows, from the top down.
    pub const ALL: [Self; 3] = [Self::Y, Self::Sum, Self::Difference];

    /// Returns the formula that heads the row.
    pub const fn heading(self) -> &'static str {
        match self {
            Self::Y => "y",
            Self::Sum => "x + y",
            Self::Difference => "x − y",
        }
    }

    const fn value(self, (x, y): (i32, i32)) -> i32 {
        match self {
            Self::Y => y,
            Self::Sum => x + y,
            Self::Difference => x - y,
        }
    }
}

/// A `TableQuestion` gives each queen's x, and asks for the rest of her column. An answer is the
/// entries of the asked rows in reading order, with commas between them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableQuestion {
    /// The queens, as a [`CellSet`]. If it is empty, they are those on the page's board.
    pub queens: String,
    /// The rows to fill in. If it is empty, all three are.
    pub rows: Vec<TableRow>,
}

impl TableQuestion {
    /// Returns the x and y of each queen, from left to right.
    pub fn columns(&self) -> Vec<(i32, i32)> {
        CellSet::read(&self.queens).and_then(|queens| queens.pairs()).unwrap_or_default()
    }

    /// Returns the rows that the pupil fills in, from the top down.
    pub fn asked_rows(&self) -> Vec<TableRow> {
        let is_asked = |row: &TableRow| self.rows.is_empty() || self.rows.contains(row);
        TableRow::ALL.into_iter().filter(is_asked).collect()
    }

    /// Returns the right entries in reading order.
    pub fn entries(&self) -> Vec<i32> {
        let columns = self.columns();
        let row = |row: TableRow| columns.iter().map(move |&queen| row.value(queen));
        self.asked_rows().into_iter().flat_map(row).collect()
    }

    /// Reads a typed or recorded table, and returns it in the form in which it is recorded.
    pub(crate) fn read_answer(&self, typed: &str) -> Result<String, Refusal> {
        let entries: Vec<_> = typed.split([',', ';']).collect();
        let is_empty = |entry: &&str| matches!(entry.trim(), "" | "-");
        if entries.len() != self.entries().len() || entries.iter().any(is_empty) {
            return Err(unreadable(message!("table-unfinished")));
        }
        let entry = |entry: &&str| Ok(read_number(entry)?.to_string());
        Ok(entries.iter().map(entry).collect::<Result<Vec<_>, Refusal>>()?.join(","))
    }

    /// Returns the index of each wrong entry of a recorded answer.
    pub fn wrong_entries(&self, given: &str) -> Vec<usize> {
        let mut given = given.split(',').map(|entry| read_number(entry).ok());
        let is_wrong = |(index, right): (usize, i32)| {
            (given.next().flatten() != Some(Number::from(right))).then_some(index)
        };
        self.entries().into_iter().enumerate().filter_map(is_wrong).collect()
    }

    /// Returns a recorded answer as people read it, such as `y: 2, 4; x + y: 3, 6`.
    pub(crate) fn in_words(&self, given: &str) -> String {
        let entries: Vec<_> = given.split(',').map(with_minus).collect();
        let rows = self.asked_rows().into_iter().zip(entries.chunks(self.columns().len().max(1)));
        let rows = rows.map(|(row, entries)| format!("{}: {}", row.heading(), entries.join(", ")));
        rows.collect::<Vec<_>>().join("; ")
    }

    /// Returns a recorded answer in the text form of a `TableWork`.
    pub(crate) fn as_work(&self, given: &str) -> String {
        let entries: Vec<_> = given.split(',').collect();
        let rows = entries.chunks(self.columns().len().max(1)).map(|row| row.join(","));
        rows.collect::<Vec<_>>().join(";")
    }

    /// Returns the sentence that gives each queen's y, if the pupil is not asked for it.
    pub fn instruction(&self) -> Option<Message> {
        let queens = CellSet::read(&self.queens)?.in_words();
        (!self.asked_rows().contains(&TableRow::Y)).then(|| message!("table-queens-at", queens))
    }

    /// Returns the table of x and the asked rows, with its right values.
    pub(crate) fn solved(&self) -> ValueTable {
        let rows = self.asked_rows();
        let column = |queen: (i32, i32)| {
            let values = [queen.0].into_iter().chain(rows.iter().map(|row| row.value(queen)));
            let values = values.map(|value| TableValue { value, is_repeated: false }).collect();
            Column { values, ..Column::default() }
        };
        ValueTable {
            headings: ["x"].into_iter().chain(rows.iter().map(|row| row.heading())).collect(),
            columns: self.columns().into_iter().map(column).collect(),
            followed: None,
        }
    }

    /// Returns the reason why the table cannot be given out, or `None` if it can be.
    pub(crate) fn flaw(&self) -> Option<Message> {
        let columns = self.columns();
        let is_fit = (1..=MOST_QUEENS).contains(&columns.len())
            && columns.iter().all(|&(x, y)| x.max(y) <= LARGEST_COORDINATE)
            && columns.windows(2).all(|pair| pair[0].0 != pair[1].0);
        (!is_fit).then(|| message!("table-needs-queens", limit = MOST_QUEENS))
    }
}
