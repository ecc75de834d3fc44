//! Arrows between cells.

use yew::prelude::*;
use zongheng_core::board::{Area, ArrowKind, Spot, Tone};

use super::marks::path;
use super::plane::{Point, lettering};

/// How far from a cell's centre an arrow stops, to leave the number readable.
const CLEARANCE: f64 = 33.0;

pub(super) fn arrow(from: Area, to: Area, kind: ArrowKind, n: i32) -> Html {
    let (origin, target) = (Point::centre_of(from), Point::centre_of(to));
    let (start, end) =
        (origin.towards(target, CLEARANCE, 0.0), target.towards(origin, CLEARANCE, 0.0));
    let straight = format!("M{start}L{end}");
    match kind {
        ArrowKind::Move => shaft_and_heads("arrow", Tone::Focus, straight, head(end, start, n)),
        ArrowKind::Refused => {
            shaft_and_heads("arrow dashed", Tone::Fault, straight, head(end, start, n))
        }
        ArrowKind::Pair
            if from.corner.row != to.corner.row && from.corner.column != to.corner.column =>
        {
            shaft_and_heads(
                "arrow pair",
                Tone::Focus,
                straight,
                head(end, start, n) + &head(start, end, n),
            )
        }
        ArrowKind::Pair => {
            let [start, bend_out, bend_in, end] = bow(origin, target, CLEARANCE);
            let heads = head(end, bend_in, n) + &head(start, bend_out, n);
            shaft_and_heads(
                "arrow",
                Tone::Focus,
                format!("M{start}C{bend_out} {bend_in} {end}"),
                heads,
            )
        }
        ArrowKind::Wrap => {
            let [start, bend_out, bend_in, end] = bow(origin, target, 45.0);
            shaft_and_heads(
                "arrow dashed",
                Tone::Focus,
                format!("M{start}C{bend_out} {bend_in} {end}"),
                head(end, bend_in, n),
            )
        }
    }
}

/// A curve along a row or column that keeps to the gap between its numbers and the next ones.
fn bow(origin: Point, target: Point, leaves_at: f64) -> [Point; 4] {
    let reach = (origin.distance(target) / 4.0).min(45.0);
    [
        origin.towards(target, 8.0, leaves_at),
        origin.towards(target, reach, 82.0),
        target.towards(origin, reach, -82.0),
        target.towards(origin, 10.0, -CLEARANCE),
    ]
}

/// Short arrows from each cell to the next.
pub(super) fn stroke(through: &[Spot], tone: Tone) -> Html {
    let (mut shafts, mut heads) = (String::new(), String::new());
    for pair in through.windows(2) {
        let (from, to) = (Point::centre_of(pair[0]), Point::centre_of(pair[1]));
        let clearance = from.distance(to) / 4.0 + 3.0;
        let (start, end) = (from.towards(to, clearance, 0.0), to.towards(from, clearance, 0.0));
        shafts += &format!("M{start}L{}", end.towards(start, 8.0, 0.0));
        heads += &head(end, start, 0);
    }
    shaft_and_heads("stroke", tone, shafts, heads)
}

/// The spoke through the centre, and the half circle that its end sweeps.
pub(super) fn half_turn(from: Spot, to: Spot, n: i32) -> Html {
    let (origin, target) = (Point::centre_of(from), Point::centre_of(to));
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
    html! {
        <>
            { path("arrow dashed", Tone::Focus, spoke) }
            { shaft_and_heads("arrow", Tone::Focus, arc, head(end, end.towards(origin, radius * 0.2, -radius), n)) }
        </>
    }
}

fn shaft_and_heads(class: &'static str, tone: Tone, shaft: String, heads: String) -> Html {
    html! { <>{ path(class, tone, shaft) }{ path("arrowhead", tone, heads) }</> }
}

fn head(tip: Point, behind: Point, n: i32) -> String {
    let length = f64::from(lettering(n).max(32)) * 0.55;
    format!(
        "M{tip}L{}L{}z",
        tip.towards(behind, length, length / 2.2),
        tip.towards(behind, length, -length / 2.2)
    )
}
