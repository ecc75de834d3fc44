//! Works out how much room a picture needs, and maps between that room and a box on screen.

use zongheng_core::Point;
use zongheng_core::board::{Area, Spot};
use zongheng_core::picture::{Paper, Picture};

use crate::Placement;
use crate::geometry::{CELL, Rect, lettering};

/// A `Viewport` is the part of the plane that is shown, in a drawing's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The x of the left edge, which is negative if there is a margin beside the board.
    pub left: i32,
    /// The y of the top edge, which is negative if there is a margin above the board.
    pub top: i32,
    /// The width, including the margins.
    pub width: i32,
    /// The height, including the margins.
    pub height: i32,
}

impl Viewport {
    /// Returns the viewport of a picture with room for line sums, whether or not there are any yet.
    pub fn of(picture: &Picture) -> Self {
        Self::with_margin(picture, true)
    }

    /// Returns the viewport of a picture that will not change, with room for sums only if it has
    /// some.
    pub fn tight(picture: &Picture) -> Self {
        Self::with_margin(picture, !picture.tallies.is_empty())
    }

    /// Returns the viewport of a grid without its axes and sums, with just room for its frame.
    pub fn unlabelled(picture: &Picture) -> Self {
        let Area { corner, rows, columns } = picture.bounds;
        let (left, top) = (corner.column * CELL, corner.row * CELL);
        Self { left, top, width: columns * CELL, height: rows * CELL }.grown(picture.n)
    }

    fn with_margin(picture: &Picture, has_sums: bool) -> Self {
        let is_bare_network = picture.network.is_some() && !has_sums;
        let (n, bounds) =
            (picture.side(), if is_bare_network { picture.stage } else { picture.bounds });
        let (mut left, mut top) = (bounds.corner.column * CELL, bounds.corner.row * CELL);
        let (mut right, mut bottom) = (left + bounds.columns * CELL, top + bounds.rows * CELL);
        match picture.paper {
            Paper::Chess => {
                left -= 5 * lettering(n) / 2;
                // On a large board the last column's label is wider than the column.
                right = right.max(picture.n * CELL - CELL / 2 + lettering(n));
                bottom = bottom
                    .max((picture.rows + i32::from(picture.is_torus)) * CELL + 2 * lettering(n));
            }
            Paper::Plain => {
                // The margin holds whatever is written on a cell's rim.
                let margin = 4 * CELL;
                (left, top, right, bottom) =
                    (left - margin, top - margin, right + margin, bottom + margin);
            }
            Paper::Squared if !has_sums => {}
            Paper::Squared => {
                top = top.min(-CELL * 17 / 20);
                right += CELL * 9 / 10;
                bottom += CELL * 4 / 5;
            }
        }
        Self { left, top, width: right - left, height: bottom - top }.grown(lettering(n) / 3)
    }

    /// Returns the viewport enlarged by `margin` at every edge.
    pub const fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            width: self.width + 2 * margin,
            height: self.height + 2 * margin,
        }
    }

    /// Returns the value of SVG's `viewBox` attribute.
    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width, self.height)
    }

    /// Returns an area that covers the cells in view, with a few to spare on every side.
    pub const fn cells(self) -> Area {
        let corner = Spot::new(self.top / CELL, self.left / CELL);
        Area::new(corner, self.height / CELL, self.width / CELL).inset(-3)
    }

    /// Returns the same region in floating-point coordinates.
    pub fn rect(self) -> Rect {
        let Point { x, y } = Point::new(self.left, self.top);
        Rect { x, y, width: self.width.into(), height: self.height.into() }
    }

    /// Returns the placement that centres the viewport in a box, as large as fits.
    pub fn fitted(self, width: f64, height: f64) -> Placement {
        let scale = (width / f64::from(self.width)).min(height / f64::from(self.height));
        let origin =
            |room: f64, start: i32, side: i32| (room - scale * f64::from(2 * start + side)) / 2.0;
        let x = origin(width, self.left, self.width);
        Placement::at(Point { x, y: origin(height, self.top, self.height) }).scaled(scale)
    }

    /// Returns the cell under a point on screen, when the viewport is fitted to the box `within`.
    pub fn spot_at(self, point: Point, within: Rect) -> Spot {
        let Placement { at: origin, scale, .. } = self.fitted(within.width, within.height);
        let cell = |offset: f64| (offset / scale / f64::from(CELL)).floor() as i32;
        Spot::new(cell(point.y - within.y - origin.y), cell(point.x - within.x - origin.x))
    }
}
