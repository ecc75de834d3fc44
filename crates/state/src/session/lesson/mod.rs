//! The Why and Explore views: which lesson is open, with what choices, at which step.

mod blanks;
mod commands;
mod research;
pub(crate) mod screen;
mod sizes;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use zongheng_core::board::{Area, Spot};
use zongheng_core::lesson::ids;
use zongheng_core::lesson::{
    Centrepiece, Choices, Lesson, LessonBoard, Notebook, Scene, Scope, Setting, Tap,
};
use zongheng_core::puzzle::Topic;
use zongheng_core::text::message;

use crate::link::Spec;
use crate::link::position::StepRange;
use crate::{Subject, View};
use blanks::BlankReply;

/// The lessons that Why and Explore open with, if the puzzle has them.
const USUAL_LESSONS: [&str; 2] = [ids::PROOF, ids::GALLERY];

/// A `LessonState` is an open lesson, with its scenes and the reader's position among them.
#[derive(Clone, Debug)]
pub struct LessonState {
    /// The view that the lesson belongs to, which is Why or Explore.
    pub view: View,
    /// The subject with the size that the reader asked for. `setting` has the nearest size that the
    /// lesson accepts.
    pub(crate) subject: Subject,
    /// The lesson itself, as its puzzle defines it.
    pub definition: &'static Lesson,
    /// The method, size and choices from which the scenes were made.
    pub setting: Setting,
    /// One scene for each step. The list is never empty.
    scenes: Rc<[Scene]>,
    position: usize,
    /// The step that was last asked for. It differs from `position` while the scenes wait for a proof.
    wanted_position: usize,
    pub(crate) limits: StepRange,
    /// The cell that the reader has tapped to inspect.
    chosen: Option<Spot>,
    /// The reply to what the pupil last typed into a blank of a proof.
    reply: Option<BlankReply>,
}

impl LessonState {
    /// Starts the lesson with this id, or the view's usual lesson if it has no such id. Returns
    /// `None` if the view has no lessons.
    pub(crate) fn start(view: View, subject: Subject, id: &str) -> Option<Self> {
        let lesson = find(view, subject.topic, id)?;
        Some(Self::new(view, subject, lesson, None, Choices::default(), Notebook::default()))
    }

    /// Starts the lesson that a link names. Returns `None` if the link's view has no lessons.
    pub(crate) fn open(spec: &Spec) -> Option<Self> {
        let lesson = find(spec.view, spec.subject.topic, spec.lesson.unwrap_or_default())?;
        let (subject, choices) = (spec.subject.clone(), spec.choices.clone());
        Some(Self::new(spec.view, subject, lesson, spec.size, choices, Notebook::default()))
    }

    /// Makes a lesson's scenes. The lesson on huge boards uses `huge_size`, and every other lesson
    /// uses the subject's size.
    fn new(
        view: View,
        subject: Subject,
        lesson: &'static Lesson,
        huge_size: Option<i32>,
        choices: Choices,
        notebook: Notebook,
    ) -> Self {
        let Subject { topic, method, rule, n, .. } = subject.clone();
        let n = if lesson.scope == Scope::Huge {
            huge_size.unwrap_or(topic.profile().huge_size)
        } else {
            n
        };
        let mut setting = Setting { topic, method, rule, n, choices, notebook };
        setting.n = lesson.fit(&setting);
        research::recall_conjecture(&mut setting, lesson);
        let mut scenes = lesson.scenes_for(&setting);
        if scenes.is_empty() {
            scenes.push(Scene::new(LessonBoard::blank(topic, 1), message!(lesson.name)));
        }
        let (scenes, limits) = (scenes.into(), StepRange::default());
        Self {
            view,
            subject,
            definition: lesson,
            setting,
            scenes,
            position: 0,
            wanted_position: 0,
            limits,
            chosen: None,
            reply: None,
        }
    }

    /// Starts the same lesson again with a subject, and keeps the choices that mean the same at any
    /// size.
    pub(crate) fn restart(&mut self, subject: Subject) {
        let (huge_size, choices) = (Some(self.setting.n), self.choices_for(&subject));
        let notebook = self.setting.notebook.clone();
        *self = Self::new(self.view, subject, self.definition, huge_size, choices, notebook);
    }

    /// Adopts a subject that was changed in another view. The step and the choices stay if the
    /// lesson does not depend on what changed.
    pub(crate) fn follow(&mut self, subject: Subject) {
        if self.definition.uses_method || subject.n != self.subject.n {
            return self.restart(subject);
        }
        let choices = self.setting.choices.without_conjecture();
        self.subject = subject;
        self.remake(self.setting.n, choices, self.setting.notebook.clone());
    }

    /// Changes the size or the choices, and stays at the same step.
    fn vary(&mut self, n: i32, choices: &Choices) {
        if (n, choices) != (self.setting.n, &self.setting.choices) {
            self.remake(n, choices.clone(), self.setting.notebook.clone());
        }
    }

    fn remake(&mut self, n: i32, choices: Choices, notebook: Notebook) {
        let step = if self.awaits_proof() { self.wanted_position } else { self.position };
        let (subject, limits) = (self.subject.clone(), self.limits);
        *self = Self {
            limits,
            ..Self::new(self.view, subject, self.definition, Some(n), choices, notebook)
        };
        self.seek(step);
    }

    /// Gives the lesson the current notebook. Only the steps of research and the table of pieces
    /// read it.
    pub(crate) fn set_notebook(&mut self, notebook: &Notebook) {
        let reads_it = self.is_research() || self.definition.id == ids::PIECE_TABLE;
        if reads_it && *notebook != self.setting.notebook {
            self.remake(self.setting.n, self.setting.choices.clone(), notebook.clone());
        }
    }

    /// Returns whether the lesson is a sweep, which tries a method at every size in a range.
    pub const fn is_sweep(&self) -> bool {
        matches!(self.definition.scope, Scope::Sweep(..))
    }

    /// Replaces the reader's choices, and stays at the same step.
    pub(crate) fn set_choices(&mut self, choices: &Choices) {
        self.vary(self.setting.n, choices);
    }

    /// Returns all the lessons of this lesson's view, in order.
    pub fn lessons(&self) -> &'static [Lesson] {
        self.view.lessons(self.subject.topic)
    }

    /// Returns the scene on show.
    pub fn scene(&self) -> &Scene {
        &self.scenes[self.position]
    }

    /// Returns the index of the scene on show.
    pub(crate) const fn step(&self) -> usize {
        self.position
    }

    /// Returns the index of the final scene.
    pub(crate) fn last_step(&self) -> usize {
        self.scenes.len() - 1
    }

    /// Goes to a step, or as near as the range allows.
    pub(crate) fn seek(&mut self, step: usize) {
        let (first, last) = self.limits.within(self.last_step());
        self.wanted_position = step;
        if step.clamp(first, last) != self.position {
            (self.position, self.chosen, self.reply) = (step.clamp(first, last), None, None);
        }
    }

    /// Returns whether any scene has side panels. The layout then leaves room for them in every
    /// scene, so that the board keeps its size.
    pub fn has_panels(&self) -> bool {
        let has_panels = |scene: &Scene| !scene.panels.is_empty() || scene.blackboard.is_some();
        self.scenes.iter().any(|own| has_panels(own) || own.centrepiece == Centrepiece::Counter)
    }

    /// Returns whether any scene has controls.
    pub fn has_controls(&self) -> bool {
        self.scenes.iter().any(|scene| !scene.controls.is_empty())
    }

    /// Applies a tap on a cell, or with `None` beside the board. Returns true if the tap set a
    /// choice.
    pub(crate) fn tap(&mut self, spot: Option<Spot>) -> bool {
        let (n, choices) = (self.scene().lesson_board.n, &self.setting.choices);
        let spot = spot.filter(|&spot| Area::board(n).contains(spot));
        let choices = match (self.scene().tap, spot.map(|spot| Choices::number_of(spot, n))) {
            (Tap::Follow(name) | Tap::Set(name), Some(cell)) => choices.with(name, &[cell]),
            (Tap::Set("cell"), None) => choices.with("cell", &[]),
            (Tap::Toggle(name), Some(cell)) => choices.toggled(name, cell),
            (Tap::Inspect, _) => {
                self.chosen = spot.filter(|&spot| self.chosen != Some(spot));
                return false;
            }
            _ => return false,
        };
        self.set_choices(&choices);
        true
    }

    /// Applies the arrival of a pointer or the cursor at a cell. Returns true if that set a choice.
    pub(crate) fn pass_over(&mut self, spot: Spot) -> bool {
        matches!(self.scene().tap, Tap::Follow(_)) && self.tap(Some(spot))
    }
}

/// Returns the view's lesson with this id, or else its usual lesson, or else its first.
fn find(view: View, topic: Topic, id: &str) -> Option<&'static Lesson> {
    let lessons = view.lessons(topic);
    let named = |id| lessons.iter().find(|lesson| lesson.id == id);
    [id].into_iter().chain(USUAL_LESSONS).find_map(named).or(lessons.first())
}
