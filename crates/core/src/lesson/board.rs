//! A board as a lesson sets it out.

use std::rc::Rc;

use crate::board::{Area, Mark, Piece, Spot, Tone};
use crate::diagram::{Diagram, Dot, Pen};
use crate::layout::Occupancy;
use crate::network::Network;
use crate::picture::{Picture, Shown};
use crate::puzzle::Topic;
use crate::task::Work;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonBoard {
    pub topic: Topic,
    pub n: i32,
    pub network: Option<Rc<Network>>,
    /// A piece glides between two scenes in which it has the same place in this list.
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
    pub chosen: Option<Spot>,
    pub check: Check,
    pub overlay: Overlay,
}

/// How much of the verifier's work is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    None,
    /// Clashes, or line sums.
    Running,
    /// Those, with the verdict and the queens' table.
    Full,
}

/// What may be drawn over any square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// The line from 1 to 2 to 3…
    pub path: bool,
    pub heat: bool,
}

impl LessonBoard {
    pub fn blank(topic: Topic, n: i32) -> Self {
        Self {
            topic,
            n,
            network: None,
            pieces: Vec::new(),
            marks: Vec::new(),
            chosen: None,
            check: Check::None,
            overlay: Overlay::default(),
        }
    }

    pub fn checked(&self, check: Check) -> Self {
        Self { check, ..self.clone() }
    }

    pub fn marked(&self, marks: Vec<Mark>) -> Self {
        let mut figure = self.clone();
        figure.marks.extend(marks);
        figure
    }

    pub fn shaded(&self, spots: Vec<Spot>, tone: Tone) -> Self {
        self.marked(vec![Mark::shade_spots(spots, tone)])
    }

    pub fn toned(&self, tone: &dyn Fn(Piece) -> Tone) -> Self {
        let mut figure = self.clone();
        figure.pieces.iter_mut().for_each(|piece| piece.tone = tone(*piece));
        figure
    }

    pub fn turned(&self, turn: usize) -> Self {
        let mut figure = self.clone();
        figure
            .pieces
            .iter_mut()
            .for_each(|piece| piece.at = Area::board(self.n).turned(piece.at, turn));
        figure
    }

    /// The number on a spot, or 0.
    pub fn number(&self, at: Spot) -> i32 {
        self.pieces
            .iter()
            .filter(|piece| piece.at == at)
            .find_map(|piece| piece.number())
            .unwrap_or(0)
    }

    /// A square's numbers in reading order, or the y of each column's queen.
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
                    if let Some(place) = Area::board(self.n).index_of(piece.at) {
                        numbers[place] = piece.number();
                    }
                }
                numbers
            }
        }
    }

    pub fn picture(&self) -> Picture {
        let shown = |(id, &piece)| Shown { id, piece, is_fresh: false };
        Picture {
            pieces: self.pieces.iter().enumerate().map(shown).collect(),
            marks: self.marks.clone(),
            chosen: self.chosen,
            ..Picture::blank(self.topic.paper(), self.n).on(self.network.clone())
        }
    }

    pub fn to_work(&self) -> Work {
        Work::of_picture(self.topic, &self.picture())
    }

    /// A few strokes, for a gallery of thousands. Numbers too small to read are left out.
    pub fn thumbnail(&self) -> Diagram {
        const CELL: i32 = 30;
        let side = self.n * CELL;
        let mut diagram = Diagram::new(side, side);
        let centre = |at: Spot| [at.column * CELL + CELL / 2, at.row * CELL + CELL / 2];
        if self.n <= 16 {
            for place in (1..self.n).map(|line| line * CELL) {
                diagram.path(
                    Pen::Ruling,
                    Tone::Plain,
                    format!("M{place} 0V{side}M0 {place}H{side}"),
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
