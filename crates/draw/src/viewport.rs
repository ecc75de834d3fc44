//! How much room a picture takes, and how that lies in a box on screen.

use zongheng_core::Point;
use zongheng_core::board::{Area, Spot};
use zongheng_core::picture::{Paper, Picture};

use crate::Placement;
use crate::geometry::{CELL, Rect, lettering};

/// The part of the plane that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Viewport {
    /// With room for sums, whether or not there are any yet.
    pub fn of(picture: &Picture) -> Self {
        Self::with_margin(picture, true)
    }

    /// With no room to spare, for a picture that will not change.
    pub fn tight(picture: &Picture) -> Self {
        Self::with_margin(picture, !picture.tallies.is_empty())
    }

    fn with_margin(picture: &Picture, has_sums: bool) -> Self {
        let is_bare_network = picture.network.is_some() && !has_sums;
        let (n, bounds) = (picture.n, if is_bare_network { picture.stage } else { picture.bounds });
        let (mut left, mut top) = (bounds.corner.column * CELL, bounds.corner.row * CELL);
        let (mut right, mut bottom) = (left + bounds.columns * CELL, top + bounds.rows * CELL);
        match picture.paper {
            Paper::Chess => {
                left -= 5 * lettering(n) / 2;
                // On a large board the last column's label is wider than the column.
                right = right.max(n * CELL - CELL / 2 + lettering(n));
                bottom = bottom.max(n * CELL + 2 * lettering(n));
            }
            Paper::Plain => {
                // For what is written on a cell's rim.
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

    /// Larger by `margin` at every edge.
    pub const fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            width: self.width + 2 * margin,
            height: self.height + 2 * margin,
        }
    }

    /// As SVG's `viewBox` attribute.
    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width, self.height)
    }

    /// The cells in view, and some to spare.
    pub const fn cells(self) -> Area {
        let corner = Spot::new(self.top / CELL, self.left / CELL);
        Area::new(corner, self.height / CELL, self.width / CELL).inset(-3)
    }

    pub fn rect(self) -> Rect {
        let Point { x, y } = Point::new(self.left, self.top);
        Rect { x, y, width: self.width.into(), height: self.height.into() }
    }

    /// Centres it in a box, as large as fits.
    pub fn fitted(self, width: f64, height: f64) -> Placement {
        let scale = (width / f64::from(self.width)).min(height / f64::from(self.height));
        let origin =
            |room: f64, start: i32, side: i32| (room - scale * f64::from(2 * start + side)) / 2.0;
        let x = origin(width, self.left, self.width);
        Placement::at(Point { x, y: origin(height, self.top, self.height) }).scaled(scale)
    }

    /// The cell at a point, when it is fitted to the box `within`.
    pub fn spot_at(self, point: Point, within: Rect) -> Spot {
        let Placement { at: origin, scale, .. } = self.fitted(within.width, within.height);
        let cell = |offset: f64| (offset / scale / f64::from(CELL)).floor() as i32;
        Spot::new(cell(point.y - within.y - origin.y), cell(point.x - within.x - origin.x))
    }
}
