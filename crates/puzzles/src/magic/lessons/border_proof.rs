//! The proof for the bordered and concentric methods. Facing cells of the ring are partners with a
//! fixed total, so the ring adds the same amount to every line of the core.

use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard, Scene, Setting, Tap, written_sum};
use zongheng_core::text::message;

use super::square_and_cell;
use crate::magic::lessons::board::SquareBoard;
use crate::magic::{Line, line_sum};

/// Returns the scenes of the proof, or `None` if the method gives no square at this order.
pub(super) fn border_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let (square, at) = square_and_cell(setting, Spot::new(1, 0))?;
    let (core, total, sum) = (board.inset(1), n * n + 1, line_sum(n));
    let square =
        square.toned(&|piece| if core.contains(piece.at) { Tone::Plain } else { Tone::First });
    let square = square.marked(vec![Mark::Blocks { area: core, side: core.rows }]);
    let mut bare = LessonBoard { chosen: None, ..square.checked(Check::None) };
    bare.pieces.retain(|piece| core.contains(piece.at));

    // The proof follows the line through the tapped cell that crosses the core.
    let inside = core.nearest(at);
    let line = match (inside.row == at.row, inside.column == at.column) {
        (true, _) => Line::Row(at.row),
        (false, true) => Line::Column(at.column),
        _ if at.row == at.column => Line::FallingDiagonal,
        _ => Line::RisingDiagonal,
    };
    let numbers = square.numbers(line);
    let (one, other) = (numbers[0], numbers[numbers.len() - 1]);
    let inner = numbers.iter().sum::<i32>() - one - other;
    let facing = Mark::arrow(line.spot(board, 0), line.spot(board, n - 1), ArrowKind::Pair);
    let side = |line: Line, caption| {
        let numbers = square.numbers(line);
        let holds = i64::from(numbers.iter().sum::<i32>()) == sum;
        Scene::new(square.with_line(line, Tone::Focus), caption)
            .finding(holds, message!("working", working = written_sum(&numbers)))
    };
    Some(vec![
        Scene::new(bare, message!("border-proof-core", core = n - 2, raise = 2 * n - 2, inner))
            .noting(message!("border-proof-lack", inner, sum, total)),
        Scene::new(
            square.with_line(line, Tone::Focus).marked(vec![facing]),
            message!("border-proof-partners", one, other, total),
        )
        .finding(
            i64::from(inner + one + other) == sum,
            message!("working", working = written_sum(&[one, inner, other])),
        )
        .tapped(Tap::Set("cell")),
        side(Line::Row(0), message!("border-proof-top", sum)),
        side(Line::Column(0), message!("border-proof-left", sum)),
        side(Line::Row(n - 1), message!("border-proof-bottom", n, total, sum)),
        Scene::new(square.checked(Check::Full), message!("border-proof-done")),
    ])
}
