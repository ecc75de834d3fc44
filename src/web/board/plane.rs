//! From cells to SVG coordinates and back.

use std::fmt;

use web_sys::{Element, MouseEvent};
use zongheng_core::board::{Area, Spot, Tone};
use zongheng_core::picture::{Paper, Picture};

/// The side of a cell. Large enough for whole numbers to place anything.
pub(super) const CELL: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn centre_of(area: impl Into<Area>) -> Self {
        let Area { corner, rows, columns } = area.into();
        Self {
            x: f64::from((2 * corner.column + columns) * CELL / 2),
            y: f64::from((2 * corner.row + rows) * CELL / 2),
        }
    }

    pub fn distance(self, other: Self) -> f64 {
        let (x, y) = (other.x - self.x, other.y - self.y);
        (x * x + y * y).sqrt()
    }

    /// Goes `ahead` towards `target`, and then `aside` to the left of that way.
    pub fn towards(self, target: Self, ahead: f64, aside: f64) -> Self {
        let length = self.distance(target).max(1.0);
        let (x, y) = ((target.x - self.x) / length, (target.y - self.y) / length);
        Self { x: self.x + x * ahead + y * aside, y: self.y + y * ahead - x * aside }
    }

    pub fn translation(self) -> String {
        format!("translate({self})")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.x.round() as i32, self.y.round() as i32)
    }
}

/// A path round an area, `inset` from its edge.
pub(super) fn outline(area: Area, inset: i32) -> String {
    let (x, y) = (area.corner.column * CELL + inset, area.corner.row * CELL + inset);
    let (width, height) = (area.columns * CELL - 2 * inset, area.rows * CELL - 2 * inset);
    format!("M{x} {y}h{width}v{height}h{}z", -width)
}

/// A path of the lines inside an area, one every `step` cells.
pub(super) fn inner_lines(area: Area, step: i32) -> String {
    let (x, y) = (area.corner.column * CELL, area.corner.row * CELL);
    let places = |count| (step..count).step_by(step.max(1) as usize).map(|place| place * CELL);
    let across = places(area.rows).map(|down| format!("M{x} {}h{}", y + down, area.columns * CELL));
    let down = places(area.columns).map(|right| format!("M{} {y}v{}", x + right, area.rows * CELL));
    across.chain(down).collect()
}

/// The size of lettering that does not belong to one cell, and so must not shrink with the cells.
pub(super) fn lettering(n: i32) -> i32 {
    14 + n * 5 / 2
}

pub(in crate::web) const fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "tone-plain",
        Tone::First => "tone-first",
        Tone::Second => "tone-second",
        Tone::Third => "tone-third",
        Tone::Fourth => "tone-fourth",
        Tone::Focus => "tone-focus",
        Tone::Chosen => "tone-chosen",
        Tone::Given => "tone-given",
        Tone::Own => "tone-own",
        Tone::Fault => "tone-fault",
    }
}

/// The part of the plane that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Viewport {
    left: i32,
    top: i32,
    width: i32,
    height: i32,
}

impl Viewport {
    /// With room for sums, whether or not there are any yet.
    pub fn of(picture: &Picture) -> Self {
        Self::with_margin(picture, true)
    }

    pub fn tight(picture: &Picture) -> Self {
        Self::with_margin(picture, !picture.tallies.is_empty())
    }

    fn with_margin(picture: &Picture, has_sums: bool) -> Self {
        let (n, bounds) = (picture.n, picture.bounds);
        let (mut left, mut top) = (bounds.corner.column * CELL, bounds.corner.row * CELL);
        let (mut right, mut bottom) = (left + bounds.columns * CELL, top + bounds.rows * CELL);
        match picture.paper {
            Paper::Chess => {
                left -= 5 * lettering(n) / 2;
                // On a large board the last column's label is wider than the column.
                right = right.max(n * CELL - CELL / 2 + lettering(n));
                bottom = bottom.max(n * CELL + 2 * lettering(n));
            }
            Paper::Squared if !has_sums => {}
            Paper::Squared => {
                top = top.min(-CELL * 17 / 20);
                right += CELL * 9 / 10;
                bottom += CELL * 4 / 5;
            }
        }
        let edge = lettering(n) / 3;
        Self {
            left: left - edge,
            top: top - edge,
            width: right - left + 2 * edge,
            height: bottom - top + 2 * edge,
        }
    }

    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.left, self.top, self.width, self.height)
    }

    /// The cells in view, and some to spare.
    pub const fn cells(self) -> Area {
        let corner = Spot::new(self.top / CELL, self.left / CELL);
        Area::new(corner, self.height / CELL, self.width / CELL).inset(-3)
    }

    /// The scale, and the place of the origin, when it is centred in a box and as large as fits.
    pub fn fitted(self, width: f64, height: f64) -> (f64, f64, f64) {
        let scale = (width / f64::from(self.width)).min(height / f64::from(self.height));
        let origin =
            |room: f64, start: i32, side: i32| (room - scale * f64::from(2 * start + side)) / 2.0;
        (scale, origin(width, self.left, self.width), origin(height, self.top, self.height))
    }

    pub fn spot_under(self, svg: &Element, event: &MouseEvent) -> Spot {
        let rect = svg.get_bounding_client_rect();
        let (scale, left, top) = self.fitted(rect.width(), rect.height());
        let cell = |place: i32, origin: f64| {
            ((f64::from(place) - origin) / scale / f64::from(CELL)).floor() as i32
        };
        Spot::new(
            cell(event.client_y(), rect.top() + top),
            cell(event.client_x(), rect.left() + left),
        )
    }
}

/// A smaller size than `usual`, if the text needs one to fit a cell.
pub(super) fn shrunk(text: &str, usual: usize) -> Option<String> {
    let fitting = 155 / text.chars().count().max(1);
    (fitting < usual).then(|| fitting.to_string())
}
