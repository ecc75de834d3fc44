//! Finishes a board: by search when its numbers are listed, and by algebra when any will do.

mod anneal;
mod family;
mod letters;
mod plain;
mod products;
mod sums;

use zongheng_core::expression::Expression;
use zongheng_core::number::Number;
use zongheng_core::reasoning::Depth;
use zongheng_core::search::{
    Assignment, Backtrack, Count, Problem, Restarts, SLICE, Scout, Search,
};
use zongheng_core::task::{
    Analysis, Cells, Completion, Enumeration, Rules, SEED, Token, Values, Ways,
};

use self::anneal::Anneal;
use self::family::Family;
use self::letters::WithLetters;
use self::products::Products;
use self::sums::Sums;
use super::equations::System;
use super::{LineRules, Position};

/// The numbers that a search may place. An [`Assignment`] has a place in this list for each blank.
#[derive(Clone)]
struct Stock {
    /// Distinct and ascending.
    numbers: Vec<Number>,
    /// How often each may be used.
    counts: Vec<u32>,
}

impl Stock {
    fn of(position: &Position) -> Option<Self> {
        let unused = position.unused()?;
        let each = if position.terms.repeats { position.numbers.len() as u32 } else { 1 };
        let runs = unused.chunk_by(Number::eq).map(|run| (run[0], each * run.len() as u32));
        let (numbers, counts) = runs.unzip();
        Some(Self { numbers, counts })
    }

    fn number(&self, assignment: &Assignment, cell: usize) -> Option<Number> {
        Some(self.numbers[(*assignment.get(cell)?)? as usize])
    }
}

pub(super) fn complete(rules: &LineRules, cells: &Cells, seed: u64, patience: i64) -> Completion {
    let position = match position_to_solve(rules, cells) {
        Ok(position) => position,
        Err(count) => return Completion::Settled(count, None),
    };
    if let Some(solution) =
        rules.shape.constructed(&position).filter(|cells| rules.is_solved(cells))
    {
        return Completion::Settled(Count::Many, Some(solution));
    }
    let Some(stock) = Stock::of(&position) else {
        let (count, solution) = if position.adds() {
            let (count, numbers) = family::solve(&position, seed, patience);
            (count, numbers.map(|numbers| filled(cells, &|cell| Some(numbers[cell]))))
        } else {
            follow_reasons(rules, cells)
        };
        return Completion::Settled(count, solution);
    };
    match search(&position, &stock, seed, patience) {
        Ok(search) => {
            let fill = move |found: &Assignment| {
                filled(&position.cells, &|cell| stock.number(found, cell))
            };
            Completion::Searching(Box::new(search), Box::new(fill))
        }
        Err(count) => Completion::Settled(count, None),
    }
}

pub(super) fn enumerate(
    rules: &LineRules,
    cells: &Cells,
    asked: Option<&Expression>,
) -> Enumeration {
    try_to_enumerate(rules, cells, asked.cloned()).unwrap_or_else(|count| {
        Enumeration::Settled(if count == Count::None { Analysis::NONE } else { Analysis::UNKNOWN })
    })
}

fn try_to_enumerate(
    rules: &LineRules,
    cells: &Cells,
    asked: Option<Expression>,
) -> Result<Enumeration, Count> {
    let position = position_to_solve(rules, cells)?;
    let Some(stock) = Stock::of(&position) else {
        let analysis = if position.adds() {
            Family::of(&position)?.analysis(asked.as_ref())
        } else {
            let (count, solution) = follow_reasons(rules, cells);
            let solved = position_to_solve(rules, &solution.ok_or(count)?)?;
            let [sums, answers] =
                measure(&solved, &System::of_labels(&solved)?, asked.as_ref(), &|_| None);
            Analysis { ways: Ways::Exactly(1), sums, answers }
        };
        return Ok(Enumeration::Settled(analysis));
    };
    let (search, letters) =
        (Backtrack::new(problem(&position, &stock)?, SEED), System::of_labels(&position)?);
    let sum = position.goal();
    let measure = move |found: &Assignment| {
        measure(&position, &letters, asked.as_ref(), &|cell| stock.number(found, cell))
    };
    Ok(Enumeration::Searching { search, measure: Box::new(measure), sum })
}

/// The line sum and the value of `asked`, in the solution that has `placed` in the blanks.
fn measure(
    position: &Position,
    letters: &System,
    asked: Option<&Expression>,
    placed: &dyn Fn(usize) -> Option<Number>,
) -> [Values; 2] {
    let line = &position.lines[0];
    let numbers = line.blanks.iter().filter_map(|&cell| placed(cell)).chain([line.total]);
    let answers = asked.map_or(Values::Unknown, |asked| letters.values_of(asked, placed));
    [Values::of(position.terms.operation.total(numbers)), answers]
}

pub(super) fn can_be_filled_freely(position: &Position) -> bool {
    position.adds() && Family::of(position).is_ok()
}

/// Fails with [`Count::None`] where it is plain that there is no solution.
fn position_to_solve(rules: &LineRules, cells: &Cells) -> Result<Position, Count> {
    let position = rules.position(cells).or(Err(Count::GaveUp))?;
    let is_hopeless = rules.terms.missed_consecutive_sums(cells).is_some()
        || !position.misfits().is_empty()
        || position.share_of_total().is_some_and(|share| position.required_sum() != Some(share));
    if is_hopeless { Err(Count::None) } else { Ok(position) }
}

fn problem(position: &Position, stock: &Stock) -> Result<Box<dyn Problem>, Count> {
    let lines: Box<dyn Problem> = if position.adds() {
        Box::new(Sums::new(position, stock).ok_or(Count::GaveUp)?)
    } else {
        Box::new(Products::new(position, stock).ok_or(Count::GaveUp)?)
    };
    if position.has_labels() {
        Ok(Box::new(WithLetters::new(lines, position, stock)?))
    } else {
        Ok(lines)
    }
}

fn search(position: &Position, stock: &Stock, seed: u64, patience: i64) -> Result<Search, Count> {
    let backtrack = |seed| problem(position, stock).map(|problem| Backtrack::new(problem, seed));
    let scout: Box<dyn Scout> =
        if position.adds() && !position.terms.repeats && !position.has_labels() {
            Box::new(Anneal::new(Sums::new(position, stock).ok_or(Count::GaveUp)?, !seed))
        } else {
            Box::new(Restarts::new(backtrack(!seed)?, SLICE))
        };
    Ok(Search::new(backtrack(seed)?, scout, patience))
}

/// Products of any numbers are no linear equations, so only a chain of forced moves proves anything.
fn follow_reasons(rules: &LineRules, cells: &Cells) -> (Count, Option<Cells>) {
    let mut cells = cells.clone();
    while rules.contradiction(&cells).is_none() {
        let Some(reasoning) = rules.deduce(&cells, Depth::OneAhead) else {
            return if rules.is_solved(&cells) {
                (Count::One, Some(cells))
            } else {
                (Count::GaveUp, None)
            };
        };
        for (spot, token) in reasoning.moves {
            if !token.and_then(Token::number).is_some_and(Number::fits_a_cell) {
                return (Count::GaveUp, None);
            }
            cells.put(spot, token);
        }
    }
    (Count::None, None)
}

fn filled(cells: &Cells, number: &dyn Fn(usize) -> Option<Number>) -> Cells {
    let mut solution = cells.clone();
    for (cell, spot) in cells.spots().enumerate().filter(|&(_, spot)| cells.at(spot).is_none()) {
        solution.put(spot, number(cell).map(Token::Number));
    }
    solution
}
