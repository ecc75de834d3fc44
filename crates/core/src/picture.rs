//! Everything that is drawn on a board.

use std::rc::Rc;

use crate::Point;
use crate::board::{Area, Face, Mark, Piece, PieceId, Spot};
use crate::network::{Network, SCALE};
use crate::text::{Argument, Message, message, with_minus};
use crate::trace::Motion;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub n: i32,
    pub paper: Paper,
    /// The cells and lines, on plain paper.
    pub network: Option<Rc<Network>>,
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
    /// With no grid. The picture's network says where its cells are.
    Plain,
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
            network: None,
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

    /// The same, on a network if there is one.
    pub fn on(self, network: Option<Rc<Network>>) -> Self {
        let Some(network) = network else { return self };
        let (stage, bounds) = (network.bounds(false), network.bounds(true));
        Self { n: network.cells().len() as i32, network: Some(network), stage, bounds, ..self }
    }

    /// On a network: its cells, and then the dots where more may be put.
    pub fn stops(&self) -> Vec<Spot> {
        let dots = self.marks.iter().filter_map(|mark| match mark {
            Mark::Dots { spots, .. } => Some(&spots[..]),
            _ => None,
        });
        self.network.iter().map(|network| network.cells()).chain(dots).flatten().copied().collect()
    }

    /// What a pointer on a spot means. On a network that is the nearest stop, if one is near.
    pub fn aimed_at(&self, spot: Spot) -> Option<Spot> {
        if self.network.is_none() {
            return self.bounds.contains(spot).then_some(spot);
        }
        let distance = |stop: &Spot| Point::from(spot).distance((*stop).into()) as i32;
        self.stops().into_iter().min_by_key(distance).filter(|stop| distance(stop) <= SCALE * 2 / 3)
    }

    /// The queens and numbers, without the letters.
    pub fn occupants(&self) -> impl Iterator<Item = Piece> + Clone {
        self.pieces.iter().map(|shown| shown.piece).filter(|piece| !piece.face.is_letter())
    }

    /// Returns whether the picture is a grid on which at least one number stands.
    pub fn has_numbers_on_grid(&self) -> bool {
        self.network.is_none() && self.occupants().any(|piece| piece.face.value().is_some())
    }

    /// The cells that can be chosen: the stage, and as far out as pieces stand.
    pub fn reach(&self) -> Area {
        self.occupants().fold(self.stage, |reach, piece| reach.join(piece.area()))
    }
}

impl Paper {
    /// The accessible name of a grid's cell.
    pub fn cell_name(self, n: i32, spot: Spot, face: Option<Face>) -> Message {
        let (row, column) = (spot.row + 1, spot.column + 1);
        let square = Argument::Formula(with_minus(format_args!("({column}, {})", n - spot.row)));
        match (self, face) {
            (Self::Chess, Some(_)) => message!("cell-queen", square),
            (Self::Chess, None) => message!("cell-no-queen", square),
            (_, Some(Face::Number(number))) => {
                message!("cell-number", row, column, number)
            }
            (_, Some(Face::Exact(number))) => {
                message!("cell-number", row, column, number)
            }
            (_, Some(Face::Letter(letter) | Face::Badge(letter))) => {
                message!("cell-letter", row, column, letter)
            }
            _ => message!("cell-empty", row, column),
        }
    }
}
