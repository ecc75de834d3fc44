//! The lesson in which a pupil guesses for which remainders of n a method works, and the app
//! searches for a counterexample.

use std::fmt;

use super::ids;
use super::strip::{SizeResult, Strip};
use super::sweep::{FOLDS, panel};
use super::{
    Choices, Control, HUGE_LESSON, LessonCommand, Link, Panel, Scene, Setting, Sweep, Tile,
};
use crate::board::Tone;
use crate::survey::{Outcome, Surface};
use crate::text::{Argument, Message, grouped, id, message};
use crate::theorem::{SizeSet, either_of};

/// The smallest, the default and the largest divisor.
const DIVISORS: [i32; 3] = [2, 6, FOLDS[2]];
/// The most remainders that are offered in one row.
const MOST_TICKS_IN_A_ROW: i32 = 12;
/// The number of times that a pupil can ask for the search to go twice as far.
const MOST_DOUBLINGS: i32 = 3;

/// A `Conjecture` claims that a method works exactly when n leaves one of some remainders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conjecture {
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

    /// Returns the remainders that are ticked in some choices, which may be none.
    fn ticked(choices: &Choices) -> Self {
        let [least, usual, most] = DIVISORS;
        let divisor = choices.one(divisor_choice(choices), least, most).unwrap_or(usual);
        let is_ticked = |remainder: &i32| choices.all("leaves").contains(remainder);
        Self { divisor, remainders: (0..divisor).filter(is_ticked).collect() }
    }

    /// Returns the conjecture in a lesson's choices, or `None` if no remainder is ticked.
    pub fn in_choices(choices: &Choices) -> Option<Self> {
        Some(Self::ticked(choices)).filter(|own| !own.remainders.is_empty())
    }

    /// Returns a copy of some choices that holds this conjecture.
    pub fn added_to(&self, choices: &Choices) -> Choices {
        choices.with("divisor", &[self.divisor]).with("leaves", &self.remainders)
    }

    /// Returns the sizes at which the conjecture expects the method to work.
    pub fn sizes(&self) -> SizeSet {
        let remainders = self.remainders.iter().copied().map(i64::from).collect();
        SizeSet { modulus: self.divisor.into(), remainders, from: 1, below: Vec::new() }
    }

    /// Returns the conjecture as a sentence.
    pub fn statement(&self) -> Message {
        if self.remainders.is_empty() {
            return message!("conjecture-invitation");
        }
        let remainders = either_of(&self.sizes().remainders);
        message!("conjecture-statement", divisor = self.divisor, remainders)
    }

    /// Says whether a theorem bears the conjecture out, for the sizes from `first` on.
    pub fn verdict(&self, proved: &SizeSet, first: i32) -> (bool, Message) {
        let (guessed, first) = (self.sizes(), i64::from(first));
        let mut sizes = first..first.max(proved.from) + proved.modulus * guessed.modulus;
        match sizes.find(|&n| proved.contains(n) != guessed.contains(n)) {
            None => (true, message!("conjecture-proved", first)),
            Some(n) => (false, message!("conjecture-disproved", n)),
        }
    }

    /// Tests the conjecture against the strip's sizes, and then against any further sizes in the
    /// notebook's survey.
    fn evidence(&self, setting: &Setting, strip: &Strip) -> Evidence {
        let survey = setting.notebook.survey.as_ref();
        let survey = survey.filter(|survey| survey.key == setting.trial(setting.call()).key());
        let next = strip.sizes.end() + 1;
        let further = survey.filter(|survey| survey.first <= next).into_iter().flat_map(|survey| {
            survey.outcomes.iter().copied().skip((next - survey.first) as usize)
        });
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
        let columns = if self.divisor > MOST_TICKS_IN_A_ROW { 10 } else { self.divisor };
        Panel::Tiles(title, columns, (0..self.divisor).map(tile).collect())
    }
}

/// Writes the conjecture as the choices that hold it, which is how it is stored.
impl fmt::Display for Conjecture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.added_to(&Choices::default()).fmt(formatter)
    }
}

/// Returns the name of the choice that holds the conjecture's divisor. The divisor is the width to
/// which the pupil has folded the sweep, unless it was folded again after a remainder was ticked.
fn divisor_choice(choices: &Choices) -> &'static str {
    if choices.all("divisor").is_empty() { "fold" } else { "divisor" }
}

/// Returns the control for the width of a sweep's rows, and the width. Using the control first
/// records the divisor of any conjecture, which would otherwise change along with the width.
pub(super) fn fold_stepper(setting: &Setting) -> (Control, i32) {
    let has_conjecture = !setting.choices.all("leaves").is_empty();
    let divisor = has_conjecture.then(|| Conjecture::ticked(&setting.choices).divisor);
    let choices = setting.choices.with("divisor", divisor.as_slice());
    Setting { choices, ..setting.clone() }.stepper("fold", id!("fold-width"), FOLDS)
}

impl Sweep {
    /// Returns the scene of the conjecture lesson. Until the conjecture is refuted or has held for
    /// long enough, the scene asks for another batch of sizes to be tried.
    pub fn conjecture(&self, setting: &Setting) -> Vec<Scene> {
        let choice = divisor_choice(&setting.choices);
        let (stepper, divisor) = setting.stepper(choice, id!("conjecture-divisor"), DIVISORS);
        let conjecture = Conjecture::ticked(&setting.choices);
        let strip = self.strip(setting, setting.call(), divisor);
        let scene = (self.scene(setting, conjecture.statement()).control(stepper))
            .panel(conjecture.tiles(setting))
            .panel(panel(setting, &strip, ids::CONJECTURE, divisor));
        if conjecture.remainders.is_empty() {
            return vec![scene];
        }
        let (first, batch) = (*self.sizes.start(), self.survey_batch);
        let doublings = setting.choices.one("further", 0, MOST_DOUBLINGS).unwrap_or(0);
        let limit = setting.topic.methods().construct_limit();
        let reach =
            |doublings: i32| limit.min(self.surveyed_up_to << doublings.min(MOST_DOUBLINGS));
        let (goal, further) = (reach(doublings), reach(doublings + 1));
        vec![match conjecture.evidence(setting, &strip) {
            Evidence::Counterexample(n) => self.refuted(scene, setting, &conjecture, n),
            Evidence::Unsettled(n) => scene.noting(message!("conjecture-unsettled", n)),
            Evidence::HoldsUpTo(last) if last < goal => Scene {
                awaited_sizes: Some(last + 1..=goal.min((last / batch + 1) * batch)),
                ..scene.noting(message!("conjecture-looking", last = grouped(last.into())))
            },
            Evidence::HoldsUpTo(last) => {
                let (method, n) = (setting.method_id(), setting.n);
                let evidence = message!("conjecture-evidence", first, last = grouped(last.into()));
                let proof = LessonCommand::Open { lesson: ids::PROOF, method, n };
                let mut scene = scene.finding(true, evidence).offering(message!("see-why"), proof);
                scene.controls.extend((further > last).then(|| {
                    let label = message!("conjecture-further", last = grouped(further.into()));
                    Control::Button(Link {
                        label,
                        command: setting.choose("further", &[doublings + 1]),
                    })
                }));
                scene
            }
        }]
    }

    /// Adds the counterexample `n` to a scene, with a link to look at that board.
    fn refuted(&self, scene: Scene, setting: &Setting, conjecture: &Conjecture, n: i32) -> Scene {
        let (method, is_steppable) =
            (setting.method_id(), n <= setting.topic.methods().step_limit());
        // A huge board is not made on the page, even to name its fault.
        let result = is_steppable.then(|| SizeResult::of(setting.trial(setting.call()), n));
        let outcome = if conjecture.expects_to_work(n) { "fails" } else { "works" };
        let (divisor, remainder) = (conjecture.divisor, n % conjecture.divisor);
        let text = message!("conjecture-counterexample", n, divisor, remainder, outcome);
        let command = match result.map(|result| result.outcome) {
            // Only the workbench judges a board on the torus.
            None if setting.surface() == Surface::Torus => return scene.finding(false, text),
            Some(_) if setting.surface() == Surface::Torus => {
                LessonCommand::Open { lesson: ids::TRY_RULE, method, n }
            }
            None => LessonCommand::Open { lesson: HUGE_LESSON.id, method, n },
            Some(Outcome::Fails) => self.watch_fault(setting, n),
            Some(_) => LessonCommand::Watch { method, n, step: usize::MAX },
        };
        let size = Argument::Formula(format!("n = {n}"));
        scene.finding(false, text).offering(message!("conjecture-look", size), command)
    }
}
