//! Writes the lines that show why a case works.
//!
//! The prover gives a reason for each pair of runs. A teacher would not go through them pair by
//! pair. She sorts the runs by their remainders first, and then puts those with the same remainder
//! in order of size. These lines do the same, and name single pairs only where that is not enough.

use std::collections::BTreeMap;

use zongheng_core::lesson::{ProofStep, Scene};
use zongheng_core::text::{Argument, Message, grouped, message};

use super::example::{Example, name};
use super::number_lines::number_lines;
use super::verified;
use crate::queens::LineKind;
use crate::queens::proof::{Apart, MEASURES, Reason};

/// Returns the lines between the introduction and the conclusion of the whole proof.
pub(super) fn steps(example: &Example, reasons: &[Apart]) -> Vec<ProofStep> {
    let mut steps = vec![within_a_run(example)];
    for measure in MEASURES {
        let reasons = reasons.iter().filter(|apart| apart.measure == measure).collect();
        steps.extend(Comparison { example, measure, reasons }.steps());
    }
    let mut scene = example.scene(message!("proof-case-works", sizes = example.sizes()), &[]);
    scene.lesson_board = verified(example.setting, scene.lesson_board);
    steps.push(scene.into());
    steps
}

fn within_a_run(example: &Example) -> ProofStep {
    let runs = &example.case.runs;
    let Some(run) = runs.iter().position(|run| !run.is_single()).filter(|_| example.names_runs())
    else {
        return example.scene(message!("proof-within"), &[]).into();
    };
    let mut scene = example.scene(message!("proof-within"), &[run]);
    let step = runs[run].values(LineKind::Sum).step;
    let direction = if step > 0 { "up" } else { "down" };
    scene.caption.push(message!("proof-step", run = name(run), direction, step = step.abs()));
    let numbers = example.listed(&[run], LineKind::Sum);
    ProofStep::from(scene)
        .asking("step")
        .lighting(LineKind::Sum as usize, &[run])
        .on_this_board(numbers)
}

/// A `Line` is a statement that keeps some runs apart.
struct Line {
    text: Vec<Message>,
    runs: Vec<usize>,
    /// The argument that a pupil fills in.
    key_value: Option<&'static str>,
    /// The divisor whose remainders the picture shows.
    divisor: Option<i64>,
}

/// A `Comparison` is the part of the proof that is about one of y, x + y and x − y.
struct Comparison<'a> {
    example: &'a Example<'a>,
    measure: LineKind,
    reasons: Vec<&'a Apart>,
}

impl Comparison<'_> {
    fn steps(&self) -> Vec<ProofStep> {
        let mut lines = match self.reasons[..] {
            [] => Vec::new(),
            _ if self.example.names_runs() => self.lines(),
            _ => vec![self.summary()],
        };
        let about = message!("proof-about", measure = selector(self.measure));
        lines.iter_mut().take(1).for_each(|first| first.text.insert(0, about.clone()));
        let last = lines.len().saturating_sub(1);
        let step = |(index, Line { text, runs, key_value, divisor }): (usize, Line)| {
            let scene = self.example.scene(about.clone(), &runs);
            let mut scene = Scene { caption: text, ..scene };
            scene.panels.extend(number_lines(self.example, &runs, self.measure, divisor));
            if index == last {
                scene = scene.finding(true, message!("proof-no-repeat", measure = self.formula()));
            }
            let numbers = self.example.listed(&runs, self.measure).filter(|_| !runs.is_empty());
            let step = ProofStep::from(scene).lighting(self.measure as usize, &runs);
            let step = key_value.into_iter().fold(step.on_this_board(numbers), ProofStep::asking);
            // A line without a divisor asks for the end of a run, which the table shows.
            if divisor.is_none() { step.hidden_in_table() } else { step }
        };
        lines.into_iter().enumerate().map(step).collect()
    }

    fn formula(&self) -> Argument {
        Argument::Formula(self.measure.formula().into())
    }

    /// Returns lines that between them keep every two runs apart.
    fn lines(&self) -> Vec<Line> {
        let (mut lines, mut open) = (Vec::new(), self.reasons.clone());
        let mut groups = vec![(0..self.example.case.runs.len()).collect::<Vec<_>>()];
        if let Some(divisor) = self.commonest_divisor() {
            let by_remainder = self.by_remainder(divisor);
            lines.push(self.remainders(divisor, &by_remainder));
            groups = by_remainder.into_values().collect();
            let group_of = |run| groups.iter().position(|group| group.contains(&run));
            open.retain(|apart| match apart.runs.map(group_of) {
                [Some(one), Some(other)] => one == other,
                _ => true,
            });
        }
        let has_remainders = !lines.is_empty();
        for group in groups.into_iter().filter(|group| group.len() > 1) {
            let is_inside = |apart: &&Apart| apart.runs.iter().all(|run| group.contains(run));
            if open.iter().copied().filter(is_inside).all(|apart| apart.reason == Reason::Ranges) {
                open.retain(|apart| !is_inside(apart));
                let mut line = self.ranges(group);
                if has_remainders {
                    line.text.insert(0, message!("proof-same-remainder", runs = names(&line.runs)));
                }
                lines.push(line);
            }
        }
        lines.extend(open.into_iter().map(|apart| self.pair(apart)));
        lines
    }

    /// Returns the divisor that keeps the most pairs of runs apart.
    fn commonest_divisor(&self) -> Option<i64> {
        let divisors = self.reasons.iter().filter_map(|apart| match apart.reason {
            Reason::Remainders(divisor) => Some(divisor),
            _ => None,
        });
        divisors.clone().max_by_key(|&own| divisors.clone().filter(|&other| other == own).count())
    }

    /// Groups the runs that keep to one remainder on division by `divisor`, by that remainder.
    fn by_remainder(&self, divisor: i64) -> BTreeMap<i64, Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (index, run) in self.example.case.runs.iter().enumerate() {
            let values = run.values(self.measure);
            if let (0, Ok(remainder)) = (values.step % divisor, values.first.remainder(divisor)) {
                groups.entry(remainder).or_default().push(index);
            }
        }
        groups
    }

    fn remainders(&self, divisor: i64, groups: &BTreeMap<i64, Vec<usize>>) -> Line {
        let is_parity = (self.measure, divisor) == (LineKind::Y, 2);
        let mut groups: Vec<_> = groups.iter().collect();
        groups.sort_by_key(|(_, runs)| runs.first());
        let sentence = |&(&remainder, runs): &(&i64, &Vec<usize>)| {
            let (count, runs) = (runs.len(), names(runs));
            match (is_parity, remainder) {
                (true, 0) => message!("proof-even-rows", count, runs),
                (true, _) => message!("proof-odd-rows", count, runs),
                (false, _) => message!("proof-leaves", count, runs, remainder),
            }
        };
        let mut text: Vec<_> = groups.iter().map(sentence).collect();
        if !is_parity {
            text.insert(0, message!("proof-divide", measure = self.formula(), divisor));
            text.push(message!("proof-remainders-differ"));
        }
        let mut runs: Vec<_> = groups.into_iter().flat_map(|(_, runs)| runs.clone()).collect();
        runs.sort_unstable();
        Line { text, runs, key_value: (!is_parity).then_some("remainder"), divisor: Some(divisor) }
    }

    /// Returns the line that puts some runs in order, each wholly below the next.
    fn ranges(&self, runs: Vec<usize>) -> Line {
        let range = |run: usize| self.example.case.runs[run].range(self.measure);
        let mut ordered = runs.clone();
        ordered.sort_by_key(|&run| range(run));
        let below = |pair: &[usize]| {
            let (lower, higher) = (name(pair[0]), name(pair[1]));
            message!(
                "proof-below",
                lower,
                high = range(pair[0])[1],
                higher,
                low = range(pair[1])[0]
            )
        };
        let mut text: Vec<_> = ordered.windows(2).map(below).collect();
        text.push(message!("proof-never-meet"));
        Line { text, runs, key_value: Some("high"), divisor: None }
    }

    fn pair(&self, &Apart { runs, reason, .. }: &Apart) -> Line {
        match reason {
            Reason::Ranges => self.ranges(runs.into()),
            Reason::Remainders(divisor) => {
                let mut groups = self.by_remainder(divisor);
                groups.values_mut().for_each(|group| group.retain(|run| runs.contains(run)));
                groups.retain(|_, group| !group.is_empty());
                self.remainders(divisor, &groups)
            }
            Reason::StopsShort(meeting) => {
                let [one, other] =
                    runs.map(|run| (self.example.case.runs[run].range(self.measure)[1], run));
                let (high, run) = one.min(other);
                let text = message!(
                    "proof-stops-short",
                    runs = names(&runs),
                    meeting,
                    run = name(run),
                    high
                );
                Line { text: vec![text], runs: runs.into(), key_value: Some("high"), divisor: None }
            }
        }
    }

    /// Returns the line that counts the reasons, for a case with too many runs to name.
    fn summary(&self) -> Line {
        let count = |test: fn(Reason) -> bool| {
            grouped(self.reasons.iter().filter(|apart| test(apart.reason)).count() as i64)
        };
        let text = message!(
            "proof-summary",
            pairs = count(|_| true),
            ranges = count(|reason| reason == Reason::Ranges),
            remainders = count(|reason| matches!(reason, Reason::Remainders(_))),
            short = count(|reason| matches!(reason, Reason::StopsShort(_))),
        );
        Line { text: vec![text], runs: Vec::new(), key_value: None, divisor: None }
    }
}

/// Returns the circled numbers of some runs.
fn names(runs: &[usize]) -> String {
    runs.iter().map(|&run| name(run)).collect::<Vec<_>>().join("\u{a0}")
}

/// Returns the key by which a sentence selects its wording for a measure.
pub(super) const fn selector(measure: LineKind) -> &'static str {
    match measure {
        LineKind::X | LineKind::Y => "rows",
        LineKind::Sum => "sums",
        LineKind::Difference => "differences",
    }
}
