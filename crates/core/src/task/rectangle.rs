//! Gives a board a height that differs from its width. The link key is `rows`.

use super::{Cells, Work};
use crate::Key;
use crate::board::{Area, Spot};
use crate::layout::{LONGEST_SIDE, Occupancy};
use crate::notation::{read_quantity, unreadable};
use crate::refusal::{Reason, Refusal};
use crate::text::message;

/// Parses the value of the key `rows`. An empty value gives `None`, which means a square board.
pub fn read_rows(value: &str) -> Result<Option<i32>, Refusal> {
    match read_quantity(value) {
        _ if value.trim().is_empty() => Ok(None),
        Some(rows) if rows >= 1.0 && rows == rows.round() => Ok(Some(rows as i32)),
        _ => {
            let (value, allowed) = (value.into(), format!("1 … {LONGEST_SIDE}"));
            Err(Reason::BadValue { key: Key::Rows.name(), value, allowed }.into())
        }
    }
}

impl Work {
    /// Changes the height of a grid, and refuses if that would cut off an entry or a label. Chess
    /// pieces keep their y, which counts from the bottom, and numbers keep their row from the top.
    pub(super) fn set_rows(&mut self, rows: i32) -> Result<(), Refusal> {
        let (n, added) = (self.n(), rows - self.cells.rows());
        if added == 0 {
            return Ok(());
        }
        if rows != n && rows.max(n) > LONGEST_SIDE {
            return Err(Reason::PastLimit(message!("rows-too-large", limit = LONGEST_SIDE)).into());
        }
        let down = if self.topic.occupancy() == Occupancy::OnePerColumn { added } else { 0 };
        let to = |spot: Spot| spot.offset(down, 0);
        let cells = self.cells.moved_to(Area::rectangle(n, rows), &to);
        let contents = |cells: &Cells| cells.entries().count() + cells.labels().len();
        if contents(&cells) < contents(&self.cells) {
            return Err(unreadable(message!("rows-cut-off", rows)));
        }
        // The rules are told, because they may differ between a square and another rectangle.
        self.rules = self.rules.with_key(&cells, Key::Rows, &rows.to_string())?;
        (self.cells, self.working, self.hinted) = (cells, Default::default(), Default::default());
        Ok(())
    }
}
