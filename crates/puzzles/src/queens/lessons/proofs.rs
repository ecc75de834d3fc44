//! The proofs for the line, mirror and corner methods. Each proof splits the queens into straight
//! runs, and shows either that the runs share no diagonal or exactly where the argument breaks.

use zongheng_core::board::{Area, Face, Mark, Piece, Tone};
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{Check, LessonCommand, Scene, Setting, listed};
use zongheng_core::text::{Argument, message};

use super::number_lines::{Guide, number_lines};
use super::runs::Runs;
use crate::queens::{LineKind, Queen, construct};
use LineKind::{Difference, Sum};

const ZERO: &[Guide] = &[Guide::Fence(0, 0)];

fn queens_of(method: &str, n: i32) -> Option<Vec<Queen>> {
    Some(construct(method, n.unsigned_abs()).ok()?.queens().collect())
}

/// Adds a finding to the scene that says whether any value of `measure` repeats among the runs.
fn judged(scene: Scene, runs: &Runs, measure: LineKind) -> Scene {
    let formula = Argument::Formula(measure.formula().into());
    match runs.shared(measure).first() {
        Some(&value) => scene.finding(false, message!("proof-repeats", measure = formula, value)),
        None => scene.finding(true, message!("proof-no-repeat", measure = formula)),
    }
}

/// Adds a finding that lists the sizes at which the method works, as remainders on division by 6.
fn conclusion(setting: &Setting, scene: Scene) -> Scene {
    let (method, n) = (setting.method_id(), setting.n);
    let works =
        |size: i32| construct(method, size.unsigned_abs()).is_ok_and(|queens| queens.is_solution());
    let remainders: Vec<_> = (0..6).filter(|remainder| works(6 + remainder)).collect();
    scene
        .finding(
            works(n),
            message!("proof-sizes", remainders = listed(&remainders), n, remainder = n % 6),
        )
        .offering(message!("try-every-size"), LessonCommand::Open { lesson: ids::SWEEP, method, n })
}

/// Returns the proof for the `double` and `odd-line` methods.
pub(super) fn line_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let n = setting.n;
    let runs = Runs::new(n, &queens_of(setting.method, n)?, 2, 0);
    let (first, second) = (runs.first(0)?, runs.first(1)?);
    let ([low, high], [next_low, next_high]) = (runs.span(0, Difference), runs.span(1, Difference));
    let [one, other] = [0, 1].map(|run| runs.remainder(run, Sum));
    // The drop is how far the second run lies below the line of the first run.
    let drop = first.y + 2 * (second.x - first.x) - second.y;
    let by_sums = |caption, guides| {
        Scene::new(runs.lesson_board(Some(Sum)), caption)
            .panel(number_lines(&runs, Sum, true, guides))
    };
    let wrap = [Guide::Wrap(second.x + second.y + drop, second.x + second.y)];
    let parity = if first.y % 2 == 0 { "even" } else { "odd" };
    let differences = Scene::new(
        runs.lesson_board(None),
        message!("line-proof-differences", low, high, next_low, next_high),
    );
    let is_multiple = if drop % 3 == 0 { "yes" } else { "no" };
    Some(vec![
        Scene::new(
            runs.lesson_board(None).checked(Check::Full),
            message!("line-proof-rows", parity),
        )
        .noting(message!("proof-diagonals-left")),
        judged(differences.panel(number_lines(&runs, Difference, false, &[])), &runs, Difference),
        by_sums(message!("line-proof-sums"), &[]).noting(message!(
            "line-proof-remainders",
            one,
            other
        )),
        judged(by_sums(message!("line-proof-drop", drop, is_multiple), &wrap), &runs, Sum),
        conclusion(setting, by_sums(message!("line-proof-any-size", parity), &wrap)),
    ])
}

/// Returns the proof for the `mirror` method.
pub(super) fn mirror_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let n = setting.n;
    let runs = Runs::new(n, &queens_of(setting.method, n)?, -2, n / 2);
    let has_wrapped = runs.len() == 4;
    let parity = if runs.first(0)?.y % 2 == 0 { "even" } else { "odd" };
    let (low, high) = (n / 2 + 2, 3 * n / 2);
    let fences = [Guide::Fence(low, 1), Guide::Fence(n, 0), Guide::Fence(high, -1)];
    let remainders: Vec<_> = (0..runs.len()).map(|run| runs.remainder(run, Difference)).collect();
    let by_sums = |caption, fences| {
        Scene::new(runs.lesson_board(None), caption).panel(number_lines(&runs, Sum, false, fences))
    };
    let by_differences = |caption, fences| {
        Scene::new(runs.lesson_board(Some(Difference)), caption)
            .panel(number_lines(&runs, Difference, true, fences))
    };
    let apart = match (remainders[0] == remainders[1], has_wrapped) {
        (true, _) => message!("mirror-proof-same", n),
        (false, true) => message!("mirror-proof-signs"),
        (false, false) => message!("mirror-proof-differ"),
    };
    let mut scenes = vec![
        Scene::new(
            runs.lesson_board(None).checked(Check::Full),
            message!("mirror-proof-rows", runs = runs.len(), parity),
        )
        .noting(message!("proof-diagonals-left")),
        judged(by_sums(message!("mirror-proof-sums"), &[]), &runs, Sum),
    ];
    if has_wrapped && runs.shared(Sum).is_empty() {
        scenes.push(
            by_sums(message!("mirror-proof-bands"), &fences)
                .finding(true, message!("mirror-proof-fences", n)),
        );
    }
    scenes.extend([
        by_differences(message!("mirror-proof-differences"), &[])
            .noting(message!("mirror-proof-remainders", remainders = listed(&remainders))),
        judged(by_differences(apart, ZERO), &runs, Difference),
        conclusion(
            setting,
            by_differences(message!("mirror-proof-any-size", runs = runs.len()), ZERO),
        ),
    ]);
    Some(scenes)
}

/// Returns the proof for the `corner` and `corner-low` methods.
pub(super) fn corner_proof(setting: &Setting) -> Option<Vec<Scene>> {
    let (n, side) = (setting.n, setting.n - 1);
    let mut queens = queens_of(setting.method, n)?;
    let is_low = queens[0] == Queen::new(1, 1);
    let last = if is_low { queens.remove(0) } else { queens.pop()? };
    let runs = Runs::new(n, &queens, -2, side / 2 + i32::from(is_low));
    let smaller = Area::square(Queen::new(queens[0].x, queens[0].x + side - 1).spot(n), side);
    let diagonal = Mark::Line {
        from: Queen::new(1, 1).spot(n),
        to: Queen::new(n, n).spot(n),
        tone: Tone::Plain,
    };
    let free = runs.lesson_board(Some(Difference)).marked(vec![diagonal]);
    let mut whole = free.checked(Check::Full);
    whole.pieces.push(Piece { at: last.spot(n), face: Face::QUEEN, tone: Tone::Plain });

    let is_sound = [Sum, Difference].iter().all(|&measure| runs.shared(measure).is_empty());
    let inner = runs.lesson_board(None).marked(vec![Mark::Blocks { area: smaller, side }]);
    let on_diagonal = queens.iter().filter(|queen| queen.x == queen.y).count();
    let mut scenes = vec![
        Scene::new(inner, message!("corner-proof-smaller", side))
            .finding(
                is_sound,
                message!("corner-proof-inner", side, works = if is_sound { "yes" } else { "no" }),
            )
            .offering(
                message!("see-why"),
                LessonCommand::Open { lesson: ids::PROOF, method: "mirror", n: side },
            ),
        Scene::new(free, message!("corner-proof-free"))
            .panel(number_lines(&runs, Difference, true, ZERO))
            .finding(on_diagonal == 0, message!("corner-proof-on-diagonal", count = on_diagonal)),
        Scene::new(
            whole.clone(),
            message!("corner-proof-last", queen = last, sum = last.x + last.y),
        ),
        conclusion(setting, Scene::new(whole, message!("corner-proof-any-size"))),
    ];
    // A corner cannot mend a smaller board that fails.
    if !is_sound {
        scenes.drain(1..3);
    }
    Some(scenes)
}
