//! The pieces on the board at one moment.

use super::Change;
use crate::board::{Piece, PieceId, Spot};

/// Indexed by [`PieceId`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame(Vec<Option<Piece>>);

impl Frame {
    pub(super) fn empty(pieces: usize) -> Self {
        Self(vec![None; pieces])
    }

    pub(super) fn apply(&mut self, change: Change) {
        if self.0.len() <= change.id {
            self.0.resize(change.id + 1, None);
        }
        self.0[change.id] = change.after;
    }

    pub fn ids_used(&self) -> usize {
        self.0.len()
    }

    pub fn piece(&self, id: PieceId) -> Option<Piece> {
        *self.0.get(id)?
    }

    pub fn pieces(&self) -> impl Iterator<Item = (PieceId, Piece)> + Clone {
        self.0.iter().enumerate().filter_map(|(id, piece)| Some((id, (*piece)?)))
    }

    /// The queen or number on a spot.
    pub fn occupant(&self, spot: Spot) -> Option<(PieceId, Piece)> {
        self.pieces().find(|(_, piece)| piece.at == spot && !piece.face.is_letter())
    }
}
