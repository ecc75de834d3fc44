//! The steps that turn a generated puzzle into one of the kinds that textbooks set: find x, find
//! the line sum, or fill a square whose lines have equal products.
//!
//! The generator removes givens only while forced moves can still finish the board. The board
//! therefore has one solution, and so any question about it has one answer.

use fastrand::Rng;
use zongheng_core::Key;
use zongheng_core::notation::write_numbers;
use zongheng_core::number::Number;
use zongheng_core::reasoning::Depth;
use zongheng_core::search::below;
use zongheng_core::task::{Label, Level, Work};

/// The pairs of numbers whose powers make a product square. No pair shares a factor, so the nine
/// products differ.
const BASES: [(i64, i64); 5] = [(2, 3), (3, 2), (2, 5), (5, 2), (3, 4)];

/// Returns the solved board from which givens are then removed.
pub(super) fn prepare(mut solved: Work, level: Level, random: &mut Rng) -> Option<Work> {
    match level {
        Level::Product => product_square(&solved, random),
        // A figure keeps its list of numbers, without which its few lines would settle too little.
        Level::FindX | Level::FindSum if solved.cells.network().is_some() => {
            if level == Level::FindSum {
                solved.set_task_key(Key::Sum, "").ok()?;
            }
            Some(solved)
        }
        // A square gets other numbers, so that its line sum cannot be known by heart.
        Level::FindX | Level::FindSum => {
            let (factor, addend) = (random.i32(1..=3), random.i32(1..=12));
            let scaled = solved.rules.scaled(&solved, factor.into(), addend.into()).ok()?;
            Some(scaled.with_any_numbers())
        }
        Level::Easy | Level::Medium | Level::Hard | Level::Mistake => Some(solved),
    }
}

/// Turns a magic square of the numbers 1 to 9 into a product square.
///
/// Each number less one has two digits in base 3, and along every line each digit adds up to 3.
/// Using the digits as exponents therefore gives every line the same product.
fn product_square(solved: &Work, random: &mut Rng) -> Option<Work> {
    let ((first, second), factor) = (BASES[below(BASES.len(), random)], random.i32(1..=3));
    let (mut square, mut numbers) = (solved.cleared(), Vec::new());
    for (spot, entry) in solved.cells.entries() {
        let digits = u32::try_from(entry.token.number()?.whole()? - 1).ok()?;
        let power = i32::try_from(first.pow(digits / 3) * second.pow(digits % 3)).ok()?;
        let number = Number::from(factor * power);
        square.cells.put(spot, Some(number.into()));
        numbers.push(number);
    }
    numbers.sort_unstable();
    square.set_task_key(Key::Operation, "product").ok()?;
    square.set_task_key(Key::Numbers, &write_numbers(&numbers)).ok()?;
    Some(square)
}

/// Returns whether a task asks for a line sum that one full line shows at once.
pub(super) fn gives_answer_away(task: &Work, level: Level) -> bool {
    let cells = &task.cells;
    let mut lines = cells.spots().flat_map(|spot| cells.layout().lines_through(spot));
    level == Level::FindSum && lines.any(|line| line.iter().all(|&spot| cells.at(spot).is_some()))
}

/// Adds the level's question, if it has one, to a solved puzzle, with the answer for the key.
pub(super) fn ask(mut solved: Work, level: Level) -> Option<Work> {
    match level {
        Level::FindX => {
            // The letter stands in the cell that the forced moves reach last.
            let (mut work, mut last) = (solved.as_set(), None);
            while let Some(reasoning) = work.rules.deduce(&work.cells, Depth::OneAhead) {
                last = reasoning.moves.last().map(|&(spot, _)| spot);
                work.follow(&reasoning);
            }
            solved.cells.set_label(last?, Label::read("x").ok());
            solved.set_task_key(Key::Ask, "x").ok()?;
        }
        Level::FindSum => solved.set_task_key(Key::Ask, "sum").ok()?,
        _ => return Some(solved),
    }
    solved.answer = vec![solved.rules.evident_answer(&solved.cells, solved.question.as_ref()?)?];
    Some(solved)
}
