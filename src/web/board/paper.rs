//! The empty board: its squares, lines, frame and axes.

use yew::prelude::*;
use zongheng_core::board::{Area, Spot};
use zongheng_core::picture::Paper;
use zongheng_core::text::with_minus;

use super::plane::{CELL, inner_lines, lettering, outline};

#[derive(PartialEq, Properties)]
pub(super) struct PaperProps {
    pub n: i32,
    pub paper: Paper,
    pub stage: Area,
    pub bounds: Area,
}

/// What lies under every mark.
#[component]
pub(super) fn Sheet(&PaperProps { n, paper, stage, bounds }: &PaperProps) -> Html {
    // Rows that a queen visits above the board are ruled faintly, like graph paper.
    let faint = if paper == Paper::Chess {
        Area { rows: n - bounds.corner.row, ..bounds }
    } else {
        Area::board(n)
    };
    html! {
        <>
            if faint != stage { <path class="faint" d={outline(faint, 0) + &lines_round(faint, stage)} /> }
            <path class="sheet" d={outline(stage, 0)} />
            if paper == Paper::Chess {
                <path class="dark-squares" fill-rule="evenodd" d={dark_squares(stage)} />
                <g class="axes" font-size={lettering(n).to_string()}>{ axes(n, bounds) }</g>
            }
        </>
    }
}

/// What lies over the tints.
#[component]
pub(super) fn Rulings(&PaperProps { paper, stage, .. }: &PaperProps) -> Html {
    html! {
        <>
            if paper == Paper::Squared { <path class="rulings" d={inner_lines(stage, 1)} /> }
            <path class="frame" d={outline(stage, 0)} />
        </>
    }
}

/// The lines inside an area, except where the stage hides them: dots are very slow to paint.
fn lines_round(area: Area, stage: Area) -> String {
    let rows = |area: Area| area.corner.row..area.corner.row + area.rows;
    let columns = |area: Area| area.corner.column..area.corner.column + area.columns;
    let mut path = String::new();
    for (is_across, lines, hidden, whole, hole) in [
        (true, rows(area), rows(stage), columns(area), columns(stage)),
        (false, columns(area), columns(stage), rows(area), rows(stage)),
    ] {
        for line in lines.skip(1) {
            let (cut, resume) = if hidden.contains(&line) {
                (hole.start, hole.end)
            } else {
                (whole.end, whole.end)
            };
            for (from, to) in [(whole.start, cut), (resume, whole.end)] {
                let (line, from, length) = (line * CELL, from * CELL, (to - from) * CELL);
                if length > 0 {
                    let (x, y, way) = if is_across { (from, line, 'h') } else { (line, from, 'v') };
                    path += &format!("M{x} {y}{way}{length}");
                }
            }
        }
    }
    path
}

/// Alternate rows and alternate columns, which the even-odd rule turns into n² / 2 squares.
fn dark_squares(stage: Area) -> String {
    let bottom_left = Spot::new(stage.last().row, stage.corner.column);
    let rows = (0..stage.rows).step_by(2).map(|up| stage.row_through(bottom_left.offset(-up, 0)));
    let columns = (1..stage.columns)
        .step_by(2)
        .map(|right| stage.column_through(bottom_left.offset(0, right)));
    rows.chain(columns).map(|stripe| outline(stripe, 0)).collect()
}

fn axes(n: i32, bounds: Area) -> Html {
    let size = lettering(n);
    let every = match n {
        ..=20 => 1,
        21..=70 => 5,
        71..=120 => 10,
        _ => 20,
    };
    // Where labels are sparse, 0 would collide with 1.
    let is_labelled = |&value: &i32| value == 1 || value % every == 0 && (value != 0 || every == 1);
    let label = |value: i32, x: i32, y: i32| {
        let class = (!(1..=n).contains(&value)).then_some("outside");
        html! { <text {class} x={x.to_string()} y={y.to_string()}>{ with_minus(value) }</text> }
    };
    let xs = (1..=n).filter(is_labelled).map(|x| label(x, x * CELL - CELL / 2, n * CELL + size));
    let ys = (n - bounds.last().row..=n - bounds.corner.row).filter(is_labelled);
    xs.chain(ys.map(|y| label(y, -size * 5 / 4, (n - y) * CELL + CELL / 2))).collect()
}
