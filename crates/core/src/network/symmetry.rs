//! Finds the turns and flips that lay a network's cells on one another.

use super::Network;
use crate::Point;

/// How far a cell may land from another and still count as being on it, in spots. Positions are
/// rounded, and a figure that is drawn on square dots can only be nearly regular.
const TOLERANCE: f64 = 6.5;

impl Network {
    /// Returns each turn or flip that maps the cells onto themselves, as the index of the cell that
    /// each cell lands on. The lines are not considered, and a motion may be listed twice.
    pub fn turns_and_flips(&self) -> Vec<Vec<usize>> {
        let count = self.cells.len() as f64;
        let points = self.cells.iter().map(|&cell| Point::from(cell));
        let centre =
            points.clone().fold(Point::default(), |sum, point| sum.plus(1.0 / count, point));
        let points: Vec<_> = points.map(|point| point.plus(-1.0, centre)).collect();
        let length = |point: &Point| point.distance(Point::default());
        let farthest = points.iter().max_by(|one, other| length(one).total_cmp(&length(other)));
        let Some(&anchor) = farthest.filter(|anchor| length(anchor) > 0.0) else {
            return vec![vec![0]];
        };
        // A motion keeps the centre, so it is settled by where it takes the farthest cell.
        let motion = |target: Point, hand: f64| {
            let scale = length(&anchor) * length(&target);
            let cos = (anchor.x * target.x + hand * anchor.y * target.y) / scale;
            let sin = (anchor.x * target.y - hand * anchor.y * target.x) / scale;
            let landing = |&Point { x, y }: &Point| {
                let moved = Point { x: cos * x - sin * hand * y, y: sin * x + cos * hand * y };
                points.iter().position(|&other| moved.distance(other) <= TOLERANCE)
            };
            // Cells are further apart than twice the tolerance, so no two land on the same cell.
            points.iter().map(landing).collect::<Option<Vec<_>>>()
        };
        let targets =
            points.iter().filter(|target| (length(target) - length(&anchor)).abs() <= TOLERANCE);
        targets.flat_map(|&target| [1.0, -1.0].map(|hand| motion(target, hand))).flatten().collect()
    }
}
