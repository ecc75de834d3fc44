//! Yang Hui's method, for odd orders. It writes the numbers in slanting rows that form a diamond,
//! and then slides each number outside the frame n cells across, into a gap.

use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::text::{MessageId, id, message};

use super::draft::{Moves, about_ranks};
use super::{Draft, Sheet};

const SLANT: MessageId = id!("yang-hui-rule-slant");
pub(super) const TOP_BOTTOM: MessageId = id!("yang-hui-rule-top-bottom");
pub(super) const LEFT_RIGHT: MessageId = id!("yang-hui-rule-left-right");
const CORNERS: MessageId = id!("yang-hui-rule-corners");

/// Yang Hui's method, as the catalogue lists it.
pub(super) static YANG_HUI: Method<Draft> = Method {
    outline: Outline {
        id: "yang-hui",
        name: id!("yang-hui-name"),
        sizes: Sizes { least: 1, stride: 2 },
        rules: &[SLANT, TOP_BOTTOM, LEFT_RIGHT, CORNERS],
    },
    build,
};

fn build(sheet: &mut Sheet) {
    let n = sheet.n;
    sheet.narrate(|replay| replay.introduce(about_ranks(replay, id!("yang-hui-intro"), 1, n * n)));
    lay_diamond(sheet);
    if n == 1 {
        return;
    }

    sheet.narrate(|replay| replay.phase(message!("yang-hui-phase-top-bottom")));
    slide_in(sheet, TOP_BOTTOM, id!("yang-hui-down"), (n, 0));
    slide_in(sheet, TOP_BOTTOM, id!("yang-hui-up"), (-n, 0));
    sheet.narrate(|replay| replay.phase(message!("yang-hui-phase-left-right")));
    slide_in(sheet, LEFT_RIGHT, id!("yang-hui-right"), (0, n));
    slide_in(sheet, LEFT_RIGHT, id!("yang-hui-left"), (0, -n));

    sheet.narrate(|replay| {
        let corners = [(0, 0), (0, n - 1), (n - 1, 0), (n - 1, n - 1)]
            .map(|(row, column)| Spot::new(row, column));
        let [a, b, c, d] = corners.map(|corner| replay.name_at(corner));
        replay.phase(message!("yang-hui-phase-corners"));
        replay.mark(Mark::shade_spots(corners, Tone::Focus));
        replay.step(CORNERS, message!("yang-hui-corners", a, b, c, d));
    });
}

/// Returns the spot in the diamond of the number at index `along` in the slanting row `slant`.
const fn diamond_spot(slant: i32, along: i32, n: i32) -> Spot {
    Spot::new(slant + along - n / 2, along - slant + n / 2)
}

fn lay_diamond(sheet: &mut Sheet) {
    let n = sheet.n;
    let board = Area::board(n);
    sheet.narrate(|replay| replay.phase(message!("yang-hui-phase-slant")));
    for slant in 0..n {
        let first = slant * n + 1;
        for along in 0..n {
            let at = diamond_spot(slant, along, n);
            let tone = match board.nearest(at) {
                inside if inside.row != at.row => Tone::First,
                inside if inside.column != at.column => Tone::Third,
                _ => Tone::Plain,
            };
            sheet.write(at, first + along, tone);
        }
        sheet.narrate(|replay| {
            let (from, to) = (diamond_spot(slant, 0, n), diamond_spot(slant, n - 1, n));
            replay.mark(Mark::Line { from, to, tone: Tone::Focus });
            replay.step(SLANT, about_ranks(replay, id!("yang-hui-slant"), first, first + n - 1));
        });
    }
}

/// Slides in every number that this move brings inside the frame.
fn slide_in(sheet: &mut Sheet, rule: MessageId, caption: MessageId, (rows, columns): (i32, i32)) {
    let n = sheet.n;
    for slant in 0..n {
        for along in 0..n {
            let from = diamond_spot(slant, along, n);
            let to = from.offset(rows, columns);
            if Area::board(n).contains(to) {
                let number = slant * n + along + 1;
                sheet.slide(number, from, to);
                sheet.narrate(|replay| {
                    replay.mark(Mark::arrow(from, to, ArrowKind::Wrap));
                    replay.step(rule, message!(caption, number = replay.name(number), n));
                });
            }
        }
    }
}
