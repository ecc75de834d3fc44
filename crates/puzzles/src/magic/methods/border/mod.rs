//! The bordered and concentric methods. Both build a smaller magic square as the core, raise its
//! numbers, and surround it with a ring in which each small number faces its large partner.

mod balance;
mod recipe;

use zongheng_core::board::{Area, ArrowKind, Mark, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::sequence::{Sequence, addition, in_prose};
use zongheng_core::text::{Argument, MessageId, id, message};
use zongheng_core::trace::{Part, Route, WorkArea};

use self::balance::Ring;
use super::diagonal::Movers;
use super::draft::Moves;
use super::{Draft, SINGLY_EVEN, Sheet, diagonal, siamese};
use crate::magic::line_sum;

const RAISE: MessageId = id!("border-rule-raise");
const SMALL: MessageId = id!("border-rule-small");
pub(super) const PARTNER: MessageId = id!("border-rule-partner");

/// The bordered method puts one ring round a core whose order is a multiple of 4.
pub(super) static BORDERED: Method<Draft> = Method {
    outline: Outline {
        id: "bordered",
        name: id!("bordered-name"),
        sizes: SINGLY_EVEN,
        rules: &[id!("bordered-rule-core"), RAISE, SMALL, PARTNER],
    },
    build: |sheet| build(sheet, sheet.n - 2),
};

/// The concentric method adds ring after ring to a core of order 3 or 4, so that every inner square
/// is magic too.
pub(super) static CONCENTRIC: Method<Draft> = Method {
    outline: Outline {
        id: "concentric",
        name: id!("concentric-name"),
        sizes: Sizes { least: 5, stride: 1 },
        rules: &[id!("concentric-rule-core"), RAISE, SMALL, PARTNER],
    },
    build: |sheet| build(sheet, 4 - sheet.n % 2),
};

fn build(sheet: &mut Sheet, core_order: i32) {
    let board = Area::board(sheet.n);
    let rings = (sheet.n - core_order) / 2;
    let core = board.inset(rings);
    sheet.narrate(|replay| {
        replay.stage_mut().area = core;
        replay.introduce(message!("border-intro", core = core_order, rings));
        replay.phase(message!("border-phase-core", core = core_order));
    });
    if core_order % 2 == 1 {
        siamese::fill(sheet, core, 1, Tone::Plain);
    } else {
        diagonal::fill(sheet, core, Movers::OffDiagonals);
    }
    for ring in (0..rings).rev() {
        let tone = if ring % 2 == 0 { Tone::First } else { Tone::Third };
        surround(sheet, board.inset(ring), tone);
    }
}

/// Fills the outermost ring of `square`, whose inside must already be magic.
fn surround(sheet: &mut Sheet, square: Area, tone: Tone) {
    let (order, inside) = (square.rows, square.inset(1));
    let (small_count, total) = (2 * order - 2, order * order + 1);
    let pair = |numbers: &Sequence, rank: i32| {
        Argument::Formula(addition(&[numbers.term(rank), numbers.term(total - rank)]))
    };

    sheet.raise(small_count);
    sheet.narrate(|replay| {
        replay.phase(message!("border-phase-ring", order));
        let numbers = replay.numbers().clone();
        let sum = numbers.total_for(inside.rows, replay.sum(inside.row_through(inside.corner)));
        let sum = in_prose(sum);
        let caption = message!(
            "border-raise",
            way = if numbers.is_falling() { "down" } else { "up" },
            by = in_prose(numbers.distance(small_count.into())),
            first = numbers.name(small_count + 1),
        );
        replay.step(
            RAISE,
            caption.with("border", numbers.span(1, small_count)).with("sum", sum.clone()),
        );

        *replay.stage_mut() = WorkArea { area: square, lift: 0 };
        replay.draw(vec![Mark::Blocks { area: inside, side: inside.rows }]);
        let (first, last) = (pair(&numbers, 1), pair(&numbers, small_count));
        let total = in_prose(numbers.total_for(2, total.into()));
        let goal = in_prose(numbers.total_for(order, line_sum(order)));
        replay.step(SMALL, message!("border-open", first, last, total, sum, goal));
    });

    let ring = Ring { square, spots: &recipe::small_numbers(square) };
    for (number, &spot) in (1..).zip(ring.spots) {
        let (partner, facing) = (total - number, recipe::facing(square, spot));
        sheet.write(spot, number, tone);
        sheet.narrate(|replay| {
            replay.set_part(Part::Shown);
            replay.mark(Mark::Shade { areas: ring.sides(spot).into(), tone: Tone::Focus });
            replay.step(SMALL, ring.explain(replay.numbers(), number, spot));
        });
        sheet.write(facing, partner, tone);
        sheet.narrate(|replay| {
            let line = match (spot.row == facing.row, spot.column == facing.column) {
                (true, _) => "row",
                (_, true) => "column",
                _ => "diagonal",
            };
            replay.mark(Mark::arrow(spot, facing, ArrowKind::Pair));
            replay.enter_by(Route::Along(vec![spot]));
            let numbers = replay.numbers();
            let done = message!(
                "border-partner",
                line,
                number = numbers.name(number),
                partner = numbers.name(partner),
                pair = addition(&[number, partner].map(|rank| numbers.term(rank))),
                total = in_prose(numbers.total([number, partner])),
                goal = in_prose(numbers.total_for(order, line_sum(order))),
            );
            let caption = match small_count - number {
                0 => {
                    let sum =
                        numbers.total_for(order, replay.sum(square.row_through(square.corner)));
                    message!("border-full", done, sum = in_prose(sum))
                }
                count => {
                    message!("border-pairs-left", done, count, next = pair(numbers, number + 1))
                }
            };
            replay.step(PARTNER, caption);
        });
    }
}
