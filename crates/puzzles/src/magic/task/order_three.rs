//! The reasons that hold at order 3 alone.

use zongheng_core::board::Spot;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::{id, message};

use super::{CENTRE_OF_THREE as CENTRE, about_line};
use crate::magic::{Line, Square};

const TOP: Spot = Spot::new(0, 1);

/// The line sum is three times the centre.
pub(super) fn centre(square: &Square, sum: i64) -> Option<Reasoning> {
    if square.n != 3 || square.at(CENTRE).is_some() {
        return None;
    }
    let number = square.share(sum, 3)?;
    Some(Reasoning::new(message!("hint-centre", number), []).placing(CENTRE, number))
}

pub(super) fn centre_contradiction(
    square: &Square,
    sum: i64,
    is_free: &dyn Fn(&i64) -> bool,
) -> Option<Reasoning> {
    if square.n != 3 {
        return None;
    }
    let number = square.share(sum, 3)?;
    let is_possible = match square.at(CENTRE) {
        Some(centre) => 3 * centre == sum,
        None if sum % 3 == 0 => is_free(&(sum / 3)),
        None => square.pool.is_none(),
    };
    (!is_possible).then(|| {
        Reasoning::new(
            message!("hint-centre-impossible", sum = square.number(sum), number),
            [CENTRE],
        )
    })
}

/// The centre is halfway between opposite cells, and a corner between the two far side cells.
pub(super) fn halfway(square: &Square) -> Option<Reasoning> {
    let area = Some(square.area()).filter(|area| area.rows == 3)?;
    let across = area
        .spots()
        .take(4)
        .map(|spot| (id!("hint-halfway-centre"), CENTRE, spot, area.opposite(spot)));
    let corners = [(0, 0), (0, 2), (2, 0), (2, 2)].map(|(row, column)| {
        (
            id!("hint-halfway-corner"),
            Spot::new(row, column),
            Spot::new(1, 2 - column),
            Spot::new(2 - row, 1),
        )
    });
    across.chain(corners).find_map(|(id, middle, one, other)| {
        let (spot, number) = match [middle, one, other].map(|spot| square.at(spot)) {
            [None, Some(one), Some(other)] => (middle, square.share(one + other, 2)?),
            [Some(middle), Some(known), None] => (other, square.number(2 * middle - known)),
            [Some(middle), None, Some(known)] => (one, square.number(2 * middle - known)),
            _ => return None,
        };
        Some(Reasoning::new(message!(id, number), [middle, one, other]).placing(spot, number))
    })
}

/// A move that loses nothing, because turning or mirroring the square gives the other choices.
pub(crate) fn opening_move(square: &Square) -> Option<Reasoning> {
    if square.n != 3 {
        return None;
    }
    let (unused, _) = square.unused_and_foreign()?;
    let is_filled = |spot| square.at(spot).is_some();
    if unused.len() == 8 && is_filled(CENTRE) {
        let number = square.number(*unused.last().filter(|&&largest| largest > unused[6])?);
        return Some(Reasoning::new(message!("hint-largest", number), []).placing(TOP, number));
    }
    if unused.len() != 6 || !Line::Column(1).spots(square.area()).all(is_filled) {
        return None;
    }
    let lack = square.required_sum()? - square.at(TOP)?;
    let mut pairs = unused.iter().filter(|&&low| 2 * low < lack && unused.contains(&(lack - low)));
    let low = *pairs.next()?;
    let are_distinct = unused.windows(2).all(|pair| pair[0] < pair[1]);
    if pairs.next().is_some() || !are_distinct {
        return None;
    }
    let [lack, low, high] = [lack, low, lack - low].map(|value| square.number(value));
    let reasoning = about_line(square, Line::Row(0), id!("hint-only-pair"));
    Some(
        reasoning
            .with("lack", lack)
            .with("low", low)
            .with("high", high)
            .placing(Spot::new(0, 0), low),
    )
}
