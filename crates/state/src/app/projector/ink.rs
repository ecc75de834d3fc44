//! The strokes that a presenter draws over the board.

use std::rc::Rc;

use zongheng_core::Point;

/// A `Stroke` is the path of a pen between touching the screen and leaving it. Its points are in
/// the units of the board's drawing, so it stays on its cells when the window changes size.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke(pub Rc<[Point]>);

impl Stroke {
    /// Returns whether any part of the stroke is within `reach` of a point.
    pub fn passes_near(&self, point: Point, reach: f64) -> bool {
        // The last point is paired with itself, so that a dot has a segment too.
        let ends = self.0.iter().skip(1).chain(self.0.last());
        self.0.iter().zip(ends).any(|(&from, &to)| distance_to_segment(point, from, to) <= reach)
    }
}

fn distance_to_segment(point: Point, from: Point, to: Point) -> f64 {
    let (x, y) = (to.x - from.x, to.y - from.y);
    let along = (point.x - from.x) * x + (point.y - from.y) * y;
    let share = (along / (x * x + y * y).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    point.distance(Point { x: from.x + share * x, y: from.y + share * y })
}
