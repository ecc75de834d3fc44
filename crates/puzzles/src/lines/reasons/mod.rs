//! What a pupil could work out about cells and lines.

mod contradiction;
mod equation;
mod letters;
mod mending;
mod overlap;

use zongheng_core::number::Number;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::task::Question;
use zongheng_core::text::{Message, id, message};

use super::equations::System;
use super::position::Cover;
use super::{Position, Shape};

pub(super) use contradiction::contradiction;
pub(super) use mending::mendings;
pub(super) use overlap::insight;

/// Solving all the lines together takes too long for a hint where there are more blanks.
const MOST_BLANKS_IN_SYSTEM: usize = 150;

/// The line sum, if a pupil can know it, and how.
fn known_sum(shape: &dyn Shape, position: &Position) -> Option<(Number, Message)> {
    let has_full_line = position.lines.iter().any(|line| line.blanks.is_empty());
    let (sum, how) = match (position.terms.sum, position.required_sum()) {
        (Some(sum), _) => (sum, position.message(id!("sum-given"))),
        (None, Some(sum)) => {
            let (Cover { lines, times }, total) = (position.cover()?, position.grand_total()?);
            let id = if times == 1 { id!("sum-from-total") } else { id!("sum-from-cover") };
            (sum, position.message(id).with("total", total).with("n", lines).with("times", times))
        }
        _ if has_full_line => (position.goal()?, position.message(id!("sum-from-line"))),
        _ => shape.known_sum(position).or_else(|| overlap::sum(position))?,
    };
    Some((sum, how.with("sum", sum)))
}

/// A number that every solution has.
pub(super) fn deduce(shape: &dyn Shape, position: &Position, depth: Depth) -> Option<Reasoning> {
    let letters = System::of_labels(position).ok()?;
    let known = known_sum(shape, position);
    let with_sum = |reason: &dyn Fn(Number) -> Option<Reasoning>| {
        let (sum, how) = known.clone()?;
        Some(reason(sum)?.after(how))
    };
    let looking_ahead = |reason: fn(&Position, Number) -> Option<Reasoning>| {
        if depth == Depth::Glance { None } else { with_sum(&|sum| reason(position, sum)) }
    };
    letters::cell(position, &letters)
        .or_else(|| with_sum(&|sum| equation::along_a_line(position, &letters, sum)))
        .or_else(|| with_sum(&|sum| shape.deduce_from_sum(position, sum)))
        .or_else(|| equation::between_two_lines(position, &letters))
        .or_else(|| looking_ahead(overlap::last_shared_cell))
        .or_else(|| looking_ahead(only_fit))
        .or_else(|| shape.deduce(position))
        .or_else(|| if depth == Depth::Algebra { all_lines_together(position) } else { None })
}

pub(super) fn lead(
    shape: &dyn Shape,
    position: &Position,
    question: &Question,
) -> Option<Reasoning> {
    match question {
        Question::Value(asked) => letters::answer(position, asked),
        Question::Sum => known_sum(shape, position).map(|(_, how)| Reasoning::new(how, [])),
        Question::LargestSum | Question::SmallestSum if position.cells.own_spots().is_empty() => {
            let mut insight = insight(position)?;
            insight.text.push(message!("hint-extreme", kind = question.name()));
            Some(insight)
        }
        _ => None,
    }
}

/// Returns the answer to a question about the letters or the line sum, if the board settles it.
pub(super) fn evident_answer(
    shape: &dyn Shape,
    position: &Position,
    question: &Question,
) -> Option<Number> {
    match question {
        Question::Value(asked) => letters::value(position, asked),
        _ if question.is_about_sum() => known_sum(shape, position).map(|(sum, _)| sum),
        _ => None,
    }
}

/// A cell for which only one unused number leaves its lines a last number each.
fn only_fit(position: &Position, sum: Number) -> Option<Reasoning> {
    let (unused, operation) = (position.unused()?, position.terms.operation);
    let nearly_full: Vec<_> = position.lines.iter().filter(|line| line.blanks.len() == 2).collect();
    nearly_full.iter().flat_map(|line| &line.blanks).find_map(|cell| {
        let lines: Vec<_> = nearly_full.iter().filter(|line| line.blanks.contains(cell)).collect();
        let fits = |&(place, &number): &(usize, &Number)| {
            lines.iter().all(|line| {
                let so_far = operation.total([line.total, number]);
                let Some(wanted) = so_far.and_then(|so_far| operation.missing(sum, so_far)) else {
                    // After a 0 any number finishes a product of 0, and too large a one is no proof.
                    return sum.is_zero() || !so_far.is_some_and(Number::is_zero);
                };
                let is_left = |other: usize| other != place || position.terms.repeats;
                unused.iter().enumerate().any(|(other, &left)| left == wanted && is_left(other))
            })
        };
        let mut fitting = unused.iter().enumerate().filter(fits).map(|(_, &number)| number);
        let number = fitting.next().filter(|&first| fitting.all(|other| other == first))?;
        let evidence = lines.iter().flat_map(|line| position.spots(&line.cells));
        Some(
            Reasoning::new(message!("hint-only-fit", number), evidence)
                .placing(position.spot(*cell), number),
        )
    })
}

/// A cell that the lines fix as linear equations. One with a letter comes first.
fn all_lines_together(position: &Position) -> Option<Reasoning> {
    if !position.adds() || position.blanks().count() > MOST_BLANKS_IN_SYSTEM {
        return None;
    }
    let system = System::of_lines(position).ok()?;
    let fixed = position.blanks().filter_map(|cell| Some((cell, system.fixed(cell)?)));
    let (cell, number) = fixed.min_by_key(|&(cell, _)| position.label(cell).is_none())?;
    Some(
        Reasoning::new(message!("hint-all-lines", number), []).placing(position.spot(cell), number),
    )
}
