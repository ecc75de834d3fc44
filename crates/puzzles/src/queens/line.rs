//! Names the rows, columns and diagonals of a chessboard by the value that is constant along each.

use super::Queen;

/// A `Line` is a column, a row or a diagonal, along which queens attack.
///
/// ```
/// use zongheng_puzzles::queens::{Line, construct};
///
/// let clashes = construct("double", 8)?.verify().unwrap_err();
/// assert_eq!(clashes[0].line, Line::Sum(6));
/// assert!(clashes[0].queens.iter().all(|queen| queen.x + queen.y == 6));
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// The squares with this x.
    Column(i32),
    /// The squares with this y.
    Row(i32),
    /// The falling diagonal with this x + y.
    Sum(i32),
    /// The rising diagonal with this x − y.
    Difference(i32),
}

/// A `LineKind` is one of the four values that no two queens may share: x, y, x + y or x − y.
/// Variables of this type are called `measure`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    X,
    Y,
    Sum,
    Difference,
}

impl LineKind {
    /// The four kinds, in the order of the rows of the table beside the board.
    pub const ALL: [Self; 4] = [Self::X, Self::Y, Self::Sum, Self::Difference];

    /// Returns the line of this kind through a square.
    pub const fn line_through(self, Queen { x, y }: Queen) -> Line {
        match self {
            Self::X => Line::Column(x),
            Self::Y => Line::Row(y),
            Self::Sum => Line::Sum(x + y),
            Self::Difference => Line::Difference(x - y),
        }
    }

    /// Returns the value's formula as a pupil reads it.
    pub const fn formula(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Sum => "x + y",
            Self::Difference => "x − y",
        }
    }
}

impl Line {
    /// Returns the squares of an n × n board that lie on this line.
    pub(crate) fn squares(self, n: i32) -> impl Iterator<Item = Queen> {
        let square = move |along| match self {
            Self::Column(x) => Queen::new(x, along),
            Self::Row(y) => Queen::new(along, y),
            Self::Sum(sum) => Queen::new(along, sum - along),
            Self::Difference(difference) => Queen::new(along, along - difference),
        };
        (1..=n).map(square).filter(move |square| (1..=n).contains(&square.y))
    }

    /// Returns the kind of this line.
    pub(crate) const fn measure(self) -> LineKind {
        match self {
            Self::Column(_) => LineKind::X,
            Self::Row(_) => LineKind::Y,
            Self::Sum(_) => LineKind::Sum,
            Self::Difference(_) => LineKind::Difference,
        }
    }

    /// Returns the x, y, sum or difference that all the line's squares share.
    pub(crate) const fn value(self) -> i32 {
        let (Self::Column(value) | Self::Row(value) | Self::Sum(value) | Self::Difference(value)) =
            self;
        value
    }
}

impl Queen {
    /// Returns a line on which both queens stand, if they attack each other.
    pub(crate) fn line_to(self, other: Self) -> Option<Line> {
        let shared = |measure: &LineKind| measure.line_through(self) == measure.line_through(other);
        LineKind::ALL.into_iter().find(shared).map(|measure| measure.line_through(self))
    }
}
