//! Defines the board that a lesson's scene shows, with helpers that mark, recolour and turn it.

use std::rc::Rc;

use crate::board::{Area, Mark, Piece, Spot, Tone};
use crate::diagram::{Diagram, Dot, Pen};
use crate::layout::Occupancy;
use crate::network::Network;
use crate::picture::{Picture, Shown, Tally};
use crate::puzzle::Topic;
use crate::task::Work;

/// A `LessonBoard` is a board as a lesson sets it out. Its helpers return changed copies, so that
/// several scenes can start from the same board.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonBoard {
    /// The puzzle that draws and judges the board.
    pub topic: Topic,
    /// The side of the grid, or the number of cells in the network.
    pub n: i32,
    /// The cells and lines, if the board is not a grid.
    pub network: Option<Rc<Network>>,
    /// The pieces. A piece glides between two scenes in which it has the same index in this list.
    pub pieces: Vec<Piece>,
    /// The lesson's own annotations, to which the verifier may add more.
    pub marks: Vec<Mark>,
    /// Sums that the lesson writes itself, beside a board that it does not have checked.
    pub tallies: Vec<Tally>,
    /// The cell that is shown as selected.
    pub chosen: Option<Spot>,
    /// How much of the verifier's work is shown.
    pub check: Check,
    /// The overlays that the lesson itself turns on.
    pub overlay: Overlay,
}

/// `Check` says how much of the verifier's work a lesson shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// The board is shown without any findings.
    None,
    /// Clashes or line sums are shown.
    Running,
    /// Clashes or line sums are shown, with the verdict and any table of values.
    Full,
}

/// An `Overlay` says which optional layers are drawn over a grid of numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// Whether a line joins the numbers in increasing order.
    pub path: bool,
    /// Whether each cell is tinted by the rank of its number.
    pub heat: bool,
}

impl LessonBoard {
    /// Returns an empty, unchecked board of size `n`.
    pub fn blank(topic: Topic, n: i32) -> Self {
        Self {
            topic,
            n,
            network: None,
            pieces: Vec::new(),
            marks: Vec::new(),
            tallies: Vec::new(),
            chosen: None,
            check: Check::None,
            overlay: Overlay::default(),
        }
    }

    /// Returns a copy that shows this much of the verifier's work.
    pub fn checked(&self, check: Check) -> Self {
        Self { check, ..self.clone() }
    }

    /// Returns a copy with more marks.
    pub fn marked(&self, marks: Vec<Mark>) -> Self {
        let mut lesson_board = self.clone();
        lesson_board.marks.extend(marks);
        lesson_board
    }

    /// Returns a copy in which these cells are tinted.
    pub fn shaded(&self, spots: Vec<Spot>, tone: Tone) -> Self {
        self.marked(vec![Mark::shade_spots(spots, tone)])
    }

    /// Returns a copy in which each piece has the tone that the function gives it.
    pub fn toned(&self, tone: &dyn Fn(Piece) -> Tone) -> Self {
        let mut lesson_board = self.clone();
        lesson_board.pieces.iter_mut().for_each(|piece| piece.tone = tone(*piece));
        lesson_board
    }

    /// Returns a copy whose pieces are turned or flipped as by [`Area::turned`]. Marks do not move.
    pub fn turned(&self, turn: usize) -> Self {
        let mut lesson_board = self.clone();
        lesson_board
            .pieces
            .iter_mut()
            .for_each(|piece| piece.at = Area::board(self.n).turned(piece.at, turn));
        lesson_board
    }

    /// Returns the number on a spot, or 0 if the spot has none.
    pub fn number(&self, at: Spot) -> i32 {
        self.pieces
            .iter()
            .filter(|piece| piece.at == at)
            .find_map(|piece| piece.number())
            .unwrap_or(0)
    }

    /// Returns the board as the list that its [`Occupancy`] describes, with `None` for each gap.
    pub fn values(&self) -> Vec<Option<i32>> {
        let y_in = |column| {
            self.pieces
                .iter()
                .find(|piece| piece.at.column == column)
                .map(|piece| self.n - piece.at.row)
        };
        match self.topic.occupancy() {
            Occupancy::OnePerColumn => (0..self.n).map(y_in).collect(),
            Occupancy::FullNetwork => {
                let spots = self.network.iter().flat_map(|network| network.cells());
                spots.map(|&at| Some(self.number(at)).filter(|&number| number != 0)).collect()
            }
            Occupancy::FullGrid => {
                let mut numbers = vec![None; (self.n * self.n) as usize];
                for piece in &self.pieces {
                    if let Some(index) = Area::board(self.n).index_of(piece.at) {
                        numbers[index] = piece.number();
                    }
                }
                numbers
            }
        }
    }

    /// Returns the board as a picture, without the verifier's findings or the overlays.
    pub fn picture(&self) -> Picture {
        let shown = |(id, &piece)| Shown { id, piece, is_fresh: false };
        Picture {
            pieces: self.pieces.iter().enumerate().map(shown).collect(),
            marks: self.marks.clone(),
            tallies: self.tallies.clone(),
            chosen: self.chosen,
            ..Picture::blank(self.topic.paper(), self.n).on(self.network.clone())
        }
    }

    /// Returns the board's queens or numbers as a board for Play.
    pub fn to_work(&self) -> Work {
        Work::of_picture(self.topic, &self.picture())
    }

    /// Returns a small, cheap drawing of the board, for a gallery of thousands. Above size 8 the
    /// numbers would be too small to read, so the cells of the larger half of them are filled
    /// instead.
    pub fn thumbnail(&self) -> Diagram {
        const CELL: i32 = 30;
        let side = self.n * CELL;
        let mut diagram = Diagram::new(side, side);
        let centre = |at: Spot| [at.column * CELL + CELL / 2, at.row * CELL + CELL / 2];
        if self.n <= 16 {
            for offset in (1..self.n).map(|line| line * CELL) {
                diagram.path(
                    Pen::Ruling,
                    Tone::Plain,
                    format!("M{offset} 0V{side}M0 {offset}H{side}"),
                );
            }
        }
        for piece in &self.pieces {
            match piece.number() {
                Some(number) if self.n <= 8 => {
                    let (pen, tone) = match piece.tone {
                        Tone::Plain => (Pen::Small, Tone::Given),
                        Tone::Given => (Pen::SmallBold, Tone::Given),
                        tone => (Pen::Small, tone),
                    };
                    diagram.text(pen, tone, centre(piece.at), number.to_string());
                }
                Some(number) if 2 * number <= self.n * self.n => {}
                Some(_) => {
                    diagram.dot(Pen::Solid, Tone::First, Dot::Square, centre(piece.at), CELL / 2)
                }
                None => diagram.dot(
                    Pen::Solid,
                    piece.tone,
                    Dot::Round,
                    centre(piece.at),
                    CELL / 3 + self.n / 3,
                ),
            }
        }
        diagram
    }
}
