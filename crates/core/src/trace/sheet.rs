//! What a method works on.

use super::{Recorder, Trace};

/// A board and, for a replay, a recorder beside it.
///
/// A method is written once against this, so its animation cannot disagree with its answer.
/// Each puzzle adds the moves of its own board.
pub struct Sheet<Board> {
    pub n: i32,
    pub board: Board,
    recorder: Recorder,
    is_recording: bool,
}

impl<Board> Sheet<Board> {
    /// Keeps only the board.
    pub fn silent(n: i32, board: Board) -> Self {
        Self { n, board, recorder: Recorder::new(n), is_recording: false }
    }

    /// Keeps the steps too.
    pub fn recording(n: i32, board: Board) -> Self {
        Self { is_recording: true, ..Self::silent(n, board) }
    }

    pub const fn is_recording(&self) -> bool {
        self.is_recording
    }

    pub fn into_trace(self) -> Trace {
        self.recorder.finish()
    }

    /// Runs `tell` only when the steps are being kept, so huge boards pay nothing for captions.
    #[inline]
    pub fn narrate<T: Default>(&mut self, tell: impl FnOnce(&mut Recorder) -> T) -> T {
        if self.is_recording { tell(&mut self.recorder) } else { T::default() }
    }
}
