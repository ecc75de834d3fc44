//! Works out what the Try view asks a pupil to do at each step of a construction. The request
//! follows from the step's changes, so a method states it only for a step of an argument.

use super::{Change, Step, Trace};
use crate::board::{Area, Face, Spot};
use crate::text::Message;

/// A `Part` says how a step is treated when a pupil makes the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// The pupil must make the step in its turn.
    #[default]
    InOrder,
    /// The pupil may make the step in any order with the adjacent `AnyOrder` steps of its phase.
    AnyOrder,
    /// The app makes the step itself, because no rule would tell the pupil what to do.
    Shown,
}

/// A `Quiz` holds what is offered at a step that the pupil answers with a letter.
#[derive(Debug)]
pub struct Quiz {
    /// The letters to choose from.
    pub letters: Vec<char>,
    /// The stronger hint for a pupil who is stuck.
    pub hint: Message,
}

/// An `Ask` is the move that a pupil must make to perform a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The pupil must put a new piece on the board.
    Place {
        /// The cell to tap.
        at: Spot,
        /// The queen or number that then appears.
        face: Face,
    },
    /// The pupil must take a piece off the board.
    Remove {
        /// The cell in which the piece stands.
        at: Spot,
    },
    /// The pupil must move a piece to another cell.
    Slide {
        /// The cell in which the piece stands.
        from: Spot,
        /// The cell in which the piece belongs.
        to: Spot,
    },
    /// The pupil must exchange two pieces.
    Swap {
        /// The cells that the first piece covers.
        one: Area,
        /// The cells that the second piece covers.
        other: Area,
    },
    /// The pupil must choose the letter for a row of blocks.
    Letter {
        /// The right answer.
        letter: char,
        /// The cells that the row of blocks covers.
        row: Area,
    },
    /// The pupil must answer the step's own [`Step::question`].
    Question,
}

impl Ask {
    /// Returns whether `spot` is one of the cells on which the move is made.
    pub fn touches(self, spot: Spot) -> bool {
        match self {
            Self::Place { at, .. } | Self::Remove { at } => at == spot,
            Self::Slide { from, to } => from == spot || to == spot,
            Self::Swap { one, other } => one.contains(spot) || other.contains(spot),
            Self::Letter { .. } | Self::Question => false,
        }
    }
}

impl Step {
    /// Returns the move that performs this step, or `None` if the pupil has nothing to decide.
    pub fn ask(&self) -> Option<Ask> {
        if self.part == Part::Shown {
            return None;
        }
        if self.question.is_some() {
            return Some(Ask::Question);
        }
        if let [Change { before: Some(piece), after: None, .. }] = self.changes[..] {
            return Some(Ask::Remove { at: piece.at });
        }
        let moves = self.changes.iter().filter(|change| change.moves());
        let moves: Vec<_> =
            moves.filter_map(|&Change { before, after, .. }| Some((before, after?))).collect();
        match moves[..] {
            [(None, first), .., (None, last)] => match first.face {
                Face::Letter(letter) => {
                    Some(Ask::Letter { letter, row: first.area().join(last.area()) })
                }
                _ => None,
            },
            [(None, piece)] => Some(Ask::Place { at: piece.at, face: piece.face }),
            [(Some(before), after)] => Some(Ask::Slide { from: before.at, to: after.at }),
            [(Some(one), moved), (Some(other), _)] if moved.at == other.at => {
                Some(Ask::Swap { one: one.area(), other: other.area() })
            }
            _ => None,
        }
    }
}

impl Trace {
    /// Returns the range of steps, any of which the pupil may make next after step `done`.
    pub fn group_after(&self, done: usize) -> std::ops::Range<usize> {
        let is_free = |step: usize| self.step(step).part == Part::AnyOrder;
        let joins = |&step: &usize| {
            is_free(step - 1)
                && is_free(step)
                && self.phases.iter().all(|phase| phase.first_step != step)
        };
        let end = (done + 2..=self.last_step()).take_while(joins).last().unwrap_or(done + 1);
        done + 1..end.min(self.last_step()) + 1
    }
}
