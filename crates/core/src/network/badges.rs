//! Finds a clear place on each line of a network for the letter of the line's group.

use super::{Network, RADIUS};
use crate::Point;

/// The most places that are considered on one line.
const MOST_PLACES: usize = 24;
/// The room round a letter beyond which more is no better, in spots.
const ROOM: f64 = 6.0;

impl Network {
    /// Returns, for each line that has any length, its index and the point on it that is clearest
    /// of the cells and of the other lines.
    pub fn badge_places(&self) -> Vec<(usize, Point)> {
        let places: Vec<_> = (0..self.lines.len()).map(|line| self.places_on(line)).collect();
        let room = |line: usize, place: Point| {
            let cells =
                self.cells.iter().map(|&cell| place.distance(cell.into()) - f64::from(RADIUS));
            let others = places.iter().enumerate().filter(|&(other, _)| other != line);
            let others = others.flat_map(|(_, own)| own).map(|&other| place.distance(other));
            // A letter on a cell would hide its number, which is worse than a letter near a line.
            cells.fold(ROOM, f64::min) * 2.0 + others.fold(ROOM, f64::min)
        };
        let best = |(line, own): (usize, &Vec<Point>)| {
            let scored = own.iter().rev().map(|&place| (room(line, place), place));
            Some((line, scored.max_by(|one, other| one.0.total_cmp(&other.0))?.1))
        };
        places.iter().enumerate().filter_map(best).collect()
    }

    /// Returns some points that are spread along a line.
    fn places_on(&self, line: usize) -> Vec<Point> {
        let pieces = self.polyline(line).windows(2);
        let stride = (3 * pieces.len()).div_ceil(MOST_PLACES).max(1);
        let along = |ends: &[Point]| [0.5, 0.35, 0.65].map(|share| ends[0].lerp(ends[1], share));
        pieces.step_by(stride).flat_map(along).collect()
    }
}
