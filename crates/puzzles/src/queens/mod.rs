//! The N-Queens puzzle.
//!
//! A queen stands at (x, y): x is the column from the left and y the row from the bottom,
//! both counted from 1.

pub mod census;
mod complete;
pub mod count;
mod judge;
mod lessons;
mod line;
mod methods;
mod notation;
mod placement;
mod puzzle;
mod reasons;
mod rules;
mod safety;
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

/// Runs a method on an n × n board. A method also runs where it fails, so verify the result.
///
/// ```
/// use zongheng_puzzles::queens::{Line, construct};
///
/// assert_eq!(construct("double", 6)?.ys(), [2, 4, 6, 1, 3, 5]);
/// let clashes = construct("double", 8)?.verify().unwrap_err();
/// assert_eq!(clashes[0].line, Line::Sum(6));
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
///
/// # Errors
///
/// If the method is unknown or does not run on `n`, or `n` is 0 or above 10,000,000.
pub fn construct(method: &str, n: u32) -> Result<Placement, Refusal> {
    CATALOGUE.construct(method.into(), n)
}
