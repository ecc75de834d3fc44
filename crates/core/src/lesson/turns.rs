//! Builds the scenes that turn and flip one solution in all eight ways.

use crate::board::{Area, ArrowKind, Mark, Spot, TURNS};
use crate::lesson::{LessonBoard, Scene};
use crate::text::message;

/// Returns a scene for each way to turn or flip a board. For each turn, `twins` gives the first
/// turn that produces the same picture.
pub fn turn_scenes(lesson_board: &LessonBoard, twins: [u8; TURNS]) -> Vec<Scene> {
    let board = Area::board(lesson_board.n);
    let size = (0..TURNS).filter(|&turn| usize::from(twins[turn]) == turn).count();
    let scene = |turn: usize| {
        let is_flip = turn == TURNS / 2;
        let guide = if is_flip {
            Mark::arrow(Spot::default(), board.flip_left_right(Spot::default()), ArrowKind::Pair)
        } else {
            Mark::Pivot { area: board }
        };
        let twin = usize::from(twins[turn]);
        let new = (0..=turn).filter(|&own| usize::from(twins[own]) == own).count();
        let kind = if is_flip { "flip" } else { "turn" };
        let caption = match turn {
            0 if size == TURNS => message!("turns-start"),
            0 => message!("turns-start-symmetric", size),
            _ if twin == turn => message!("turns-new", kind, new, size),
            _ => message!("turns-again", kind, twin),
        };
        // The arrow or pivot that shows the move is left out where it would cover numbers.
        let has_numbers = lesson_board.pieces.iter().any(|piece| piece.number().is_some());
        let marks = if turn > 0 && !has_numbers { vec![guide] } else { Vec::new() };
        Scene::new(lesson_board.turned(turn).marked(marks), caption).playable()
    };
    (0..TURNS).map(scene).collect()
}
