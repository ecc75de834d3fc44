//! The ledger that the proofs for the swapping methods share. It follows how far a line is from the
//! line sum, before and after each kind of swap.

use zongheng_core::board::{Area, Mark, Sign, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard, Panel, Scene, Setting, Tap};
use zongheng_core::text::{Message, id, message, signed};
use zongheng_core::trace::Player;

use super::board::SquareBoard;
use crate::magic::{Line, line_sum};

/// A `Ledger` holds the square before any swap, and after each phase of the method that swaps.
pub(super) struct Ledger {
    pub n: i32,
    /// The chosen cell, whose row and column the ledger follows.
    pub at: Spot,
    pub stages: Vec<LessonBoard>,
    /// The name of each stage.
    names: Vec<Message>,
}

impl Ledger {
    /// Replays the method to collect its stages. Returns `None` if the method swaps nothing.
    pub fn of(setting: &Setting) -> Option<Self> {
        let n = setting.n;
        let at = setting.choices.cell(n).unwrap_or_default();
        let mut player = Player::new(setting.topic.methods().trace(setting.call(), n).ok()?);
        let trace = player.trace();
        let is_swap =
            |step: usize| trace.step(step).changes.iter().any(|change| change.before.is_some());
        let starts = trace.phases().iter().map(|phase| phase.first_step);
        let spans = starts.clone().zip(starts.skip(1).chain([trace.last_step() + 1]));
        let (mut ends, mut names) = (Vec::new(), vec![message!("ledger-start")]);
        for ((first, end), phase) in
            spans.zip(trace.phases()).filter(|&((first, end), _)| (first..end).any(is_swap))
        {
            ends.extend(ends.is_empty().then_some(first - 1));
            ends.push(end - 1);
            names.push(phase.name.clone());
        }
        let stage = |step| {
            player.seek(step);
            let pieces = player.frame().pieces().map(|(_, piece)| piece).collect();
            let is_guide = |mark: &&Mark| matches!(mark, Mark::Tag { .. } | Mark::Blocks { .. });
            LessonBoard {
                marks: player.trace().marks_at(step).filter(is_guide).cloned().collect(),
                pieces,
                chosen: Some(at),
                check: Check::Running,
                ..LessonBoard::blank(setting.topic, n)
            }
        };
        Some(Self { n, at, stages: ends.into_iter().map(stage).collect(), names })
            .filter(|ledger| ledger.stages.len() > 1)
    }

    /// Returns the lines that the ledger follows: the chosen row and column, and both diagonals.
    pub fn lines(&self) -> [Line; 4] {
        [
            Line::Row(self.at.row),
            Line::Column(self.at.column),
            Line::FallingDiagonal,
            Line::RisingDiagonal,
        ]
    }

    /// Returns how far a line is above the line sum at a stage.
    fn surplus(&self, stage: usize, line: Line) -> i64 {
        i64::from(self.stages[stage].numbers(line).iter().sum::<i32>()) - line_sum(self.n)
    }

    /// Returns how much a stage's swaps add to a line.
    fn gain(&self, stage: usize, line: Line) -> i64 {
        self.surplus(stage, line) - self.surplus(stage - 1, line)
    }

    /// Returns the cells whose numbers a stage changes.
    pub fn moved(&self, stage: usize) -> Vec<Spot> {
        let pairs =
            self.stages[stage.saturating_sub(1)].pieces.iter().zip(&self.stages[stage].pieces);
        pairs.filter(|(before, after)| before.at != after.at).map(|(_, after)| after.at).collect()
    }

    /// Returns how many cells of a line a stage changes.
    pub fn swaps_in(&self, stage: usize, line: Line) -> usize {
        let moved = self.moved(stage);
        line.spots(Area::board(self.n)).filter(|spot| moved.contains(spot)).count()
    }

    /// Returns a scene with the square at a stage, and the ledger up to that stage.
    pub fn scene(&self, stage: usize, caption: Message) -> Scene {
        let row = |name: Message, entry: &dyn Fn(Line) -> i64| {
            (name, self.lines().map(|line| signed(entry(line))).into())
        };
        let mut rows = vec![row(self.names[0].clone(), &|line| self.surplus(0, line))];
        rows.extend(
            (1..=stage).map(|own| row(self.names[own].clone(), &|line| self.gain(own, line))),
        );
        rows.extend(
            (stage > 0).then(|| row(message!("ledger-now"), &|line| self.surplus(stage, line))),
        );
        let heads = self.lines().map(|line| line.message(id!("line-name"))).into();

        let moved = Mark::Pick { spots: self.moved(stage), tone: Tone::Focus, sign: Sign::None };
        Scene::new(self.stages[stage].marked(vec![moved]), caption)
            .noting(message!("tap-for-lines"))
            .panel(Panel::Ledger(message!("ledger", sum = line_sum(self.n)), heads, rows))
            .tapped(Tap::Set("cell"))
    }

    /// Returns the index of the stage at which the square is finished.
    pub const fn last_stage(&self) -> usize {
        self.stages.len() - 1
    }
}
