//! Strachey's method, for orders 6, 10, 14… It fills the four quarters with Siamese squares, and
//! then swaps some cells between the top and bottom halves to even out the rows and diagonals.

use zongheng_core::board::{Area, Mark, Sign, Spot, Tone};
use zongheng_core::method::{Method, Outline};
use zongheng_core::sequence::in_prose;
use zongheng_core::text::{MessageId, id, message};
use zongheng_core::trace::Recorder;

use super::draft::{Moves, about_ranks};
use super::{Draft, SINGLY_EVEN, Sheet, siamese};
use crate::magic::grid::Run;
use crate::magic::line_sum;

const FILL: MessageId = id!("strachey-rule-fill");
const COMPARE: MessageId = id!("strachey-rule-compare");
pub(super) const LEFT: MessageId = id!("strachey-rule-left");
pub(super) const MIDDLE: MessageId = id!("strachey-rule-middle");
pub(super) const RIGHT: MessageId = id!("strachey-rule-right");

/// Strachey's method, as the catalogue lists it.
pub(super) static STRACHEY: Method<Draft> = Method {
    outline: Outline {
        id: "strachey",
        name: id!("strachey-name"),
        sizes: SINGLY_EVEN,
        rules: &[FILL, COMPARE, LEFT, MIDDLE, RIGHT],
    },
    build,
};

/// The quarters in the order of filling, each with its name, its position in halves of the board,
/// and its colour.
pub(super) const QUARTERS: [(char, Spot, Tone); 4] = [
    ('A', Spot::new(0, 0), Tone::First),
    ('B', Spot::new(1, 1), Tone::Second),
    ('C', Spot::new(0, 1), Tone::Third),
    ('D', Spot::new(1, 0), Tone::Fourth),
];

fn build(sheet: &mut Sheet) {
    let n = sheet.n;
    let (half, k) = (n / 2, n / 4);
    fill_quarters(sheet);

    // The middle row skips its first cell, so that each diagonal gets its share of the swaps.
    let left = (0..half).map(|row| Run::rightwards(Spot::new(row, i32::from(row == k)), k));
    let right = (0..half).map(|row| Run::rightwards(Spot::new(row, n - (k - 1)), k - 1));
    sheet.narrate(|replay| {
        replay.phase(message!("strachey-phase-choose"));
        let numbers = replay.numbers();
        let gap = in_prose(numbers.distance(surplus(replay, Spot::new(0, 0), n)));
        let sum = in_prose(numbers.total_for(n, line_sum(n)));
        let id = if numbers.is_falling() {
            id!("strachey-compare-falling")
        } else {
            id!("strachey-compare")
        };
        replay.step(COMPARE, message!(id, sum, gap));

        let spots = left
            .clone()
            .chain(right.clone())
            .flat_map(|run| (0..run.length).map(move |index| run.spot(index)))
            .flat_map(|spot| [spot, spot.offset(half, 0)])
            .collect();
        replay.draw(vec![Mark::Pick { spots, tone: Tone::Plain, sign: Sign::UpDown }]);
        let caption = if k == 1 {
            message!("strachey-choose-one")
        } else {
            message!("strachey-choose", n, k, right = k - 1)
        };
        replay.step(LEFT, caption);
        replay.phase(message!("strachey-phase-left"));
    });
    for run in left {
        swap_down(sheet, run, if run.start.row == k { MIDDLE } else { LEFT });
    }
    if k > 1 {
        sheet.narrate(|replay| replay.phase(message!("strachey-phase-right")));
    }
    for run in right {
        swap_down(sheet, run, RIGHT);
    }
}

fn fill_quarters(sheet: &mut Sheet) {
    let (n, half) = (sheet.n, sheet.n / 2);
    let quarters = QUARTERS.map(|(name, halves, tone)| {
        (name, Area::square(Spot::new(halves.row * half, halves.column * half), half), tone)
    });
    let backdrops = sheet.narrate(|replay| {
        let backdrops = quarters.map(|(name, area, tone)| {
            let title = replay.draw(vec![Mark::Title { area, text: name.into(), tone }]);
            (title, replay.draw(vec![Mark::shade(area, tone)]))
        });
        replay.draw(vec![Mark::Blocks { area: Area::board(n), side: half }]);
        replay.introduce(message!("strachey-intro", half, count = half * half));
        backdrops
    });
    let mut first = 1;
    for ((name, area, tone), (title, tint)) in quarters.into_iter().zip(backdrops) {
        let last = first + half * half - 1;
        sheet.narrate(|replay| {
            replay.erase(title);
            replay.draw(vec![Mark::Tag { area, text: name, tone }]);
            replay.phase(
                about_ranks(replay, id!("strachey-phase-quarter"), first, last).with("name", name),
            );
        });
        siamese::fill(sheet, area, first, tone);
        // From here on each number carries its quarter's tint with it.
        sheet.narrate(|replay| replay.erase(tint));
        first = last + 1;
    }
}

/// Swaps cells of the top half with the same cells of the quarter below.
fn swap_down(sheet: &mut Sheet, upper: Run, rule: MessageId) {
    let n = sheet.n;
    let lower = Run { start: upper.start.offset(n / 2, 0), ..upper };
    sheet.swap_runs(upper, lower, &[true], &|replay, index| {
        let (top, bottom) = (upper.spot(index), lower.spot(index));
        let after = surplus(replay, top, n);
        let before = after + i64::from(replay.number(bottom) - replay.number(top));
        let caption = match (after == 0, after > before) {
            (true, true) => id!("strachey-settle-short"),
            (true, false) => id!("strachey-settle-over"),
            (false, true) => id!("strachey-gain"),
            (false, false) => id!("strachey-lose"),
        };
        let numbers = replay.numbers();
        // Where the numbers fall, the bottom row is the one that starts short.
        let (short, over) = if numbers.is_falling() { (bottom, top) } else { (top, bottom) };
        let caption = message!(
            caption,
            one = replay.name_at(bottom),
            other = replay.name_at(top),
            row = short.row + 1,
            lower = over.row + 1,
            amount = in_prose(numbers.distance(after - before)),
            change = if after < 0 {
                "short"
            } else if before < 0 {
                "across"
            } else {
                "over"
            },
            before = in_prose(numbers.distance(before)),
            after = in_prose(numbers.distance(after)),
            sum = in_prose(numbers.total_for(n, line_sum(n))),
        );
        replay.step(rule, caption);
    });
}

/// Returns how far the ranks in the row through `spot` are above their line sum.
fn surplus(replay: &Recorder, spot: Spot, n: i32) -> i64 {
    replay.sum(Area::board(n).row_through(spot)) - line_sum(n)
}
