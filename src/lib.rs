//! Constructs and verifies N-Queens solutions and magic squares.
//!
//! Built for `wasm32-unknown-unknown`, the crate is also the browser app that replays each
//! construction. `docs/architecture.md` describes the layers.
//!
//! Each puzzle has a `construct` function, which runs a named method at a size. Some methods also
//! run at sizes where they fail, so a separate `verify` step checks the result. A request that
//! cannot be met gives a [`Refusal`].
//!
//! ```
//! use zongheng::{magic, queens};
//!
//! let solution = queens::construct("auto", 6)?.verify().unwrap();
//! assert_eq!(solution.placement().ys(), [2, 4, 6, 1, 3, 5]);
//!
//! let square = magic::construct("siamese", 3)?.verify().unwrap();
//! assert_eq!(square.grid().rows().next().unwrap(), [8, 1, 6]);
//!
//! assert_eq!(magic::construct("auto", 2).unwrap_err().code(), "no-solution");
//! # Ok::<(), zongheng::Refusal>(())
//! ```

#![warn(missing_docs)]

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

pub use zongheng_core::Refusal;

/// The N-Queens puzzle.
///
/// A queen stands at (x, y): x is the column from the left and y the row from the bottom,
/// both counted from 1.
pub mod queens {
    pub use zongheng_puzzles::queens::{Clash, Line, Placement, Queen, Solution, construct};
}

/// Magic squares. Rows and columns are counted from 0 at the top left.
pub mod magic {
    pub use zongheng_puzzles::magic::{Faults, Grid, Line, MagicSquare, construct};
}
