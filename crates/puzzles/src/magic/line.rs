//! The lines of a square that must share one sum.

use zongheng_core::board::{Area, Spot};
use zongheng_core::text::{Message, MessageId, message};

/// A row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// From 0 at the top.
    Row(i32),
    /// From 0 at the left.
    Column(i32),
    /// From the top left to the bottom right.
    FallingDiagonal,
    /// From the bottom left to the top right.
    RisingDiagonal,
}

/// What each line of a square of 1…n² adds up to.
pub(crate) fn line_sum(n: i32) -> i64 {
    let n = i64::from(n);
    n * (n * n + 1) / 2
}

impl Line {
    /// Rows, then columns, then the diagonals.
    pub(crate) fn all(n: i32) -> impl Iterator<Item = Self> + Clone {
        let diagonals = [Self::FallingDiagonal, Self::RisingDiagonal];
        (0..n).map(Self::Row).chain((0..n).map(Self::Column)).chain(diagonals)
    }

    /// Its place among [`Line::all`].
    pub(crate) const fn place(self, n: i32) -> usize {
        (match self {
            Self::Row(row) => row,
            Self::Column(column) => n + column,
            Self::FallingDiagonal => 2 * n,
            Self::RisingDiagonal => 2 * n + 1,
        }) as usize
    }

    /// The `place`th cell of this line in a square area. Past the end, it runs on outside.
    pub(crate) const fn spot(self, square: Area, place: i32) -> Spot {
        match self {
            Self::Row(row) => square.corner.offset(row, place),
            Self::Column(column) => square.corner.offset(place, column),
            Self::FallingDiagonal => square.corner.offset(place, place),
            Self::RisingDiagonal => square.corner.offset(square.rows - 1 - place, place),
        }
    }

    pub(crate) fn spots(self, square: Area) -> impl Iterator<Item = Spot> + Clone {
        (0..square.rows).map(move |place| self.spot(square, place))
    }

    /// A message about this line. Its sentence selects on `$line`, and may use `$index`.
    pub(crate) fn message(self, id: MessageId) -> Message {
        let (line, index) = match self {
            Self::Row(row) => ("row", row + 1),
            Self::Column(column) => ("column", column + 1),
            Self::FallingDiagonal => ("falling", 0),
            Self::RisingDiagonal => ("rising", 0),
        };
        message!(id, line, index)
    }
}
