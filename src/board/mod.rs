//! The vocabulary of a picture of a board: places, pieces and marks. It knows no rules.

mod geometry;
mod mark;
mod piece;

pub(crate) use geometry::{Area, Spot, TURNS};
pub(crate) use mark::{ArrowKind, Layer, Mark, Sign};
pub(crate) use piece::{Face, Piece, PieceId, Tone};
