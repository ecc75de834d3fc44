//! The hint engine for tasks in numbers. It finds moves that a pupil could work out and explain.
//!
//! The engine does not search. It holds a list of arguments, ordered from the easiest to the
//! hardest, and [`deduce`] returns the first that settles a cell: a labelled cell whose letters are
//! known, the last blank of a line, two lines compared, all the lines added up, the only number
//! that fits, and finally all the lines solved as equations. A [`Shape`] adds arguments of its own.
//! Each result carries the sentences that explain it and the cells to highlight.
//!
//! Every deduced move holds in every solution, so a chain of moves that fills the board also proves
//! that the solution is unique. The puzzle generator in `zongheng-state` relies on that: it removes
//! givens from a solved board for as long as the arguments of a chosen `Depth` can still finish it.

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

/// The most blanks for which a hint solves all the lines as equations. More would take too long.
const MOST_BLANKS_IN_SYSTEM: usize = 150;

/// Returns the line sum, if a pupil can know it, with the sentence that says how. The position must
/// have only one group.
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

/// Returns the easiest move that every solution shares, using no argument harder than `depth`.
pub(super) fn deduce(shape: &dyn Shape, position: &Position, depth: Depth) -> Option<Reasoning> {
    let letters = System::of_labels(position).ok()?;
    let with_sum = |reason: &dyn Fn(&Position, Number) -> Option<Reasoning>| {
        position.in_any_group(&|group| {
            let (sum, how) = known_sum(shape, group)?;
            Some(reason(group, sum)?.after(how))
        })
    };
    let looking_ahead = |reason: fn(&Position, Number) -> Option<Reasoning>| {
        if depth == Depth::Glance { None } else { with_sum(&reason) }
    };
    letters::cell(position, &letters)
        .or_else(|| with_sum(&|group, sum| equation::along_a_line(group, &letters, sum)))
        .or_else(|| with_sum(&|group, sum| shape.deduce_from_sum(group, sum)))
        .or_else(|| position.in_any_group(&|group| equation::between_two_lines(group, &letters)))
        .or_else(|| looking_ahead(overlap::last_shared_cell))
        .or_else(|| looking_ahead(only_fit))
        .or_else(|| shape.deduce(position))
        .or_else(|| if depth == Depth::Algebra { all_lines_together(position) } else { None })
}

/// Returns a hint towards the answer to the task's question, as opposed to a next move.
pub(super) fn lead(
    shape: &dyn Shape,
    position: &Position,
    question: &Question,
) -> Option<Reasoning> {
    let first = position.group(position.first_group())?;
    match question {
        Question::Value(asked) => letters::answer(position, asked),
        Question::Sum => known_sum(shape, &first).map(|(_, how)| Reasoning::new(how, [])),
        Question::LargestSum | Question::SmallestSum if position.cells.own_spots().is_empty() => {
            let mut insight = insight(&first)?;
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
        _ if question.is_about_sum() => {
            known_sum(shape, &*position.group(position.first_group())?).map(|(sum, _)| sum)
        }
        _ => None,
    }
}

/// Looks for a cell where only one unused number fits, because any other number would leave one of
/// the cell's lines needing a last number that is not available.
fn only_fit(position: &Position, sum: Number) -> Option<Reasoning> {
    let (unused, operation) = (position.unused()?, position.terms.operation);
    let nearly_full: Vec<_> = position.lines.iter().filter(|line| line.blanks.len() == 2).collect();
    nearly_full.iter().flat_map(|line| &line.blanks).find_map(|cell| {
        let lines: Vec<_> = nearly_full.iter().filter(|line| line.blanks.contains(cell)).collect();
        let fits = |&(index, &number): &(usize, &Number)| {
            lines.iter().all(|line| {
                let so_far = operation.total([line.total, number]);
                let Some(wanted) = so_far.and_then(|so_far| operation.missing(sum, so_far)) else {
                    // After a 0, any number finishes a product of 0. An overflow rules nothing out.
                    return sum.is_zero() || !so_far.is_some_and(Number::is_zero);
                };
                let is_left = |other: usize| other != index || position.terms.repeats;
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

/// Solves all the lines as linear equations, and returns a move for a cell that they fix. A
/// labelled cell is preferred.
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
