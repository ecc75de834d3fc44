//! Hints that follow from the numbers in cells that are labelled with expressions in letters.

use zongheng_core::expression::{Expression, Linear};
use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::{Argument, message, with_minus};

use crate::lines::Position;
use crate::lines::equations::System;

/// Returns a move that fills a blank whose expression already has a known value.
pub(super) fn cell(position: &Position, system: &System) -> Option<Reasoning> {
    position.cells.expressions().find_map(|(cell, linear)| {
        let number = system.fixed(cell)?;
        let letters = linear.terms().iter().map(|&(letter, _)| letter).collect();
        let finding = format!("{linear} = {}", with_minus(number));
        Some(follows(position, system, letters, finding).placing(position.spot(cell), number))
    })
}

/// Returns the value of an expression in the letters, once the filled cells settle it.
pub(super) fn value(position: &Position, asked: &Expression) -> Option<Number> {
    System::of_labels(position).ok()?.values_of(asked, &|_| None).certain()
}

/// Returns a hint that answers a question about the letters, once the filled cells settle it.
pub(super) fn answer(position: &Position, asked: &Expression) -> Option<Reasoning> {
    let system = System::of_labels(position).ok()?;
    let number = value(position, asked)?;
    let mut reasoning =
        follows(position, &system, asked.letters(), format!("{asked} = {}", with_minus(number)));
    reasoning.text.push(message!("hint-write-answer"));
    Some(reasoning)
}

/// Returns the reasoning that leads to `finding`. It cites the values of the letters or, if the
/// finding is itself such a value, the filled cells.
fn follows(position: &Position, system: &System, letters: String, finding: String) -> Reasoning {
    let is_about = |&(cell, linear): &(usize, &Linear)| {
        position.numbers[cell].is_some()
            && linear.terms().iter().any(|term| letters.contains(term.0))
    };
    let sources: Vec<_> = position.cells.expressions().filter(is_about).collect();
    let of_letter =
        |letter| Some(format!("{letter} = {}", with_minus(system.fixed_letter(letter)?)));
    let of_cells = || {
        let facts = sources.iter().filter_map(|&(cell, linear)| {
            Some(format!("{linear} = {}", with_minus(position.numbers[cell]?)))
        });
        facts.collect::<Vec<_>>()
    };
    let values = letters.chars().map(of_letter).collect::<Option<Vec<_>>>();
    let facts = values.filter(|values| !values.contains(&finding)).unwrap_or_else(of_cells);
    let text = if facts.is_empty() || facts.contains(&finding) {
        message!("hint-letter-known", finding = Argument::Formula(finding))
    } else {
        message!("hint-letters", facts = facts.join(", "), finding = Argument::Formula(finding))
    };
    Reasoning::new(text, sources.iter().map(|&(cell, _)| position.spot(cell)))
}
