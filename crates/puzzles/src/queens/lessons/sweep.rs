//! Adapts queens to the core's sweep lessons, which run one method at every size.

use zongheng_core::board::Tone;
use zongheng_core::lesson::{Check, LessonBoard, Sweep};
use zongheng_core::method::{MethodCall, Methods};
use zongheng_core::survey::{Surface, Trial};
use zongheng_core::trace::Player;

use super::queens_board;
use super::torus::attack_marks;
use crate::queens::{CATALOGUE, LineKind, Queen, clashes};

/// The sweep's settings for queens.
pub(super) const SWEEP: Sweep = Sweep {
    sizes: 4..=60,
    largest: 200,
    surveyed_up_to: 2000,
    survey_batch: 100,
    board,
    first_fault: first_clash,
};

/// Returns the board that a method makes at size `n`, or an empty board if it makes none. On a
/// torus, the first two queens that share each kind of line are ringed and joined.
pub(super) fn board(Trial { method, surface, .. }: Trial, n: i32) -> LessonBoard {
    let placement = CATALOGUE.construct(method, n.unsigned_abs());
    let queens = placement.iter().flat_map(|all| all.queens());
    let board = queens_board(n, &mut queens.map(|queen| (queen.spot(n), Tone::First)));
    let (Surface::Torus, Ok(placement)) = (surface, &placement) else { return board };
    let pairs = LineKind::ALL
        .into_iter()
        .filter_map(|measure| Some((measure, placement.torus_repeats(measure).next()?)));
    board
        .checked(Check::None)
        .marked(pairs.flat_map(|(measure, pair)| attack_marks(pair, measure, n)).collect())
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
