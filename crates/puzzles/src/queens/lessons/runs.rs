//! Splits a board's queens into straight runs for the proofs. Along a run, the sums x + y and the
//! differences x − y are arithmetic progressions.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::diagram::Dot;
use zongheng_core::lesson::LessonBoard;

use super::queens_board;
use crate::queens::{LineKind, Queen};

/// The labels of the runs. A board is split into at most this many runs.
pub(super) const NAMES: [&str; 4] = ["①", "②", "③", "④"];
/// The colour of a run. No remainder has this colour, so a colour never means two things.
const RUN_TONE: Tone = Tone::Fourth;
/// The colour and the dot for the remainders 0, 1 and 2.
const REMAINDERS: [(Tone, Dot); 3] =
    [(Tone::First, Dot::Round), (Tone::Second, Dot::Square), (Tone::Third, Dot::Triangle)];

/// `Runs` holds the queens of a board, grouped from the left into straight runs. A `measure`
/// argument says which value of a queen is meant, such as x + y.
pub(super) struct Runs {
    n: i32,
    runs: Vec<Vec<Queen>>,
}

impl Runs {
    /// Groups the queens. A run ends where the rise to the next queen is not `slope`, and after
    /// column `cut`.
    pub fn new(n: i32, queens: &[Queen], slope: i32, cut: i32) -> Self {
        let runs = queens.chunk_by(|one, next| next.y - one.y == slope && one.x != cut);
        Self { n, runs: runs.take(NAMES.len()).map(Vec::from).collect() }
    }

    /// Returns the number of runs.
    pub fn len(&self) -> usize {
        self.runs.len()
    }

    /// Returns the leftmost queen of a run.
    pub fn first(&self, run: usize) -> Option<Queen> {
        self.runs.get(run)?.first().copied()
    }

    /// Returns the value of each queen in a run.
    pub fn values(&self, run: usize, measure: LineKind) -> Vec<i32> {
        let queens = self.runs.get(run).into_iter().flatten();
        queens.map(|&queen| measure.line_through(queen).value()).collect()
    }

    /// Returns the least and the greatest value of a run.
    pub fn span(&self, run: usize, measure: LineKind) -> [i32; 2] {
        let values = self.values(run, measure).into_iter();
        values
            .fold([i32::MAX, i32::MIN], |[least, most], value| [least.min(value), most.max(value)])
    }

    /// Returns the remainder of a run's values on division by 3. The values must step by 3.
    pub fn remainder(&self, run: usize, measure: LineKind) -> i32 {
        self.span(run, measure)[0].rem_euclid(3)
    }

    /// Returns the values that occur more than once among the runs.
    pub fn shared(&self, measure: LineKind) -> Vec<i32> {
        let all: Vec<_> = (0..self.len()).flat_map(|run| self.values(run, measure)).collect();
        (0..all.len())
            .filter(|&index| all[..index].contains(&all[index]))
            .map(|index| all[index])
            .collect()
    }

    /// Returns the board with each run drawn and labelled. Given a measure, the runs are coloured
    /// by their remainders.
    pub fn lesson_board(&self, by_remainder: Option<LineKind>) -> LessonBoard {
        let (mut queens, mut marks) = (Vec::new(), Vec::new());
        for (run, own) in self.runs.iter().enumerate() {
            let (tone, _) = self.look(run, by_remainder);
            let spot = |index: usize| own[index].spot(self.n);
            queens.extend(own.iter().map(|queen| (queen.spot(self.n), tone)));
            marks.push(Mark::Line { from: spot(0), to: spot(own.len() - 1), tone });
            marks.push(Mark::Title {
                area: self.room_beside(spot(own.len() / 2)),
                text: NAMES[run].into(),
                tone,
            });
        }
        queens_board(self.n, &mut queens.into_iter()).marked(marks)
    }

    /// Returns the area for a run's label. The area grows with the board, and lies to the right of
    /// `spot` if there is room.
    fn room_beside(&self, spot: Spot) -> Area {
        let side = 1 + self.n / 10;
        let right = if spot.column + side < self.n { 1 } else { -side };
        let corners = Area::board(self.n + 1 - side);
        Area::square(corners.nearest(spot.offset(-side / 2, right)), side)
    }

    /// Returns the colour and the dot of a run.
    pub fn look(&self, run: usize, by_remainder: Option<LineKind>) -> (Tone, Dot) {
        by_remainder.map_or((RUN_TONE, Dot::Round), |measure| {
            REMAINDERS[self.remainder(run, measure) as usize]
        })
    }
}
