//! The two corner methods, for odd sizes. Both run the mirror method on a board one smaller, and
//! add a last queen in a corner, on the diagonal y = x. Where the mirror method works, it leaves
//! that diagonal free.

use zongheng_core::board::{Area, Mark, Piece, Spot, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::text::{MessageId, id, message};
use zongheng_core::trace::{Recorder, Route};

use super::{Moves, Placement, Queen, Sheet, mirror};

const SMALLER: MessageId = id!("corner-rule-smaller");
const GROW: MessageId = id!("corner-rule-grow");
const SHIFT: MessageId = id!("corner-rule-shift");
const TOP_CORNER: MessageId = id!("corner-rule-top");
const LOW_CORNER: MessageId = id!("corner-rule-low");
const SIZES: Sizes = Sizes { least: 3, stride: 2 };

/// The method that adds the last queen at the top right.
pub(super) static CORNER: Method<Placement> = Method {
    outline: Outline {
        id: "corner",
        name: id!("corner-name"),
        sizes: SIZES,
        rules: &[SMALLER, GROW, TOP_CORNER],
    },
    build: |sheet| {
        let n = sheet.n;
        fill_smaller_and_grow(sheet);
        place_last(sheet, Queen::new(n, n), TOP_CORNER);
    },
};

/// The method that shifts the smaller board up and right, and adds the last queen at the bottom
/// left.
pub(super) static CORNER_LOW: Method<Placement> = Method {
    outline: Outline {
        id: "corner-low",
        name: id!("corner-low-name"),
        sizes: SIZES,
        rules: &[SMALLER, GROW, SHIFT, LOW_CORNER],
    },
    build: |sheet| {
        fill_smaller_and_grow(sheet);
        shift_right_and_up(sheet);
        place_last(sheet, Queen::new(1, 1), LOW_CORNER);
    },
};

fn fill_smaller_and_grow(sheet: &mut Sheet) {
    let (n, side) = (sheet.n, sheet.n - 1);
    let smaller = Area::square(Spot::new(1, 0), side);
    let halves = sheet.narrate(|replay| {
        replay.stage_mut().area = smaller;
        let halves = replay.draw(mirror::halves(smaller));
        replay.introduce(message!("corner-intro", n, side));
        halves
    });
    mirror::fill(sheet, side);
    sheet.narrate(|replay| {
        replay.erase(halves);
        replay.phase(message!("corner-phase"));
        replay.stage_mut().area = Area::board(n);
        let (from, to) = (Queen::new(1, 1).spot(n), Queen::new(n, n).spot(n));
        replay.draw(vec![
            Mark::Line { from, to, tone: Tone::Third },
            Mark::Equation {
                beside: Spot::new(n / 2, n / 2),
                text: "y = x".into(),
                tone: Tone::Third,
            },
        ]);
        shade_lines_through(replay, to, n);
        replay.step(GROW, message!("corner-grow", n, count = on_diagonal(replay, n)));
    });
}

fn shift_right_and_up(sheet: &mut Sheet) {
    let n = sheet.n;
    sheet.board.ys.rotate_right(1);
    sheet.board.ys.iter_mut().for_each(|y| *y += 1);
    sheet.narrate(|replay| {
        replay.change_all(&|piece| Piece { at: piece.at.offset(-1, 1), ..piece });
        shade_lines_through(replay, Queen::new(1, 1).spot(n), n);
        replay.step(SHIFT, message!("corner-shift", count = on_diagonal(replay, n)));
    });
}

fn place_last(sheet: &mut Sheet, queen: Queen, rule: MessageId) {
    let n = sheet.n;
    sheet.place(queen, Tone::Third);
    sheet.narrate(|replay| {
        replay.enter_by(Route::Along(vec![Area::board(n).opposite(queen.spot(n))]));
        replay.step(rule, message!("corner-queen", queen, count = on_diagonal(replay, n) - 1));
    });
}

/// Returns how many queens stand on y = x. Where the mirror method fails, some queens do.
fn on_diagonal(replay: &Recorder, n: i32) -> usize {
    (1..=n).filter(|&x| replay.is_taken(Queen::new(x, x).spot(n))).count()
}

/// Shades the empty row and column that meet at a corner.
fn shade_lines_through(replay: &mut Recorder, corner: Spot, n: i32) {
    let board = Area::board(n);
    let areas = vec![board.row_through(corner), board.column_through(corner)];
    replay.mark(Mark::Shade { areas, tone: Tone::Third });
}
