//! Draws each kind of mark.

use yew::prelude::*;
use zongheng_core::board::{Area, Face, Mark, Sign, Spot, Tone};

use super::plane::{CELL, Point, inner_lines, lettering, outline, tone_class};
use super::{arrows, pieces};

pub(super) fn draw(mark: &Mark, n: i32) -> Html {
    match mark {
        Mark::Shade { areas, tone } => {
            path("shade", *tone, areas.iter().map(|&area| outline(area, 0)).collect())
        }
        Mark::Blocks { area, side } => {
            path("blocks", Tone::Plain, outline(*area, 0) + &inner_lines(*area, *side))
        }
        Mark::Title { area, text, tone } => {
            label("title", *tone, Point::centre_of(*area), area.rows * CELL / 2, text.into())
        }
        Mark::Tag { area, text, tone } => {
            // On a corner of four cells, where no number is.
            let at = Point {
                x: f64::from((area.corner.column + 1) * CELL),
                y: f64::from((area.corner.row + 1) * CELL),
            };
            html! { <g class={tone_class(*tone)} transform={at.translation()}>{ pieces::face(Face::Badge(*text)) }</g> }
        }
        Mark::Line { from, to, tone } => path("line", *tone, line(*from, *to)),
        Mark::Equation { beside, text, tone } => equation(*beside, text, *tone, n),
        Mark::Stroke { through, tone } => arrows::stroke(through, *tone),
        Mark::Link { from, to, tone } => {
            path("link", *tone, format!("M{}L{}", Point::centre_of(*from), Point::centre_of(*to)))
        }
        Mark::Pick { spots, tone, sign } => html! {
            <>
                { path("pick", *tone, spots.iter().map(|&spot| outline(spot.into(), 5)).collect()) }
                { path("sign", *tone, stamp(spots, sign_path(*sign))) }
            </>
        },
        Mark::Dots { spots, tone } => path("dots", *tone, stamp(spots, "h0")),
        Mark::Crosses { spots } => {
            path("crosses", Tone::Plain, stamp(spots, "m-16-16l32 32m0-32l-32 32"))
        }
        Mark::Heat { spots, level } => html! {
            <path class="heat" fill-opacity={format!("{}%", 8 * level - 4)} d={stamp(spots, pieces::TILE)} />
        },
        Mark::Trail { through } => path("trail", Tone::Plain, trail(through, n)),
        Mark::Label { at, text, tone } => label(
            "label",
            *tone,
            Point::centre_of(*at),
            (140 / text.chars().count().max(1) as i32).min(38),
            text.into(),
        ),
        Mark::Pivot { area } => circle("pivot", Tone::Plain, *area, lettering(n) / 4),
        Mark::Ring { at, tone } => circle("ring", *tone, (*at).into(), 45),
        Mark::Arrow { from, to, kind } => arrows::arrow(*from, *to, *kind, n),
        Mark::HalfTurn { from, to } => arrows::half_turn(*from, *to, n),
        Mark::Ghost { area, face } => html! {
            <g class="ghost" transform={Point::centre_of(*area).translation()} font-size={pieces::number_size(n).to_string()}>
                <rect x="-45" y="-45" width="90" height="90" rx="12" />
                { pieces::face(*face) }
            </g>
        },
        Mark::Blocked { area } => {
            let cross = format!(
                "M{} {}m-30 14l16 16m0-16l-16 16",
                (area.last().column + 1) * CELL,
                area.corner.row * CELL
            );
            path("blocked", Tone::Fault, outline(*area, 5) + &cross)
        }
    }
}

pub(super) fn path(class: &'static str, tone: Tone, data: String) -> Html {
    html! { <path class={classes!(class, tone_class(tone))} d={data} /> }
}

/// A path, so that many can be joined into one.
fn circle(class: &'static str, tone: Tone, area: Area, radius: i32) -> Html {
    let (centre, width) = (Point::centre_of(area), 2 * radius);
    let half = format!("a{radius} {radius} 0 0 0");
    path(class, tone, format!("M{centre}m-{radius} 0{half} {width} 0{half}-{width} 0z"))
}

fn label(class: &'static str, tone: Tone, at: Point, size: i32, text: Html) -> Html {
    html! { <text class={classes!(class, tone_class(tone))} transform={at.translation()} font-size={size.to_string()}>{ text }</text> }
}

/// It starts from a ring. A step over an edge to the far side is drawn as two stubs.
fn trail(through: &[Spot], n: i32) -> String {
    let mut data = stamp(&through[..through.len().min(1)], "m0 40a40 40 0 1 1 1 0m-1-40");
    for pair in through.windows(2) {
        let (from, to) = (pair[0], pair[1]);
        let direct = [to.column - from.column, to.row - from.row];
        let [right, down] = direct.map(|by| (by + 1).rem_euclid(n.max(1)) - 1);
        let end = Point::centre_of(to);
        data += &if [right, down] != direct && right.max(down) <= 1 {
            let (x, y) = (right * CELL * 3 / 5, down * CELL * 3 / 5);
            format!("l{x} {y}M{end}l{} {}M{end}", -x, -y)
        } else {
            format!("L{end}")
        };
    }
    data
}

/// The same small path in the centre of each cell.
pub(super) fn stamp(spots: &[Spot], path: &str) -> String {
    spots.iter().map(|&spot| format!("M{}{path}", Point::centre_of(spot))).collect()
}

/// From a cell's centre, a symbol in its top left corner.
const fn sign_path(sign: Sign) -> &'static str {
    match sign {
        Sign::None => "",
        Sign::Centre => "m-38-38l12 12m0-12l-12 12",
        Sign::UpDown => "m-34-39v20m-5-15l5-5 5 5m0 10l-5 5-5-5",
        Sign::LeftRight => "m-39-34h20m-15-5l-5 5 5 5m10 0l5-5-5-5",
    }
}

/// Runs on to the far edges of its two end cells.
fn line(from: Spot, to: Spot) -> String {
    let (start, end) = (Point::centre_of(from), Point::centre_of(to));
    let cells = (to.row - from.row).abs().max((to.column - from.column).abs()).max(1);
    let beyond = -start.distance(end) / f64::from(2 * cells);
    format!("M{}L{}", start.towards(end, beyond, 0.0), end.towards(start, beyond, 0.0))
}

fn equation(beside: Spot, text: &str, tone: Tone, n: i32) -> Html {
    let size = lettering(n) * 6 / 5;
    let (centre, gap) = (Point::centre_of(beside), f64::from((CELL / 2).max(size)));
    let width = f64::from(text.chars().count() as i32 * size / 2);
    let (class, side) = if centre.x + gap + width <= f64::from(n * CELL) {
        ("equation after", 1.0)
    } else {
        ("equation before", -1.0)
    };
    label(
        class,
        tone,
        Point { x: centre.x + side * gap, y: centre.y + side * 20.0 },
        size,
        text.into(),
    )
}
