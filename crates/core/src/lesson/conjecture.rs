//! The lesson in which a pupil guesses for which remainders of n a method works, and the app
//! searches for a counterexample.

use super::ids;
use super::strip::{SizeResult, Strip};
use super::sweep::{FOLDS, panel};
use super::{Control, HUGE_LESSON, LessonCommand, Link, Panel, Scene, Setting, Sweep, Tile};
use crate::board::Tone;
use crate::survey::Outcome;
use crate::text::{Argument, Message, grouped, id, message};

/// The smallest, the default and the largest divisor. A line of slope 4 or 5 needs the divisor 30.
const DIVISORS: [i32; 3] = [2, 6, 30];
/// The size at which the search for a counterexample stops.
const LAST_TRIED: i32 = 2000;
/// The number of sizes that are tried between two reports of progress.
const BATCH: i32 = 100;

/// A `Conjecture` claims that a method works exactly when n leaves one of some remainders.
struct Conjecture {
    divisor: i32,
    remainders: Vec<i32>,
}

/// `Evidence` is what the sizes tried so far say about a conjecture. Each variant holds a size.
enum Evidence {
    Counterexample(i32),
    Unsettled(i32),
    HoldsUpTo(i32),
}

impl Conjecture {
    fn expects_to_work(&self, n: i32) -> bool {
        self.remainders.contains(&(n % self.divisor))
    }

    /// Returns the conjecture as a sentence.
    fn statement(&self) -> Message {
        let remainders: Vec<_> = self.remainders.iter().map(i32::to_string).collect();
        let (divisor, count) = (self.divisor, remainders.len());
        let (last, others) =
            remainders.split_last().map_or(("", &[][..]), |(last, others)| (last, others));
        message!("conjecture-statement", count, divisor, others = others.join(", "), last)
    }

    /// Tests the conjecture against the strip's sizes, and then against any further sizes in the
    /// notebook's survey.
    fn evidence(&self, setting: &Setting, strip: &Strip) -> Evidence {
        let survey = setting.notebook.survey.as_ref();
        let survey = survey.filter(|survey| survey.is_of(setting.topic, setting.call()));
        let further = survey.into_iter().flat_map(|survey| survey.outcomes.iter().copied());
        let mut last = 0;
        for (n, outcome) in (*strip.sizes.start()..).zip(strip.outcomes().chain(further)) {
            if outcome == Outcome::Unsettled {
                return Evidence::Unsettled(n);
            } else if (outcome == Outcome::Works) != self.expects_to_work(n) {
                return Evidence::Counterexample(n);
            }
            last = n;
        }
        Evidence::HoldsUpTo(last)
    }

    /// Returns the panel in which the pupil ticks remainders.
    fn tiles(&self, setting: &Setting) -> Panel {
        let tile = |remainder: i32| {
            let is_chosen = self.remainders.contains(&remainder);
            let command = LessonCommand::Choose(setting.choices.toggled("leaves", remainder), None);
            Some(Tile {
                number: remainder,
                sign: if is_chosen { "☑" } else { "☐" }.into(),
                tone: Tone::Own,
                is_chosen,
                link: Link { label: message!("conjecture-leaves", remainder), command },
            })
        };
        let title = message!("conjecture-tick", divisor = self.divisor);
        Panel::Tiles(title, self.columns(), (0..self.divisor).map(tile).collect())
    }

    /// Returns the width of the rows of tiles: one column for each remainder, unless that would be
    /// too wide.
    const fn columns(&self) -> i32 {
        let [_, usual, widest] = FOLDS;
        if self.divisor > widest { usual } else { self.divisor }
    }
}

/// Returns the control for the conjecture's divisor, and the divisor. It is the width to which the
/// pupil has folded the sweep, unless it was folded again after a remainder was ticked.
fn divisor_stepper(setting: &Setting) -> (Control, i32) {
    let name = if setting.choices.all("divisor").is_empty() { "fold" } else { "divisor" };
    setting.stepper(name, id!("conjecture-divisor"), DIVISORS)
}

/// Returns the control for the width of a sweep's rows, and the width. Using the control first
/// records the divisor of any conjecture, which would otherwise change along with the width.
pub(super) fn fold_stepper(setting: &Setting) -> (Control, i32) {
    let has_conjecture = !setting.choices.all("leaves").is_empty();
    let divisor = has_conjecture.then(|| divisor_stepper(setting).1);
    let choices = setting.choices.with("divisor", divisor.as_slice());
    Setting { choices, ..setting.clone() }.stepper("fold", id!("fold-width"), FOLDS)
}

impl Sweep {
    /// Returns the scene of the conjecture lesson. Until the conjecture is refuted or has held for
    /// long enough, the scene asks for another batch of sizes to be tried.
    pub fn conjecture(&self, setting: &Setting) -> Vec<Scene> {
        let (stepper, divisor) = divisor_stepper(setting);
        let ticked = setting.choices.all("leaves");
        let remainders = (0..divisor).filter(|remainder| ticked.contains(remainder)).collect();
        let conjecture = Conjecture { divisor, remainders };
        let strip = self.strip(setting, setting.call());
        let scene = (self.scene(setting, conjecture.statement()).control(stepper))
            .panel(conjecture.tiles(setting))
            .panel(panel(setting, &strip, ids::CONJECTURE, conjecture.columns()));
        if conjecture.remainders.is_empty() {
            return vec![scene];
        }
        let first = *self.sizes.start();
        vec![match conjecture.evidence(setting, &strip) {
            Evidence::Counterexample(n) => self.refuted(scene, setting, &conjecture, n),
            Evidence::Unsettled(n) => scene.noting(message!("conjecture-unsettled", n)),
            Evidence::HoldsUpTo(last) if last < LAST_TRIED => Scene {
                awaited_sizes: Some(last + 1..=(last / BATCH + 1) * BATCH),
                ..scene.noting(message!("conjecture-looking", last = grouped(last.into())))
            },
            Evidence::HoldsUpTo(last) => {
                let (method, n) = (setting.method_id(), setting.n);
                scene
                    .finding(
                        true,
                        message!("conjecture-evidence", first, last = grouped(last.into())),
                    )
                    .offering(
                        message!("see-why"),
                        LessonCommand::Open { lesson: ids::PROOF, method, n },
                    )
            }
        }]
    }

    /// Adds the counterexample `n` to a scene, with a link to look at that board.
    fn refuted(&self, scene: Scene, setting: &Setting, conjecture: &Conjecture, n: i32) -> Scene {
        let (method, is_steppable) =
            (setting.method_id(), n <= setting.topic.methods().step_limit());
        // A huge board is not made on the page, even to name its fault.
        let result = is_steppable.then(|| SizeResult::of(setting.topic, setting.call(), n));
        let outcome = if conjecture.expects_to_work(n) { "fails" } else { "works" };
        let (divisor, remainder) = (conjecture.divisor, n % conjecture.divisor);
        let text = message!("conjecture-counterexample", n, divisor, remainder, outcome);
        let command = match result.map(|result| result.outcome) {
            None => LessonCommand::Open { lesson: HUGE_LESSON.id, method, n },
            Some(Outcome::Fails) => self.watch_fault(setting, n),
            Some(_) => LessonCommand::Watch { method, n, step: usize::MAX },
        };
        let size = Argument::Formula(format!("n = {n}"));
        scene.finding(false, text).offering(message!("conjecture-look", size), command)
    }
}
