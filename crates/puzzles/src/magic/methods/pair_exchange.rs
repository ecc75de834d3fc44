//! The pair exchange method, for orders 6, 10, 14… It writes the numbers in order, and then swaps
//! chosen cells in three ways: through the centre, top to bottom, and left to right.

use zongheng_core::board::{Area, Mark, Sign, Spot, Tone};
use zongheng_core::method::{Method, Outline};
use zongheng_core::sequence::in_prose;
use zongheng_core::text::{MessageId, id, message};

use super::draft::{IN_ORDER, Moves, about_ranks};
use super::{Draft, SINGLY_EVEN, Sheet};

/// The pair exchange method, as the catalogue lists it.
pub(super) static PAIR_EXCHANGE: Method<Draft> = Method {
    outline: Outline {
        id: "pair-exchange",
        name: id!("pair-exchange-name"),
        sizes: SINGLY_EVEN,
        rules: &[IN_ORDER, THROUGH_CENTRE.rule, TOP_BOTTOM.rule, LEFT_RIGHT.rule],
    },
    build,
};

/// A `Kind` is one kind of swap, with its look and its message ids.
pub(crate) struct Kind {
    /// Returns the cell with which a cell swaps.
    pub partner: fn(Area, Spot) -> Spot,
    tone: Tone,
    sign: Sign,
    pub(super) rule: MessageId,
    phase: MessageId,
    pick: MessageId,
    swap: MessageId,
}

/// The swap of a cell with its opposite through the centre.
pub(crate) const THROUGH_CENTRE: Kind = Kind {
    partner: Area::opposite,
    tone: Tone::First,
    sign: Sign::Centre,
    rule: id!("pair-rule-centre"),
    phase: id!("pair-phase-centre"),
    pick: id!("pair-pick-centre"),
    swap: id!("pair-swap-centre"),
};

/// The swap of a cell with its mirror image in the same column.
pub(crate) const TOP_BOTTOM: Kind = Kind {
    partner: Area::flip_top_bottom,
    tone: Tone::Third,
    sign: Sign::UpDown,
    rule: id!("pair-rule-top-bottom"),
    phase: id!("pair-phase-top-bottom"),
    pick: id!("pair-pick-top-bottom"),
    swap: id!("pair-swap-top-bottom"),
};

/// The swap of a cell with its mirror image in the same row.
pub(crate) const LEFT_RIGHT: Kind = Kind {
    partner: Area::flip_left_right,
    tone: Tone::Fourth,
    sign: Sign::LeftRight,
    rule: id!("pair-rule-left-right"),
    phase: id!("pair-phase-left-right"),
    pick: id!("pair-pick-left-right"),
    swap: id!("pair-swap-left-right"),
};

impl Kind {
    /// Returns the marks that highlight cells which swap in this way.
    pub fn marks(&self, spots: Vec<Spot>) -> Vec<Mark> {
        vec![
            Mark::shade_spots(spots.clone(), self.tone),
            Mark::Pick { spots, tone: self.tone, sign: self.sign },
        ]
    }
}

/// Returns a class of cells: a broken diagonal of the top left quarter, which meets each row and
/// column of that quarter once.
pub(crate) fn class(n: i32, shift: i32) -> impl Iterator<Item = Spot> + Clone {
    (0..n / 2).map(move |row| Spot::new(row, (row + shift) % (n / 2)))
}

/// Returns the cells that swap through the centre at order 4k + 2: the first k classes, and their
/// mirror images in the top right quarter.
pub(crate) fn through_centre(n: i32) -> impl Iterator<Item = Spot> + Clone {
    let classes = (0..n / 4).flat_map(move |shift| class(n, shift));
    classes.flat_map(move |spot| [spot, Area::board(n).flip_left_right(spot)])
}

fn build(sheet: &mut Sheet) {
    let n = sheet.n;
    let (board, half, k) = (Area::board(n), n / 2, n / 4);

    sheet.narrate(|replay| replay.introduce(about_ranks(replay, id!("pair-intro"), 1, n * n)));
    sheet.write_in_order(board);
    sheet.narrate(|replay| {
        replay.draw(vec![Mark::Blocks { area: board, side: half }, Mark::Pivot { area: board }])
    });
    exchange(sheet, &THROUGH_CENTRE, through_centre(n), k);
    exchange(sheet, &TOP_BOTTOM, class(n, k), k);
    exchange(sheet, &LEFT_RIGHT, class(n, k + 1), k);
}

/// Swaps each of `spots` with its partner, as one phase of the replay.
fn exchange(sheet: &mut Sheet, kind: &Kind, spots: impl Iterator<Item = Spot> + Clone, k: i32) {
    let board = Area::board(sheet.n);
    let pairs = spots.map(|spot| [spot, (kind.partner)(board, spot)]);
    sheet.narrate(|replay| {
        let spots: Vec<Spot> = pairs.clone().flatten().collect();
        replay.phase(message!(kind.phase));
        replay.draw(kind.marks(spots));
        replay.step(kind.rule, message!(kind.pick, k));
    });
    for [spot, partner] in pairs {
        sheet.swap(spot, partner);
        sheet.narrate(|replay| {
            let (one, other) = (replay.number(partner), replay.number(spot));
            let gain = in_prose(replay.numbers().distance((other - one).into()));
            // Where the numbers fall, the partner's line is the one that was short.
            let gainer = if replay.numbers().is_falling() { partner } else { spot };
            let (row, column) = (gainer.row + 1, gainer.column + 1);
            let (one, other) = (replay.name(one), replay.name(other));
            replay.step(kind.rule, message!(kind.swap, one, other, row, column, gain));
        });
    }
}
