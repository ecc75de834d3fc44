//! Routes a network's line round the cells that lie in its way but do not belong to it.
//!
//! Cells are drawn over lines, so a line that ran straight under a cell would seem to include it.
//! Each cell that the path touches is therefore given a circle to keep out of. Wherever the path
//! enters that circle, the stretch up to its exit is replaced by the shorter arc between the two
//! points. A circle's radius is at most half the distance to the nearest other cell, so the circles
//! never overlap, and the cells can be dealt with one at a time.

use std::f64::consts::{PI, TAU};

use super::{Network, RADIUS};
use crate::Point;

/// A line that comes this near to a cell's centre, in spots, seems to touch the cell.
const TOUCHING: f64 = RADIUS as f64 + 1.5;
/// The radius of a detour, in spots, where the neighbouring cells leave room for it.
const CLEARANCE: f64 = RADIUS as f64 + 4.5;
const STEPS_IN_ARC: u32 = 16;

/// An `Obstacle` is the circle round a cell that a line must stay out of. No two obstacles overlap,
/// and none covers any part of another cell, so going round one never leads into another.
struct Obstacle {
    centre: Point,
    radius: f64,
}

impl Network {
    /// Returns a path with a detour round each cell that it touches, except the cells for which
    /// `is_on_path` is true.
    pub fn with_detours(&self, path: &[Point], is_on_path: impl Fn(usize) -> bool) -> Vec<Point> {
        let is_touched = |centre: &Point| {
            path.windows(2).any(|ends| centre.distance_to_segment(ends[0], ends[1]) < TOUCHING)
        };
        let strangers = (0..self.cells.len()).filter(|&cell| !is_on_path(cell));
        let touched = strangers.map(|cell| Point::from(self.cells[cell])).filter(is_touched);
        touched.fold(path.to_vec(), |path, centre| self.obstacle_at(centre).avoided_by(&path))
    }

    /// Returns the circle to keep out of for the cell at `centre`.
    fn obstacle_at(&self, centre: Point) -> Obstacle {
        let others = self.cells.iter().copied().map(Point::from).filter(|&other| other != centre);
        let radius = others.map(|other| other.distance(centre) / 2.0).fold(CLEARANCE, f64::min);
        Obstacle { centre, radius }
    }
}

impl Obstacle {
    /// Returns the path with each stretch inside the circle replaced by the shorter arc.
    fn avoided_by(&self, path: &[Point]) -> Vec<Point> {
        let is_inside = |point: Point| point.distance(self.centre) < self.radius;
        // Only a closed curve can start inside the circle. It is then followed from a point
        // outside.
        let path = match path.iter().position(|&point| !is_inside(point)) {
            Some(start @ 1..) => &[&path[start..], &path[1..=start]].concat(),
            _ => path,
        };
        let (mut avoiding, mut entry) = (Vec::from_iter(path.first().copied()), None);
        for ends in path.windows(2) {
            if let Some([enters, leaves]) = self.crossings(ends[0], ends[1]) {
                let from = entry.take().unwrap_or(enters);
                if is_inside(ends[1]) {
                    entry = Some(from);
                    continue;
                }
                avoiding.extend(self.arc(from, leaves));
            }
            avoiding.push(ends[1]);
        }
        avoiding
    }

    /// Returns the first and the last point of a segment that lie in the circle, if any do.
    fn crossings(&self, start: Point, end: Point) -> Option<[Point; 2]> {
        let (along, to_centre) = (end.plus(-1.0, start), self.centre.plus(-1.0, start));
        let length = start.distance(end);
        let nearest = (along.x * to_centre.x + along.y * to_centre.y) / length;
        let aside = (along.x * to_centre.y - along.y * to_centre.x) / length;
        let half_chord = (self.radius.powi(2) - aside.powi(2)).sqrt();
        let (enters, leaves) = (nearest - half_chord, nearest + half_chord);
        // A segment that misses the circle, or has no length, gives NaN and so fails this test.
        (enters <= length && leaves >= 0.0).then(|| {
            [enters, leaves].map(|distance| start.lerp(end, (distance / length).clamp(0.0, 1.0)))
        })
    }

    /// Returns points on the shorter arc from the direction of one point to that of another.
    fn arc(&self, from: Point, to: Point) -> impl Iterator<Item = Point> {
        let angle = |point: Point| (point.x - self.centre.x).atan2(self.centre.y - point.y);
        let (start, sweep) = (angle(from), (angle(to) - angle(from) + PI).rem_euclid(TAU) - PI);
        (0..=STEPS_IN_ARC).map(move |step| {
            let angle = start + sweep * f64::from(step) / f64::from(STEPS_IN_ARC);
            self.centre.plus(1.0, Point::polar(self.radius, angle / TAU))
        })
    }
}
