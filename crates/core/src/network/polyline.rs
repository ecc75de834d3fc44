//! Computes the path along which a network's line is drawn.
//!
//! A straight line joins its cells in order. A round line is a circle if its cells lie on one, and
//! otherwise a closed spline through them. The `detour` module then bends the path round any other
//! cells in its way.

use super::{Network, NetworkLine};
use crate::Point;

/// A cell this near to a circle, in spots, looks as if it is on it.
const TOLERANCE: f64 = 3.0;
const STEPS_IN_CIRCLE: usize = 96;
const STEPS_IN_BEND: usize = 16;

impl Network {
    /// Returns the points that make a line when they are joined. A round line ends where it began.
    /// The line touches no cell but its own.
    pub fn polyline(&self, line: usize) -> &[Point] {
        let path = |line: &NetworkLine| {
            self.with_detours(&self.direct_path(line), |cell| line.cells.contains(&cell))
        };
        &self.polylines.get_or_init(|| self.lines.iter().map(path).collect())[line]
    }

    /// Returns the path that a line would take if no other cell were in its way.
    fn direct_path(&self, line: &NetworkLine) -> Vec<Point> {
        let points: Vec<_> = line.cells.iter().map(|&cell| Point::from(self.cells[cell])).collect();
        if !line.is_round || points.len() < 2 {
            return points;
        }
        let Some((centre, radius)) = circle_through(&points) else { return closed_curve(&points) };
        let turns = (0..=STEPS_IN_CIRCLE).map(|step| step as f64 / STEPS_IN_CIRCLE as f64);
        turns.map(|turns| centre.plus(1.0, Point::polar(radius, turns))).collect()
    }
}

/// Returns the centre and radius of the circle on which the points lie, unless there is none or it
/// is far larger than the points' spread. The circle is fitted to three of the points.
fn circle_through(points: &[Point]) -> Option<(Point, f64)> {
    let [a, b, c] = [0, 1, 2].map(|third| points[third * points.len() / 3]);
    let centre = if a == b {
        a.lerp(c, 0.5)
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

/// Returns points along a closed Catmull–Rom spline through the given points.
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
