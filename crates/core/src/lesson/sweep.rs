//! The sweep lesson, which runs a method at every size in a range.
//!
//! The results are a strip of tiles. The pupil "folds" the strip, which means choosing the width of
//! its rows, until the failures line up in columns and so reveal their period.

use std::ops::RangeInclusive;

use super::conjecture::fold_stepper;
use super::ids;
use super::strip::Strip;
use super::{LessonBoard, LessonCommand, Panel, Scene, Scope, Setting, listed};
use crate::method::{AUTO, MethodCall};
use crate::survey::{Outcome, Surface, Trial};
use crate::text::{Message, id, message};

/// The smallest, the default and the largest width of the rows of tiles.
pub(super) const FOLDS: [i32; 3] = [3, 10, 60];
/// The longest period that is pointed out in the failures of a built-in method.
const LONGEST_SHOWN_PERIOD: i32 = 12;
/// The number of rows that a wide fold is given, as far as the puzzle has sizes for them.
const LEAST_ROWS: i32 = 4;

/// A `Sweep` holds what a puzzle supplies to the lessons that try a method at every size.
pub struct Sweep {
    /// The sizes that always get a tile.
    pub sizes: RangeInclusive<i32>,
    /// The largest size that gets a tile when the rows are wide.
    pub largest: i32,
    /// The size up to which a conjecture is tested before the pupil asks for more.
    pub surveyed_up_to: i32,
    /// The number of sizes that are tested between two reports of progress.
    pub survey_batch: i32,
    /// The function that gives a method's board at a size, with its faults marked. The board is
    /// empty where the method makes nothing.
    pub board: fn(Trial, i32) -> LessonBoard,
    /// The function that gives the step of the replay at which a failing board first shows a fault.
    pub first_fault: fn(MethodCall, i32) -> usize,
}

impl Sweep {
    /// Returns the scope of a lesson that uses this sweep.
    pub const fn scope(&self) -> Scope {
        Scope::Sweep(*self.sizes.start(), self.largest)
    }

    /// Returns the scenes of the sweep lesson. The first lets the pupil fold the strip. If a
    /// built-in method fails periodically, two more scenes show the period and repair the failures.
    pub fn scenes(&self, setting: &Setting) -> Vec<Scene> {
        let strip = self.strip(setting, setting.call(), fold_stepper(setting).1);
        let period = (FOLDS[0]..=LONGEST_SHOWN_PERIOD).find(|&width| strip.repeats_every(width));
        let free = self.free_scene(setting, &strip);
        // The pattern of a pupil's own rule is left for the pupil to find, and may not last beyond
        // these sizes.
        // On the torus the failing sizes have no solution at all, so they cannot be repaired.
        match period.filter(|_| setting.surface() == Surface::Flat) {
            Some(period) if strip.count(Outcome::Fails) > 0 && !setting.is_own_method() => {
                vec![
                    free,
                    self.pattern(setting, &strip, period),
                    self.repair(setting, &strip, period),
                ]
            }
            _ => vec![free],
        }
    }

    /// Returns a method's results at enough sizes to show a pattern in rows of `width` tiles.
    pub(super) fn strip(&self, setting: &Setting, method: MethodCall, width: i32) -> Strip {
        let last = self.largest.min(LEAST_ROWS * width - 1).max(*self.sizes.end()).max(setting.n);
        Strip::of(setting.trial(method), *self.sizes.start()..=last)
    }

    /// Returns a scene with the current method's board at the current size.
    pub(super) fn scene(&self, setting: &Setting, caption: Message) -> Scene {
        Scene::new((self.board)(setting.trial(setting.call()), setting.n), caption)
    }

    /// Returns the command that opens the replay at size `n`, at the step where the first fault
    /// appears.
    pub(super) fn watch_fault(&self, setting: &Setting, n: i32) -> LessonCommand {
        let step = (self.first_fault)(setting.call(), n);
        LessonCommand::Watch { method: setting.method_id(), n, step }
    }

    /// Returns the scene in which the pupil chooses the width of the rows.
    fn free_scene(&self, setting: &Setting, strip: &Strip) -> Scene {
        let (n, result) = (setting.n, strip.result(setting.n));
        let (stepper, width) = fold_stepper(setting);
        let [works, fails] = [Outcome::Works, Outcome::Fails].map(|own| strip.count(own) > 0);
        let is_lined_up = works && fails && strip.lines_up(width);
        let caption = match (works, fails) {
            (true, true) => id!("sweep-intro"),
            (true, false) => id!("sweep-never-fails"),
            (false, _) if strip.count(Outcome::Unsettled) > 0 => id!("sweep-unsettled"),
            (false, _) => id!("sweep-never-works"),
        };
        let (first, last) = (*strip.sizes.start(), *strip.sizes.end());
        let caption = message!(caption, method = setting.method_name(), first, last);
        let mut scene = self.scene(setting, caption).control(stepper);
        scene = match (result.outcome, result.cause.clone()) {
            // A replay is judged on the flat board, and would not show this fault.
            (Outcome::Fails, _) if setting.surface() == Surface::Torus => {
                scene.finding(false, message!("sweep-fails", n, cause = result.cause()))
            }
            (Outcome::Fails, _) => {
                scene.finding(false, message!("sweep-fails", n, cause = result.cause())).offering(
                    message!("watch-clash", topic = setting.topic),
                    self.watch_fault(setting, n),
                )
            }
            (_, Some(cause)) => scene.noting(cause),
            _ if is_lined_up => scene.finding(true, message!("sweep-works", n)),
            _ if fails => scene.noting(message!("sweep-keep-folding")),
            _ => scene,
        };
        if is_lined_up {
            scene.caption = vec![message!("sweep-lined-up")];
        }
        if is_lined_up && scene.offers.is_empty() {
            let guess =
                LessonCommand::Open { lesson: ids::CONJECTURE, method: setting.method_id(), n };
            scene = scene.offering(message!("lesson-conjecture"), guess);
        }
        scene.panel(panel(setting, strip, ids::SWEEP, width))
    }

    /// Returns the scene that folds the strip at its period, and names the remainders that fail.
    fn pattern(&self, setting: &Setting, strip: &Strip, period: i32) -> Scene {
        let (n, method) = (setting.n, setting.method_id());
        let failing = (2 * period..3 * period).filter(|&size| strip.at(size) == Outcome::Fails);
        let remainders: Vec<_> = failing.map(|size| size % period).collect();
        let caption = message!("sweep-pattern", period, remainders = listed(&remainders));
        let scene = self.scene(setting, caption).panel(panel(setting, strip, ids::SWEEP, period));
        match (strip.at(n), strip.result(n).cause.clone()) {
            (Outcome::NoBoard | Outcome::Unsettled, Some(cause)) => scene.noting(cause),
            _ => scene
                .noting(message!("sweep-remainder", n, period, remainder = n % period))
                .offering(
                    message!("see-why"),
                    LessonCommand::Open { lesson: ids::PROOF, method, n },
                ),
        }
    }

    /// Returns the scene in which every size has a method that works. The board comes from the
    /// swept method if that works at the current size, and otherwise from the automatic choice.
    fn repair(&self, setting: &Setting, strip: &Strip, period: i32) -> Scene {
        let (n, swept) = (setting.n, setting.method_id());
        let is_needed = strip.at(n) != Outcome::Works;
        let own = Setting { method: if is_needed { AUTO } else { swept }, ..setting.clone() };
        let mut later_first = (n..=*strip.sizes.end()).chain(*self.sizes.start()..n);
        let failing = later_first.find(|&size| strip.at(size) == Outcome::Fails).unwrap_or(n);
        let caption = if is_needed { id!("sweep-repair") } else { id!("sweep-no-repair") };
        let repaired = self.strip(setting, AUTO.into(), period);
        let open = |n| LessonCommand::Open { lesson: ids::SWEEP, method: swept, n };
        self.scene(&own, message!(caption, n, failing, method = own.method_name()))
            .panel(repaired.panel(id!("auto-name").into(), [period, n], &open))
            .finding(
                repaired.outcomes().all(|own| own == Outcome::Works),
                message!("sweep-repaired"),
            )
            .offering(
                message!("see-why"),
                LessonCommand::Open { lesson: ids::PROOF, method: own.method_id(), n },
            )
    }
}

/// Returns the panel of the current method's results, whose tiles open `lesson` at their size.
pub(super) fn panel(setting: &Setting, strip: &Strip, lesson: &'static str, width: i32) -> Panel {
    let open = |n| LessonCommand::Open { lesson, method: setting.method_id(), n };
    strip.panel(setting.method_title(), [width, setting.n], &open)
}
