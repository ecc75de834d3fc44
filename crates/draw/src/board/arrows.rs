//! Draws the marks that are arrows between cells: moves, swaps, pen strokes and half turns.

use zongheng_core::Point;
use zongheng_core::board::{Area, ArrowKind, Spot, Tone};

use crate::geometry::centre_of;
use crate::geometry::lettering;
use crate::{Brush, Colour, Shape};

/// The distance from a cell's centre at which an arrow stops, to leave the number readable.
const CLEARANCE: f64 = 33.0;

/// Returns the shaft and the heads of an arrow between the centres of two areas.
pub(super) fn arrow(from: Area, to: Area, kind: ArrowKind, n: i32) -> Vec<Shape> {
    let (origin, target) = (centre_of(from), centre_of(to));
    let (start, end) =
        (origin.towards(target, CLEARANCE, 0.0), target.towards(origin, CLEARANCE, 0.0));
    let straight = format!("M{start}L{end}");
    let is_slanted = from.corner.row != to.corner.row && from.corner.column != to.corner.column;
    let (brush, shaft, heads) = match kind {
        ArrowKind::Move => (Brush::Arrow, straight, head(end, start, n)),
        ArrowKind::Refused => (Brush::DashedArrow, straight, head(end, start, n)),
        ArrowKind::Pair if is_slanted => {
            (Brush::FadedArrow, straight, head(end, start, n) + &head(start, end, n))
        }
        ArrowKind::Pair => {
            let [start, bend_out, bend_in, end] = bow(origin, target, CLEARANCE);
            let heads = head(end, bend_in, n) + &head(start, bend_out, n);
            (Brush::Arrow, format!("M{start}C{bend_out} {bend_in} {end}"), heads)
        }
        ArrowKind::Wrap => {
            let [start, bend_out, bend_in, end] = bow(origin, target, 45.0);
            let shaft = format!("M{start}C{bend_out} {bend_in} {end}");
            (Brush::DashedArrow, shaft, head(end, bend_in, n))
        }
    };
    let colour = if kind == ArrowKind::Refused { Colour::Fault } else { Colour::Focus };
    vec![Shape::path(brush, colour, shaft), Shape::path(Brush::Arrowhead, colour, heads)]
}

/// Returns the control points of a cubic Bézier curve along a row or column. The curve keeps to the
/// gap between that line's numbers and the next line's.
fn bow(origin: Point, target: Point, leaves_at: f64) -> [Point; 4] {
    let reach = (origin.distance(target) / 4.0).min(45.0);
    [
        origin.towards(target, 8.0, leaves_at),
        origin.towards(target, reach, 82.0),
        target.towards(origin, reach, -82.0),
        target.towards(origin, 10.0, -CLEARANCE),
    ]
}

/// Returns short arrows from each cell to the next.
pub(super) fn stroke(through: &[Spot], tone: Tone) -> Vec<Shape> {
    let (mut shafts, mut heads) = (String::new(), String::new());
    for pair in through.windows(2) {
        let (from, to) = (centre_of(pair[0]), centre_of(pair[1]));
        let clearance = from.distance(to) / 4.0 + 3.0;
        let (start, end) = (from.towards(to, clearance, 0.0), to.towards(from, clearance, 0.0));
        shafts += &format!("M{start}L{}", end.towards(start, 8.0, 0.0));
        heads += &head(end, start, 0);
    }
    let colour = Colour::of(tone);
    vec![Shape::path(Brush::Stroke, colour, shafts), Shape::path(Brush::Arrowhead, colour, heads)]
}

/// Returns the shapes of a half turn: the spoke through the centre, and an arrow round half a
/// circle.
pub(super) fn half_turn(from: Spot, to: Spot, n: i32) -> Vec<Shape> {
    let (origin, target) = (centre_of(from), centre_of(to));
    let length = origin.distance(target);
    let radius = (length / 5.0).min(f64::from(2 * lettering(n)));
    let (start, end) = (
        origin.towards(target, length / 2.0 - radius, 0.0),
        origin.towards(target, length / 2.0 + radius, 0.0),
    );
    let arc = format!("M{start}A{0} {0} 0 0 1 {end}", radius as i32);
    let spoke = format!(
        "M{}L{}",
        origin.towards(target, CLEARANCE, 0.0),
        target.towards(origin, CLEARANCE, 0.0)
    );
    let tip = head(end, end.towards(origin, radius * 0.2, -radius), n);
    vec![
        Shape::path(Brush::DashedArrow, Colour::Focus, spoke),
        Shape::path(Brush::Arrow, Colour::Focus, arc),
        Shape::path(Brush::Arrowhead, Colour::Focus, tip),
    ]
}

/// Returns the path data of an arrowhead at `tip` that points away from `behind`.
fn head(tip: Point, behind: Point, n: i32) -> String {
    let length = f64::from(lettering(n).max(32)) * 0.55;
    format!(
        "M{tip}L{}L{}z",
        tip.towards(behind, length, length / 2.2),
        tip.towards(behind, length, -length / 2.2)
    )
}
