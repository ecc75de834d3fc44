//! The solver for tasks in numbers. It finishes a board, and tells whether there are no, one or
//! many solutions.
//!
//! When the task lists its numbers, two searches take turns. A complete backtracking search (`sums`
//! or `products`, wrapped in `letters` if cells have labels) can prove that a solution is unique or
//! that there is none. A randomised scout (`anneal`, or backtracking with restarts) proves nothing,
//! but finds solutions on open boards much sooner.
//!
//! When any numbers may be used, there is nothing finite to search. Sums are then solved as linear
//! equations (`family`), and `plain` picks a solution that is pleasant to read. Products are solved
//! only as far as the hint engine's forced moves go.
//!
//! A task on the whole numbers or the primes is first given a list of numbers (`bound`).

mod anneal;
mod bound;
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
use self::bound::Reduction;
use self::family::Family;
use self::letters::WithLetters;
use self::products::Products;
use self::sums::Sums;
use super::equations::System;
use super::symmetry::Symmetries;
use super::{LineRules, Position};

/// A `Stock` holds the numbers that a search may place. An [`Assignment`] gives each blank an index
/// into this list.
#[derive(Clone)]
struct Stock {
    /// The distinct numbers, in ascending order.
    numbers: Vec<Number>,
    /// How often each number may be used.
    counts: Vec<u32>,
}

impl Stock {
    /// Returns the position's unused numbers, or `None` if any numbers may be used.
    fn of(position: &Position) -> Option<Self> {
        let unused = position.unused()?;
        let each = if position.terms.repeats { position.numbers.len() as u32 } else { 1 };
        let runs = unused.chunk_by(Number::eq).map(|run| (run[0], each * run.len() as u32));
        let (numbers, counts) = runs.unzip();
        Some(Self { numbers, counts })
    }

    /// Returns the number that an assignment puts into a cell.
    fn number(&self, assignment: &Assignment, cell: usize) -> Option<Number> {
        Some(self.numbers[(*assignment.get(cell)?)? as usize])
    }
}

/// Starts to solve a board. Returns the result at once where algebra or a construction gives it,
/// and otherwise a search that gives up after `patience` units of effort.
pub(super) fn complete(rules: &LineRules, cells: &Cells, seed: u64, patience: i64) -> Completion {
    try_to_complete(rules, cells, seed, patience)
        .unwrap_or_else(|count| Completion::Settled(count, None))
}

fn try_to_complete(
    rules: &LineRules,
    cells: &Cells,
    seed: u64,
    patience: i64,
) -> Result<Completion, Count> {
    let position = position_to_solve(rules, cells)?;
    let constructed = rules.shape_on(cells).constructed(&position);
    if let Some(solution) = constructed.filter(|cells| rules.is_solved(cells)) {
        return Ok(Completion::Settled(Count::Many, Some(solution)));
    }
    let with = |numbers: Vec<Number>| filled(cells, &|cell| Some(numbers[cell]));
    let (position, is_partial) = match reduced(position.clone())? {
        Reduction::Fixed(numbers) => {
            return Ok(Completion::Settled(Count::One, Some(with(numbers))));
        }
        Reduction::Endless => {
            let numbers = family::solve(&position, seed, patience).1;
            let solution = numbers.and_then(|numbers| bound::made_whole(&numbers)).map(with);
            let solution = solution.filter(|cells| rules.is_solved(cells)).ok_or(Count::GaveUp)?;
            return Ok(Completion::Settled(Count::Many, Some(solution)));
        }
        Reduction::Complete(position) => (position, false),
        Reduction::Partial(position, _) => (position, true),
    };
    let Some(stock) = Stock::of(&position) else {
        let (count, solution) = if position.adds() {
            let (count, numbers) = family::solve(&position, seed, patience);
            (count, numbers.map(with))
        } else {
            follow_reasons(rules, cells)
        };
        return Ok(Completion::Settled(count, solution));
    };
    let search = search(&position, &stock, seed, patience)?;
    let search = if is_partial { search.partial() } else { search };
    let fill = move |found: &Assignment| filled(&position.cells, &|cell| stock.number(found, cell));
    Ok(Completion::Searching(Box::new(search), Box::new(fill)))
}

/// Reduces a task on an endless set of numbers. Any other position is complete as it is.
fn reduced(position: Position) -> Result<Reduction, Count> {
    match position.terms.endless() {
        Some(set) => bound::reduce(&position, set),
        None => Ok(Reduction::Complete(position)),
    }
}

/// Returns the number at which a search has to stop, although larger numbers might do.
pub(super) fn search_bound(rules: &LineRules, cells: &Cells) -> Option<i64> {
    match position_to_solve(rules, cells).and_then(reduced) {
        Ok(Reduction::Partial(_, bound)) => Some(bound),
        _ => None,
    }
}

/// Starts to go through all the solutions, in order to count them and to collect their line sums
/// and their values of `asked`.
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
    let unsearched = |analysis| Ok(Enumeration::Settled(analysis));
    let position = match reduced(position.clone())? {
        Reduction::Complete(position) => position,
        Reduction::Fixed(_) => return unsearched(Family::of(&position)?.analysis(asked.as_ref())),
        Reduction::Endless => {
            return unsearched(Analysis { ways: Ways::Endless, ..Analysis::UNKNOWN });
        }
        Reduction::Partial(..) => return Err(Count::GaveUp),
    };
    let Some(stock) = Stock::of(&position) else {
        let analysis = if position.adds() {
            Family::of(&position)?.analysis(asked.as_ref())
        } else {
            let (count, solution) = follow_reasons(rules, cells);
            let solved = position_to_solve(rules, &solution.ok_or(count)?)?;
            let [sums, answers] =
                measure(&solved, &System::of_labels(&solved)?, asked.as_ref(), &|_| None);
            Analysis { ways: Ways::Exactly(1), unique: Some(1), sums, answers }
        };
        return Ok(Enumeration::Settled(analysis));
    };
    let (search, letters) =
        (Backtrack::new(problem(&position, &stock)?, SEED), System::of_labels(&position)?);
    let sum = position.per_group(Position::goal)[position.first_group()];
    let is_representative = Symmetries::of(&position).map(|symmetries| {
        Box::new(move |found: &Assignment| symmetries.is_representative(found)) as Box<_>
    });
    let measure = move |found: &Assignment| {
        measure(&position, &letters, asked.as_ref(), &|cell| stock.number(found, cell))
    };
    Ok(Enumeration::Searching { search, measure: Box::new(measure), is_representative, sum })
}

/// Returns the line sum and the value of `asked` in the solution that has `placed` in its blanks.
fn measure(
    position: &Position,
    letters: &System,
    asked: Option<&Expression>,
    placed: &dyn Fn(usize) -> Option<Number>,
) -> [Values; 2] {
    let first = position.first_group();
    let Some(line) = position.lines.iter().find(|line| line.group == first) else {
        return [Values::Unknown, Values::Unknown];
    };
    let numbers = line.blanks.iter().filter_map(|&cell| placed(cell)).chain([line.total]);
    let answers = asked.map_or(Values::Unknown, |asked| letters.values_of(asked, placed));
    [Values::of(position.terms.operation.total(numbers)), answers]
}

/// Returns whether linear algebra shows that the board can be finished when any numbers may be
/// used. It is always false for products.
pub(super) fn can_be_filled_freely(position: &Position) -> bool {
    position.adds() && Family::of(position).is_ok()
}

/// Returns the board's position, or fails with [`Count::None`] if there is plainly no solution.
fn position_to_solve(rules: &LineRules, cells: &Cells) -> Result<Position, Count> {
    let position = rules.position(cells).or(Err(Count::GaveUp))?;
    let is_hopeless = rules.terms.missed_consecutive_sums(cells).is_some()
        || !position.misfits().is_empty()
        || position.groups().any(|(_, group)| {
            group.share_of_total().is_some_and(|share| group.required_sum() != Some(share))
        });
    if is_hopeless { Err(Count::None) } else { Ok(position) }
}

/// Returns the backtracking problem that suits the position's operation and labels.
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

/// Pairs the complete search with the scout that suits the position.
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

/// Solves a board by forced moves alone. Products of arbitrary numbers are not linear equations, so
/// only a chain of forced moves can prove anything about them.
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

/// Returns a copy of the board with `number(cell)` in each blank.
fn filled(cells: &Cells, number: &dyn Fn(usize) -> Option<Number>) -> Cells {
    let mut solution = cells.clone();
    for (cell, spot) in cells.spots().enumerate().filter(|&(_, spot)| cells.at(spot).is_none()) {
        solution.put(spot, number(cell).map(Token::Number));
    }
    solution
}
