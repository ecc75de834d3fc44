//! The things that a picture of a board is made of: positions, pieces and marks. This module knows
//! no puzzle's rules.

mod geometry;
mod mark;
mod piece;

pub use geometry::{Area, Spot, TURNS};
pub use mark::{ArrowKind, Layer, Mark, Sign};
pub use piece::{Face, Piece, PieceId, PieceKind, Tone};
