//! Rows of values under headings, as a report needs them.

use crate::text::{Argument, Message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub title: Message,
    pub heads: Vec<Argument>,
    pub rows: Vec<Vec<TableCell>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCell {
    pub value: Argument,
    /// Whether it shows a fault.
    pub is_marked: bool,
}

impl TableCell {
    pub fn new(value: impl Into<Argument>) -> Self {
        Self { value: value.into(), is_marked: false }
    }

    pub fn marked_if(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }
}
