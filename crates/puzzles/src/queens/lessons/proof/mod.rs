//! The lesson that writes the prover's argument on the blackboard.
//!
//! `tabs` chooses the cases that the reader can open, and the one on show. `example` holds that case
//! together with the real board. The lines come from `working` or `failing`, or from `common_factor`
//! where one argument settles all the working sizes of a straight line.

mod common_factor;
mod example;
mod failing;
mod number_lines;
mod tabs;
#[cfg(test)]
mod tests;
mod working;

use zongheng_core::lesson::{
    Check, LessonBoard, LessonCommand, ProofSheet, ProofStep, Scene, Setting, Variables, ids,
    unproved,
};
use zongheng_core::survey::Surface;
use zongheng_core::text::{grouped, message};
use zongheng_core::theorem::{Theorem, Unproved, in_a_list};

use super::search::search_proof;
use super::sweep::{SWEEP, board};
use crate::queens::proof::{Case, Claim, Verdict};
use example::Example;
use tabs::{Argument, Tabs};

/// Returns the scenes of the proof for the chosen method, or a scene that says why there is none.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let plain_board = || board(setting.trial(setting.call()), setting.n);
    let scenes = match setting.proof_of(setting.chosen_call()) {
        None => Some(vec![waiting(setting, Scene::new(plain_board(), message!("proof-working")))]),
        Some(Ok(theorem)) => proved(setting, &theorem),
        Some(Err(Unproved::NoFormula)) => search_proof(setting),
        Some(Err(reason)) => {
            let mut scenes = unproved(setting, plain_board());
            let caption =
                [message!("proof-not-proved"), reason.message(), message!("proof-may-work")];
            scenes.iter_mut().for_each(|scene| scene.caption = caption.to_vec());
            Some(scenes)
        }
    };
    scenes.unwrap_or_default()
}

/// Adds the button that stops the worker's proof, or that starts it again.
fn waiting(setting: &Setting, mut scene: Scene) -> Scene {
    if setting.has_stopped_proving() {
        scene.caption = vec![message!("proof-stopped")];
        scene.offering(message!("proof-start"), setting.choose("stopped", &[]))
    } else {
        scene.offering(message!("proof-stop"), setting.choose("stopped", &[1]))
    }
}

fn proved(setting: &Setting, theorem: &Theorem) -> Option<Vec<Scene>> {
    let tabs = Tabs::new(setting, theorem);
    let mut sheet =
        ProofSheet { tabs: tabs.list(), tabs_note: tabs.note(), ..ProofSheet::default() };
    let (mut steps, stepper) = match tabs.chosen()? {
        Argument::CommonFactor(line) => {
            sheet.variables = Variables::new('n', setting.n);
            (common_factor::steps(setting, line), None)
        }
        Argument::Case(outline) => {
            let case = Case::of(&Claim::of(setting.trial(setting.chosen_call()))?, outline.class)?;
            let example = Example::new(setting, &case);
            (sheet.table, sheet.variables) = (example.table(), example.variables());
            let mut steps = vec![example.introduction()];
            steps.extend(match &case.verdict {
                Verdict::Works(reasons) => working::steps(&example, reasons),
                Verdict::Attack(attack) => failing::attack(&example, attack),
                Verdict::NoBoard(x, gap) => failing::no_board(&example, *x, *gap),
            });
            (steps, tabs.k_stepper(outline))
        }
    };
    steps.push(conclusion(setting, theorem));
    if setting.surface() == Surface::Torus {
        let notes = sheet.tabs_note.take().into_iter();
        sheet.tabs_note =
            Some(notes.fold(message!("proof-on-torus"), |one, other| {
                message!("two-sentences", one, other)
            }));
    }
    let mut scenes = sheet.scenes(setting, steps);
    scenes.iter_mut().for_each(|scene| scene.controls.extend(stepper.clone()));
    Some(scenes)
}

/// Returns a board that shows the verifier's verdict. That verdict is about the flat board, so a
/// board on the torus keeps the marks that it has.
fn verified(setting: &Setting, board: LessonBoard) -> LessonBoard {
    let is_judged = setting.surface() == Surface::Flat && !board.pieces.is_empty();
    board.checked(if is_judged { Check::Full } else { Check::None })
}

/// Returns the last line, which puts all the cases together, and judges the pupil's conjecture.
fn conclusion(setting: &Setting, theorem: &Theorem) -> ProofStep {
    let (method, n, first) = (setting.method, setting.n, *SWEEP.sizes.start());
    let lesson_board = board(setting.trial(setting.call()), n);
    let mut scene = Scene::new(verified(setting, lesson_board), message!("proof-all-cases"));
    let mut small: Vec<_> =
        theorem.cases.iter().flat_map(|case| case.class.sizes_below(case.first_size)).collect();
    let is_in_a_case = |size| {
        theorem.cases.iter().any(|case| case.class.contains(size) && size >= case.first_size)
    };
    small.retain(|&size| size >= 1 && !is_in_a_case(size));
    small.sort_unstable();
    small.dedup();
    scene.caption.extend(match small[..] {
        [] => None,
        [.., last] if small.len() > 12 => Some(message!(
            "proof-small-many",
            count = grouped(small.len() as i64),
            last = grouped(last)
        )),
        _ => Some(message!("proof-small", count = small.len(), sizes = in_a_list(&small))),
    });
    scene.caption.extend(theorem.sizes.statement());
    if let Some(conjecture) = setting.conjecture_about(setting.chosen_call()) {
        let (is_right, verdict) = conjecture.verdict(&theorem.sizes, first);
        scene = scene.finding(is_right, verdict);
    }
    let open = |lesson| LessonCommand::Open { lesson, method, n };
    match setting.is_own_method() {
        true => scene.offering(message!("lesson-cover"), open(ids::COVER)).into(),
        false => scene.offering(message!("try-every-size"), open(ids::SWEEP)).into(),
    }
}
