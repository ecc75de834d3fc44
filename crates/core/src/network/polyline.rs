//! The way that a line takes through its cells.

use std::f64::consts::TAU;

use super::{Line, Network};
use crate::board::Spot;

/// A cell this near to a circle, in spots, looks as if it is on it.
const TOLERANCE: f64 = 3.0;
const STEPS_IN_CIRCLE: usize = 96;
const STEPS_IN_BEND: usize = 16;

/// In spots, but not rounded to one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// From the origin, after a share of a clockwise turn from straight up.
    pub fn polar(radius: f64, turns: f64) -> Self {
        let (sine, cosine) = (turns * TAU).sin_cos();
        Self { x: radius * sine, y: -radius * cosine }
    }

    pub fn spot(self) -> Spot {
        Spot::new(self.y.round() as i32, self.x.round() as i32)
    }

    pub fn distance(self, other: Self) -> f64 {
        let Self { x, y } = self.plus(-1.0, other);
        (x * x + y * y).sqrt()
    }

    /// Returns the distance to the nearest point of the segment from `start` to `end`.
    pub fn distance_to_segment(self, start: Self, end: Self) -> f64 {
        let (along, to) = (end.plus(-1.0, start), self.plus(-1.0, start));
        let share =
            (to.x * along.x + to.y * along.y) / (along.x * along.x + along.y * along.y).max(1e-9);
        self.distance(start.towards(end, share.clamp(0.0, 1.0)))
    }

    /// Adds a multiple of another.
    pub fn plus(self, factor: f64, other: Self) -> Self {
        Self { x: self.x + factor * other.x, y: self.y + factor * other.y }
    }

    /// A share of the way to another.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self.plus(share, other.plus(-1.0, self))
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self { x: spot.column.into(), y: spot.row.into() }
    }
}

impl Network {
    /// Returns the points that make a line when they are joined. A round line ends where it began.
    /// The line touches no cell but its own.
    pub fn polyline(&self, line: usize) -> &[Point] {
        let path = |line: &Line| {
            self.with_detours(&self.direct_path(line), |cell| line.cells.contains(&cell))
        };
        &self.polylines.get_or_init(|| self.lines.iter().map(path).collect())[line]
    }

    /// Returns the path that a line would take if no other cell were in its way.
    fn direct_path(&self, line: &Line) -> Vec<Point> {
        let points: Vec<_> = line.cells.iter().map(|&cell| Point::from(self.cells[cell])).collect();
        if !line.is_round || points.len() < 2 {
            return points;
        }
        let Some((centre, radius)) = circle_through(&points) else { return closed_curve(&points) };
        let turns = (0..=STEPS_IN_CIRCLE).map(|step| step as f64 / STEPS_IN_CIRCLE as f64);
        turns.map(|turns| centre.plus(1.0, Point::polar(radius, turns))).collect()
    }
}

/// Its centre and radius, if the points lie on one that is not far larger than they need.
fn circle_through(points: &[Point]) -> Option<(Point, f64)> {
    let [a, b, c] = [0, 1, 2].map(|third| points[third * points.len() / 3]);
    let centre = if a == b {
        a.towards(c, 0.5)
    } else {
        let (b, c) = (b.plus(-1.0, a), c.plus(-1.0, a));
        let [bb, cc] = [b, c].map(|side| side.x * side.x + side.y * side.y);
        let offset = Point { x: c.y * bb - b.y * cc, y: b.x * cc - c.x * bb };
        a.plus(0.5 / (b.x * c.y - b.y * c.x), offset)
    };
    let (radius, span) = (centre.distance(a), a.distance(b).max(a.distance(c)));
    let is_on_it = |point: &Point| (point.distance(centre) - radius).abs() <= TOLERANCE;
    (radius <= 2.0 * span && points.iter().all(is_on_it)).then_some((centre, radius))
}

/// A Catmull–Rom spline.
fn closed_curve(points: &[Point]) -> Vec<Point> {
    let point = |step: usize| {
        let near = |offset: usize| {
            points[(step / STEPS_IN_BEND + offset + points.len() - 1) % points.len()]
        };
        let t = (step % STEPS_IN_BEND) as f64 / STEPS_IN_BEND as f64;
        let (tt, ttt) = (t * t, t * t * t);
        let weights =
            [2.0 * tt - ttt - t, 3.0 * ttt - 5.0 * tt + 2.0, 4.0 * tt - 3.0 * ttt + t, ttt - tt];
        (0..4).fold(Point::default(), |sum, offset| sum.plus(weights[offset] / 2.0, near(offset)))
    };
    (0..=points.len() * STEPS_IN_BEND).map(point).collect()
}
