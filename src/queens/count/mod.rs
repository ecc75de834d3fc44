//! Counts every solution for n, and their classes. `docs/counting.md` explains how.

mod ledger;
pub(crate) mod scalar;
mod split;
mod symmetric;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod totals;

pub(crate) use ledger::{Batch, Ledger, Manner, Progress};
pub(crate) use split::Split;
pub(crate) use totals::{Found, Totals};

/// The largest n that is counted.
pub(crate) const COUNT_LIMIT: i32 = 18;
