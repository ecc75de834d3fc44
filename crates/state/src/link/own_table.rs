//! The key `table`, which holds the table of values that a pupil fills in for herself in Try.

use std::fmt;

use zongheng_core::fill_in::TableWork;
use zongheng_core::{Key, Refusal};

use super::values::bad_value;

/// An `OwnTable` is a pupil's table of values. In a link it is `open` or `closed`, followed by a
/// colon and her entries if she has made any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OwnTable {
    /// Whether the table is on show in place of the method's moves.
    pub is_open: bool,
    pub work: TableWork,
}

impl OwnTable {
    /// Parses the key's value. An empty value opens the table, as an attribute does in HTML.
    pub fn read(value: &str) -> Result<Self, Refusal> {
        let refusal = || bad_value(Key::Table, value, "open, open:2,4;3,6r, closed:2,4");
        let (state, entries) = value.split_once(':').unwrap_or((value, ""));
        let is_open = match state.to_ascii_lowercase().as_str() {
            "open" | "" => true,
            "closed" => false,
            _ => return Err(refusal()),
        };
        Ok(Self { is_open, work: entries.parse().map_err(|_| refusal())? })
    }

    /// Returns whether the table is open or has entries, so that a link must hold it.
    pub fn is_in_use(&self) -> bool {
        self.is_open || !self.work.is_empty()
    }
}

impl fmt::Display for OwnTable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.is_open { "open" } else { "closed" })?;
        if self.work.is_empty() { Ok(()) } else { write!(formatter, ":{}", self.work) }
    }
}
