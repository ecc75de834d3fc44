//! Names the rows, columns and diagonals of a square, which must all have the same sum.

use zongheng_core::board::{Area, Spot};
use zongheng_core::text::{Message, MessageId, message};

/// A `Line` is a row, a column or a main diagonal of a square.
///
/// ```
/// use zongheng_puzzles::magic::{Line, construct};
///
/// // At an even order, the Siamese walk gets the top row wrong.
/// let faults = construct("siamese", 4)?.verify().unwrap_err();
/// assert_eq!(faults.lines[0].0, Line::Row(0));
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// The row with this index, counted from 0 at the top.
    Row(i32),
    /// The column with this index, counted from 0 at the left.
    Column(i32),
    /// The diagonal from the top left to the bottom right.
    FallingDiagonal,
    /// The diagonal from the bottom left to the top right.
    RisingDiagonal,
}

/// Returns the magic constant: the sum of each line in a magic square of the numbers 1 to n².
pub(crate) fn line_sum(n: i32) -> i64 {
    let n = i64::from(n);
    n * (n * n + 1) / 2
}

impl Line {
    /// Returns every line of a square of order `n`: the rows, then the columns, then the diagonals.
    pub(crate) fn all(n: i32) -> impl Iterator<Item = Self> + Clone {
        let diagonals = [Self::FallingDiagonal, Self::RisingDiagonal];
        (0..n).map(Self::Row).chain((0..n).map(Self::Column)).chain(diagonals)
    }

    /// Returns the line's index in [`Line::all`].
    pub(crate) const fn index(self, n: i32) -> usize {
        (match self {
            Self::Row(row) => row,
            Self::Column(column) => n + column,
            Self::FallingDiagonal => 2 * n,
            Self::RisingDiagonal => 2 * n + 1,
        }) as usize
    }

    /// Returns the line's cell at `index` within a square area. An index past the end gives a spot
    /// outside the area.
    pub(crate) const fn spot(self, square: Area, index: i32) -> Spot {
        match self {
            Self::Row(row) => square.corner.offset(row, index),
            Self::Column(column) => square.corner.offset(index, column),
            Self::FallingDiagonal => square.corner.offset(index, index),
            Self::RisingDiagonal => square.corner.offset(square.rows - 1 - index, index),
        }
    }

    /// Returns the line's cells within a square area.
    pub(crate) fn spots(self, square: Area) -> impl Iterator<Item = Spot> + Clone {
        (0..square.rows).map(move |index| self.spot(square, index))
    }

    /// Returns the message `id` about this line. The argument `$line` is the kind of line, and
    /// `$index` is its number from 1.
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
