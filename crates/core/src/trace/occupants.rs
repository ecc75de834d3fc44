//! Finds the piece on a spot while a trace is being recorded.

use crate::board::{Area, Piece, PieceId, Spot};

pub(super) struct Occupants {
    /// The board, and a margin as wide as itself.
    area: Area,
    /// For each spot a queen or number, and a letter. It grows on demand, so it is free when unused.
    slots: Vec<Option<PieceId>>,
}

impl Occupants {
    pub const fn new(n: i32) -> Self {
        Self { area: Area::board(n).inset(-n), slots: Vec::new() }
    }

    pub fn get(&self, at: Spot, letter: bool) -> Option<PieceId> {
        *self.slots.get(self.slot(at, letter)?)?
    }

    pub fn relocate(&mut self, id: PieceId, before: Option<Piece>, after: Piece) {
        // In a swap the other piece may already have taken this one's place.
        if let Some(before) =
            before.filter(|piece| self.get(piece.at, piece.face.is_letter()) == Some(id))
        {
            self.set(before, None);
        }
        self.set(after, Some(id));
    }

    pub fn set(&mut self, piece: Piece, id: Option<PieceId>) {
        if let Some(slot) = self.slot(piece.at, piece.face.is_letter()) {
            self.slots.resize(self.slots.len().max(slot + 1), None);
            self.slots[slot] = id;
        }
    }

    fn slot(&self, at: Spot, letter: bool) -> Option<usize> {
        Some(2 * self.area.index_of(at)? + usize::from(letter))
    }
}
