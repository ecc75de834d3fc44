//! Says how each piece moves. No other code knows the difference between one piece and another.

use zongheng_core::board::{PieceKind, Spot};

use super::Problem;

/// A `Step` is a change of position: so many rows down, and so many columns to the right.
pub(super) type Step = (i32, i32);

/// `Moves` lists a piece's steps. The piece can also make each step backwards.
pub(super) struct Moves {
    /// The steps that the piece may repeat as often as it likes.
    pub slides: &'static [Step],
    /// The steps that the piece makes only once.
    pub leaps: &'static [Step],
}

const STRAIGHT: &[Step] = &[(0, 1), (1, 0)];
const DIAGONAL: &[Step] = &[(1, 1), (1, -1)];
const ALL_ROUND: &[Step] = &[(0, 1), (1, 0), (1, 1), (1, -1)];
const KNIGHT: &[Step] = &[(1, 2), (2, 1), (2, -1), (1, -2)];

impl Moves {
    /// Returns the moves of a piece.
    pub const fn of(piece: PieceKind) -> Self {
        match piece {
            PieceKind::Queen => Self { slides: ALL_ROUND, leaps: &[] },
            PieceKind::Rook => Self { slides: STRAIGHT, leaps: &[] },
            PieceKind::Bishop => Self { slides: DIAGONAL, leaps: &[] },
            PieceKind::Knight => Self { slides: &[], leaps: KNIGHT },
            PieceKind::King => Self { slides: &[], leaps: ALL_ROUND },
            PieceKind::Amazon => Self { slides: ALL_ROUND, leaps: KNIGHT },
        }
    }

    /// Returns whether the piece attacks its row and its column, and nothing else.
    pub fn are_straight(&self) -> bool {
        self.slides == STRAIGHT && self.leaps.is_empty()
    }
}

/// A `Ray` is what a piece attacks by one of its steps.
pub(super) struct Ray {
    pub step: Step,
    /// Whether the piece may repeat the step.
    pub is_slide: bool,
    /// The attacked squares, nearest first.
    pub spots: Vec<Spot>,
}

impl Problem {
    /// Returns the squares that a piece on `from` attacks. Attacks pass through other pieces and
    /// through blocked squares, and a square may be listed more than once.
    pub fn attacked_from(&self, from: Spot) -> Vec<Spot> {
        self.rays(from).flat_map(|ray| ray.spots).collect()
    }

    /// Returns a ray for each step of the piece, forwards and backwards.
    pub(super) fn rays(&self, from: Spot) -> impl Iterator<Item = Ray> {
        let Moves { slides, leaps } = Moves::of(self.piece);
        let slides = slides.iter().map(|&step| (step, true));
        let steps = slides.chain(leaps.iter().map(|&step| (step, false)));
        steps.flat_map(move |((down, right), is_slide)| {
            [(down, right), (-down, -right)].map(|step| {
                let length = if is_slide { usize::MAX } else { 1 };
                Ray { step, is_slide, spots: self.walk(from, step).take(length).collect() }
            })
        })
    }

    /// Returns the lines along which a step slides. Every square is on exactly one of them.
    pub(super) fn lines(&self, step: Step) -> Vec<Vec<Spot>> {
        let (mut lines, mut is_seen) = (Vec::new(), vec![false; self.square_count()]);
        for start in self.area.spots() {
            // Steps lead down or along a row, so reading order meets each line at its start.
            if !is_seen[self.index_of(start)] {
                let line: Vec<_> = [start].into_iter().chain(self.walk(start, step)).collect();
                line.iter().for_each(|&spot| is_seen[self.index_of(spot)] = true);
                lines.push(line);
            }
        }
        lines
    }

    /// Repeats a step until it leaves the board or, on a torus, comes back to `from`.
    fn walk(&self, from: Spot, (down, right): Step) -> impl Iterator<Item = Spot> {
        let next = move |spot: &Spot| {
            let to = spot.offset(down, right);
            let to = if self.is_torus { self.area.wrapped(to) } else { to };
            (self.area.contains(to) && to != from).then_some(to)
        };
        std::iter::successors(next(&from), next)
    }
}
