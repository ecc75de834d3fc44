//! Describes a pupil's wrong move in the Try view, so that the puzzle can diagnose its likely
//! cause.

use super::{Ask, Frame, Step, Trace};
use crate::board::{Piece, Spot};
use crate::text::{Argument, Message, MessageId};

/// A `Miss` is a wrong move, with everything that is needed to explain it.
pub struct Miss<'a> {
    /// The size of the board.
    pub n: i32,
    /// The construction that the pupil is following.
    pub trace: &'a Trace,
    /// The number of the step that was to be made.
    pub number: usize,
    /// The move that would have been right.
    pub ask: Ask,
    /// The board that the pupil sees.
    pub frame: &'a Frame,
    /// The first cell that the pupil chose, in a move that needs two.
    pub picked: Option<Spot>,
    /// The cell whose tap completed the wrong move.
    pub tapped: Spot,
}

/// A `Diagnosis` is what to tell the pupil when repeating the step's own rule would not help, for
/// example because the pupil has just obeyed that rule.
#[derive(Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// Another of the method's rules, which the pupil overlooked.
    Rule(MessageId),
    /// A sentence about this particular mistake.
    Remark(Message),
}

impl From<Message> for Diagnosis {
    fn from(remark: Message) -> Self {
        Self::Remark(remark)
    }
}

impl Miss<'_> {
    /// Returns the step that was to be made.
    pub fn step(&self) -> &Step {
        self.trace.step(self.number)
    }

    /// Returns the pieces that the pupil sees.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + Clone {
        self.frame.pieces().map(|(_, piece)| piece)
    }

    /// Returns the number that a rank stands for, for a remark.
    pub fn name(&self, rank: i32) -> Argument {
        self.trace.numbers.name(rank)
    }

    /// Returns the cell that holds `number`, if that number is on the board.
    pub fn spot_of(&self, number: i32) -> Option<Spot> {
        self.pieces().find(|piece| piece.number() == Some(number)).map(|piece| piece.at)
    }

    /// Returns the number in a cell, if the cell has one.
    pub fn number_at(&self, spot: Spot) -> Option<i32> {
        self.frame.occupant(spot)?.1.number()
    }
}
