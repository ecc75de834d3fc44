//! The things that stand on a board and move.

use super::{Area, Spot};
use crate::number::Number;

/// Stays with a piece through every move, so that it can be seen to glide.
pub type PieceId = usize;

/// A colour, named by its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    First,
    Second,
    Third,
    Fourth,
    /// What this step is about.
    Focus,
    /// What the user chose.
    Chosen,
    Fault,
    /// Part of a task.
    Given,
    /// Put there by the pupil.
    Own,
}

/// What a piece shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Queen,
    Number(i32),
    /// A pupil's number, which may be negative or a fraction.
    Exact(Number),
    /// A letter that fills a 2 × 2 block.
    Letter(char),
    /// The same letter, shrunk to make room for the block's numbers.
    Badge(char),
}

impl Face {
    pub fn value(self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Exact(number) => Some(number),
            Self::Queen | Self::Letter(_) | Self::Badge(_) => None,
        }
    }
    /// Letters have a layer of their own, so a spot can hold one of each.
    pub const fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Badge(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub at: Spot,
    pub face: Face,
    pub tone: Tone,
}

impl Piece {
    pub const fn area(self) -> Area {
        Area::square(self.at, if self.face.is_letter() { 2 } else { 1 })
    }

    pub const fn number(self) -> Option<i32> {
        match self.face {
            Face::Number(number) => Some(number),
            _ => None,
        }
    }
}
