//! The two diagonal methods, for orders that are multiples of 4. Both write the numbers in order,
//! draw the diagonals of each 4 × 4 block, and swap half of the numbers with their opposites
//! through the centre.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::sequence::in_prose;
use zongheng_core::text::{MessageId, id, message};

use super::draft::{IN_ORDER, Moves, about_ranks};
use super::{Draft, Sheet};
use crate::magic::grid::Run;

const DRAW: MessageId = id!("diagonal-rule-draw");
pub(super) const SWAP_MARKED: MessageId = id!("diagonal-rule-swap-marked");
pub(super) const SWAP_UNMARKED: MessageId = id!("diagonal-rule-swap-unmarked");
const SIZES: Sizes = Sizes { least: 4, stride: 4 };

/// The method that swaps the numbers on the blocks' diagonals.
pub(super) static DIAGONAL_SWAP: Method<Draft> = Method {
    outline: Outline {
        id: "diagonal-swap",
        name: id!("diagonal-swap-name"),
        sizes: SIZES,
        rules: &[IN_ORDER, DRAW, SWAP_MARKED],
    },
    build: |sheet| build(sheet, Movers::OnDiagonals),
};

/// The method that keeps the numbers on the blocks' diagonals, and swaps the rest.
pub(super) static DIAGONAL_KEEP: Method<Draft> = Method {
    outline: Outline {
        id: "diagonal-keep",
        name: id!("diagonal-keep-name"),
        sizes: SIZES,
        rules: &[IN_ORDER, DRAW, SWAP_UNMARKED],
    },
    build: |sheet| build(sheet, Movers::OffDiagonals),
};

/// `Movers` says which numbers swap: those on the blocks' diagonals, or those off them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Movers {
    OnDiagonals,
    OffDiagonals,
}

fn build(sheet: &mut Sheet, movers: Movers) {
    let n = sheet.n;
    sheet.narrate(|replay| replay.introduce(about_ranks(replay, id!("diagonal-intro"), 1, n * n)));
    fill(sheet, Area::board(n), movers);
}

/// Fills a square area, whose side must be a multiple of 4, with a magic square.
pub(super) fn fill(sheet: &mut Sheet, area: Area, movers: Movers) {
    let (rule, draw_caption, swap_caption) = match movers {
        Movers::OnDiagonals => {
            (SWAP_MARKED, id!("diagonal-draw-swap"), id!("diagonal-swap-marked"))
        }
        Movers::OffDiagonals => {
            (SWAP_UNMARKED, id!("diagonal-draw-keep"), id!("diagonal-swap-unmarked"))
        }
    };
    let moves = move |spot: &Spot| is_on_diagonal(area, *spot) == (movers == Movers::OnDiagonals);
    let is_whole_board = area.rows == sheet.n;

    sheet.write_in_order(area);
    let guides = sheet.narrate(|replay| {
        replay.phase(message!("diagonal-phase-swap"));
        let mut guides = diagonals(area);
        guides.insert(0, Mark::shade_spots(area.spots().filter(moves), Tone::First));
        let guides = replay.draw(guides);
        replay.step(DRAW, message!(draw_caption, blocks = (area.rows / 4).pow(2)));
        guides
    });
    for down in 0..area.rows / 2 {
        let row = Run::rightwards(area.corner.offset(down, 0), area.columns);
        let opposite = Run { start: area.opposite(row.start), step: Spot::new(0, -1), ..row };
        let pattern = [0, 1, 2, 3].map(|index| moves(&row.spot(index)));
        sheet.swap_runs(row, opposite, &pattern, &|replay, index| {
            let (low, high) = (replay.number(opposite.spot(index)), replay.number(row.spot(index)));
            let total = in_prose(replay.numbers().total([low, high]));
            let (low, high) = (replay.name(low), replay.name(high));
            replay.step(rule, message!(swap_caption, low, high, total));
        });
    }
    if !is_whole_board {
        sheet.narrate(|replay| replay.erase(guides));
    }
}

fn is_on_diagonal(area: Area, spot: Spot) -> bool {
    let (row, column) = ((spot.row - area.corner.row) % 4, (spot.column - area.corner.column) % 4);
    row == column || row + column == 3
}

/// Returns the marks for the blocks and their diagonals. The diagonals of neighbouring blocks join
/// up, so each is drawn as one long line.
fn diagonals(area: Area) -> Vec<Mark> {
    let side = area.rows;
    let mut marks = vec![Mark::Blocks { area, side: 4 }];
    for shift in (4 - side..side).step_by(4) {
        let from = area.corner.offset(shift.max(0), (-shift).max(0));
        let length = side - shift.abs() - 1;
        let to = from.offset(length, length);
        let (mirror_from, mirror_to) = (area.flip_left_right(from), area.flip_left_right(to));
        marks.push(Mark::Line { from, to, tone: Tone::Plain });
        marks.push(Mark::Line { from: mirror_from, to: mirror_to, tone: Tone::Plain });
    }
    marks.push(Mark::Pivot { area });
    marks
}
