//! The mirror method, for even sizes. In the left half, the queens start just above the middle and
//! go down two rows at a time, wrapping at the bottom. The right half is the left half rotated by a
//! half turn about the centre.

use zongheng_core::board::{Area, ArrowKind, Face, Mark, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::text::{MessageId, id, message};
use zongheng_core::trace::{Part, Recorder, Route};

use super::{Moves, Placement, Queen, Run, Sheet};

const START: MessageId = id!("mirror-rule-start");
pub(super) const DESCEND: MessageId = id!("mirror-rule-descend");
pub(super) const WRAP: MessageId = id!("mirror-rule-wrap");
pub(super) const TURN: MessageId = id!("mirror-rule-turn");

/// The mirror method, as the catalogue lists it.
pub(super) static MIRROR: Method<Placement> = Method {
    outline: Outline {
        id: "mirror",
        name: id!("mirror-name"),
        sizes: Sizes { least: 2, stride: 2 },
        rules: &[START, DESCEND, WRAP, TURN],
    },
    build: |sheet| {
        let n = sheet.n;
        sheet.narrate(|replay| {
            replay.draw(halves(Area::board(n)));
            replay.introduce(message!("mirror-intro", half = n / 2));
        });
        fill(sheet, n);
    },
};

/// Returns the marks that show the two halves of a board, and the point that they turn about.
pub(super) fn halves(area: Area) -> Vec<Mark> {
    let half = area.columns / 2;
    let shade = |columns, tone| {
        Mark::shade(Area::new(area.corner.offset(0, columns), area.rows, half), tone)
    };
    vec![shade(0, Tone::First), shade(half, Tone::Second), Mark::Pivot { area }]
}

/// Fills the `side` × `side` squares at the bottom left of the sheet.
pub(super) fn fill(sheet: &mut Sheet, side: i32) {
    let (n, half) = (sheet.n, side / 2);
    let left = |x: i32| Queen::new(x, (half - 2 * (x - 1)).rem_euclid(side) + 1);
    let turned = |queen: Queen| Queen::new(side + 1 - queen.x, side + 1 - queen.y);
    // The queens go down until they leave the bottom, and then down again from the top.
    let before_wrap = half.min(half / 2 + 1);
    let descents = [(1, before_wrap), (before_wrap + 1, half - before_wrap)]
        .map(|(x, length)| Run { first: left(x), direction: 1, rise: -2, length });

    sheet.narrate(|replay| replay.phase(message!("mirror-phase-left")));
    for run in descents {
        sheet.place_run(run, Tone::First, &|replay, queen| match queen.x {
            1 => replay.step(START, message!("mirror-start", half, queen)),
            x => explain_descent(replay, left(x - 1), queen, side, n),
        });
    }

    sheet.narrate(|replay| replay.phase(message!("mirror-phase-right")));
    for twins in descents {
        let run = Run { first: turned(twins.first), direction: -1, rise: 2, ..twins };
        sheet.place_run(run, Tone::Second, &|replay, queen| {
            let twin = turned(queen);
            replay.mark(Mark::HalfTurn { from: twin.spot(n), to: queen.spot(n) });
            replay.enter_by(Route::HalfTurnFrom(twin.spot(n)));
            replay.set_part(Part::AnyOrder);
            replay.step(TURN, message!("mirror-turn", twin, queen, total = side + 1));
        });
    }
}

/// Records the step for a queen of the left half, with its wrap if it has one.
fn explain_descent(replay: &mut Recorder, previous: Queen, queen: Queen, side: i32, n: i32) {
    let aim = Queen::new(queen.x, previous.y - 2);
    let (from, via) = (previous.spot(n), aim.spot(n));
    replay.mark(Mark::arrow(from, via, ArrowKind::Move));
    if aim == queen {
        replay.enter_by(Route::Along(vec![from]));
        replay.step(DESCEND, message!("mirror-descend", previous, queen));
    } else {
        replay.mark(Mark::Ghost { area: via.into(), face: Face::QUEEN });
        replay.mark(Mark::arrow(via, queen.spot(n), ArrowKind::Wrap));
        replay.enter_by(Route::Along(vec![from, via]));
        replay.step(WRAP, message!("mirror-wrap", y = aim.y, side, queen));
    }
}
