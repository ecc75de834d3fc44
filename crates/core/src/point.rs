//! A point in the plane, for networks, for the camera over a huge board, and for drawing.

use std::f64::consts::TAU;
use std::fmt;

use crate::board::Spot;

/// A point or a vector. `x` grows to the right and `y` downwards, and its user chooses the unit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance to the right of the origin.
    pub x: f64,
    /// The distance below the origin.
    pub y: f64,
}

impl Point {
    /// The point (0, 0).
    pub const ORIGIN: Self = Self::new(0, 0);

    /// Returns the point with these whole coordinates.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x: x as f64, y: y as f64 }
    }

    /// Returns the point at `radius` from the origin, after `turns` of a full clockwise turn from
    /// straight up.
    pub fn polar(radius: f64, turns: f64) -> Self {
        let (sine, cosine) = (turns * TAU).sin_cos();
        Self { x: radius * sine, y: -radius * cosine }
    }

    /// Returns the centre of a cell, where the unit is one cell.
    pub fn centre_of(spot: Spot) -> Self {
        Self { x: f64::from(spot.column) + 0.5, y: f64::from(spot.row) + 0.5 }
    }

    /// Returns the nearest spot.
    pub fn spot(self) -> Spot {
        Spot::new(self.y.round() as i32, self.x.round() as i32)
    }

    /// Returns the straight distance to another point.
    pub fn distance(self, other: Self) -> f64 {
        let Self { x, y } = self.plus(-1.0, other);
        (x * x + y * y).sqrt()
    }

    /// Returns the distance to the nearest point of the segment from `start` to `end`.
    pub fn distance_to_segment(self, start: Self, end: Self) -> f64 {
        let (along, to) = (end.plus(-1.0, start), self.plus(-1.0, start));
        let share =
            (to.x * along.x + to.y * along.y) / (along.x * along.x + along.y * along.y).max(1e-9);
        self.distance(start.lerp(end, share.clamp(0.0, 1.0)))
    }

    /// Returns this point plus `factor` times another.
    pub fn plus(self, factor: f64, other: Self) -> Self {
        Self { x: self.x + factor * other.x, y: self.y + factor * other.y }
    }

    /// Interpolates linearly: returns the point that is `share` of the way to another.
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self.plus(share, other.plus(-1.0, self))
    }

    /// Returns the point that is `ahead` units towards `target`, and then `aside` units to the
    /// left.
    pub fn towards(self, target: Self, ahead: f64, aside: f64) -> Self {
        let length = self.distance(target).max(1.0);
        let (x, y) = ((target.x - self.x) / length, (target.y - self.y) / length);
        Self { x: self.x + x * ahead + y * aside, y: self.y + y * ahead - x * aside }
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self { x: spot.column.into(), y: spot.row.into() }
    }
}

/// Writes the point as SVG path data, rounded to whole numbers.
impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.x.round() as i32, self.y.round() as i32)
    }
}
