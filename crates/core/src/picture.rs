//! Describes everything that is to be drawn on a board, in cells and not in pixels.
//!
//! Every view produces a [`Picture`], and the `draw` crate turns the picture into shapes.

use std::rc::Rc;

use crate::Point;
use crate::board::{Area, Face, Mark, Piece, PieceId, PieceKind, Spot};
use crate::network::{Network, SCALE};
use crate::sequence::Sequence;
use crate::text::{Argument, Message, message, with_minus};
use crate::trace::Motion;

/// A `Picture` is a board at one moment, with its pieces, marks and line sums.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The width of the grid, or the number of cells in the network.
    pub n: i32,
    /// The height of the grid.
    pub rows: i32,
    /// Whether opposite edges are joined. A ring of cells round the frame then repeats the far side.
    pub is_torus: bool,
    /// The style of the empty board.
    pub paper: Paper,
    /// The cells and lines, if the board is not a grid.
    pub network: Option<Rc<Network>>,
    /// The part of the board that is inside the frame.
    pub stage: Area,
    /// The area to reserve room for. It covers all the steps of a replay, so that the board does
    /// not shift from one step to the next.
    pub bounds: Area,
    /// The queens, numbers and letters, including any that stand outside the frame.
    pub pieces: Vec<Shown>,
    /// The numbers that a construction is writing, by which its board is judged.
    pub numbers: Sequence,
    /// The explanatory marks, in drawing order within each layer.
    pub marks: Vec<Mark>,
    /// The line sums, which are empty if sums are hidden.
    pub tallies: Vec<Tally>,
    /// The cell that the user has selected.
    pub chosen: Option<Spot>,
    /// The movements with which pieces arrive at their positions in this picture.
    pub motions: Vec<Motion>,
    /// Whether pieces can be dragged and numbers typed.
    pub is_editable: bool,
}

/// `Paper` is the style in which an empty board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    /// A chequered board with numbered axes.
    Chess,
    /// A ruled grid with a margin for sums.
    Squared,
    /// A blank background. The picture's network says where the cells are.
    Plain,
}

/// A `Shown` is a piece as it appears in one picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    /// The identity that links the piece to its [`Motion`] and to itself in other pictures.
    pub id: PieceId,
    /// The position, face and colour.
    pub piece: Piece,
    /// Whether the current step changed the piece.
    pub is_fresh: bool,
}

/// A `Tally` is the sum of one line, written in the board's margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// The position in the margin where the sum is written.
    pub at: Spot,
    /// The direction of a diagonal: 1 if it falls towards the tally, and −1 if it rises. For any
    /// other line the value is 0.
    pub slant: i32,
    /// The sum, formatted for display.
    pub sum: String,
    /// How the sum compares with the goal.
    pub standing: Standing,
    /// Whether the line is highlighted because the user has chosen one of its cells.
    pub is_chosen: bool,
}

/// A `Standing` says how a line's sum compares with the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The sum is shown with no verdict, as for a line that still has blanks.
    Unfinished,
    /// The line has blanks. The text is a word and the amount that they must make: `needs 7`.
    Lacks(String),
    /// The line is full and has the right sum.
    Right,
    /// The line is full, and its sum is off by this amount, such as `+2` or `2 over`.
    Off(String),
}

impl Picture {
    /// Returns a picture of an empty n × n board.
    pub fn blank(paper: Paper, n: i32) -> Self {
        Self {
            n,
            rows: n,
            is_torus: false,
            paper,
            network: None,
            stage: Area::board(n),
            bounds: Area::board(n),
            pieces: Vec::new(),
            numbers: Sequence::default(),
            marks: Vec::new(),
            tallies: Vec::new(),
            chosen: None,
            motions: Vec::new(),
            is_editable: false,
        }
    }

    /// Returns the picture of a grid with another height.
    pub fn with_rows(self, rows: i32) -> Self {
        let whole = Area::rectangle(self.n, rows);
        Self { rows, stage: whole, bounds: whole, ..self }
    }

    /// Returns the picture of a grid with its opposite edges joined, and with copies of the pieces
    /// that stand next to an edge.
    pub fn on_torus(mut self) -> Self {
        let (whole, bounds) = (self.area(), self.area().inset(-1));
        let copy = |at| {
            let piece = self.occupants().find(|piece| piece.at == whole.wrapped(at))?;
            Some(Mark::Copy { at, face: piece.face })
        };
        let copies: Vec<_> =
            bounds.spots().filter(|&at| !whole.contains(at)).filter_map(copy).collect();
        self.marks.extend(copies);
        Self { is_torus: true, bounds, ..self }
    }

    /// Returns the kind of the chess pieces on the board, if there are any.
    pub fn piece_kind(&self) -> Option<PieceKind> {
        self.occupants().find_map(|piece| match piece.face {
            Face::Chess(kind) => Some(kind),
            _ => None,
        })
    }

    /// Returns all the cells of a grid.
    pub const fn area(&self) -> Area {
        Area::rectangle(self.n, self.rows)
    }

    /// Returns the longer side of a grid, which decides how large its cells are drawn.
    pub const fn side(&self) -> i32 {
        self.area().longer_side()
    }

    /// Returns the picture with its size and bounds taken from `network`, or unchanged for `None`.
    pub fn on(self, network: Option<Rc<Network>>) -> Self {
        let Some(network) = network else { return self };
        let (stage, bounds) = (network.bounds(false), network.bounds(true));
        let n = network.cells().len() as i32;
        Self { n, rows: n, network: Some(network), stage, bounds, ..self }
    }

    /// Returns the positions that can be selected on a network: its cells, and then the dots where
    /// more cells may be put.
    pub fn stops(&self) -> Vec<Spot> {
        let dots = self.marks.iter().filter_map(|mark| match mark {
            Mark::Dots { spots, .. } => Some(&spots[..]),
            _ => None,
        });
        self.network.iter().map(|network| network.cells()).chain(dots).flatten().copied().collect()
    }

    /// Returns the position that a pointer at `spot` selects. On a grid that is the spot itself, if
    /// it is within bounds, or on a torus the cell that it repeats.
    /// On a network it is the nearest of [`Self::stops`], if one is close
    /// enough.
    pub fn aimed_at(&self, spot: Spot) -> Option<Spot> {
        if self.network.is_none() {
            let cell = if self.is_torus { self.area().wrapped(spot) } else { spot };
            return self.bounds.contains(spot).then_some(cell);
        }
        let distance = |stop: &Spot| Point::from(spot).distance((*stop).into()) as i32;
        self.stops().into_iter().min_by_key(distance).filter(|stop| distance(stop) <= SCALE * 2 / 3)
    }

    /// Returns the queens and numbers, leaving out the letters.
    pub fn occupants(&self) -> impl Iterator<Item = Piece> + Clone {
        self.pieces.iter().map(|shown| shown.piece).filter(|piece| !piece.face.is_letter())
    }

    /// Returns whether the picture is a grid on which at least one number stands.
    pub fn has_numbers_on_grid(&self) -> bool {
        self.network.is_none() && self.occupants().any(|piece| piece.face.value().is_some())
    }

    /// Returns the area whose cells can be chosen: the stage, extended as far out as pieces stand.
    pub fn reach(&self) -> Area {
        self.occupants().fold(self.stage, |reach, piece| reach.join(piece.area()))
    }
}

impl Paper {
    /// Returns the name that a screen reader announces for a cell and its contents, on a grid of
    /// this many rows.
    pub fn cell_name(self, rows: i32, spot: Spot, face: Option<Face>) -> Message {
        let (row, column) = (spot.row + 1, spot.column + 1);
        let square = Argument::Formula(with_minus(format_args!("({column}, {})", rows - spot.row)));
        match (self, face) {
            (Self::Chess, Some(face)) => {
                let kind = if let Face::Chess(kind) = face { kind } else { PieceKind::Queen };
                message!("cell-queen", square, piece = kind.noun(1))
            }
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
