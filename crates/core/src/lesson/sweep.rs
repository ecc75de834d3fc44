//! A method run on every size, and the strip of results folded until its failures line up.

use std::ops::RangeInclusive;

use super::conjecture::fold_stepper;
use super::ids;
use super::strip::Strip;
use super::{Control, LessonBoard, LessonCommand, Link, Panel, Scene, Scope, Setting, listed};
use crate::method::{AUTO, MethodCall};
use crate::survey::Outcome;
use crate::text::{Message, id, message};

/// The narrowest, the first and the widest fold.
pub(super) const FOLDS: [i32; 3] = [3, 10, 12];

/// What a puzzle supplies to the lessons that try a method at every size.
pub struct Sweep {
    pub sizes: RangeInclusive<i32>,
    /// What a method makes, with its faults marked. It is empty where the method makes nothing.
    pub board: fn(MethodCall, i32) -> LessonBoard,
    /// The step of the replay at which a board that fails first shows it.
    pub first_fault: fn(MethodCall, i32) -> usize,
    /// Whether the puzzle has the lesson `cover`.
    pub keeps_rules: bool,
}

impl Sweep {
    pub const fn scope(&self) -> Scope {
        Scope::Sweep(*self.sizes.start(), *self.sizes.end())
    }

    pub fn scenes(&self, setting: &Setting) -> Vec<Scene> {
        let strip = self.strip(setting, setting.call());
        let period = (FOLDS[0]..=FOLDS[2]).find(|&width| strip.repeats_every(width));
        let free = self.free_scene(setting, &strip);
        // The pattern of her own rule is hers to find, and may not last beyond these sizes.
        match period {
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

    pub(super) fn strip(&self, setting: &Setting, method: MethodCall) -> Strip {
        Strip::of(setting.topic, method, self.sizes.clone())
    }

    pub(super) fn scene(&self, setting: &Setting, caption: Message) -> Scene {
        Scene::new((self.board)(setting.call(), setting.n), caption)
    }

    pub(super) fn watch_fault(&self, setting: &Setting, n: i32) -> LessonCommand {
        let step = (self.first_fault)(setting.call(), n);
        LessonCommand::Watch { method: setting.method_id(), n, step }
    }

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
        let (first, last) = (*self.sizes.start(), *self.sizes.end());
        let caption = message!(caption, method = setting.method_name(), first, last);
        let mut scene = self.scene(setting, caption).control(stepper);
        scene = match (result.outcome, result.cause.clone()) {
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
        let onwards = [
            Some((id!("lesson-conjecture"), ids::CONJECTURE)),
            (self.keeps_rules && setting.is_own_method())
                .then_some((id!("lesson-cover"), ids::COVER)),
        ];
        scene.controls.extend(onwards.into_iter().flatten().map(|(label, lesson)| {
            let command = LessonCommand::Open { lesson, method: setting.method_id(), n };
            Control::Button(Link { label: Message::new(label), command })
        }));
        scene.panel(panel(setting, strip, ids::SWEEP, width))
    }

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

    /// Every size with a method that works on it, which is the swept one wherever that does.
    fn repair(&self, setting: &Setting, strip: &Strip, period: i32) -> Scene {
        let (n, swept) = (setting.n, setting.method_id());
        let is_needed = strip.at(n) != Outcome::Works;
        let own = Setting { method: if is_needed { AUTO } else { swept }, ..setting.clone() };
        let mut later_first = (n..=*self.sizes.end()).chain(*self.sizes.start()..n);
        let failing = later_first.find(|&size| strip.at(size) == Outcome::Fails).unwrap_or(n);
        let caption = if is_needed { id!("sweep-repair") } else { id!("sweep-no-repair") };
        let repaired = self.strip(setting, AUTO.into());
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

/// The reader's method, with tiles that open `lesson` at their size.
pub(super) fn panel(setting: &Setting, strip: &Strip, lesson: &'static str, width: i32) -> Panel {
    let open = |n| LessonCommand::Open { lesson, method: setting.method_id(), n };
    strip.panel(setting.method_title(), [width, setting.n], &open)
}
