//! The lesson that shows why x + y and x − y name the diagonals.

use zongheng_core::board::{Area, Mark, Tone};
use zongheng_core::lesson::{LessonBoard, Scene, Setting, Tap};
use zongheng_core::text::{Argument, message, with_minus};

use super::queens_board;
use crate::queens::{LineKind, Queen};

/// Returns the scenes that label the squares with their sums, with their differences, and with both
/// along the queen's diagonals.
pub(super) fn diagonals(setting: &Setting) -> Vec<Scene> {
    let n = setting.n;
    let at = setting.choices.cell(n).unwrap_or(Queen::new(n / 2, n / 2 + 1).spot(n));
    let queen = Queen::on(at, n);
    let board =
        LessonBoard { chosen: Some(at), ..queens_board(n, &mut [(at, Tone::Plain)].into_iter()) };
    let value = |measure: LineKind, square| measure.line_through(square).value();
    // With `is_alone`, every square shows its value, and otherwise only those of the queen's line.
    let marks = |measure: LineKind, tone, is_alone: bool| {
        let line: Vec<_> =
            measure.line_through(queen).squares(n).map(|square| square.spot(n)).collect();
        let label = |spot| {
            let tone = if line.contains(&spot) { tone } else { Tone::Plain };
            Mark::Label { at: spot, text: with_minus(value(measure, Queen::on(spot, n))), tone }
        };
        let labelled =
            Area::board(n).spots().filter(|spot| *spot != at && (is_alone || line.contains(spot)));
        labelled.map(label).chain([Mark::shade_spots(line.clone(), tone)]).collect::<Vec<_>>()
    };
    let (sum, difference) = (value(LineKind::Sum, queen), value(LineKind::Difference, queen));
    let working = |sign, result| {
        Argument::Formula(format!("{} {sign} {} = {}", queen.x, queen.y, with_minus(result)))
    };
    let both = [
        marks(LineKind::Sum, Tone::First, false),
        marks(LineKind::Difference, Tone::Second, false),
    ]
    .concat();
    let scenes = [
        (marks(LineKind::Sum, Tone::First, true), message!("diagonals-sum", sum)),
        (
            marks(LineKind::Difference, Tone::Second, true),
            message!("diagonals-difference", difference),
        ),
        (both, message!("diagonals-both")),
    ];
    let values = message!(
        "diagonals-values",
        queen,
        sum = working('+', sum),
        difference = working('−', difference)
    );
    let scene = |(marks, caption)| {
        Scene::new(board.marked(marks), caption).noting(values.clone()).tapped(Tap::Follow("cell"))
    };
    scenes.into_iter().map(scene).collect()
}
