//! The proofs for the methods that swap numbers. Each proof keeps a ledger of how far a line is
//! from the line sum, before and after each kind of swap.

use zongheng_core::board::{Area, ArrowKind, Mark, Sign, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard, Panel, Scene, Setting, Tap, written_sum};
use zongheng_core::text::{Message, id, message, signed};
use zongheng_core::trace::Player;

use crate::magic::lessons::board::SquareBoard;
use crate::magic::{Line, line_sum};

/// A `Ledger` holds the square before any swap, and after each phase of the method that swaps.
struct Ledger {
    n: i32,
    /// The chosen cell, whose row and column the ledger follows.
    at: Spot,
    stages: Vec<LessonBoard>,
    /// The name of each stage.
    names: Vec<Message>,
}

impl Ledger {
    /// Replays the method to collect its stages. Returns `None` if the method swaps nothing.
    fn of(setting: &Setting) -> Option<Self> {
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
    fn lines(&self) -> [Line; 4] {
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
    fn moved(&self, stage: usize) -> Vec<Spot> {
        let pairs =
            self.stages[stage.saturating_sub(1)].pieces.iter().zip(&self.stages[stage].pieces);
        pairs.filter(|(before, after)| before.at != after.at).map(|(_, after)| after.at).collect()
    }

    fn outlines(&self, stage: usize) -> Mark {
        Mark::Pick { spots: self.moved(stage), tone: Tone::Focus, sign: Sign::None }
    }

    /// Returns how many cells of a line a stage changes.
    fn swaps_in(&self, stage: usize, line: Line) -> usize {
        let moved = self.moved(stage);
        line.spots(Area::board(self.n)).filter(|spot| moved.contains(spot)).count()
    }

    /// Returns a scene with the square at a stage, and the ledger up to that stage.
    fn scene(&self, stage: usize, caption: Message) -> Scene {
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

        let check = if stage + 1 == self.stages.len() { Check::Full } else { Check::Running };
        let mut scene = Scene::new(
            self.stages[stage].marked(vec![self.outlines(stage)]).checked(check),
            caption,
        );
        if check == Check::Running {
            scene = scene.noting(message!("tap-for-lines"));
        }
        scene
            .panel(Panel::Ledger(message!("ledger", sum = line_sum(self.n)), heads, rows))
            .tapped(Tap::Set("cell"))
    }

    /// Returns how much one swap with the mirror row, and one with the mirror column, changes the
    /// chosen cell when the numbers are in order.
    fn gaps(&self) -> [i32; 2] {
        let (board, start) = (Area::board(self.n), &self.stages[0]);
        [board.flip_top_bottom(self.at), board.flip_left_right(self.at)]
            .map(|mirror| (start.number(mirror) - start.number(self.at)).abs())
    }

    /// Returns the opening scenes for a method that starts from the numbers in order.
    fn in_order(&self) -> Vec<Scene> {
        let (board, start, [row_gap, column_gap]) =
            (Area::board(self.n), &self.stages[0], self.gaps());
        let opposite = board.opposite(self.at);
        let pair = written_sum(&[start.number(self.at), start.number(opposite)]);
        let mut partners = self.scene(
            0,
            message!(
                "swaps-partners",
                total = self.n * self.n + 1,
                half = self.n / 2,
                sum = line_sum(self.n)
            ),
        );
        partners.lesson_board = start
            .shaded(vec![self.at, opposite], Tone::Focus)
            .marked(vec![Mark::arrow(self.at, opposite, ArrowKind::Pair)]);
        let mirrored = |lines: [Line; 2], mirror: Spot, caption, gap| {
            let owed = self.surplus(0, lines[0]).abs();
            let mut scene = self.scene(0, message!(caption, gap, owed, half = self.n / 2));
            scene.lesson_board =
                start.with_line(lines[0], Tone::First).with_line(lines[1], Tone::Second);
            scene.lesson_board.marks.push(Mark::arrow(self.at, mirror, ArrowKind::Pair));
            scene
        };
        vec![
            partners.noting(message!("tap-for-partner", pair)),
            mirrored(
                [Line::Row(self.at.row), Line::Row(opposite.row)],
                board.flip_top_bottom(self.at),
                id!("swaps-rows"),
                row_gap,
            ),
            mirrored(
                [Line::Column(self.at.column), Line::Column(opposite.column)],
                board.flip_left_right(self.at),
                id!("swaps-columns"),
                column_gap,
            ),
        ]
    }
}

/// Returns the proof for the two diagonal methods.
pub(super) fn diagonal_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let ledger = Ledger::of(setting)?;
    let mut scenes = ledger.in_order();
    scenes.push(ledger.scene(
        1,
        message!("swaps-half", count = ledger.swaps_in(1, ledger.lines()[0]), n = setting.n),
    ));
    Some(scenes)
}

/// Returns the proof for the pair exchange method.
pub(super) fn exchange_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let ledger = Ledger::of(setting).filter(|ledger| ledger.stages.len() == 4)?;
    let (half, count) = (setting.n / 2, ledger.swaps_in(1, ledger.lines()[0]));
    let mut scenes = ledger.in_order();
    let captions = [id!("swaps-centre"), id!("swaps-top-bottom"), id!("swaps-left-right")];
    scenes.extend(
        captions
            .into_iter()
            .zip(1..)
            .map(|(caption, stage)| ledger.scene(stage, message!(caption, count, half))),
    );
    Some(scenes)
}

/// Returns the proof for Strachey's method.
pub(super) fn strachey_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let ledger = Ledger::of(setting)?;
    let (top, quarter) = (Line::Row(0), setting.n * setting.n / 4);
    let owed = -ledger.surplus(0, top);
    let mut scenes = vec![
        ledger.scene(
            0,
            message!("quarters-columns", quarter, two = 2 * quarter, three = 3 * quarter),
        ),
        ledger.scene(0, message!("quarters-rows", owed)),
    ];
    for (stage, caption) in
        (1..ledger.stages.len()).zip([id!("quarters-left"), id!("quarters-right")])
    {
        let (count, gain) = (ledger.swaps_in(stage, top) as i64, ledger.gain(stage, top).abs());
        scenes.push(
            ledger.scene(stage, message!(caption, count, each = gain / count.max(1), gain, owed)),
        );
    }
    let (last, falling) = (ledger.stages.len() - 1, Line::FallingDiagonal);
    let caption = message!(
        "quarters-diagonals",
        count = ledger.swaps_in(1, falling),
        left = ledger.gain(1, falling),
        right = ledger.surplus(last, falling) - ledger.surplus(1, falling),
        owed = -ledger.surplus(0, falling)
    );
    let mut diagonals = ledger.scene(last, caption);
    diagonals.lesson_board = ledger.stages[last]
        .marked(vec![ledger.outlines(1)])
        .with_line(falling, Tone::Focus)
        .checked(Check::Full);
    scenes.push(diagonals);
    Some(scenes)
}
