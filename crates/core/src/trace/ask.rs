//! What a step asks of a pupil who makes it. It follows from the step's changes, so no method says.

use super::{Change, Step, Trace};
use crate::board::{Area, Face, Spot};
use crate::text::Message;

/// How a method wants a step treated when a pupil makes the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    InOrder,
    /// It may trade places with the like steps next to it in its phase.
    AnyOrder,
    /// No rule would tell the pupil, so it is shown.
    Shown,
}

/// For a step that is answered with a letter: those to choose from, and the stronger hint.
#[derive(Debug)]
pub struct Quiz {
    pub letters: Vec<char>,
    pub hint: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Place { at: Spot, face: Face },
    Remove { at: Spot },
    Slide { from: Spot, to: Spot },
    Swap { one: Area, other: Area },
    Letter { letter: char, row: Area },
}

impl Ask {
    /// Whether a cell is one of those that the move is made on.
    pub fn touches(self, spot: Spot) -> bool {
        match self {
            Self::Place { at, .. } | Self::Remove { at } => at == spot,
            Self::Slide { from, to } => from == spot || to == spot,
            Self::Swap { one, other } => one.contains(spot) || other.contains(spot),
            Self::Letter { .. } => false,
        }
    }
}

impl Step {
    /// `None` for a step with nothing to decide.
    pub fn ask(&self) -> Option<Ask> {
        if self.part == Part::Shown {
            return None;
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
    /// The steps, any of which may come after step `done`.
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
