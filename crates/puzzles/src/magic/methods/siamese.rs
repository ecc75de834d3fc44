//! The Siamese method, which gives a magic square at every odd order. It starts in the middle of
//! the top row, and writes each number up and to the right of the last, wrapping at the edges. When
//! that cell is taken, it goes one cell down instead.

use zongheng_core::board::{Area, Face, Mark, Spot, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::text::{MessageId, id, message};
use zongheng_core::trace::{Recorder, Route};

use super::draft::{Moves, Numbering, about_ranks};
use super::walk::{Leg, MoveKind, Stride, Walk};
use super::{Draft, Sheet};
use crate::magic::grid::Run;

const START: MessageId = id!("siamese-rule-start");
const UP_RIGHT: MessageId = id!("siamese-rule-up-right");
pub(super) const OFF_TOP: MessageId = id!("siamese-rule-top");
pub(super) const OFF_RIGHT: MessageId = id!("siamese-rule-right");
pub(super) const BLOCKED: MessageId = id!("siamese-rule-blocked");
pub(super) const CORNER: MessageId = id!("siamese-rule-corner");

/// The Siamese method, as the catalogue lists it.
pub(super) static SIAMESE: Method<Draft> = Method {
    outline: Outline {
        id: "siamese",
        name: id!("siamese-name"),
        // The method also runs at even orders, because seeing it fail there is the lesson.
        sizes: Sizes::ANY,
        rules: &[START, UP_RIGHT, OFF_TOP, OFF_RIGHT, BLOCKED, CORNER],
    },
    build,
};

fn build(sheet: &mut Sheet) {
    let n = sheet.n;
    sheet.narrate(|replay| replay.introduce(about_ranks(replay, id!("siamese-intro"), 1, n * n)));
    // The broken diagonals alternate between two colours.
    write(sheet, Area::board(n), 1, [Tone::First, Tone::Plain], &|replay, first| {
        replay.phase(about_ranks(replay, id!("siamese-phase"), first, first + n - 1));
    });
}

/// Fills a square area of odd side with consecutive numbers from `first`.
pub(super) fn fill(sheet: &mut Sheet, area: Area, first: i32, tone: Tone) {
    write(sheet, area, first, [tone; 2], &|_, _| {});
}

/// Writes numbers from `first` along the walk. The broken diagonals alternate between the `tones`.
/// In a replay, `begin` is called with the first number of each diagonal.
fn write(
    sheet: &mut Sheet,
    area: Area,
    first: i32,
    tones: [Tone; 2],
    begin: &dyn Fn(&mut Recorder, i32),
) {
    let (walk, is_whole_board) = (Walk { area, block: 1 }, area.rows == sheet.n);
    let legs: Vec<_> = walk.legs().collect();
    let numbering = |leg: &Leg| Numbering {
        run: Run {
            start: walk.target(leg.first).corner,
            step: Spot::new(-1, 1),
            length: leg.length,
        },
        first: first + leg.first.count,
        tone: tones[(leg.first.count / area.rows % 2) as usize],
    };
    sheet.write_runs(&legs.iter().map(numbering).collect::<Vec<_>>(), &|replay, leg, index| {
        let stride = legs[leg].stride(index);
        if stride.count % area.rows == 0 {
            begin(replay, first + stride.count);
        }
        explain(replay, walk, stride, first + stride.count, is_whole_board);
    });
}

/// Records the step that writes one number.
fn explain(replay: &mut Recorder, walk: Walk, stride: Stride, number: i32, is_whole_board: bool) {
    let (rule, caption) = match walk.turn(stride) {
        MoveKind::Start if !is_whole_board => (START, id!("siamese-start-part")),
        MoveKind::Start if walk.area.rows % 2 == 0 => (START, id!("siamese-start-even")),
        MoveKind::Start => (START, id!("siamese-start")),
        MoveKind::UpRight => (UP_RIGHT, id!("siamese-up-right")),
        MoveKind::OffTop => (OFF_TOP, id!("siamese-off-top")),
        MoveKind::OffRight => (OFF_RIGHT, id!("siamese-off-right")),
        MoveKind::OffCorner => (OFF_TOP, id!("siamese-off-corner")),
        MoveKind::Blocked => (BLOCKED, id!("siamese-blocked")),
        MoveKind::BlockedAtBottom => (BLOCKED, id!("siamese-blocked-bottom")),
        MoveKind::BlockedAtCorner => (CORNER, id!("siamese-blocked-corner")),
    };
    if !is_whole_board {
        replay.mark(Mark::Blocks { area: walk.area, side: walk.area.rows });
    }
    let passed = walk.draw(replay, stride, Face::Number(number));
    replay.enter_by(Route::Along(passed));
    let (blocker, previous) = (replay.name_at(walk.aim(stride).corner), replay.name(number - 1));
    replay.step(rule, message!(caption, number = replay.name(number), previous, blocker));
}
