//! The N-Queens puzzle: its constructions, verifier, solver, hints, counter and lessons.
//!
//! [`construct`] gives a [`Placement`], and [`Placement::verify`] turns that into a [`Solution`]. A
//! queen stands at (x, y): x is the column from the left and y the row from the bottom, both
//! counted from 1.

pub mod census;
mod complete;
pub mod count;
mod judge;
mod lessons;
mod line;
mod methods;
mod notation;
pub mod pieces;
mod placement;
mod proof;
mod puzzle;
mod reasons;
mod rules;
mod safety;
mod symmetry;
mod verify;

use zongheng_core::Refusal;

use methods::CATALOGUE;
use safety::Safety;

pub use lessons::Counts;
pub(crate) use lessons::queens_board;
pub use line::Line;
pub(crate) use line::LineKind;
pub use placement::{Placement, Queen};
pub use puzzle::{TOPIC, work_with};
pub(crate) use verify::clashes;
pub use verify::{Clash, Solution};

/// Places queens on an n × n board by the method with the id `method`, such as `"double"` or
/// `"mirror"`. The id `"auto"` chooses a method that works.
///
/// A method also runs at sizes where it fails, so verify the result.
///
/// ```
/// use zongheng_puzzles::queens::construct;
///
/// assert_eq!(construct("double", 6)?.ys(), [2, 4, 6, 1, 3, 5]);
/// assert!(construct("double", 8)?.verify().is_err());
/// assert_eq!(construct("mirror", 7).unwrap_err().code(), "wrong-size");
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
///
/// # Errors
///
/// Returns a refusal if the method is unknown, does not run on `n` or finds no board, or if `n` is
/// 0 or above 10,000,000.
pub fn construct(method: &str, n: u32) -> Result<Placement, Refusal> {
    CATALOGUE.construct(method.into(), n)
}
