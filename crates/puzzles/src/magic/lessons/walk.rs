//! The Explore lesson in which the reader changes the start, the step and the break move of the
//! Siamese walk.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{
    Check, Choices, Control, LessonBoard, LessonCommand, Link, Scene, Setting, Tap,
};
use zongheng_core::text::{id, message};

use crate::magic::lessons::board::SquareBoard;
use crate::magic::methods::OwnWalk;

/// Returns the lesson's only scene, which also rings every start that gives a magic square.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let n = setting.n;
    let moves = [
        ("right", id!("walk-right"), 1),
        ("up", id!("walk-up"), 1),
        ("break-right", id!("walk-break-right"), 0),
        ("break-down", id!("walk-break-down"), 1),
    ];
    let steppers =
        moves.map(|(name, label, usual)| setting.stepper(name, label, [1 - n, usual, n - 1]));
    let [right, up, break_right, break_down] = steppers.each_ref().map(|&(_, value)| value);
    let start = setting.choices.cells("start", n).first().copied().unwrap_or(Spot::new(0, n / 2));
    let (step, jump) = (Spot::new(-up, right), Spot::new(break_down, break_right));
    let walk = OwnWalk { n, start, step, jump };
    let (grid, stuck) = walk.follow();
    let is_good = |&start: &Spot| OwnWalk { start, ..walk }.follow().0.verify().is_ok();
    let good: Vec<_> = Area::board(n).spots().filter(is_good).collect();

    let mut lesson_board = LessonBoard { chosen: Some(start), ..LessonBoard::of_grid(&grid) };
    lesson_board.marks.extend(good.iter().map(|&at| Mark::Ring { at, tone: Tone::Third }));
    let mut scene = Scene::new(lesson_board, message!("walk-intro")).tapped(Tap::Set("start"));
    scene.caption.push(message!("walk-starts", count = good.len()));
    scene.controls = steppers.map(|(stepper, _)| stepper).into();
    let onwards = [
        (id!("walk-watch"), LessonCommand::Watch { method: "walk", n, step: 0 }),
        (id!("walk-sweep"), LessonCommand::Open { lesson: ids::SWEEP, method: "walk", n }),
    ];
    scene.controls.extend(onwards.map(|(label, then)| {
        let command = LessonCommand::UseRule(walk.to_rule().into(), Some(then.into()));
        Control::Button(Link { label: message!(label), command })
    }));
    if !setting.choices.is_empty() {
        scene = scene.control(Control::Button(Link {
            label: message!("as-usual"),
            command: LessonCommand::Choose(Choices::default(), None),
        }));
    }
    vec![match stuck {
        Some(number) => scene.finding(false, message!("walk-stuck", number)),
        None => Scene { lesson_board: scene.lesson_board.checked(Check::Full), ..scene }.playable(),
    }]
}
