//! Queens split into straight runs, whose sums and differences are arithmetic progressions.

use crate::board::{Area, Mark, Spot, Tone};
use crate::diagram::{Diagram, Dot, Pen};
use crate::lesson::{Figure, Panel};
use crate::queens::{Measure, Queen};
use crate::text::{Argument, message, with_minus};

const NAMES: [&str; 4] = ["①", "②", "③", "④"];
const RUN_TONES: [Tone; 4] = [Tone::First, Tone::Second, Tone::Third, Tone::Fourth];
/// For remainders 0, 1 and 2.
const REMAINDERS: [(Tone, Dot); 3] =
    [(Tone::First, Dot::Round), (Tone::Second, Dot::Square), (Tone::Third, Dot::Triangle)];

pub(super) struct Runs {
    n: i32,
    runs: Vec<Vec<Queen>>,
}

impl Runs {
    /// A run ends where the slope changes, and after column `cut`.
    pub fn new(n: i32, queens: &[Queen], slope: i32, cut: i32) -> Self {
        let runs = queens.chunk_by(|one, next| next.y - one.y == slope && one.x != cut);
        Self { n, runs: runs.take(NAMES.len()).map(Vec::from).collect() }
    }

    pub fn len(&self) -> usize {
        self.runs.len()
    }

    pub fn name(run: usize) -> Argument {
        NAMES[run].into()
    }

    pub fn first(&self, run: usize) -> Option<Queen> {
        self.runs.get(run)?.first().copied()
    }

    pub fn values(&self, run: usize, measure: Measure) -> Vec<i32> {
        let queens = self.runs.get(run).into_iter().flatten();
        queens.map(|&queen| measure.line_through(queen).value()).collect()
    }

    /// The least and the greatest value of a run.
    pub fn span(&self, run: usize, measure: Measure) -> [i32; 2] {
        let values = self.values(run, measure).into_iter();
        values
            .fold([i32::MAX, i32::MIN], |[least, most], value| [least.min(value), most.max(value)])
    }

    /// On division by 3, where the values step by 3.
    pub fn remainder(&self, run: usize, measure: Measure) -> i32 {
        self.span(run, measure)[0].rem_euclid(3)
    }

    /// The values that two runs share.
    pub fn shared(&self, measure: Measure) -> Vec<i32> {
        let all: Vec<_> = (0..self.len()).flat_map(|run| self.values(run, measure)).collect();
        (0..all.len())
            .filter(|&place| all[..place].contains(&all[place]))
            .map(|place| all[place])
            .collect()
    }

    /// Coloured by run or, given a measure, by its remainder.
    pub fn figure(&self, by_remainder: Option<Measure>) -> Figure {
        let (mut queens, mut marks) = (Vec::new(), Vec::new());
        for (run, own) in self.runs.iter().enumerate() {
            let (tone, _) = self.look(run, by_remainder);
            let spot = |place: usize| own[place].spot(self.n);
            queens.extend(own.iter().map(|queen| (queen.spot(self.n), tone)));
            marks.push(Mark::Line { from: spot(0), to: spot(own.len() - 1), tone });
            marks.push(Mark::Title {
                area: self.room_beside(spot(own.len() / 2)),
                text: NAMES[run].into(),
                tone,
            });
        }
        Figure::of_queens(self.n, &mut queens.into_iter()).marked(marks)
    }

    /// One number line for each run. `fences` are values to rule off.
    pub fn number_lines(&self, measure: Measure, by_remainder: bool, fences: &[i32]) -> Panel {
        const WIDTH: i32 = 1000;
        const ROW: i32 = 88;
        let spans =
            (0..self.len()).flat_map(|run| self.span(run, measure)).chain(fences.iter().copied());
        let (least, most) = (spans.clone().min().unwrap_or(0) - 1, spans.max().unwrap_or(0) + 1);
        let x = |value: i32| 64 + (value - least) * (WIDTH - 80) / (most - least);
        let (unit, bottom) = (x(least + 1) - x(least), self.len() as i32 * ROW + 8);
        let mut diagram = Diagram::new(WIDTH, bottom + if fences.is_empty() { 0 } else { 36 });
        for &fence in fences {
            diagram.line(Pen::Dashed, Tone::Given, [x(fence), 0], [x(fence), bottom]);
            diagram.text(Pen::Solid, Tone::Given, [x(fence), bottom + 18], with_minus(fence));
        }
        for value in self.shared(measure) {
            diagram.line(Pen::Thick, Tone::Fault, [x(value), 44], [x(value), bottom]);
        }
        for (run, name) in NAMES.into_iter().enumerate().take(self.len()) {
            let (tone, dot) = self.look(run, by_remainder.then_some(measure));
            let (y, values) = (run as i32 * ROW + 58, self.values(run, measure));
            diagram.text(Pen::Solid, tone, [26, y], name.into());
            diagram.line(Pen::Thin, Tone::Plain, [x(least), y], [x(most), y]);
            for value in (least..=most).filter(|_| unit >= 8) {
                diagram.line(Pen::Thin, Tone::Plain, [x(value), y - 7], [x(value), y + 7]);
            }
            let gap = values.get(1).map_or(WIDTH, |&next| (x(next) - x(values[0])).abs());
            for &value in &values {
                diagram.dot(Pen::Solid, tone, dot, [x(value), y], (gap * 2 / 5).clamp(3, 12));
            }
            // Where labels would touch, the two ends stand for the rest.
            let ends = self.span(run, measure);
            let apart = (26 - (x(ends[1]) - x(ends[0])) / 2).max(0);
            for &value in values.iter().filter(|value| gap >= 46 || ends.contains(value)) {
                let aside = if gap >= 46 {
                    0
                } else if value == ends[0] {
                    -apart
                } else {
                    apart
                };
                diagram.text(Pen::Solid, tone, [x(value) + aside, y - 32], with_minus(value));
            }
        }
        let title = if by_remainder { "number-lines-remainders" } else { "number-lines" };
        Panel::Diagram(
            message!(title, measure = Argument::Formula(measure.formula().into())),
            diagram,
        )
    }

    /// Grows with the board, and lies to the right unless that is outside.
    fn room_beside(&self, spot: Spot) -> Area {
        let side = 1 + self.n / 10;
        let right = if spot.column + side < self.n { 1 } else { -side };
        let corners = Area::board(self.n + 1 - side);
        Area::square(corners.nearest(spot.offset(-side / 2, right)), side)
    }

    fn look(&self, run: usize, by_remainder: Option<Measure>) -> (Tone, Dot) {
        by_remainder.map_or((RUN_TONES[run], Dot::Round), |measure| {
            REMAINDERS[self.remainder(run, measure) as usize]
        })
    }
}
