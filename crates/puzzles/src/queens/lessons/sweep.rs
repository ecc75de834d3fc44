//! Adapts queens to the core's sweep lessons, which run one method at every size.

use zongheng_core::board::Tone;
use zongheng_core::lesson::{LessonBoard, Sweep};
use zongheng_core::method::{MethodCall, Methods};
use zongheng_core::trace::Player;

use super::queens_board;
use crate::queens::{CATALOGUE, Queen, clashes};

/// The sweep's settings for queens.
pub(super) const SWEEP: Sweep = Sweep {
    sizes: 4..=60,
    largest: 200,
    surveyed_up_to: 2000,
    survey_batch: 100,
    board,
    first_fault: first_clash,
};

/// Returns the board that a method makes at size `n`, or an empty board if it makes none.
pub(super) fn board(method: MethodCall, n: i32) -> LessonBoard {
    let placement = CATALOGUE.construct(method, n.unsigned_abs());
    let queens = placement.iter().flat_map(|all| all.queens());
    queens_board(n, &mut queens.map(|queen| (queen.spot(n), Tone::First)))
}

/// Returns the step of the replay at which two queens first attack each other, or the last step if
/// none do.
fn first_clash(method: MethodCall, n: i32) -> usize {
    let Ok(mut player) = CATALOGUE.trace(method, n).map(Player::new) else { return 0 };
    let last = player.trace().last_step();
    let has_clash = |&step: &usize| {
        player.seek(step);
        !clashes(n, player.frame().pieces().map(|(_, piece)| Queen::on(piece.at, n))).is_empty()
    };
    (1..last).find(has_clash).unwrap_or(last)
}
