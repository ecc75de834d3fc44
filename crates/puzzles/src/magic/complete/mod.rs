//! Finishes a square: by search when its numbers are known, and by algebra when any will do.

mod anneal;
mod linear;
mod lines;
mod plain;

use zongheng_core::search::{Backtrack, Search};

use self::anneal::Anneal;
use self::lines::Lines;
use super::Square;

pub(crate) use linear::{can_be_filled_freely, solve_freely};

/// A search, and the values that its assignments index. A slot is a cell's place in reading order.
///
/// `None` if it is plain from the start that the pool cannot fill the square.
pub(crate) fn search(square: &Square, seed: u64, patience: i64) -> Option<(Search, Vec<i64>)> {
    let lines = Lines::new(square)?;
    let values = lines.values.clone();
    let scout = Box::new(Anneal::new(lines.clone(), !seed));
    Some((Search::new(Backtrack::new(Box::new(lines), seed), scout, patience), values))
}
