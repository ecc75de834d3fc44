//! The rows, columns and diagonals of a chessboard.

use super::Queen;

/// A line along which queens attack.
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

/// One of the four values that must never repeat: a row of the pupils' table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    X,
    Y,
    Sum,
    Difference,
}

impl LineKind {
    pub const ALL: [Self; 4] = [Self::X, Self::Y, Self::Sum, Self::Difference];

    pub const fn line_through(self, Queen { x, y }: Queen) -> Line {
        match self {
            Self::X => Line::Column(x),
            Self::Y => Line::Row(y),
            Self::Sum => Line::Sum(x + y),
            Self::Difference => Line::Difference(x - y),
        }
    }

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
    /// The squares of an n × n board that lie on this line.
    pub(crate) fn squares(self, n: i32) -> impl Iterator<Item = Queen> {
        let square = move |along| match self {
            Self::Column(x) => Queen::new(x, along),
            Self::Row(y) => Queen::new(along, y),
            Self::Sum(sum) => Queen::new(along, sum - along),
            Self::Difference(difference) => Queen::new(along, along - difference),
        };
        (1..=n).map(square).filter(move |square| (1..=n).contains(&square.y))
    }

    pub(crate) const fn measure(self) -> LineKind {
        match self {
            Self::Column(_) => LineKind::X,
            Self::Row(_) => LineKind::Y,
            Self::Sum(_) => LineKind::Sum,
            Self::Difference(_) => LineKind::Difference,
        }
    }

    pub(crate) const fn value(self) -> i32 {
        let (Self::Column(value) | Self::Row(value) | Self::Sum(value) | Self::Difference(value)) =
            self;
        value
    }
}

impl Queen {
    /// The line that the two share, if any.
    pub(crate) fn line_to(self, other: Self) -> Option<Line> {
        let shared = |measure: &LineKind| measure.line_through(self) == measure.line_through(other);
        LineKind::ALL.into_iter().find(shared).map(|measure| measure.line_through(self))
    }
}
