//! Defines the pieces that stand on a board and move: chess pieces, numbers and letters.

use super::{Area, Spot};
use crate::choice::Choice;
use crate::choice_enum;
use crate::number::Number;
use crate::text::{Message, message};

choice_enum!(
    /// A `PieceKind` is a kind of chess piece. An amazon moves as a queen and as a knight.
    PieceKind, "piece", {
        Queen = "queen",
        Rook = "rook",
        Bishop = "bishop",
        Knight = "knight",
        King = "king",
        Amazon = "amazon",
    }
);

impl PieceKind {
    /// Returns the piece's letter in English chess notation.
    pub const fn letter(self) -> char {
        match self {
            Self::Queen => 'Q',
            Self::Rook => 'R',
            Self::Bishop => 'B',
            Self::Knight => 'N',
            Self::King => 'K',
            Self::Amazon => 'A',
        }
    }

    /// Returns the noun by which a sentence names this many of the pieces.
    pub fn noun(self, count: usize) -> Message {
        if count == 1 {
            message!("piece-noun", piece = self.id())
        } else {
            message!("piece-plural", piece = self.id())
        }
    }
}

/// A `PieceId` stays with a piece through every move, so that the piece can be seen to glide.
pub type PieceId = usize;

/// A `Tone` is a colour that is named by its purpose. The theme supplies the actual colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// No emphasis.
    Plain,
    /// The first of four colours that tell groups of pieces or lines apart.
    First,
    /// The colour of a second group.
    Second,
    /// The colour of a third group.
    Third,
    /// The colour of a fourth group.
    Fourth,
    /// The colour of whatever the current step is about.
    Focus,
    /// The colour of whatever the user has chosen.
    Chosen,
    /// The colour of something that is wrong.
    Fault,
    /// The colour of an entry that is part of the task.
    Given,
    /// The colour of an entry that the pupil has made.
    Own,
}

/// A `Face` is what a piece shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A chess piece.
    Chess(PieceKind),
    /// A whole number in a construction or a lesson.
    Number(i32),
    /// Any other number, such as a pupil's, which may be negative or a fraction.
    Exact(Number),
    /// A letter that fills a 2 × 2 block.
    Letter(char),
    /// A block's letter, shrunk to make room for the block's numbers.
    Badge(char),
}

impl Face {
    /// A queen, which is drawn as a crown.
    pub const QUEEN: Self = Self::Chess(PieceKind::Queen);

    /// Returns the number that the face shows, or `None` for a chess piece or a letter.
    pub fn value(self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(number.into()),
            Self::Exact(number) => Some(number),
            Self::Chess(_) | Self::Letter(_) | Self::Badge(_) => None,
        }
    }
    /// Returns whether the face is a letter of either size. Letters have a layer of their own, so a
    /// spot can hold both a letter and a number.
    pub const fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Badge(_))
    }
}

/// A `Piece` is a chess piece, a number or a letter at a position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The piece's cell. For a letter, this is the top left cell of its block.
    pub at: Spot,
    /// What the piece shows.
    pub face: Face,
    /// The colour of the piece, or of the tile behind it.
    pub tone: Tone,
}

impl Piece {
    /// Returns the cells that the piece covers: a 2 × 2 block for a letter, and otherwise one cell.
    pub const fn area(self) -> Area {
        Area::square(self.at, if self.face.is_letter() { 2 } else { 1 })
    }

    /// Returns the number on a [`Face::Number`], and `None` for any other face.
    pub const fn number(self) -> Option<i32> {
        match self.face {
            Face::Number(number) => Some(number),
            _ => None,
        }
    }
}
