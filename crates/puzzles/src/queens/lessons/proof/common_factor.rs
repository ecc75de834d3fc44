//! Writes the one argument that covers every working size of a straight line: y = ax + b, wrapped by
//! n, gives a solution when n shares no factor with a, a + 1 or a − 1.

use std::f64::consts::TAU;

use zongheng_core::board::Tone;
use zongheng_core::diagram::{Diagram, Dot, Pen};
use zongheng_core::lesson::{Check, LessonBoard, Panel, ProofStep, Scene, Setting, listed};
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, Message, message, with_minus};

use super::verified;
use super::working::selector;
use crate::queens::lessons::sweep::board;
use crate::queens::methods::StraightLine;
use crate::queens::proof::MEASURES;
use crate::queens::{LineKind, Queen};

/// The largest dial on which every remainder is numbered. On a larger dial the numbers would touch.
const MOST_NUMBERED: i32 = 30;

/// Returns the lines of the argument, for a size that shares no factor with the line's steps.
pub(super) fn steps(setting: &Setting, line: StraightLine) -> Vec<ProofStep> {
    let (n, lesson_board) =
        (setting.n, board(setting.trial(setting.call()), setting.n).checked(Check::None));
    let mut factors = line.steps().map(i32::abs);
    factors.sort_unstable();
    let [one, other, last] = factors;
    let step = |caption| ProofStep::from(Scene::new(lesson_board.clone(), caption));
    let mut steps = vec![
        step(message!("straight-let", one, other, last))
            .on_this_board(message!("proof-this-size", n)),
        step(message!("straight-wrap", line = Argument::Formula(line.to_string()))),
    ];
    let about = |(measure, step)| about(&lesson_board, line, measure, step);
    steps.extend(MEASURES.into_iter().zip(line.steps()).map(about));
    let verdict = message!("straight-works", one, other, last);
    steps.push(Scene::new(verified(setting, lesson_board), verdict).into());
    steps
}

/// Returns the line about one of y, x + y and x − y, which changes by `step` from column to column.
fn about(
    lesson_board: &LessonBoard,
    line: StraightLine,
    measure: LineKind,
    step: i32,
) -> ProofStep {
    let (n, formula) = (lesson_board.n, Argument::Formula(measure.formula().into()));
    let queens = lesson_board.pieces.iter().map(|piece| Queen::on(piece.at, n));
    let values: Vec<_> = queens.map(|queen| measure.line_through(queen).value()).collect();
    let remainders: Vec<_> = values.iter().map(|value| value.rem_euclid(n)).collect();
    let line = Argument::Formula(line.to_string());
    let title = message!("straight-dial", line, measure = formula.clone(), n);
    let dial =
        Diagram { data: Some(table(title.clone(), formula.clone(), &values)), ..dial(&values) };
    let mut scene =
        Scene::new(lesson_board.clone(), message!("proof-about", measure = selector(measure)))
            .finding(true, message!("proof-no-repeat", measure = formula.clone()))
            .panel(Panel::Diagram(title, dial));
    scene.caption.push(message!("straight-step", measure = formula, size = step.abs()));
    // The argument is spelled out once, and then referred to.
    scene.caption.push(match measure {
        LineKind::Y => message!("straight-coprime"),
        _ => message!("straight-likewise"),
    });
    let numbers = message!("straight-remainders", remainders = listed(&remainders));
    ProofStep::from(scene).asking("size").on_this_board(numbers)
}

/// Draws the remainders round a circle, joined in the order in which the queens take them.
fn dial(values: &[i32]) -> Diagram {
    const CENTRE: [i32; 2] = [500, 250];
    let n = values.len() as i32;
    let point = |remainder: i32, radius: f64| {
        let (sine, cosine) = (TAU * f64::from(remainder) / f64::from(n)).sin_cos();
        [CENTRE[0] + (radius * sine).round() as i32, CENTRE[1] - (radius * cosine).round() as i32]
    };
    let remainders: Vec<_> = values.iter().map(|value| value.rem_euclid(n)).collect();
    let mut diagram = Diagram::new(2 * CENTRE[0], 2 * CENTRE[1]);
    diagram.dot(Pen::Thin, Tone::Plain, Dot::Round, CENTRE, 195);
    for pair in remainders.windows(2) {
        diagram.line(Pen::Thin, Tone::First, point(pair[0], 195.0), point(pair[1], 195.0));
    }
    for remainder in 0..n {
        diagram.dot(
            Pen::Solid,
            Tone::First,
            Dot::Round,
            point(remainder, 195.0),
            (400 / n).clamp(3, 11),
        );
        if n <= MOST_NUMBERED || remainder == 0 {
            diagram.text(Pen::Solid, Tone::First, point(remainder, 230.0), with_minus(remainder));
        }
    }
    diagram
}

/// Returns the values in each column as a table, which a pupil can save for her report.
fn table(title: Message, formula: Argument, values: &[i32]) -> Table {
    let n = values.len() as i32;
    let row = |(x, &value): (i32, &i32)| [x, value, value.rem_euclid(n)].map(TableCell::new).into();
    let heads = vec!["x".into(), formula, message!("straight-remainder", n).into()];
    Table { title, heads, rows: (1..).zip(values).map(row).collect() }
}
