//! A pupil's wrong move, as a method's diagnosis sees it.

use super::{Ask, Frame, Step, Trace};
use crate::board::{Piece, Spot};
use crate::text::{Message, MessageId};

pub struct Miss<'a> {
    pub n: i32,
    pub trace: &'a Trace,
    /// The number of the step that was to be made.
    pub number: usize,
    pub ask: Ask,
    /// The board that the pupil sees.
    pub frame: &'a Frame,
    /// The first cell of a move that needs two.
    pub picked: Option<Spot>,
    pub tapped: Spot,
}

/// What to tell the pupil, where the step's own rule would not help or has just been obeyed.
#[derive(Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// The rule that was overlooked.
    Rule(MessageId),
    Remark(Message),
}

impl From<Message> for Diagnosis {
    fn from(remark: Message) -> Self {
        Self::Remark(remark)
    }
}

impl Miss<'_> {
    pub fn step(&self) -> &Step {
        self.trace.step(self.number)
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> + Clone {
        self.frame.pieces().map(|(_, piece)| piece)
    }

    pub fn spot_of(&self, number: i32) -> Option<Spot> {
        self.pieces().find(|piece| piece.number() == Some(number)).map(|piece| piece.at)
    }

    pub fn number_at(&self, spot: Spot) -> Option<i32> {
        self.frame.occupant(spot)?.1.number()
    }
}
