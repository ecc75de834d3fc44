//! Conway's LUX method, for orders 6, 10, 14… It labels each 2 × 2 block L, U or X, visits the
//! blocks along the Siamese walk, and writes four numbers into each block in the order that its
//! letter shows.

use zongheng_core::board::{Area, ArrowKind, Face, Mark, Spot, Tone};
use zongheng_core::method::{Method, Outline};
use zongheng_core::text::{Argument, MessageId, id, message};
use zongheng_core::trace::{Quiz, Recorder, Route};

use super::draft::{Moves, about_ranks};
use super::walk::{MoveKind, Stride, Walk};
use super::{Draft, SINGLY_EVEN, Sheet};

const LETTER: MessageId = id!("lux-rule-letter");
const EXCHANGE: MessageId = id!("lux-rule-exchange");
const WALK: MessageId = id!("lux-rule-walk");

/// The LUX method, as the catalogue lists it.
pub(super) static LUX: Method<Draft> = Method {
    outline: Outline {
        id: "lux",
        name: id!("lux-name"),
        sizes: SINGLY_EVEN,
        rules: &[LETTER, EXCHANGE, WALK, L.rule, U.rule, X.rule],
    },
    build,
};

/// A `Letter` is one of the three patterns in which a block is filled.
struct Letter {
    name: char,
    /// The cells of a block, in the order of writing.
    stroke: [Spot; 4],
    tone: Tone,
    rule: MessageId,
}

const TOP_LEFT: Spot = Spot::new(0, 0);
const TOP_RIGHT: Spot = Spot::new(0, 1);
const BOTTOM_LEFT: Spot = Spot::new(1, 0);
const BOTTOM_RIGHT: Spot = Spot::new(1, 1);

const L: Letter = Letter {
    name: 'L',
    stroke: [TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT],
    tone: Tone::First,
    rule: id!("lux-rule-l"),
};
const U: Letter = Letter {
    name: 'U',
    stroke: [TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT],
    tone: Tone::Third,
    rule: id!("lux-rule-u"),
};
const X: Letter = Letter {
    name: 'X',
    stroke: [TOP_LEFT, BOTTOM_RIGHT, BOTTOM_LEFT, TOP_RIGHT],
    tone: Tone::Fourth,
    rule: id!("lux-rule-x"),
};

fn build(sheet: &mut Sheet) {
    let n = sheet.n;
    sheet.narrate(|replay| letter_the_blocks(replay, n));

    let walk = Walk { area: Area::board(n), block: 2 };
    for stride in walk.strides() {
        let corner = walk.target(stride).corner;
        let letter = final_letter(corner, n);
        let cells = letter.stroke.map(|cell| corner.offset(cell.row, cell.column));
        for (index, number) in (4 * stride.count + 1..).take(4).enumerate() {
            sheet.write(cells[index], number, Tone::Plain);
            sheet.narrate(|replay| match index {
                0 => explain_arrival(replay, walk, stride, letter, number),
                _ => explain_stroke(replay, &cells[..=index], letter, number),
            });
        }
    }
}

/// Returns the letter of a row of blocks before the exchange. At order 4k + 2 there are k + 1 rows
/// of L, one row of U, and then rows of X.
fn row_letter(block_row: i32, n: i32) -> &'static Letter {
    match block_row - n / 4 {
        ..=0 => &L,
        1 => &U,
        _ => &X,
    }
}

/// Returns the top left cells of the middle block and of the block below it, whose letters are
/// exchanged.
const fn exchanged_blocks(n: i32) -> [Spot; 2] {
    let middle = Spot::new(n / 2 - 1, n / 2 - 1);
    [middle, middle.offset(2, 0)]
}

/// Returns the letter, after the exchange, of the block whose top left cell is `corner`.
fn final_letter(corner: Spot, n: i32) -> &'static Letter {
    let source = match exchanged_blocks(n) {
        [middle, below] if corner == middle => below,
        [middle, below] if corner == below => middle,
        _ => corner,
    };
    row_letter(source.row / 2, n)
}

/// Returns the rule for filling the block whose top left cell is `corner`.
pub(super) fn rule_of_block(corner: Spot, n: i32) -> MessageId {
    final_letter(corner, n).rule
}

/// Records the steps that give each block its letter.
fn letter_the_blocks(replay: &mut Recorder, n: i32) {
    let blocks = n / 2;
    replay.draw(vec![Mark::Blocks { area: Area::board(n), side: 2 }]);
    replay.introduce(message!("lux-intro", blocks));

    replay.phase(message!("lux-phase-letter"));
    replay.set_quiz(Quiz {
        letters: vec![L.name, U.name, X.name],
        hint: message!("try-count-rows", rows = n / 4 + 1),
    });
    for row in 0..blocks {
        let letter = row_letter(row, n);
        for column in 0..blocks {
            replay.add(Spot::new(2 * row, 2 * column), Face::Letter(letter.name), letter.tone);
        }
        replay.step(
            LETTER,
            message!("lux-letter", letter = letter.name, row = row + 1, rows = n / 4 + 1),
        );
    }

    let [middle, below] = exchanged_blocks(n);
    replay.phase(message!("lux-phase-exchange"));
    replay.swap_letters(middle, below);
    replay.mark(Mark::arrow(Area::square(middle, 2), Area::square(below, 2), ArrowKind::Pair));
    replay.step(EXCHANGE, message!("lux-exchange"));
}

/// Records the step that writes the first number of a block.
fn explain_arrival(
    replay: &mut Recorder,
    walk: Walk,
    stride: Stride,
    letter: &Letter,
    number: i32,
) {
    let blocks = walk.area.rows / 2;
    if stride.count % blocks == 0 {
        replay.phase(about_ranks(replay, id!("siamese-phase"), number, number + 4 * blocks - 1));
    }
    replay.shrink_letter(walk.target(stride).corner);
    replay.draw(vec![Mark::shade(walk.target(stride), letter.tone)]);
    walk.draw(replay, stride, Face::Number(number));
    let caption = match walk.turn(stride) {
        MoveKind::Start => id!("lux-start"),
        MoveKind::UpRight => id!("lux-up-right"),
        MoveKind::OffTop | MoveKind::OffCorner => id!("lux-off-top"),
        MoveKind::OffRight => id!("lux-off-right"),
        MoveKind::Blocked | MoveKind::BlockedAtBottom => id!("lux-blocked"),
        MoveKind::BlockedAtCorner => id!("lux-blocked-corner"),
    };
    replay.step(
        WALK,
        message!(
            caption,
            letter = letter.name,
            number = replay.name(number),
            corner = corner_name(letter.stroke[0])
        ),
    );
}

/// Records the step for a later number of a block. `cells` is the stroke so far, ending at the new
/// number.
fn explain_stroke(replay: &mut Recorder, cells: &[Spot], letter: &Letter, number: i32) {
    let index = cells.len() - 1;
    let stroke = Mark::Stroke { through: cells.into(), tone: letter.tone };
    if cells.len() == letter.stroke.len() {
        replay.draw(vec![stroke]);
    } else {
        replay.mark(stroke);
    }
    replay.enter_by(Route::Along(vec![cells[index - 1]]));
    let corner = corner_name(letter.stroke[index]);
    let (number, previous) = (replay.name(number), replay.name(number - 1));
    replay
        .step(letter.rule, message!("lux-stroke", letter = letter.name, number, previous, corner));
}

fn corner_name(cell: Spot) -> Argument {
    Argument::Name(match cell {
        TOP_LEFT => id!("corner-top-left"),
        TOP_RIGHT => id!("corner-top-right"),
        BOTTOM_LEFT => id!("corner-bottom-left"),
        _ => id!("corner-bottom-right"),
    })
}
