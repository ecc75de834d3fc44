//! Pairs a case of a proof with the real board that illustrates it, and writes its table of runs.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::lesson::{
    Check, LessonBoard, ProofStep, ProofTable, Scene, Setting, Variables, abridged,
};
use zongheng_core::survey::{Surface, Trial};
use zongheng_core::text::{Argument, Message, grouped, message, with_minus};
use zongheng_core::theorem::SizeClass;

use crate::queens::lessons::queens_board;
use crate::queens::lessons::sweep::board;
use crate::queens::proof::{Case, Run, Term};
use crate::queens::{LineKind, Queen};

/// The most runs that are named one by one, in the table and in the lines.
pub(super) const MOST_NAMED_RUNS: usize = 8;
const NAMES: [&str; MOST_NAMED_RUNS] = ["①", "②", "③", "④", "⑤", "⑥", "⑦", "⑧"];
const TONES: [Tone; 4] = [Tone::First, Tone::Second, Tone::Third, Tone::Fourth];

/// Returns the circled number of the run with this index.
pub(super) fn name(run: usize) -> &'static str {
    NAMES.get(run).copied().unwrap_or_default()
}

/// Returns the colour of the run with this index.
pub(super) const fn tone(run: usize) -> Tone {
    TONES[run % TONES.len()]
}

/// An `Example` is a case, seen on the board of the reader's size.
pub(super) struct Example<'a> {
    pub setting: &'a Setting,
    pub case: &'a Case,
    /// The k of the board, or `None` if the case's argument does not hold for that board.
    pub k: Option<i64>,
}

impl<'a> Example<'a> {
    pub fn new(setting: &'a Setting, case: &'a Case) -> Self {
        let n = i64::from(setting.n);
        let k =
            Some(n / case.class.modulus).filter(|&k| case.class.contains(n) && k >= case.first_k);
        Self { setting, case, k }
    }

    /// Returns the letters of the proof, which are k and n.
    pub fn variables(&self) -> Variables {
        Variables::new('k', self.k.unwrap_or(self.case.first_k) as i32)
            .with('n', &self.case.class.to_string())
    }

    /// Returns whether the runs are few enough to be named.
    pub const fn names_runs(&self) -> bool {
        !self.case.runs.is_empty() && self.case.runs.len() <= MOST_NAMED_RUNS
    }

    /// Returns the sizes that the argument holds for, such as "n = 6k + 2, where k ≥ 1".
    pub fn sizes(&self) -> Message {
        let size = Argument::Formula(format!("n = {}", self.case.class));
        // A class such as 6k has no board for k = 0, and that need not be said.
        match self.case.first_k {
            least if least > i64::from(self.case.class.remainder == 0) => {
                message!(
                    "proof-sizes-from",
                    size,
                    least = Argument::Formula(format!("k ≥ {}", grouped(least)))
                )
            }
            _ => message!("working", working = size),
        }
    }

    /// Returns the first line, which fixes the class of sizes and counts the runs.
    pub fn introduction(&self) -> ProofStep {
        let (runs, n) = (&self.case.runs, self.setting.n);
        let mut scene = self.scene(message!("proof-let", sizes = self.sizes()), &[]);
        scene
            .caption
            .extend((!runs.is_empty()).then(|| message!("proof-runs", count = runs.len())));
        let numbers = match self.k {
            Some(_) if self.case.class == SizeClass::ALL => message!("proof-this-size", n),
            Some(k) => message!("proof-this-k", k, n),
            None if self.case.class.contains(n.into()) => message!("proof-too-small", n),
            None => message!("proof-too-large"),
        };
        match runs.first().filter(|run| self.names_runs() && runs.len() > 1 && !run.is_single()) {
            Some(run) => {
                scene.caption.push(message!("proof-first-run", last = run.last(LineKind::X)));
                ProofStep::from(scene)
                    .asking("last")
                    .hidden_in_table()
                    .lighting(0, &[0])
                    .on_this_board(numbers)
            }
            None => ProofStep::from(scene).on_this_board(numbers),
        }
    }

    /// Returns a scene whose board shows the runs, with the squares of the `lit` runs shaded.
    pub fn scene(&self, caption: Message, lit: &[usize]) -> Scene {
        let n = self.setting.n;
        let spots = lit.iter().flat_map(|&run| self.queens(run)).map(|queen| queen.spot(n));
        let spots: Vec<_> = spots.collect();
        let board = self.board();
        Scene::new(if spots.is_empty() { board } else { board.shaded(spots, Tone::Focus) }, caption)
    }

    /// Returns the queens of a run on this board. There are none if the argument does not hold here.
    pub fn queens(&self, run: usize) -> Vec<Queen> {
        self.k.map_or(Vec::new(), |k| self.case.runs[run].queens(k).collect())
    }

    /// Returns the values of a run on this board.
    pub fn values(&self, run: usize, measure: LineKind) -> Vec<i32> {
        let (run, Some(k)) = (&self.case.runs[run], self.k) else { return Vec::new() };
        let value = |index| run.values(measure).term(Term::of(index)).at(k) as i32;
        (0..run.count.at(k)).map(value).collect()
    }

    /// Returns the values of some runs on this board as a sentence, such as "① 3, 6; ② 7, 10".
    pub fn listed(&self, runs: &[usize], measure: LineKind) -> Option<Message> {
        let list = |&run: &usize| {
            let values = self.values(run, measure).iter().map(with_minus).collect();
            format!("{}\u{a0}{}", name(run), abridged(values, 6).join(", "))
        };
        let lists: Vec<_> = runs.iter().map(list).collect();
        self.k.map(|_| message!("proof-numbers", numbers = lists.join("; ")))
    }

    /// Returns the board with each run drawn, coloured and named.
    fn board(&self) -> LessonBoard {
        let n = self.setting.n;
        if self.k.is_none() || self.case.runs.is_empty() {
            let flat = Trial { surface: Surface::Flat, ..self.setting.trial(self.setting.call()) };
            return board(flat, n).checked(Check::None);
        }
        let (mut queens, mut marks) = (Vec::new(), Vec::new());
        for run in 0..self.case.runs.len() {
            let spots: Vec<_> = self.queens(run).into_iter().map(|queen| queen.spot(n)).collect();
            let tone = tone(run);
            queens.extend(spots.iter().map(|&spot| (spot, tone)));
            if let [from, .., to] = spots[..] {
                marks.push(Mark::Line { from, to, tone });
            }
            if let Some(&middle) = spots.get(spots.len() / 2).filter(|_| self.names_runs()) {
                marks.push(Mark::Title {
                    area: room_beside(middle, n),
                    text: name(run).into(),
                    tone,
                });
            }
        }
        queens_board(n, &mut queens.into_iter()).marked(marks).checked(Check::None)
    }

    /// Returns the table of x, y, x + y and x − y for each run. Its rows are in the order of
    /// [`LineKind::ALL`].
    pub fn table(&self) -> Option<ProofTable> {
        let runs = &self.case.runs;
        let head = |(index, run): (usize, &Run)| {
            (format!("{} {}", name(index), run.equation()), tone(index))
        };
        let row = |measure: LineKind| {
            (measure.formula().into(), runs.iter().map(|run| terms(run, measure)).collect())
        };
        let heads = runs.iter().enumerate().map(head).collect();
        self.names_runs().then(|| ProofTable::new(heads, LineKind::ALL.map(row).into()))
    }
}

/// Returns a run's values as a list in k, such as 3, 6, …, 9k + 6.
fn terms(run: &Run, measure: LineKind) -> Vec<String> {
    let values = run.values(measure);
    let term = |index: i64| values.term(Term::of(index)).to_string();
    if run.count <= Term::of(3) {
        return (0..run.count.constant).map(term).collect();
    }
    // Consecutive numbers need no second term to show their step.
    let second = (values.step.abs() != 1).then(|| term(1));
    [term(0)].into_iter().chain(second).chain(["…".into(), run.last(measure).to_string()]).collect()
}

/// Returns the area for a run's name. The area grows with the board, and lies to the right of `spot`
/// if there is room.
fn room_beside(spot: Spot, n: i32) -> Area {
    let side = 1 + n / 12;
    let right = if spot.column + side < n { 1 } else { -side };
    Area::square(Area::board(n + 1 - side).nearest(spot.offset(-side / 2, right)), side)
}
