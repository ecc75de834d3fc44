//! Pair exchange: from the numbers in order, three kinds of swap.

use super::draft::IN_ORDER;
use super::{Draft, SINGLY_EVEN, Sheet};
use crate::board::{Area, Mark, Sign, Spot, Tone};
use crate::method::{Method, Outline};
use crate::text::message;

pub(super) static PAIR_EXCHANGE: Method<Draft> = Method {
    outline: Outline {
        id: "pair-exchange",
        name: "pair-exchange-name",
        sizes: SINGLY_EVEN,
        rules: &[IN_ORDER, THROUGH_CENTRE.rule, TOP_BOTTOM.rule, LEFT_RIGHT.rule],
    },
    build,
};

/// One kind of swap, with its look and its message ids.
struct Kind {
    partner: fn(Area, Spot) -> Spot,
    tone: Tone,
    sign: Sign,
    rule: &'static str,
    phase: &'static str,
    pick: &'static str,
    swap: &'static str,
}

const THROUGH_CENTRE: Kind = Kind {
    partner: Area::opposite,
    tone: Tone::First,
    sign: Sign::Centre,
    rule: "pair-rule-centre",
    phase: "pair-phase-centre",
    pick: "pair-pick-centre",
    swap: "pair-swap-centre",
};

const TOP_BOTTOM: Kind = Kind {
    partner: Area::flip_top_bottom,
    tone: Tone::Third,
    sign: Sign::UpDown,
    rule: "pair-rule-top-bottom",
    phase: "pair-phase-top-bottom",
    pick: "pair-pick-top-bottom",
    swap: "pair-swap-top-bottom",
};

const LEFT_RIGHT: Kind = Kind {
    partner: Area::flip_left_right,
    tone: Tone::Fourth,
    sign: Sign::LeftRight,
    rule: "pair-rule-left-right",
    phase: "pair-phase-left-right",
    pick: "pair-pick-left-right",
    swap: "pair-swap-left-right",
};

fn build(sheet: &mut Sheet) {
    let n = sheet.n;
    let (board, half, k) = (Area::board(n), n / 2, n / 4);
    // A class is a broken diagonal of the top left quarter: it meets each row and column once.
    let class = move |shift: i32| (0..half).map(move |row| Spot::new(row, (row + shift) % half));

    sheet.narrate(|replay| replay.introduce(message!("pair-intro", last = n * n)));
    sheet.write_in_order(board);
    sheet.narrate(|replay| {
        replay.draw(vec![Mark::Blocks { area: board, side: half }, Mark::Pivot { area: board }])
    });
    let with_mirrors =
        (0..k).flat_map(class).flat_map(move |spot| [spot, board.flip_left_right(spot)]);
    exchange(sheet, &THROUGH_CENTRE, with_mirrors, k);
    exchange(sheet, &TOP_BOTTOM, class(k), k);
    exchange(sheet, &LEFT_RIGHT, class(k + 1), k);
}

fn exchange(sheet: &mut Sheet, kind: &Kind, spots: impl Iterator<Item = Spot> + Clone, k: i32) {
    let board = Area::board(sheet.n);
    let pairs = spots.map(|spot| [spot, (kind.partner)(board, spot)]);
    sheet.narrate(|replay| {
        let spots: Vec<Spot> = pairs.clone().flatten().collect();
        replay.phase(message!(kind.phase));
        replay.draw(vec![
            Mark::shade_spots(spots.clone(), kind.tone),
            Mark::Pick { spots, tone: kind.tone, sign: kind.sign },
        ]);
        replay.step(kind.rule, message!(kind.pick, k));
    });
    for [spot, partner] in pairs {
        sheet.swap(spot, partner);
        sheet.narrate(|replay| {
            let (one, other) = (replay.number(partner), replay.number(spot));
            let (row, column) = (spot.row + 1, spot.column + 1);
            replay
                .step(kind.rule, message!(kind.swap, one, other, row, column, gain = other - one));
        });
    }
}
