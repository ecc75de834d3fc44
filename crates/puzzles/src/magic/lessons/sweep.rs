//! Adapts magic squares to the core's sweep lessons, which run one method at every order.

use zongheng_core::lesson::{LessonBoard, Scene, Setting, Sweep, unproved};
use zongheng_core::method::MethodCall;

use super::board::SquareBoard;
use crate::magic::methods::OwnWalk;
use crate::magic::{TOPIC, build};

/// The sweep's settings. A square is judged only when it is full, so a fault shows at the last
/// step. The time to test a conjecture grows with the cube of the last order, so that order is low.
pub(super) const SWEEP: Sweep = Sweep {
    sizes: 3..=50,
    largest: 50,
    surveyed_up_to: 300,
    survey_batch: 50,
    board: |trial, n| board(trial.method, n),
    first_fault: |_, _| usize::MAX,
};

/// Returns the square that a method makes at order `n`, or an empty board if it makes none.
pub(super) fn board(method: MethodCall, n: i32) -> LessonBoard {
    // A walk that gets stuck is shown as far as it goes.
    let grid = match method.id {
        "walk" => OwnWalk::read(method.rule, n).map(|walk| walk.follow().0),
        _ => build(method, n.unsigned_abs()),
    };
    grid.map_or_else(|_| LessonBoard::blank(TOPIC, n), |grid| LessonBoard::of_grid(&grid))
}

/// Returns the scenes for a method that has no proof, such as the pupil's own walk.
pub(super) fn without_proof(setting: &Setting) -> Option<Vec<Scene>> {
    Some(unproved(setting, board(setting.call(), setting.n)))
}
