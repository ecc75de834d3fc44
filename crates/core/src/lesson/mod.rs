//! The activities of Why and Explore.
//!
//! A lesson is a pure function from the reader's method, size and choices to a few scenes. It reads
//! its numbers off the real constructions, so a proof cannot disagree with the method it is about.

mod board;
mod choices;
mod common;
mod conjecture;
mod cover;
pub mod ids;
mod scene;
mod strip;
mod sweep;
mod turns;

use std::rc::Rc;

use crate::method::{AUTO, MethodCall, Outline, Sizes};
use crate::puzzle::Topic;
use crate::survey::Survey;
use crate::text::{Argument, Message, MessageId, id, message, with_minus};

pub use board::{Check, LessonBoard, Overlay};
pub use choices::Choices;
pub use common::{
    HUGE_LESSON, Proof, constructions, gallery_of_constructions, prove, unproved, without_board,
};
pub use cover::MOST_KEPT_RULES;
pub use scene::{
    Centrepiece, Control, Finding, Gallery, LessonCommand, Link, Panel, Scene, Tap, Thumb, Tile,
};
pub use sweep::Sweep;
pub use turns::turn_scenes;

#[derive(Debug)]
pub struct Lesson {
    /// The public name, as in links.
    pub id: &'static str,
    pub name: MessageId,
    pub scope: Scope,
    pub uses_method: bool,
    pub scenes: fn(&Setting) -> Vec<Scene>,
}

/// The sizes that a lesson takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The lesson is about this size alone.
    Only(i32),
    /// These, up to the given size or the stepping limit.
    UpTo(Sizes, i32),
    /// All from the first to the last, also those that the method does not run on.
    Sweep(i32, i32),
    /// Any that can be constructed.
    Huge,
}

impl Scope {
    pub const fn between(least: i32, most: i32) -> Self {
        Self::UpTo(Sizes { least, stride: 1 }, most)
    }
}

/// All that a lesson depends on.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub topic: Topic,
    pub method: &'static str,
    /// For the pupil's own method.
    pub rule: Rc<str>,
    pub n: i32,
    pub choices: Choices,
    pub notebook: Notebook,
}

/// What a pupil's research has gathered. It outlasts any one lesson.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notebook {
    pub kept_rules: Vec<Rc<str>>,
    /// Rules that the pupil had written but not kept when she opened another, oldest first.
    pub set_aside_rules: Vec<Rc<str>>,
    pub survey: Option<Rc<Survey>>,
}

impl Lesson {
    /// Returns the lesson's scenes. If the lesson is about a pupil's rule that cannot be read, it
    /// returns one scene that names the slip, so that no lesson can pass a verdict on such a rule.
    pub fn scenes_for(&self, setting: &Setting) -> Vec<Scene> {
        // The cover lesson still has the kept rules to show, and a huge board names the slip itself.
        let judges_rule = self.uses_method && self.id != ids::COVER && self.scope != Scope::Huge;
        match setting.rule_slip() {
            Some(slip) if judges_rule => {
                let board = LessonBoard::blank(setting.topic, setting.n);
                vec![Scene::new(board, message!("own-unreadable")).noting(slip)]
            }
            _ => (self.scenes)(setting),
        }
    }

    /// The largest size that it takes.
    pub fn limit(&self, topic: Topic) -> i32 {
        match self.scope {
            Scope::Only(n) | Scope::Sweep(_, n) => n,
            Scope::UpTo(_, most) => most.min(topic.methods().step_limit()),
            Scope::Huge => topic.methods().construct_limit(),
        }
    }

    pub fn takes(&self, setting: &Setting, n: i32) -> bool {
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

    /// The size that it takes nearest to the one asked for.
    pub fn fit(&self, setting: &Setting) -> i32 {
        let wanted = setting.n.min(self.limit(setting.topic));
        let mut nearby = (0..8).flat_map(|distance| [wanted + distance, wanted - distance]);
        nearby.find(|&n| self.takes(setting, n)).unwrap_or(wanted)
    }

    /// The next size up or down. Huge boards go by tens.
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
    /// The method in use, with `auto` resolved.
    pub fn outline(&self) -> Option<&'static Outline> {
        self.topic.methods().resolve(self.method, self.n)
    }

    pub fn method_id(&self) -> &'static str {
        self.outline().map_or(AUTO, |outline| outline.id)
    }

    pub fn call(&self) -> MethodCall<'_> {
        MethodCall { id: self.method_id(), rule: &self.rule }
    }

    pub fn is_own_method(&self) -> bool {
        self.topic.methods().rule_language().is_some_and(|own| own.outline.id == self.method)
    }

    /// Returns why the pupil's rule cannot be read, if her rule is the method in use.
    pub fn rule_slip(&self) -> Option<Message> {
        let language = self.topic.methods().rule_language().filter(|_| self.is_own_method())?;
        Some((language.check)(&self.rule).err()?.refusal.message())
    }

    /// The method's name, or the pupil's rule itself.
    pub fn method_title(&self) -> Argument {
        match self.topic.methods().rule_language() {
            Some(own) if self.is_own_method() => (own.title)(&self.rule),
            _ => self.method_name(),
        }
    }

    pub fn method_name(&self) -> Argument {
        Argument::Name(self.outline().map_or(id!("auto-name"), |outline| outline.name))
    }

    /// Changes one choice, and stays at the same step.
    pub fn choose(&self, name: &'static str, values: &[i32]) -> LessonCommand {
        LessonCommand::Choose(self.choices.with(name, values), None)
    }

    /// A number that the reader can raise or lower, and its present value.
    pub fn stepper(
        &self,
        name: &'static str,
        label: MessageId,
        [least, usual, most]: [i32; 3],
    ) -> (Control, i32) {
        let value = self.choices.one(name, least, most).unwrap_or(usual);
        let step = |next: i32| (least..=most).contains(&next).then(|| self.choose(name, &[next]));
        (Control::Stepper { label, value, less: step(value - 1), more: step(value + 1) }, value)
    }

    /// A choice among named options, and the place of the present one.
    pub fn list(
        &self,
        name: &'static str,
        label: MessageId,
        options: Vec<Message>,
    ) -> (Control, usize) {
        let current = self.choices.one(name, 0, options.len() as i32 - 1).unwrap_or(0) as usize;
        let link = |(label, place)| Link { label, command: self.choose(name, &[place]) };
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

/// Numbers in a sentence, such as "2, 3".
pub fn listed(numbers: &[i32]) -> Argument {
    Argument::Formula(shortened(numbers).join(", "))
}

/// A sum written out.
pub fn written_sum(terms: &[i32]) -> Argument {
    let total = (terms.len() > 1).then(|| format!(" = {}", terms.iter().sum::<i32>()));
    Argument::Formula(shortened(terms).join(" + ") + &total.unwrap_or_default())
}

fn shortened(numbers: &[i32]) -> Vec<String> {
    abridged(numbers.iter().map(with_minus).collect(), 7)
}

/// The middle of a list of more than `most` is left out.
pub fn abridged(mut words: Vec<String>, most: usize) -> Vec<String> {
    if words.len() > most {
        words.splice(most - 3..words.len() - 1, ["…".into()]);
    }
    words
}
