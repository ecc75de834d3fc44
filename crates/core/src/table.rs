//! Describes a table of values that is not yet in any language. Lessons supply such tables so that
//! their charts and tiles can be saved as reports.

use crate::text::{Argument, Message};

/// A `Table` has a title, and rows of values under headings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The caption of the whole table.
    pub title: Message,
    /// The heading of each column.
    pub heads: Vec<Argument>,
    /// The rows from the top down, each with a cell for every heading.
    pub rows: Vec<Vec<TableCell>>,
}

/// A `TableCell` is one value in a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCell {
    /// The content, which may be a number, a formula or a message.
    pub value: Argument,
    /// Whether the cell is highlighted because it shows a fault.
    pub is_marked: bool,
}

impl TableCell {
    /// Returns a cell that is not highlighted.
    pub fn new(value: impl Into<Argument>) -> Self {
        Self { value: value.into(), is_marked: false }
    }

    /// Returns the cell, highlighted if `is_marked` is true.
    pub fn marked_if(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }
}
