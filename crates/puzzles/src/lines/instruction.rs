//! Writes the sentences that tell a pupil what a task in numbers asks for.

use zongheng_core::choice::Choice;
use zongheng_core::notation::write_numbers;
use zongheng_core::number::Number;
use zongheng_core::task::Cells;
use zongheng_core::text::{Argument, Message, id, message, with_minus};

use super::{LineRules, Operation, Position, Terms, groups};

/// The most numbers that an instruction lists on screen. A longer list is left to the tray of
/// numbers, unless it is evenly spaced.
const MOST_LISTED: usize = 12;

/// Returns the whole task in words, for paper and other places that have no tray of numbers.
pub(super) fn instruction(rules: &LineRules, cells: &Cells) -> Vec<Message> {
    sentences(rules, cells, usize::MAX)
}

/// Returns the task in words, for the screen that has the tray.
pub(super) fn beside_tray(rules: &LineRules, cells: &Cells) -> Vec<Message> {
    sentences(rules, cells, MOST_LISTED)
}

fn sentences(rules: &LineRules, cells: &Cells, most_listed: usize) -> Vec<Message> {
    let (shape, terms) = (rules.shape_on(cells), &rules.terms);
    let (operation, lines) = (terms.operation.id(), shape.line_kind(terms));
    let mending = cells.is_mending().then(|| message!("task-mend", operation));
    if let Some(position) = rules.position(cells).ok().filter(Position::has_groups) {
        let opening = if cells.is_mending() {
            message!("group-mend")
        } else {
            numbers(terms, cells, most_listed)
        };
        return [vec![opening], groups::instruction(&position)].concat();
    }
    let opening = shape.instruction(cells, terms).or(mending);
    let names_lines = match opening {
        // An opening sentence speaks only of a shape's usual lines.
        Some(_) => !terms.has_diagonals,
        // The sentence "Every line must add up to 15" already says that the lines agree.
        None => terms.sum.is_none() || lines != "lines",
    };
    let mut sentences = vec![opening.unwrap_or_else(|| numbers(terms, cells, most_listed))];
    if names_lines {
        let id = match terms.operation {
            Operation::Sum => id!("task-same-sum"),
            Operation::Product => id!("task-same-product"),
        };
        sentences.push(message!(id, lines));
    }
    sentences.extend(terms.sum.map(|sum| message!("task-sum", operation, sum)));
    sentences
}

/// Returns the sentence that says which numbers to use.
fn numbers(terms: &Terms, cells: &Cells, most_listed: usize) -> Message {
    let count = cells.layout().cell_count();
    if let Some(endless) = terms.endless() {
        let id =
            if terms.repeats { id!("task-use-endless-repeats") } else { id!("task-use-endless") };
        return message!(id, set = endless.id());
    }
    let Some(pool) = terms.numbers(cells) else {
        return Message::new(if terms.repeats {
            id!("task-use-any")
        } else {
            id!("task-use-different")
        });
    };
    let how = match terms.repeats {
        true => "repeats",
        false if pool.len() > count => "some",
        false => "all",
    };
    message!("task-use", how, count, numbers = listed(&pool, most_listed))
}

/// Writes the pool as a range, as a list, or as a reference to the tray.
fn listed(pool: &[Number], most_listed: usize) -> Argument {
    let goes_up_in_ones = pool.windows(2).all(|pair| pair[0].plus(1.into()) == Some(pair[1]));
    let written = write_numbers(pool);
    match *pool {
        [first, _, _, .., last] if goes_up_in_ones && first.whole().is_some() => {
            message!("numbers-range", first, last).into()
        }
        _ if written.split(',').count() > most_listed => id!("numbers-in-tray").into(),
        _ => with_minus(written.replace("...", "…").replace(',', ", ")).into(),
    }
}
