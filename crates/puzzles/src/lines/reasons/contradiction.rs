//! Finds reasons, simple enough for a pupil to check, why a board cannot be finished.

use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::search::Count;
use zongheng_core::text::{id, message};

use super::known_sum;
use crate::lines::equations::System;
use crate::lines::{Position, Shape};

/// Returns the first visible contradiction on the board. `None` does not prove that the board can
/// be finished.
pub(in crate::lines) fn contradiction(shape: &dyn Shape, position: &Position) -> Option<Reasoning> {
    let in_lines = |group: &Position| {
        let sum = known_sum(shape, group).map(|(sum, _)| sum);
        in_the_total(group)
            .or_else(|| in_a_line(group, sum?))
            .or_else(|| shape.contradiction(group, sum))
    };
    (shape.impossibility(position).map(|why| Reasoning::new(why, [])))
        .or_else(|| in_the_numbers(position))
        .or_else(|| in_the_letters(position))
        .or_else(|| position.in_any_group(&in_lines))
}

/// Looks for a number that is not allowed, or for a sum that consecutive numbers cannot make.
fn in_the_numbers(position: &Position) -> Option<Reasoning> {
    let terms = &position.terms;
    if let Some(([below, above], sum)) =
        terms.missed_consecutive_sums(&position.cells).zip(terms.sum)
    {
        return Some(Reasoning::new(message!("hint-not-consecutive", below, above, sum), []));
    }
    let number = *position.misfits().first()?;
    let cells: Vec<_> = (0..position.numbers.len())
        .filter(|&cell| position.numbers[cell] == Some(number))
        .collect();
    let is_foreign = position.is_foreign(number);
    let id = if is_foreign { id!("hint-foreign") } else { id!("hint-repeated") };
    Some(Reasoning::new(message!(id, number), position.spots(&cells)))
}

/// Looks for labelled cells whose numbers would give one letter two values.
fn in_the_letters(position: &Position) -> Option<Reasoning> {
    let filled = position
        .cells
        .expressions()
        .map(|(cell, _)| cell)
        .filter(|&cell| position.numbers[cell].is_some());
    let is_clash = System::of_labels(position).is_err_and(|count| count == Count::None);
    is_clash
        .then(|| Reasoning::new(message!("letters-clash"), filled.map(|cell| position.spot(cell))))
}

/// Checks whether the total of all the numbers can be shared among the lines as the task requires.
fn in_the_total(position: &Position) -> Option<Reasoning> {
    let (share, total) = (position.share_of_total()?, position.grand_total()?);
    let text = match position.terms.sum {
        _ if position.required_sum() == Some(share) => return None,
        Some(sum) => position.message(id!("hint-total-not-sum")).with("sum", sum),
        None => message!("hint-total"),
    };
    Some(Reasoning::new(text.with("total", total).with("share", share), []))
}

/// Looks for a line whose total is already wrong, or whose last blank needs an unavailable number.
fn in_a_line(position: &Position, sum: Number) -> Option<Reasoning> {
    let is_available = position.availability();
    position.lines.iter().find_map(|line| {
        let is_settled = line.blanks.is_empty() || !position.adds() && line.total.is_zero();
        let (id, number) = match position.terms.operation.missing(sum, line.total) {
            _ if is_settled && line.total != sum => (id!("hint-line-wrong"), line.total),
            Some(number) if line.blanks.len() == 1 && !is_available(number) => {
                let is_unfit = position.pool.is_none() && position.is_foreign(number);
                (
                    if is_unfit { id!("hint-line-needs-other") } else { id!("hint-line-needs") },
                    number,
                )
            }
            _ => return None,
        };
        let text = position.message(id).with("number", number).with("sum", sum);
        Some(Reasoning::new(text, position.spots(&line.cells)))
    })
}
