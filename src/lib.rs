//! Constructs and verifies N-Queens solutions and magic squares.
//!
//! Built for `wasm32-unknown-unknown`, the crate is also the browser app that replays each
//! construction. `docs/architecture.md` describes the layers.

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
