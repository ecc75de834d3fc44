//! The vocabulary of a picture of a board: places, pieces and marks. It knows no rules.

mod geometry;
mod mark;
mod piece;

pub use geometry::{Area, Spot, TURNS};
pub use mark::{ArrowKind, Layer, Mark, Sign};
pub use piece::{Face, Piece, PieceId, Tone};
