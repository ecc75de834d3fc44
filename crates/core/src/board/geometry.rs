//! Cells and rectangles of cells.

/// A cell, counted from 0 at the top left. Signed, because some pieces stand outside the frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

impl Spot {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    pub const fn offset(self, rows: i32, columns: i32) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }
}

/// How many ways there are to turn or flip a square, counting the one that leaves it alone.
pub const TURNS: usize = 8;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub corner: Spot,
    pub rows: i32,
    pub columns: i32,
}

impl Area {
    pub const fn new(corner: Spot, rows: i32, columns: i32) -> Self {
        Self { corner, rows, columns }
    }

    pub const fn square(corner: Spot, side: i32) -> Self {
        Self::new(corner, side, side)
    }

    /// All of an n × n board.
    pub const fn board(n: i32) -> Self {
        Self::square(Spot::new(0, 0), n)
    }

    /// The bottom right cell.
    pub const fn last(self) -> Spot {
        self.corner.offset(self.rows - 1, self.columns - 1)
    }

    pub fn contains(self, spot: Spot) -> bool {
        (self.corner.row..=self.last().row).contains(&spot.row)
            && (self.corner.column..=self.last().column).contains(&spot.column)
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.corner.row < other.corner.row + other.rows
            && other.corner.row < self.corner.row + self.rows
            && self.corner.column < other.corner.column + other.columns
            && other.corner.column < self.corner.column + self.columns
    }

    /// A cell's place in reading order, if it is inside.
    pub fn index_of(self, spot: Spot) -> Option<usize> {
        let (down, right) = (spot.row - self.corner.row, spot.column - self.corner.column);
        self.contains(spot).then(|| (down * self.columns + right) as usize)
    }

    /// The smallest area that holds both.
    pub fn join(self, other: Self) -> Self {
        let top = self.corner.row.min(other.corner.row);
        let left = self.corner.column.min(other.corner.column);
        let bottom = self.last().row.max(other.last().row);
        let right = self.last().column.max(other.last().column);
        Self::new(Spot::new(top, left), bottom - top + 1, right - left + 1)
    }

    /// The same area less its outermost `rings`.
    pub const fn inset(self, rings: i32) -> Self {
        Self::new(self.corner.offset(rings, rings), self.rows - 2 * rings, self.columns - 2 * rings)
    }

    /// The cell of this area that is nearest to `spot`.
    pub fn nearest(self, spot: Spot) -> Spot {
        Spot::new(
            spot.row.min(self.last().row).max(self.corner.row),
            spot.column.min(self.last().column).max(self.corner.column),
        )
    }

    /// Every cell, in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.rows).flat_map(move |row| {
            (0..self.columns).map(move |column| self.corner.offset(row, column))
        })
    }

    /// The row of this area that passes through `spot`.
    pub const fn row_through(self, spot: Spot) -> Self {
        Self::new(Spot::new(spot.row, self.corner.column), 1, self.columns)
    }

    /// The column of this area that passes through `spot`.
    pub const fn column_through(self, spot: Spot) -> Self {
        Self::new(Spot::new(self.corner.row, spot.column), self.rows, 1)
    }

    pub const fn flip_top_bottom(self, spot: Spot) -> Spot {
        Spot::new(self.corner.row + self.last().row - spot.row, spot.column)
    }

    pub const fn flip_left_right(self, spot: Spot) -> Spot {
        Spot::new(spot.row, self.corner.column + self.last().column - spot.column)
    }

    /// Where a cell of a board is after `turn` moves: three quarter turns clockwise, a flip from
    /// left to right, and three more quarter turns.
    pub fn turned(self, spot: Spot, turn: usize) -> Spot {
        (1..=turn).fold(spot, |spot, count| {
            self.flip_left_right(if count == TURNS / 2 {
                spot
            } else {
                Spot::new(spot.column, spot.row)
            })
        })
    }

    /// The cell at a place in reading order.
    pub fn spot_at(self, index: i32) -> Option<Spot> {
        let spot = self.corner.offset(index / self.columns, index % self.columns);
        self.contains(spot).then_some(spot)
    }

    /// The cell that faces `spot` through the centre.
    pub const fn opposite(self, spot: Spot) -> Spot {
        self.flip_left_right(self.flip_top_bottom(spot))
    }
}

impl From<Spot> for Area {
    fn from(spot: Spot) -> Self {
        Self::square(spot, 1)
    }
}
