//! The hints that hold only for squares of order 3. Cells are numbered from 0 in reading order.

use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::{Message, id, message};

use crate::lines::{Operation, Position};

const TOP_LEFT: usize = 0;
const TOP: usize = 1;
const CENTRE: usize = 4;
const BOTTOM: usize = 7;

/// Returns whether these arguments hold: the order is 3, the diagonals count, and a product cannot
/// be 0.
fn applies(position: &Position) -> bool {
    position.cells.n() == 3 && position.terms.has_diagonals && !position.may_vanish()
}

/// Returns the line sum from a filled centre, with its explanation. A sum is three times the
/// centre, and a product is the centre's cube.
pub(super) fn sum(position: &Position) -> Option<(Number, Message)> {
    if !applies(position) {
        return None;
    }
    let centre = position.numbers[CENTRE]?;
    let sum = position.terms.operation.total([centre; 3])?;
    Some((sum, position.message(id!("sum-from-centre")).with("centre", centre)))
}

/// Returns the move that fills a blank centre from the line sum.
pub(super) fn centre(position: &Position, sum: Number) -> Option<Reasoning> {
    if !applies(position) || position.numbers[CENTRE].is_some() {
        return None;
    }
    let number = position.terms.operation.share(sum, 3)?;
    let text = position.message(id!("hint-centre")).with("number", number);
    Some(Reasoning::new(text, []).placing(position.spot(CENTRE), number))
}

/// Returns a contradiction if the centre cannot hold the number that the line sum requires.
pub(super) fn centre_contradiction(position: &Position, sum: Number) -> Option<Reasoning> {
    if !applies(position) {
        return None;
    }
    let number = position.terms.operation.share(sum, 3)?;
    let is_possible = position.numbers[CENTRE]
        .map_or_else(|| position.availability()(number), |centre| centre == number);
    let text = message!("hint-centre-impossible", sum, number);
    (!is_possible).then(|| Reasoning::new(text, [position.spot(CENTRE)]))
}

/// Returns a move that follows from a mean. The centre is halfway between any two opposite cells,
/// and a corner is halfway between the two side cells that do not touch it.
pub(super) fn halfway(position: &Position) -> Option<Reasoning> {
    if !applies(position) || !position.adds() {
        return None;
    }
    let across = (0..CENTRE).map(|cell| (id!("hint-halfway-centre"), [CENTRE, cell, 8 - cell]));
    let corners = [[0, 5, 7], [2, 3, 7], [6, 5, 1], [8, 3, 1]]
        .map(|cells| (id!("hint-halfway-corner"), cells));
    across.chain(corners).find_map(|(id, cells @ [middle, one, other])| {
        let (cell, number) = match cells.map(|cell| position.numbers[cell]) {
            [None, Some(one), Some(other)] => (middle, Operation::Sum.share(one.plus(other)?, 2)?),
            [Some(middle), Some(known), None] => (other, middle.plus(middle)?.minus(known)?),
            [Some(middle), None, Some(known)] => (one, middle.plus(middle)?.minus(known)?),
            _ => return None,
        };
        Some(
            Reasoning::new(message!(id, number), position.spots(&cells))
                .placing(position.spot(cell), number),
        )
    })
}

/// Returns a move that loses nothing, because rotating or reflecting the square gives the other
/// choices.
pub(super) fn opening_move(position: &Position) -> Option<Reasoning> {
    if !applies(position)
        || !position.adds()
        || position.has_labels()
        || position.grand_total().is_none()
    {
        return None;
    }
    let unused = position.unused()?;
    let is_filled = |cell: usize| position.numbers[cell].is_some();
    if unused.len() == 8 && is_filled(CENTRE) {
        let number = *unused.last().filter(|&&largest| largest > unused[6])?;
        return Some(
            Reasoning::new(message!("hint-largest", number), [])
                .placing(position.spot(TOP), number),
        );
    }
    if unused.len() != 6 || ![TOP, CENTRE, BOTTOM].into_iter().all(is_filled) {
        return None;
    }
    let lack = position.required_sum()?.minus(position.numbers[TOP]?)?;
    let pair = |&low: &Number| {
        Some((low, lack.minus(low).filter(|high| low < *high && unused.contains(high))?))
    };
    let [(low, high)] = unused.iter().filter_map(pair).collect::<Vec<_>>()[..] else { return None };
    let reasoning = Reasoning::new(
        message!("hint-only-pair", lack, low, high),
        position.spots(&position.lines[0].cells),
    );
    unused.is_sorted_by(Number::lt).then(|| reasoning.placing(position.spot(TOP_LEFT), low))
}
