//! Explains a wrong tap in the Try view, where the pupil carries out a method. The likely mistakes
//! in each method are told apart by where the pupil tapped.

use zongheng_core::board::{Area, Face, Mark, Spot};
use zongheng_core::sequence::in_prose;
use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_core::trace::{Ask, Diagnosis, Miss};

use super::{border, diagonal, lux, own, pair_exchange, siamese, strachey, yang_hui};

/// Returns the likely cause of a wrong tap, or `None` if there is nothing more particular to say
/// than the step's rule.
pub(super) fn diagnose(miss: &Miss) -> Option<Diagnosis> {
    let rule = miss.step().rule?;
    // The caption of a step in the pupil's own walk has the move among its arguments.
    let retold = |id| Some(Message { id, ..miss.step().caption.clone() }.into());
    match (miss.ask, miss.picked) {
        (Ask::Place { at, face: Face::Number(number) }, _) => match rule {
            own::START => retold(id!("slip-own-start")),
            own::STEP => retold(id!("slip-own-step")),
            own::BREAK => retold(id!("slip-own-break")),
            border::PARTNER => in_a_border(miss, at, number),
            _ if lux::LUX.outline.rules.contains(&rule) => in_lux(miss, at, number),
            _ if siamese::SIAMESE.outline.rules.contains(&rule) => in_a_walk(miss, at, number),
            _ => None,
        },
        (_, None) => wrong_pick(miss, rule),
        (_, Some(picked)) => wrong_partner(miss, rule, picked),
    }
}

/// Diagnoses a misplaced number in a Siamese walk over the board or a part of it.
fn in_a_walk(miss: &Miss, wanted: Spot, number: i32) -> Option<Diagnosis> {
    let (step, tapped) = (miss.step(), miss.tapped);
    let part = step.marks.iter().find_map(|mark| match mark {
        Mark::Blocks { area, .. } => Some(*area),
        _ => None,
    });
    let area = part.unwrap_or(Area::board(miss.n));
    let previous = miss.spot_of(number - 1).filter(|&spot| area.contains(spot));
    // Up and right may lead out of a quarter, and then it is the rule for wrapping that is needed.
    let is_straight_on = previous.is_some_and(|from| tapped == from.offset(-1, 1));
    if step.stage.area.contains(tapped) && !area.contains(tapped) && !is_straight_on {
        let (quarter, ..) = strachey::QUARTERS.get(((number - 1) / area.rows.pow(2)) as usize)?;
        return Some(
            message!("slip-quarter", number = miss.name(number), quarter = *quarter).into(),
        );
    }
    let Some(from) = previous else {
        return match part {
            Some(_) => Some(message!("slip-start-part", number = miss.name(number)).into()),
            None => (miss.n % 2 == 0).then(|| message!("slip-start-even").into()),
        };
    };
    let previous = miss.name(number - 1);
    let remark = match step.rule? {
        siamese::BLOCKED if wanted.row < from.row => message!("slip-down-wraps", previous),
        siamese::BLOCKED | siamese::CORNER if is_straight_on => return None,
        siamese::BLOCKED | siamese::CORNER if miss.number_at(tapped).is_none() => {
            message!("slip-down-from", previous)
        }
        siamese::BLOCKED | siamese::CORNER => return None,
        _ if tapped == from.offset(1, 0) => message!("slip-not-blocked", previous),
        _ if wanted.row > from.row && wanted.column < from.column => message!("slip-both-edges"),
        siamese::OFF_TOP if tapped.row == wanted.row => message!("slip-bottom-column", previous),
        siamese::OFF_RIGHT if tapped.column == wanted.column => message!("slip-left-row", previous),
        siamese::OFF_TOP | siamese::OFF_RIGHT if Area::from(from).inset(-1).contains(tapped) => {
            if is_straight_on {
                return None;
            }
            message!("slip-always-up-right", previous)
        }
        _ => return None,
    };
    Some(remark.into())
}

/// Diagnoses a misplaced number in the LUX method.
fn in_lux(miss: &Miss, wanted: Spot, number: i32) -> Option<Diagnosis> {
    let block_of = |spot: Spot| Area::square(Spot::new(spot.row & !1, spot.column & !1), 2);
    let block = block_of(wanted);
    if block.contains(miss.tapped) {
        return Some(Diagnosis::Rule(lux::rule_of_block(block.corner, miss.n)));
    }
    let remark = match miss.spot_of(number - 1).map(block_of) {
        None => message!("slip-first-block"),
        Some(from) if from == block => {
            message!("slip-same-block", previous = miss.name(number - 1))
        }
        Some(from) if from.corner.column == block.corner.column => message!("slip-block-down"),
        Some(from) if from.corner.offset(-2, 2) == block.corner => message!("slip-block-up-right"),
        Some(_) => message!("slip-block-wraps"),
    };
    Some(remark.into())
}

/// Diagnoses a misplaced partner in a border.
fn in_a_border(miss: &Miss, wanted: Spot, partner: i32) -> Option<Diagnosis> {
    let number = miss.step().stage.area.rows.pow(2) + 1 - partner;
    let small = miss.spot_of(number)?;
    let line = match (small.row == wanted.row, small.column == wanted.column) {
        (true, _) => "row",
        (_, true) => "column",
        _ => "diagonal",
    };
    Some(
        message!("slip-facing", line, partner = miss.name(partner), number = miss.name(number))
            .into(),
    )
}

/// Diagnoses a wrong first tap, which should have picked a number to move or swap.
fn wrong_pick(miss: &Miss, rule: MessageId) -> Option<Diagnosis> {
    let (tapped, half, k) = (miss.tapped, miss.n / 2, miss.n / 4);
    Some(match rule {
        yang_hui::TOP_BOTTOM | yang_hui::LEFT_RIGHT if Area::board(miss.n).contains(tapped) => {
            message!("slip-inside").into()
        }
        strachey::LEFT | strachey::MIDDLE if tapped.column >= half => {
            message!("slip-a-and-d").into()
        }
        strachey::LEFT | strachey::MIDDLE if tapped.row % half == k && tapped.column == 0 => {
            Diagnosis::Rule(strachey::MIDDLE)
        }
        strachey::LEFT | strachey::MIDDLE | strachey::RIGHT => message!("slip-chosen-cells").into(),
        _ if pair_exchange::PAIR_EXCHANGE.outline.rules.contains(&rule) => {
            message!("slip-unmarked").into()
        }
        _ => return None,
    })
}

/// Diagnoses a wrong second tap, which should have shown where the `picked` number goes.
fn wrong_partner(miss: &Miss, rule: MessageId, picked: Spot) -> Option<Diagnosis> {
    let number = miss.name(miss.number_at(picked)?);
    let opposite = || {
        let total = miss.trace.numbers.total([1, miss.step().stage.area.rows.pow(2)]);
        message!("slip-opposite", number = number.clone(), total = in_prose(total))
    };
    let mirror = |line: &str| message!("slip-mirror", line, number = number.clone());
    let remark = match rule {
        yang_hui::TOP_BOTTOM | yang_hui::LEFT_RIGHT => message!("slip-slide", number, n = miss.n),
        strachey::LEFT | strachey::MIDDLE | strachey::RIGHT => {
            message!("slip-same-place", number, half = miss.n / 2)
        }
        diagonal::SWAP_MARKED | diagonal::SWAP_UNMARKED => opposite(),
        _ if rule == pair_exchange::THROUGH_CENTRE.rule => opposite(),
        _ if rule == pair_exchange::TOP_BOTTOM.rule => mirror("column"),
        _ if rule == pair_exchange::LEFT_RIGHT.rule => mirror("row"),
        _ => return None,
    };
    Some(remark.into())
}
