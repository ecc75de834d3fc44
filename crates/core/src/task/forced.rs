//! Follows the hints' reasoning as far as it goes.
//!
//! A search can give up on a board about which the hints still prove something. The solver and the
//! analyser then fall back on this, so that whatever a hint proves can also be marked.

use super::Work;
use crate::reasoning::Depth;

/// `ForcedMoves` holds a copy of a board, and makes on it, one at a time, the moves that every
/// solution makes.
pub(super) struct ForcedMoves(Work);

impl ForcedMoves {
    /// Starts from a copy of the board.
    pub fn new(work: &Work) -> Self {
        Self(work.clone())
    }

    /// Makes one forced move. Returns the board once no move is forced, or once it contradicts
    /// its rules.
    pub fn advance(&mut self) -> Option<&Work> {
        let work = &mut self.0;
        let before = work.cells.clone();
        if work.contradiction().is_none()
            && let Some(reasoning) = work.rules.deduce(&work.cells, Depth::Algebra)
        {
            work.follow(&reasoning);
        }
        (work.cells == before).then_some(work)
    }
}
