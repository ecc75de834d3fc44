//! Writes the lines that show why a case fails: two queens attack, or a column gets no queen.

use zongheng_core::board::{Area, Mark, Tone};
use zongheng_core::lesson::{ProofStep, Scene};
use zongheng_core::survey::Surface;
use zongheng_core::text::{Argument, Message, message, with_minus};

use super::example::{Example, name};
use super::working::selector;
use crate::queens::lessons::torus::attack_marks;
use crate::queens::proof::{Attack, Gap, Term};
use crate::queens::{LineKind, Queen};

/// Returns the lines that find two queens, and show that they share a row or a diagonal.
pub(super) fn attack(example: &Example, attack: &Attack) -> Vec<ProofStep> {
    let (n, measure) = (example.setting.n, attack.measure);
    let real =
        example.k.map(|k| attack.queens.map(|[x, y]| Queen::new(x.at(k) as i32, y.at(k) as i32)));
    let runs = attack.runs.filter(|_| example.names_runs());
    // Returns a scene that rings the first `count` of the two queens.
    let pointing = |caption: Message, count: usize| {
        let mut scene = example.scene(caption, &[]);
        let spots = real.iter().flat_map(|both| &both[..count]).map(|queen| queen.spot(n));
        scene.lesson_board.marks.extend(spots.map(|at| Mark::Ring { at, tone: Tone::Focus }));
        scene
    };
    let lit = |scene: Scene, measure: LineKind, runs: Option<&[usize]>| match runs {
        Some(runs) => ProofStep::from(scene).lighting(measure as usize, runs),
        None => scene.into(),
    };
    let take = |index: usize| {
        let [x, y] = attack.queens[index];
        let caption = match runs {
            Some(runs) => {
                let line = Argument::Formula(example.case.runs[runs[index]].equation());
                let is_single = example.case.runs[runs[index]].is_single();
                let kind = if is_single { "single" } else { "line" };
                message!("proof-take-on-run", kind, x, run = name(runs[index]), line, y)
            }
            None => message!("proof-take", x, y),
        };
        let numbers = real.map(|both| message!("proof-numbers", numbers = both[index]));
        let own_run = runs.as_ref().map(|runs| &runs[index..=index]);
        lit(pointing(caption, index + 1), LineKind::Y, own_run).asking("y").on_this_board(numbers)
    };
    let linked = |caption: Message| {
        let mut scene = example.scene(caption, &[]);
        scene.lesson_board.marks.extend(real.into_iter().flat_map(|mut both| {
            both.sort_unstable();
            attack_marks(both, measure, n)
        }));
        scene
    };
    let shared = message!("proof-shared", measure = selector(measure), value = attack.value);
    let numbers =
        real.map(|both| message!("proof-numbers", numbers = working(both, measure, example)));
    let [one, other] = attack.queens.map(|[x, y]| Argument::Formula(format!("({x}, {y})")));
    let verdict = message!("proof-case-fails", one, other, sizes = example.sizes());
    let shared = lit(linked(shared), measure, runs.as_ref().map(|runs| &runs[..]));
    let mut verdict = linked(verdict);
    if real.is_some() {
        verdict = verdict.finding(false, message!("proof-attack-here", n));
    }
    vec![take(0), take(1), shared.asking("value").on_this_board(numbers), verdict.into()]
}

/// Writes out the value that two queens share, such as `2 + 4 = 5 + 1 = 6`.
fn working([one, other]: [Queen; 2], measure: LineKind, example: &Example) -> Argument {
    let (value, n) = (measure.line_through(one).value(), example.setting.n);
    let both = |sign| {
        let [one, other] = [one, other].map(|Queen { x, y }| format!("{x} {sign} {y}"));
        match example.setting.surface() {
            Surface::Flat => format!("{one} = {other} = {}", with_minus(value)),
            Surface::Torus => {
                format!("({one}) mod {n} = ({other}) mod {n} = {}", value.rem_euclid(n))
            }
        }
    };
    Argument::Formula(match measure {
        LineKind::X | LineKind::Y => format!("y = {value}"),
        LineKind::Sum => both('+'),
        LineKind::Difference => both('−'),
    })
}

/// Returns the lines that point at a column to which the rule gives no row.
pub(super) fn no_board(example: &Example, x: Term, gap: Gap) -> Vec<ProofStep> {
    let n = example.setting.n;
    let caption = match gap {
        Gap::NoPiece => message!("proof-no-piece", x),
        Gap::NotWhole => message!("proof-not-whole", x),
        Gap::Arithmetic(error) => message!("proof-no-value", x, cause = error.name()),
    };
    let column = example.k.map(|k| Queen::new(x.at(k) as i32, 1));
    let scene = |caption| {
        let mut scene = example.scene(caption, &[]);
        let area = column.map(|foot| Area::board(n).column_through(foot.spot(n)));
        scene.lesson_board.marks.extend(area.map(|area| Mark::shade(area, Tone::Fault)));
        ProofStep::from(scene)
    };
    let numbers = column.map(|foot| {
        message!("proof-numbers", numbers = Argument::Formula(format!("x = {}", foot.x)))
    });
    vec![
        scene(caption).on_this_board(numbers),
        scene(message!("proof-no-board", sizes = example.sizes())),
    ]
}
