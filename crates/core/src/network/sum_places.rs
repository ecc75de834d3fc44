//! Finds a clear position for each line's sum: past an end of a straight line, or outside a round
//! one.
//!
//! The lines are handled greedily, in order. Each has a few candidate positions. A candidate costs
//! more the further it is from its line, and far more if it crowds a cell, a line or an earlier
//! sum. The cheapest candidate is taken.

use super::{Network, SCALE};
use crate::Point;
use crate::board::Spot;

/// The distances to try between a line and its sum, in spots, best first.
const DISTANCES: [f64; 3] = [23.0, 33.0, 45.0];
/// How far a sum may lie to one side, as a share of its distance.
const SWERVES: [f64; 3] = [0.0, 0.6, -0.6];
/// Each candidate is measured against every piece of every line. With more pieces than this, it is
/// measured against an even sample of them.
const MOST_PIECES: usize = 1500;

/// A `SumPlace` says where one line's sum is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SumPlace {
    /// The point on the line from which a short stroke leads to the sum.
    pub from: Spot,
    /// The centre of the sum.
    pub at: Spot,
}

/// Returns the position of each line's sum, in the order of the lines.
pub(super) fn find(network: &Network) -> Vec<SumPlace> {
    let polylines: Vec<_> = (0..network.lines.len()).map(|line| network.polyline(line)).collect();
    let pieces = polylines.iter().flat_map(|polyline| polyline.windows(2));
    let pieces: Vec<_> = pieces.clone().step_by(1 + pieces.count() / MOST_PIECES).collect();
    let mut taken: Vec<Point> = network.cells.iter().copied().map(Point::from).collect();
    let mut place = |line: usize| {
        let cost = |&(preference, from, at): &(f64, Point, Point)| {
            let overlap = |room: i32, distance: f64| (f64::from(room) - distance).max(0.0);
            let is_passed = |other: &&Point| **other != from;
            let on_cells = taken.iter().map(|other| overlap(SCALE + 1, other.distance(at)));
            let crossed = taken.iter().filter(is_passed);
            let crossed =
                crossed.map(|&other| overlap(SCALE / 2, other.distance_to_segment(from, at)));
            let nearest = pieces
                .iter()
                .map(|ends| at.distance_to_segment(ends[0], ends[1]))
                .fold(f64::MAX, f64::min);
            let crowding = on_cells.chain(crossed).sum::<f64>() + overlap(SCALE * 3 / 5, nearest);
            (10.0 * crowding + preference) as i64
        };
        let all = candidates(polylines[line], network.lines[line].is_round);
        let (_, from, at) = all.into_iter().min_by_key(cost).unwrap_or_default();
        taken.push(at);
        SumPlace { from: from.spot(), at: at.spot() }
    };
    (0..polylines.len()).map(&mut place).collect()
}

/// Returns the candidate positions for a line's sum. Each is a penalty, the point where the stroke
/// leaves the line, and the centre of the sum.
fn candidates(polyline: &[Point], is_round: bool) -> Vec<(f64, Point, Point)> {
    let starts: Vec<(Point, Point)> = match *polyline {
        [] => Vec::new(),
        [only] => vec![(only, only.plus(1.0, Point::polar(1.0, 0.5)))],
        _ if is_round => {
            let share = 1.0 / polyline.len() as f64;
            let centre =
                polyline.iter().fold(Point::default(), |sum, &point| sum.plus(share, point));
            polyline
                .iter()
                .step_by(polyline.len().div_ceil(25))
                .map(|&point| (point, centre))
                .collect()
        }
        [first, second, ..] => {
            vec![(polyline[polyline.len() - 1], polyline[polyline.len() - 2]), (first, second)]
        }
    };
    let mut all = Vec::new();
    for (from, behind) in starts {
        let ahead =
            Point::default().plus(1.0 / from.distance(behind).max(1.0), from.plus(-1.0, behind));
        let aside = Point { x: -ahead.y, y: ahead.x };
        for distance in DISTANCES.map(|distance| if is_round { distance * 0.75 } else { distance })
        {
            let swerves = &SWERVES[..if is_round { 1 } else { SWERVES.len() }];
            all.extend(swerves.iter().map(|&swerve| {
                let at = from.plus(distance, ahead).plus(distance * swerve, aside);
                (distance + 25.0 * swerve.abs(), from, at)
            }));
        }
    }
    all
}
