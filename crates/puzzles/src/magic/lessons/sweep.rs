//! What the lessons that try every order need to know of squares.

use zongheng_core::lesson::{LessonBoard, Scene, Setting, Sweep, unproved};
use zongheng_core::method::MethodCall;

use super::board::SquareBoard;
use crate::magic::methods::OwnWalk;
use crate::magic::{TOPIC, build};

/// A square is judged when it is full, so its fault shows at the last step.
pub(super) const SWEEP: Sweep =
    Sweep { sizes: 3..=50, board, first_fault: |_, _| usize::MAX, keeps_rules: false };

pub(super) fn board(method: MethodCall, n: i32) -> LessonBoard {
    // A walk that gets stuck is shown as far as it goes.
    let grid = match method.id {
        "walk" => OwnWalk::read(method.rule, n).map(|walk| walk.follow().0),
        _ => build(method, n.unsigned_abs()),
    };
    grid.map_or_else(|_| LessonBoard::blank(TOPIC, n), |grid| LessonBoard::of_grid(&grid))
}

pub(super) fn without_proof(setting: &Setting) -> Option<Vec<Scene>> {
    Some(unproved(setting, board(setting.call(), setting.n)))
}
