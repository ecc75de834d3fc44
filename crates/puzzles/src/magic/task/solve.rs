//! Chooses how a square is finished: by a construction, by algebra or by search.

use zongheng_core::number::Number;
use zongheng_core::search::{Assignment, Count};
use zongheng_core::task::{Cells, Completion, Rules, Token, Turn};

use super::{MagicRules, Pool};
use crate::magic::complete::{search, solve_freely};
use crate::magic::{Square, construct};

pub(super) fn complete(rules: &MagicRules, cells: &Cells, seed: u64, patience: i64) -> Completion {
    let Ok(square) = rules.square(cells) else { return Completion::Settled(Count::GaveUp, None) };
    if rules.missed_consecutive_sums(cells.n()).is_some() {
        return Completion::Settled(Count::None, None);
    }
    if let Some(solution) = constructed(rules, cells, &square) {
        return Completion::Settled(Count::Many, Some(solution));
    }
    if square.pool.is_none() {
        let (count, numbers) = solve_freely(&square, seed, patience);
        let solution = numbers.map(|numbers| filled(cells, numbers.into_iter().map(Some)));
        return Completion::Settled(count, solution);
    }
    let Some((search, values)) = search(&square, seed, patience) else {
        return Completion::Settled(Count::None, None);
    };
    let cells = cells.clone();
    let fill = move |found: &Assignment| {
        filled(&cells, found.iter().map(|&index| Some(square.number(values[index? as usize]))))
    };
    Completion::Searching(Box::new(search), Box::new(fill))
}

/// `numbers` has one for each cell, of which only the blanks' are taken.
fn filled(cells: &Cells, numbers: impl Iterator<Item = Option<Number>>) -> Cells {
    let mut solution = cells.clone();
    for (spot, number) in cells.spots().zip(numbers).filter(|&(spot, _)| cells.at(spot).is_none()) {
        solution.put(spot, number.map(Token::Number));
    }
    solution
}

/// A large empty square is far beyond search, but a construction fills it if the numbers are
/// evenly spaced. Its mirror image is then a second solution. Where any numbers will do,
/// consecutive ones are the plainest.
fn constructed(rules: &MagicRules, cells: &Cells, square: &Square) -> Option<Cells> {
    if !cells.is_empty() {
        return None;
    }
    let pool = match (&square.pool, rules.sum) {
        (Some(pool), _) if square.n > 6 => pool.iter().map(|&value| square.number(value)).collect(),
        (Some(_), _) => return None,
        (None, sum @ Some(_)) => MagicRules { pool: Pool::Consecutive, sum }.numbers(cells)?,
        (None, None) => MagicRules::default().numbers(cells)?,
    };
    let grid = construct("auto", square.n.unsigned_abs()).ok()?;
    let solution = filled(cells, grid.rows().flatten().map(|&rank| Some(pool[rank as usize - 1])));
    (rules.is_solved(&solution) && solution.turned(Turn::LeftRight) != solution).then_some(solution)
}
