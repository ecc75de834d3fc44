//! Magic squares: their constructions, verifier, tasks and lessons.
//!
//! [`construct`] gives a [`Grid`], and [`Grid::verify`] turns that into a [`MagicSquare`]. A
//! pupil's square may hold blanks and fractions, and is examined as a [`Square`]. Rows and columns
//! are counted from 0 at the top left.

pub mod census;

mod birthday;
mod exhibits;
mod grid;
mod judge;
mod lessons;
mod line;
mod methods;
mod notation;
mod properties;
mod puzzle;

mod square;
mod task;
mod verify;

use zongheng_core::Refusal;
use zongheng_core::method::MethodCall;

pub use grid::Grid;
pub use line::Line;
pub(crate) use line::line_sum;
pub(crate) use methods::{CATALOGUE, pair_exchange};
pub use properties::{Property, Verdict};
pub use puzzle::{TOPIC, work_with};
pub use square::{LineTotal, Square};
pub use verify::{Faults, MagicSquare};

/// Builds a square of order `n` by the method with the id `method`, such as `"siamese"` or `"lux"`.
/// The id `"auto"` chooses a method that works.
///
/// The Siamese method also runs at even orders, where it fails, so verify the result.
///
/// ```
/// use zongheng_puzzles::magic::construct;
///
/// let square = construct("siamese", 3)?.verify().unwrap();
/// assert_eq!(square.grid().rows().next().unwrap(), [8, 1, 6]);
/// assert_eq!(construct("lux", 5).unwrap_err().code(), "wrong-size");
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
///
/// # Errors
///
/// Returns a refusal if the method is unknown or does not run on `n`, or if `n` is 0 or above
/// 5,000.
pub fn construct(method: &str, n: u32) -> Result<Grid, Refusal> {
    build(method.into(), n)
}

/// Does the same as [`construct`], for a call that may carry a pupil's own rule.
fn build(method: MethodCall, n: u32) -> Result<Grid, Refusal> {
    CATALOGUE.construct(method, n).map(methods::Draft::finish)
}
