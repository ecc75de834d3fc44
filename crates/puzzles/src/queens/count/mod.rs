//! Counts every solution for n, and their classes. `docs/counting.md` explains how.

mod queue;
pub mod scalar;
mod split;
mod symmetric;
#[cfg(test)]
mod tests;
mod totals;

pub use queue::{Batch, BatchQueue, CountProgress, Manner};
pub use split::Split;
pub use totals::{Found, Totals};

/// The largest n that is counted.
pub const COUNT_LIMIT: i32 = 18;
