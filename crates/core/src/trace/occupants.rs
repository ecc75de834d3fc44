//! An index from spots to pieces, with which the recorder finds the piece on a spot in constant
//! time.

use crate::board::{Area, Piece, PieceId, Spot};

/// `Occupants` maps each spot on or near the board to the pieces that stand there.
pub(super) struct Occupants {
    /// The indexed area, which is the board with a margin as wide as the board.
    area: Area,
    /// Two slots for each spot: one for a queen or a number, and one for a letter. The list grows
    /// on demand, so it costs nothing when no steps are recorded.
    slots: Vec<Option<PieceId>>,
}

impl Occupants {
    /// Returns the index for an empty n × n board.
    pub const fn new(n: i32) -> Self {
        Self { area: Area::board(n).inset(-n), slots: Vec::new() }
    }

    /// Returns the letter on a spot if `letter` is true, and otherwise the queen or number there.
    pub fn get(&self, at: Spot, letter: bool) -> Option<PieceId> {
        *self.slots.get(self.slot(at, letter)?)?
    }

    /// Records that a piece has moved or arrived.
    pub(crate) fn relocate(&mut self, id: PieceId, before: Option<Piece>, after: Piece) {
        // In a swap the other piece may already have taken this one's place.
        if let Some(before) =
            before.filter(|piece| self.get(piece.at, piece.face.is_letter()) == Some(id))
        {
            self.set(before, None);
        }
        self.set(after, Some(id));
    }

    /// Sets or clears the slot for the position and layer of `piece`.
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
