//! Holds the state of the board at one step of a trace.

use super::Change;
use crate::board::{Piece, PieceId, Spot};

/// A `Frame` is the set of pieces on the board at one moment, indexed by [`PieceId`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame(Vec<Option<Piece>>);

impl Frame {
    /// Returns an empty board with room for this many piece ids.
    pub(super) fn empty(pieces: usize) -> Self {
        Self(vec![None; pieces])
    }

    /// Puts a piece into the state that it has after `change`.
    pub(super) fn apply(&mut self, change: Change) {
        if self.0.len() <= change.id {
            self.0.resize(change.id + 1, None);
        }
        self.0[change.id] = change.after;
    }

    /// Returns the number of piece ids, including those of pieces that are not on the board now.
    pub fn ids_used(&self) -> usize {
        self.0.len()
    }

    /// Returns the piece with this id, or `None` if that piece is not on the board.
    pub(crate) fn piece(&self, id: PieceId) -> Option<Piece> {
        *self.0.get(id)?
    }

    /// Returns every piece on the board, with its id.
    pub fn pieces(&self) -> impl Iterator<Item = (PieceId, Piece)> + Clone {
        self.0.iter().enumerate().filter_map(|(id, piece)| Some((id, (*piece)?)))
    }

    /// Returns the queen or number on a spot, with its id. Letters are ignored.
    pub fn occupant(&self, spot: Spot) -> Option<(PieceId, Piece)> {
        self.pieces().find(|(_, piece)| piece.at == spot && !piece.face.is_letter())
    }
}
