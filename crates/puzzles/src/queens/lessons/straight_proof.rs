//! The proof for a pupil's own rule. A straight line y = ax + b, wrapped by n, gives a solution
//! when n shares no factor with a, a + 1 or a − 1.

use std::f64::consts::TAU;

use num_integer::gcd;
use zongheng_core::board::{Mark, Tone};
use zongheng_core::diagram::{Diagram, Dot, Pen};
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{Check, LessonBoard, LessonCommand, Panel, Scene, Setting, unproved};
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{Argument, Message, message, with_minus};

use super::sweep::board;
use crate::queens::methods::StraightLine;
use crate::queens::{LineKind, Queen};

/// The largest dial on which every remainder is numbered. On a larger dial the numbers would touch.
const MOST_NUMBERED: i32 = 30;

/// Returns the scenes of the proof, or scenes that claim no proof if the rule is not a straight
/// line. The rule is the text in `setting.rule`. The result is always `Some`, and is an `Option`
/// only because every entry of `PROOFS` has this signature.
pub(super) fn straight_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let (n, lesson_board) = (setting.n, board(setting.call(), setting.n));
    let line = match StraightLine::read(&setting.rule) {
        Some(line) if !lesson_board.pieces.is_empty() => line,
        _ => return Some(unproved(setting, lesson_board)),
    };
    let slope = line.slope;
    let steps =
        [(LineKind::Y, slope), (LineKind::Sum, slope + 1), (LineKind::Difference, 1 - slope)];
    let caption = message!("straight-wrap", line = Argument::Formula(line.to_string()), n);
    let mut scenes = vec![
        Scene::new(lesson_board.checked(Check::Full), caption).noting(message!("straight-plan")),
    ];
    scenes.extend(steps.map(|(measure, step)| about(&lesson_board, line, measure, step)));

    let [one, other, last] = [slope - 1, slope, slope + 1].map(i32::abs);
    let caption = match slope {
        -1..=1 => message!("straight-never", slope),
        _ => message!("straight-any-size", one, other, last),
    };
    let shared = steps.iter().map(|&(_, step)| gcd(n, step)).find(|&factor| factor > 1);
    let finding = match shared {
        None => message!("straight-proved", n),
        Some(factor) => message!("straight-not-proved", n, factor),
    };
    let sweep = LessonCommand::Open { lesson: ids::SWEEP, method: setting.method, n };
    scenes.push(
        Scene::new(lesson_board.checked(Check::Full), caption)
            .finding(shared.is_none(), finding)
            .offering(message!("try-every-size"), sweep),
    );
    Some(scenes)
}

/// Returns the scene about one of y, x + y and x − y, which changes by `step` from column to
/// column.
fn about(lesson_board: &LessonBoard, line: StraightLine, measure: LineKind, step: i32) -> Scene {
    let (n, formula) = (lesson_board.n, Argument::Formula(measure.formula().into()));
    let queens: Vec<_> = lesson_board.pieces.iter().map(|piece| Queen::on(piece.at, n)).collect();
    let values: Vec<_> = queens.iter().map(|&queen| measure.line_through(queen).value()).collect();
    let repeat = (0..values.len()).find_map(|later| {
        Some((values[..later].iter().position(|&own| own == values[later])?, later))
    });
    let (size, factor) = (step.abs(), gcd(n, step));
    let mut caption = vec![message!("straight-step", measure = formula.clone(), size, n)];
    caption.push(match factor {
        1 => message!("straight-coprime", size, n),
        _ => message!("straight-shared", size, n, factor, distance = n / factor),
    });
    let mut shown = lesson_board.checked(Check::None);
    let finding = match repeat {
        Some((one, other)) => {
            let [from, to] = [one, other].map(|index| queens[index].spot(n));
            shown.marks.push(Mark::Link { from, to, tone: Tone::Fault });
            shown.marks.extend([from, to].map(|at| Mark::Ring { at, tone: Tone::Fault }));
            message!("proof-repeats", measure = formula.clone(), value = values[one])
        }
        None if factor == 1 => message!("proof-no-repeat", measure = formula.clone()),
        None => message!("straight-lucky", measure = formula.clone(), n),
    };
    let line = Argument::Formula(line.to_string());
    let title = message!("straight-dial", line, measure = formula.clone(), n);
    let dial = Diagram { data: Some(table(title.clone(), formula, &values)), ..dial(&values) };
    let scene = Scene::new(shown, caption[0].clone()).finding(repeat.is_none(), finding);
    Scene { caption, ..scene.panel(Panel::Diagram(title, dial)) }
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
        let (pen, tone, dot) = match remainders.iter().filter(|&&own| own == remainder).count() {
            0 => (Pen::Hollow, Tone::Plain, Dot::Round),
            1 => (Pen::Solid, Tone::First, Dot::Round),
            _ => (Pen::Solid, Tone::Fault, Dot::Square),
        };
        diagram.dot(pen, tone, dot, point(remainder, 195.0), (400 / n).clamp(3, 11));
        if n <= MOST_NUMBERED || remainder == 0 {
            diagram.text(Pen::Solid, tone, point(remainder, 230.0), with_minus(remainder));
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
