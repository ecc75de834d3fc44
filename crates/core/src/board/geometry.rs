//! Defines the positions of cells and rectangles of cells, with their turns and flips.

/// A `Spot` is the position of a cell. The coordinates are signed because some pieces stand outside
/// the board's frame.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Spot {
    /// The row, counted from 0 at the top.
    pub row: i32,
    /// The column, counted from 0 at the left.
    pub column: i32,
}

impl Spot {
    /// Returns the spot in this row and column.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// Returns the spot that is `rows` further down and `columns` further right.
    pub const fn offset(self, rows: i32, columns: i32) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }
}

/// The number of ways to turn or flip a square, including the way that leaves it unchanged.
pub const TURNS: usize = 8;

/// An `Area` is a rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The top left cell.
    pub corner: Spot,
    /// The height, in cells.
    pub rows: i32,
    /// The width, in cells.
    pub columns: i32,
}

impl Area {
    /// Returns the area of this size whose top left cell is `corner`.
    pub const fn new(corner: Spot, rows: i32, columns: i32) -> Self {
        Self { corner, rows, columns }
    }

    /// Returns the square area whose top left cell is `corner`.
    pub const fn square(corner: Spot, side: i32) -> Self {
        Self::new(corner, side, side)
    }

    /// Returns the whole of an n × n board.
    pub const fn board(n: i32) -> Self {
        Self::square(Spot::new(0, 0), n)
    }

    /// Returns the whole of a board with this width and height.
    pub const fn rectangle(columns: i32, rows: i32) -> Self {
        Self::new(Spot::new(0, 0), rows, columns)
    }

    /// Returns the larger of the width and the height.
    pub const fn longer_side(self) -> i32 {
        if self.rows > self.columns { self.rows } else { self.columns }
    }

    /// Returns the cell of a whole board that `spot` is a copy of, if opposite edges are joined.
    pub const fn wrapped(self, spot: Spot) -> Spot {
        Spot::new(spot.row.rem_euclid(self.rows), spot.column.rem_euclid(self.columns))
    }

    /// Returns the values of `turn` for which [`Self::turned`] maps a whole board onto itself: all
    /// eight for a square, and four for any other rectangle.
    pub fn symmetries(self) -> impl Iterator<Item = usize> + Clone {
        (0..TURNS).filter(move |turn| self.rows == self.columns || [0, 2, 5, 7].contains(turn))
    }

    /// Returns the bottom right cell.
    pub const fn last(self) -> Spot {
        self.corner.offset(self.rows - 1, self.columns - 1)
    }

    /// Returns whether `spot` is one of the area's cells.
    pub fn contains(self, spot: Spot) -> bool {
        (self.corner.row..=self.last().row).contains(&spot.row)
            && (self.corner.column..=self.last().column).contains(&spot.column)
    }

    /// Returns whether the two areas have a cell in common.
    pub const fn overlaps(self, other: Self) -> bool {
        self.corner.row < other.corner.row + other.rows
            && other.corner.row < self.corner.row + self.rows
            && self.corner.column < other.corner.column + other.columns
            && other.corner.column < self.corner.column + self.columns
    }

    /// Returns a cell's index in reading order, or `None` if the cell is outside the area.
    pub fn index_of(self, spot: Spot) -> Option<usize> {
        let (down, right) = (spot.row - self.corner.row, spot.column - self.corner.column);
        self.contains(spot).then(|| (down * self.columns + right) as usize)
    }

    /// Returns the smallest area that contains both areas.
    pub fn join(self, other: Self) -> Self {
        let top = self.corner.row.min(other.corner.row);
        let left = self.corner.column.min(other.corner.column);
        let bottom = self.last().row.max(other.last().row);
        let right = self.last().column.max(other.last().column);
        Self::new(Spot::new(top, left), bottom - top + 1, right - left + 1)
    }

    /// Returns the area without its outermost `rings` of cells. A negative number enlarges the
    /// area.
    pub const fn inset(self, rings: i32) -> Self {
        Self::new(self.corner.offset(rings, rings), self.rows - 2 * rings, self.columns - 2 * rings)
    }

    /// Returns the cell of this area that is nearest to `spot`.
    pub fn nearest(self, spot: Spot) -> Spot {
        Spot::new(
            spot.row.min(self.last().row).max(self.corner.row),
            spot.column.min(self.last().column).max(self.corner.column),
        )
    }

    /// Returns every cell, in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.rows).flat_map(move |row| {
            (0..self.columns).map(move |column| self.corner.offset(row, column))
        })
    }

    /// Returns the row of this area that passes through `spot`.
    pub const fn row_through(self, spot: Spot) -> Self {
        Self::new(Spot::new(spot.row, self.corner.column), 1, self.columns)
    }

    /// Returns the column of this area that passes through `spot`.
    pub const fn column_through(self, spot: Spot) -> Self {
        Self::new(Spot::new(self.corner.row, spot.column), self.rows, 1)
    }

    /// Returns the mirror image of `spot` in the area's horizontal centre line.
    pub const fn flip_top_bottom(self, spot: Spot) -> Spot {
        Spot::new(self.corner.row + self.last().row - spot.row, spot.column)
    }

    /// Returns the mirror image of `spot` in the area's vertical centre line.
    pub const fn flip_left_right(self, spot: Spot) -> Spot {
        Spot::new(spot.row, self.corner.column + self.last().column - spot.column)
    }

    /// Returns where a cell of a whole board is after the first `turn` of these seven moves: three
    /// quarter turns clockwise, a flip from left to right, and three more quarter turns.
    pub fn turned(self, spot: Spot, turn: usize) -> Spot {
        let next = |(area, spot): (Self, Spot), count| {
            if count == TURNS / 2 {
                return (area, area.flip_left_right(spot));
            }
            let area = Self::rectangle(area.rows, area.columns);
            (area, area.flip_left_right(Spot::new(spot.column, spot.row)))
        };
        (1..=turn).fold((self, spot), next).1
    }

    /// Returns the cell at an index in reading order, or `None` if the index is out of range.
    pub(crate) fn spot_at(self, index: i32) -> Option<Spot> {
        let spot = self.corner.offset(index / self.columns, index % self.columns);
        self.contains(spot).then_some(spot)
    }

    /// Returns the cell that is opposite `spot` through the area's centre.
    pub const fn opposite(self, spot: Spot) -> Spot {
        self.flip_left_right(self.flip_top_bottom(spot))
    }
}

impl From<Spot> for Area {
    fn from(spot: Spot) -> Self {
        Self::square(spot, 1)
    }
}
