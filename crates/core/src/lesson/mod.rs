//! The framework for the lessons of the Why and Explore views, and the lessons that puzzles share.
//!
//! A [`Lesson`] is a pure function from a [`Setting`], which is the user's method, size and
//! choices, to a few [`Scene`]s. A lesson reads its numbers off the real constructions, so a proof
//! cannot disagree with the method that it is about.

mod blackboard;
mod blank;
mod board;
mod choices;
mod common;
mod conjecture;
mod cover;
pub mod ids;
mod notebook;
mod piece_table;
mod scene;
mod strip;
mod sweep;
mod turns;
mod union;
mod workbench;

use std::rc::Rc;

use crate::choice::Choice;
use crate::method::{AUTO, MethodCall, Outline, Sizes};
use crate::puzzle::Topic;
use crate::text::{Argument, Message, MessageId, id, message, with_minus};

pub use blackboard::{Blackboard, CaseTab, ProofLine, ProofSheet, ProofStep, ProofTable};
pub use blank::{GAP, ProofBlank, Variables};
pub use board::{Check, LessonBoard, Overlay};
pub use choices::Choices;
pub use common::{
    HUGE_LESSON, Proof, constructions, gallery_of_constructions, prove, unproved, without_board,
};
pub use conjecture::Conjecture;
pub use cover::MOST_KEPT_RULES;
pub use notebook::{Note, Notebook};
pub use piece_table::{LARGEST_TABULATED, PieceRow, PieceRows, PieceTable};
pub use scene::{
    Centrepiece, Control, Finding, Gallery, LessonCommand, Link, Panel, Scene, Tap, Thumb, Tile,
};
pub use sweep::Sweep;
pub use turns::turn_scenes;
pub use union::Union;
pub use workbench::{RESEARCH_STEPS, RuleCard, Workbench};

/// The most taps with which a stepper may have to be taken from end to end. A longer one also
/// offers its values in a list.
const MOST_TAPS: i32 = 30;

/// A `Lesson` is one entry in the menu of the Why or the Explore view.
#[derive(Debug)]
pub struct Lesson {
    /// The lesson's name as it is written in links.
    pub id: &'static str,
    /// The lesson's name as users see it.
    pub name: MessageId,
    /// The sizes that the lesson accepts.
    pub scope: Scope,
    /// Whether the lesson depends on the chosen method.
    pub uses_method: bool,
    /// The function that builds the scenes. The app calls it through [`Lesson::scenes_for`].
    pub scenes: fn(&Setting) -> Vec<Scene>,
}

/// A `Scope` is the set of sizes that a lesson accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The lesson is about this size alone.
    Only(i32),
    /// The lesson accepts these sizes, up to the given size or the puzzle's step limit, whichever
    /// is smaller.
    UpTo(Sizes, i32),
    /// The lesson accepts every size from the first to the last, even if the method does not run on
    /// it.
    Sweep(i32, i32),
    /// The lesson accepts any size that can be constructed.
    Huge,
}

impl Scope {
    /// Returns the scope of every size from `least` to `most`.
    pub const fn between(least: i32, most: i32) -> Self {
        Self::UpTo(Sizes { least, stride: 1 }, most)
    }
}

/// A `Setting` holds every input that a lesson depends on.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// The puzzle that is being studied.
    pub topic: Topic,
    /// The id of the chosen method, which may be [`AUTO`].
    pub method: &'static str,
    /// The text of the rule that the pupil's own method follows.
    pub rule: Rc<str>,
    /// The size of the board.
    pub n: i32,
    /// What the user has chosen within the lesson.
    pub choices: Choices,
    /// The rules and results that the pupil has gathered across lessons.
    pub notebook: Notebook,
}

impl Lesson {
    /// Returns the lesson's scenes. If the lesson is about a pupil's rule that cannot be read, it
    /// returns one scene that names the slip, so that no lesson can pass a verdict on such a rule.
    pub fn scenes_for(&self, setting: &Setting) -> Vec<Scene> {
        // The cover lesson still has the kept rules to show, and a huge board names the slip
        // itself.
        let judges_rule = self.uses_method && self.id != ids::COVER && self.scope != Scope::Huge;
        match setting.rule_slip() {
            Some(slip) if judges_rule => {
                let board = LessonBoard::blank(setting.topic, setting.n);
                vec![Scene::new(board, message!("own-unreadable")).noting(slip)]
            }
            _ => (self.scenes)(setting),
        }
    }

    /// Returns the largest size that the lesson accepts.
    pub(crate) fn limit(&self, topic: Topic) -> i32 {
        match self.scope {
            Scope::Only(n) | Scope::Sweep(_, n) => n,
            Scope::UpTo(_, most) => most.min(topic.methods().step_limit()),
            Scope::Huge => topic.methods().construct_limit(),
        }
    }

    /// Returns whether the lesson accepts size `n` with the setting's method.
    pub(crate) fn takes(&self, setting: &Setting, n: i32) -> bool {
        let is_in_scope = match self.scope {
            Scope::Only(only) => return n == only,
            Scope::Sweep(first, last) => return (first..=last).contains(&n),
            Scope::UpTo(sizes, _) => sizes.contains(n),
            Scope::Huge => n >= 1,
        };
        let method = setting.topic.methods().resolve(setting.method, n);
        let runs = !self.uses_method || method.is_some_and(|method| method.sizes.contains(n));
        is_in_scope && runs && n <= self.limit(setting.topic)
    }

    /// Returns the accepted size that is nearest to the setting's size. If none is within 7, it
    /// returns the setting's size, capped at the limit.
    pub fn fit(&self, setting: &Setting) -> i32 {
        let wanted = setting.n.min(self.limit(setting.topic));
        let mut nearby = (0..8).flat_map(|distance| [wanted + distance, wanted - distance]);
        nearby.find(|&n| self.takes(setting, n)).unwrap_or(wanted)
    }

    /// Returns the next accepted size up, for a `direction` of 1, or down, for −1. The sizes of
    /// huge boards change by a factor of ten.
    pub fn neighbour(&self, setting: &Setting, direction: i32) -> Option<i32> {
        let n = setting.n;
        if self.scope == Scope::Huge {
            let next = self.fit(&Setting {
                n: if direction > 0 { 10 * n } else { n / 10 },
                ..setting.clone()
            });
            return (next != n).then_some(next);
        }
        (1..8).map(|distance| n + distance * direction).find(|&n| self.takes(setting, n))
    }
}

impl Setting {
    /// Returns the outline of the method in use, with [`AUTO`] resolved for the size.
    pub(crate) fn outline(&self) -> Option<&'static Outline> {
        self.topic.methods().resolve(self.method, self.n)
    }

    /// Returns the id of the method in use, with [`AUTO`] resolved for the size.
    pub fn method_id(&self) -> &'static str {
        self.outline().map_or(AUTO, |outline| outline.id)
    }

    /// Returns the method in use together with the pupil's rule, ready to be run.
    pub fn call(&self) -> MethodCall<'_> {
        MethodCall { id: self.method_id(), rule: &self.rule }
    }

    /// Returns whether the method in use is the pupil's own rule.
    pub fn is_own_method(&self) -> bool {
        self.topic.methods().rule_language().is_some_and(|own| own.outline.id == self.method)
    }

    /// Returns why the pupil's rule cannot be read, if that rule is the method in use.
    pub(crate) fn rule_slip(&self) -> Option<Message> {
        let language = self.topic.methods().rule_language().filter(|_| self.is_own_method())?;
        Some((language.check)(&self.rule).err()?.refusal.message())
    }

    /// Returns the method's name or, for the pupil's own method, the rule itself.
    pub fn method_title(&self) -> Argument {
        match self.topic.methods().rule_language() {
            Some(own) if self.is_own_method() => (own.title)(&self.rule),
            _ => self.method_name(),
        }
    }

    /// Returns the title of the method as the reader chose it, which may be the automatic choice.
    pub fn chosen_title(&self) -> Argument {
        if self.method == AUTO { Argument::Name(id!("auto-name")) } else { self.method_title() }
    }

    /// Returns the name of the method in use, for a sentence.
    pub fn method_name(&self) -> Argument {
        Argument::Name(self.outline().map_or(id!("auto-name"), |outline| outline.name))
    }

    /// Returns the command that changes one choice and stays at the same step.
    pub fn choose(&self, name: &'static str, values: &[i32]) -> LessonCommand {
        LessonCommand::Choose(self.choices.with(name, values), None)
    }

    /// Returns a control that raises or lowers the choice called `name`, and the choice's current
    /// value, which defaults to `usual`.
    pub fn stepper(
        &self,
        name: &'static str,
        label: MessageId,
        [least, usual, most]: [i32; 3],
    ) -> (Control, i32) {
        let value = self.choices.one(name, least, most).unwrap_or(usual);
        let step = |next: i32| (least..=most).contains(&next).then(|| self.choose(name, &[next]));
        let jumps = (least..=most).filter(|_| most - least > MOST_TAPS);
        let jumps = jumps.map(|own| (own, self.choose(name, &[own]))).collect();
        let (less, more) = (step(value - 1), step(value + 1));
        (Control::Stepper { label, value, less, more, jumps }, value)
    }

    /// Returns a menu of some values of an enum, which sets the choice that
    /// [`Choices::variant`] reads, and goes back to the first step.
    pub fn menu_of<T: Choice>(&self, label: MessageId, values: &[T], current: T) -> Control {
        let link = |&value: &T| Link {
            label: Message::new(value.label()),
            command: LessonCommand::Choose(self.choices.with_variant(value), Some(0)),
        };
        let options = values.iter().map(link).collect();
        Control::List { label, options, current: values.iter().position(|&own| own == current) }
    }

    /// Returns a menu for the choice called `name`, and the index of the current option.
    pub fn list(
        &self,
        name: &'static str,
        label: MessageId,
        options: Vec<Message>,
    ) -> (Control, usize) {
        let current = self.choices.one(name, 0, options.len() as i32 - 1).unwrap_or(0) as usize;
        let link = |(label, index)| Link { label, command: self.choose(name, &[index]) };
        (
            Control::List {
                label,
                options: options.into_iter().zip(0..).map(link).collect(),
                current: Some(current),
            },
            current,
        )
    }
}

/// Returns numbers as a list for a sentence, such as "2, 3". A long list is abridged.
pub fn listed(numbers: &[i32]) -> Argument {
    Argument::Formula(shortened(numbers).join(", "))
}

/// Returns a sum written out with its total, such as "2 + 3 = 5". A long sum is abridged.
pub fn written_sum(terms: &[i32]) -> Argument {
    let total = (terms.len() > 1).then(|| format!(" = {}", terms.iter().sum::<i32>()));
    Argument::Formula(shortened(terms).join(" + ") + &total.unwrap_or_default())
}

fn shortened(numbers: &[i32]) -> Vec<String> {
    abridged(numbers.iter().map(with_minus).collect(), 7)
}

/// Replaces the middle of a list with an ellipsis, if the list has more than `most` items.
pub fn abridged(mut words: Vec<String>, most: usize) -> Vec<String> {
    if words.len() > most {
        words.splice(most - 3..words.len() - 1, ["…".into()]);
    }
    words
}
