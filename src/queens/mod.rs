//! The N-Queens puzzle.
//!
//! A queen stands at (x, y): x is the column from the left and y the row from the bottom,
//! both counted from 1.

pub(crate) mod complete;
pub(crate) mod count;
mod methods;
mod placement;
pub(crate) mod reasons;
mod safety;
mod verify;

pub(crate) use methods::CATALOGUE;
pub use placement::{Placement, Queen};
pub(crate) use safety::Safety;
pub use verify::{Clash, Line, Solution};
pub(crate) use verify::{Measure, clashes};

use zongheng_core::Refusal;

/// Runs a method on an n × n board. A method also runs where it fails, so verify the result.
///
/// ```
/// use zongheng::queens::{Line, construct};
///
/// assert_eq!(construct("double", 6)?.ys(), [2, 4, 6, 1, 3, 5]);
/// let clashes = construct("double", 8)?.verify().unwrap_err();
/// assert_eq!(clashes[0].line, Line::Sum(6));
/// # Ok::<(), zongheng::Refusal>(())
/// ```
///
/// # Errors
///
/// If the method is unknown or does not run on `n`, or `n` is 0 or above 10,000,000.
pub fn construct(method: &str, n: u32) -> Result<Placement, Refusal> {
    CATALOGUE.construct(method, n)
}
