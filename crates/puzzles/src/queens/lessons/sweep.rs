//! A method run on every size, and the strip of results folded until its failures line up.

use std::cell::RefCell;

use zongheng_core::board::Tone;
use zongheng_core::lesson::{Figure, LessonCommand, Link, Panel, Scene, Setting, Tile, listed};
use zongheng_core::method::AUTO;
use zongheng_core::text::{Argument, id, message};
use zongheng_core::trace::Player;

use super::queens_figure;
use crate::queens::{Queen, clashes, construct};

pub(super) const FIRST_SWEPT: i32 = 4;
pub(super) const LAST_SWEPT: i32 = 60;
/// The narrowest, the first and the widest fold.
const FOLDS: [i32; 3] = [3, 10, 12];

#[derive(Clone, Copy, PartialEq, Eq)]
enum SizeResult {
    Works,
    Fails,
    /// The method does not run on the size, or gives up.
    Absent,
}

struct Strip {
    method: &'static str,
    outcomes: Vec<SizeResult>,
}

pub(super) fn sweep(setting: &Setting) -> Vec<Scene> {
    let (n, method, name) = (setting.n, setting.method_id(), setting.method_name());
    let strip = Strip::of(method);
    let (stepper, width) = setting.stepper("fold", id!("fold-width"), FOLDS);
    let period = (FOLDS[0]..=FOLDS[2]).find(|&width| strip.repeats_every(width));
    let fails = strip.outcomes.contains(&SizeResult::Fails);

    let caption = if fails { id!("sweep-intro") } else { id!("sweep-never-fails") };
    let caption = message!(caption, method = name, first = FIRST_SWEPT, last = LAST_SWEPT);
    let mut free =
        Scene::new(board(method, n), caption).control(stepper).panel(strip.panel(width, n));
    let no_result = construct(method, n.unsigned_abs()).err().map(|refusal| refusal.message());
    free = match (strip.at(n), no_result.clone()) {
        (_, Some(cause)) => free.noting(cause),
        _ if fails && strip.lines_up(width) => free.finding(true, message!("sweep-lined-up")),
        (SizeResult::Fails, _) => free.finding(false, message!("sweep-fails", n)),
        _ if fails => free.noting(message!("sweep-keep-folding")),
        _ => free,
    };
    // The size that the method does not take must not hide the news that the crosses line up.
    if no_result.is_some() && fails && strip.lines_up(width) {
        free.caption = vec![message!("sweep-lined-up")];
    }
    if let Some(step) = first_clash(setting, method) {
        free = free.offering(message!("watch-clash"), LessonCommand::Watch { method, n, step });
    }
    let (true, Some(period)) = (fails, period) else { return vec![free] };

    let failing = (2 * period..3 * period).filter(|&size| strip.at(size) == SizeResult::Fails);
    let remainders: Vec<_> = failing.map(|size| size % period).collect();
    let caption = message!("sweep-pattern", period, remainders = listed(&remainders));
    let pattern = Scene::new(board(method, n), caption).panel(strip.panel(period, n));
    let pattern = match no_result {
        Some(cause) => pattern.noting(cause),
        None => pattern
            .noting(message!("sweep-remainder", n, period, remainder = n % period))
            .offering(message!("see-why"), LessonCommand::Open { lesson: "proof", method, n }),
    };
    vec![free, pattern, repair(setting, &strip, period)]
}

/// Every size with a method that works on it, which is the swept one wherever that does.
fn repair(setting: &Setting, strip: &Strip, period: i32) -> Scene {
    let (n, is_needed) = (setting.n, strip.at(setting.n) != SizeResult::Works);
    let own = Setting { method: if is_needed { AUTO } else { strip.method }, ..setting.clone() };
    let mut later_first = (n..=LAST_SWEPT).chain(FIRST_SWEPT..n);
    let failing = later_first.find(|&size| strip.at(size) == SizeResult::Fails).unwrap_or(n);
    let caption = if is_needed { id!("sweep-repair") } else { id!("sweep-no-repair") };
    let repaired = Strip { method: strip.method, ..Strip::of(AUTO) };
    let all_work = repaired.outcomes.iter().all(|&outcome| outcome == SizeResult::Works);
    Scene::new(board(own.method, n), message!(caption, n, failing, method = own.method_name()))
        .panel(repaired.panel(period, n))
        .finding(all_work, message!("sweep-repaired"))
        .offering(
            message!("see-why"),
            LessonCommand::Open { lesson: "proof", method: own.method_id(), n },
        )
}

fn board(method: &str, n: i32) -> Figure {
    let placement = construct(method, n.unsigned_abs());
    queens_figure(
        n,
        &mut placement
            .iter()
            .flat_map(|all| all.queens())
            .map(|queen| (queen.spot(n), Tone::First)),
    )
}

/// The step of the replay at which two queens first attack each other.
fn first_clash(setting: &Setting, method: &str) -> Option<usize> {
    construct(method, setting.n.unsigned_abs())
        .ok()
        .filter(|placement| !placement.is_solution())?;
    let mut player = Player::new(setting.topic.methods().trace(method, setting.n).ok()?);
    (1..=player.trace().last_step()).find(|&step| {
        player.seek(step);
        let queens = player.frame().pieces().map(|(_, piece)| Queen::on(piece.at, setting.n));
        !clashes(setting.n, queens).is_empty()
    })
}

impl Strip {
    fn of(method: &'static str) -> Self {
        // A sweep of a method that searches is too slow to repeat at every fold.
        thread_local! {
            static KNOWN: RefCell<Vec<(&'static str, Vec<SizeResult>)>> = const { RefCell::new(Vec::new()) };
        }
        let outcome = |n: i32| match construct(method, n.unsigned_abs()) {
            Ok(placement) if placement.is_solution() => SizeResult::Works,
            Ok(_) => SizeResult::Fails,
            Err(_) => SizeResult::Absent,
        };
        KNOWN.with_borrow_mut(|known| {
            let place = known.iter().position(|&(own, _)| own == method).unwrap_or_else(|| {
                known.push((method, (FIRST_SWEPT..=LAST_SWEPT).map(outcome).collect()));
                known.len() - 1
            });
            Self { method, outcomes: known[place].1.clone() }
        })
    }

    fn at(&self, n: i32) -> SizeResult {
        self.outcomes[(n - FIRST_SWEPT) as usize]
    }

    /// Whether no column has both a tick and a cross.
    fn lines_up(&self, width: i32) -> bool {
        let column_has = |first: i32, outcome| {
            (first..=LAST_SWEPT).step_by(width as usize).any(|n| self.at(n) == outcome)
        };
        (FIRST_SWEPT..FIRST_SWEPT + width).all(|first| {
            !(column_has(first, SizeResult::Works) && column_has(first, SizeResult::Fails))
        })
    }

    fn repeats_every(&self, width: i32) -> bool {
        let fails = |n| self.at(n) == SizeResult::Fails;
        (FIRST_SWEPT + width..=LAST_SWEPT).all(|n| fails(n) == fails(n - width))
    }

    /// The first column holds the multiples of the width.
    fn panel(&self, width: i32, chosen: i32) -> Panel {
        let tile = |n: i32| {
            let (outcome, sign, tone) = match (n >= FIRST_SWEPT).then(|| self.at(n))? {
                SizeResult::Works => ("works", "✓", Tone::Third),
                SizeResult::Fails => ("fails", "✕", Tone::Fault),
                SizeResult::Absent => ("absent", "", Tone::Plain),
            };
            let link = Link {
                label: message!("sweep-tile", n, outcome),
                command: LessonCommand::Open { lesson: "sweep", method: self.method, n },
            };
            Some(Tile { number: n, sign, tone, is_chosen: n == chosen, link })
        };
        let title = message!(
            if self.outcomes.contains(&SizeResult::Absent) {
                id!("sweep-strip-with-gaps")
            } else {
                id!("sweep-strip")
            },
            sizes = Argument::Formula(format!("{FIRST_SWEPT}…{LAST_SWEPT}"))
        );
        Panel::Tiles(title, width, (FIRST_SWEPT / width * width..=LAST_SWEPT).map(tile).collect())
    }
}
