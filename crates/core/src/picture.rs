//! Everything that is drawn on a board.

use crate::board::{Area, Face, Mark, Piece, PieceId, Spot};
use crate::text::{Argument, Message, message, with_minus};
use crate::trace::Motion;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub n: i32,
    pub paper: Paper,
    /// The part inside the frame.
    pub stage: Area,
    /// The room to keep, so that the board stays still from step to step.
    pub bounds: Area,
    pub pieces: Vec<Shown>,
    pub marks: Vec<Mark>,
    pub tallies: Vec<Tally>,
    pub chosen: Option<Spot>,
    pub motions: Vec<Motion>,
    /// Whether pieces can be dragged and numbers typed.
    pub is_editable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// Chequered, with numbered axes.
    Chess,
    /// Ruled, with a margin for sums.
    Squared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub id: PieceId,
    pub piece: Piece,
    /// Whether the present step changed it.
    pub is_fresh: bool,
}

/// A line's sum, in the margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub at: Spot,
    /// For a diagonal: 1 if it falls towards the tally, −1 if it rises. Otherwise 0.
    pub slant: i32,
    pub sum: String,
    pub standing: Standing,
    pub is_chosen: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Unfinished,
    /// Not full, with what its blanks must add.
    Lacks(String),
    Right,
    /// Full, and off by this signed amount.
    Off(String),
}

impl Picture {
    pub fn blank(paper: Paper, n: i32) -> Self {
        Self {
            n,
            paper,
            stage: Area::board(n),
            bounds: Area::board(n),
            pieces: Vec::new(),
            marks: Vec::new(),
            tallies: Vec::new(),
            chosen: None,
            motions: Vec::new(),
            is_editable: false,
        }
    }

    /// The queens and numbers, without the letters.
    pub fn occupants(&self) -> impl Iterator<Item = Piece> + Clone {
        self.pieces.iter().map(|shown| shown.piece).filter(|piece| !piece.face.is_letter())
    }

    /// The cells that can be chosen: the stage, and as far out as pieces stand.
    pub fn reach(&self) -> Area {
        self.occupants().fold(self.stage, |reach, piece| reach.join(piece.area()))
    }
}

impl Paper {
    /// The accessible name of a cell.
    pub fn cell_name(self, n: i32, spot: Spot, face: Option<Face>) -> Message {
        let (row, column) = (spot.row + 1, spot.column + 1);
        let square = Argument::Formula(with_minus(format_args!("({column}, {})", n - spot.row)));
        match (self, face) {
            (Self::Chess, Some(_)) => message!("cell-queen", square),
            (Self::Chess, None) => message!("cell-no-queen", square),
            (Self::Squared, Some(Face::Number(number))) => {
                message!("cell-number", row, column, number)
            }
            (Self::Squared, Some(Face::Exact(number))) => {
                message!("cell-number", row, column, number)
            }
            (Self::Squared, Some(Face::Letter(letter) | Face::Badge(letter))) => {
                message!("cell-letter", row, column, letter)
            }
            (Self::Squared, _) => message!("cell-empty", row, column),
        }
    }
}
