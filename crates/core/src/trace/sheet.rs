//! Defines the sheet that a method works on, whether or not its steps are being recorded.

use super::{Recorder, Trace};
use crate::sequence::Sequence;

/// A `Sheet` is a board under construction, with a recorder beside it for replays.
///
/// A method is written once against a sheet, so its animation cannot disagree with its answer. Each
/// puzzle adds the moves for its own kind of board.
pub struct Sheet<Board> {
    /// The size of the board.
    pub n: i32,
    /// The board as the method has filled it so far.
    pub board: Board,
    recorder: Recorder,
    is_recording: bool,
}

impl<Board> Sheet<Board> {
    /// Returns a sheet that keeps only the board, and records no steps.
    pub(crate) fn silent(n: i32, board: Board) -> Self {
        Self { n, board, recorder: Recorder::new(n, Sequence::default()), is_recording: false }
    }

    /// Returns a sheet that records the steps too, with captions that name `numbers`.
    pub(crate) fn recording(n: i32, board: Board, numbers: Sequence) -> Self {
        Self { n, board, recorder: Recorder::new(n, numbers), is_recording: true }
    }

    /// Returns whether the steps are being recorded for a replay.
    pub const fn is_recording(&self) -> bool {
        self.is_recording
    }

    /// Returns the recorded steps, and discards the board.
    pub(crate) fn into_trace(self) -> Trace {
        self.recorder.finish()
    }

    /// Runs `tell` only when the steps are being kept, so huge boards pay nothing for captions.
    #[inline]
    pub fn narrate<T: Default>(&mut self, tell: impl FnOnce(&mut Recorder) -> T) -> T {
        if self.is_recording { tell(&mut self.recorder) } else { T::default() }
    }
}
