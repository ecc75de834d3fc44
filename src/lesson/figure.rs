//! A board as a lesson sets it out.

use zongheng_core::board::{Area, Face, Mark, Piece, Spot, Tone};
use zongheng_core::diagram::{Diagram, Dot, Pen};

use crate::magic::{Grid, Line};
use crate::queens::Queen;
use crate::task::Work;
use crate::topic::Topic;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub topic: Topic,
    pub n: i32,
    /// A piece glides between two scenes in which it has the same place in this list.
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
    pub chosen: Option<Spot>,
    pub check: Check,
    pub overlay: Overlay,
}

/// How much of the verifier's work is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Check {
    None,
    /// Clashes, or line sums.
    Running,
    /// Those, with the verdict and the queens' table.
    Full,
}

/// What may be drawn over any square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overlay {
    /// The line from 1 to 2 to 3…
    pub path: bool,
    pub heat: bool,
}

impl Figure {
    pub fn blank(topic: Topic, n: i32) -> Self {
        Self {
            topic,
            n,
            pieces: Vec::new(),
            marks: Vec::new(),
            chosen: None,
            check: Check::None,
            overlay: Overlay::default(),
        }
    }

    pub fn of_queens(n: i32, queens: &mut dyn Iterator<Item = (Spot, Tone)>) -> Self {
        let pieces = queens.map(|(at, tone)| Piece { at, face: Face::Queen, tone }).collect();
        Self { pieces, check: Check::Running, ..Self::blank(Topic::Queens, n) }
    }

    /// From the cells in reading order, with 0 for a blank. A number glides to wherever it stands next.
    pub fn of_numbers(n: i32, cells: &[i32]) -> Self {
        let mut by_number = vec![Vec::new(); cells.len() + 1];
        for (at, &number) in Area::board(n).spots().zip(cells).filter(|&(_, &number)| number != 0) {
            if let Some(pieces) = by_number.get_mut(number as usize) {
                pieces.push(Piece { at, face: Face::Number(number), tone: Tone::Plain });
            }
        }
        Self { pieces: by_number.concat(), check: Check::Running, ..Self::blank(Topic::Magic, n) }
    }

    pub fn of_grid(grid: &Grid) -> Self {
        Self::of_numbers(
            grid.rows().len() as i32,
            &grid.rows().flatten().copied().collect::<Vec<_>>(),
        )
    }

    /// A square of any numbers, which stay in their cells.
    pub fn of_layer(n: i32, number: &dyn Fn(Spot) -> i32) -> Self {
        let piece = |at| Piece { at, face: Face::Number(number(at)), tone: Tone::Plain };
        Self { pieces: Area::board(n).spots().map(piece).collect(), ..Self::blank(Topic::Magic, n) }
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

    pub fn with_line(&self, line: Line, tone: Tone) -> Self {
        self.shaded(line.spots(Area::board(self.n)).collect(), tone)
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

    pub fn numbers(&self, line: Line) -> Vec<i32> {
        line.spots(Area::board(self.n)).map(|spot| self.number(spot)).collect()
    }

    pub fn to_work(&self) -> Work {
        if self.topic == Topic::Queens {
            let queens: Vec<_> =
                self.pieces.iter().map(|piece| Queen::on(piece.at, self.n)).collect();
            return Work::with_queens(self.n, &queens);
        }
        let mut work = Work::blank(self.topic, self.n);
        self.pieces.iter().for_each(|piece| work.put(piece.at, piece.number().map(Into::into)));
        work
    }

    /// A few strokes, for a gallery of thousands. Numbers too small to read are left out.
    pub fn thumbnail(&self) -> Diagram {
        const CELL: i32 = 30;
        let side = self.n * CELL;
        let mut diagram = Diagram::new(side, side);
        let centre = |at: Spot| [at.column * CELL + CELL / 2, at.row * CELL + CELL / 2];
        if self.n <= 16 {
            for place in (1..self.n).map(|line| line * CELL) {
                diagram.path(Pen::Thin, Tone::Plain, format!("M{place} 0V{side}M0 {place}H{side}"));
            }
        }
        for piece in &self.pieces {
            match piece.number() {
                Some(number) if self.n <= 8 => {
                    diagram.text(Pen::Small, piece.tone, centre(piece.at), number.to_string())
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
