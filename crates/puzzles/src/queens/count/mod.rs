//! Counts all the solutions for a size, and their classes under rotation and reflection.
//!
//! Every solution belongs to exactly one [`Split`], which says which columns the top half of the
//! board uses and which the bottom half uses. Splits are counted independently, by
//! [`scalar::count`] or by the faster SIMD kernel, so a [`BatchQueue`] can deal them out to
//! workers. Reflections of a split have equally many solutions, so only one of them is counted,
//! with a weight. The number of classes follows by Burnside's lemma from the few solutions that a
//! rotation leaves unchanged. `docs/counting.md` has the details.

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

/// The largest board size that can be counted.
pub const COUNT_LIMIT: i32 = 18;
