//! The Why and Explore views: which lesson is open, with what choices, at which step.

mod commands;
pub(crate) mod screen;
mod sizes;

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

/// What Why and Explore open on, where a puzzle has them.
const USUAL_LESSONS: [&str; 2] = [ids::PROOF, ids::GALLERY];

#[derive(Clone, Debug)]
pub struct LessonState {
    pub view: View,
    /// Its size is the one that the reader asked for, of which `setting` has the nearest that fits.
    pub(crate) subject: Subject,
    pub definition: &'static Lesson,
    pub setting: Setting,
    /// Never empty.
    scenes: Rc<[Scene]>,
    position: usize,
    pub(crate) limits: StepRange,
    chosen: Option<Spot>,
}

impl LessonState {
    /// A lesson of a view, or else the one that the view opens on. `None` if it has no lessons.
    pub(crate) fn start(view: View, subject: Subject, id: &str) -> Option<Self> {
        let lesson = find(view, subject.topic, id)?;
        Some(Self::new(view, subject, lesson, None, Choices::default(), Notebook::default()))
    }

    pub(crate) fn open(spec: &Spec) -> Option<Self> {
        let lesson = find(spec.view, spec.subject.topic, spec.lesson.unwrap_or_default())?;
        let (subject, choices) = (spec.subject.clone(), spec.choices.clone());
        Some(Self::new(spec.view, subject, lesson, spec.size, choices, Notebook::default()))
    }

    /// A huge board has a size of its own, and any other lesson the subject's.
    fn new(
        view: View,
        subject: Subject,
        lesson: &'static Lesson,
        huge_size: Option<i32>,
        choices: Choices,
        notebook: Notebook,
    ) -> Self {
        let Subject { topic, method, rule, n } = subject.clone();
        let n = if lesson.scope == Scope::Huge {
            huge_size.unwrap_or(topic.profile().huge_size)
        } else {
            n
        };
        let mut setting = Setting { topic, method, rule, n, choices, notebook };
        setting.n = lesson.fit(&setting);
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
            limits,
            chosen: None,
        }
    }

    /// The same lesson from its start, with those choices that mean the same at any size.
    pub(crate) fn restart(&mut self, subject: Subject) {
        let (huge_size, choices) = (Some(self.setting.n), self.setting.choices.lasting());
        let notebook = self.setting.notebook.clone();
        *self = Self::new(self.view, subject, self.definition, huge_size, choices, notebook);
    }

    /// Takes up the subject that another view has left. What does not depend on the change stays.
    pub(crate) fn follow(&mut self, subject: Subject) {
        if self.definition.uses_method || subject.n != self.subject.n {
            return self.restart(subject);
        }
        self.subject = subject;
        self.remake(self.setting.n, self.setting.choices.clone(), self.setting.notebook.clone());
    }

    /// Changes the size or the choices, and stays at the same step.
    fn vary(&mut self, n: i32, choices: &Choices) {
        if (n, choices) != (self.setting.n, &self.setting.choices) {
            self.remake(n, choices.clone(), self.setting.notebook.clone());
        }
    }

    fn remake(&mut self, n: i32, choices: Choices, notebook: Notebook) {
        let (subject, limits, step) = (self.subject.clone(), self.limits, self.position);
        *self = Self {
            limits,
            ..Self::new(self.view, subject, self.definition, Some(n), choices, notebook)
        };
        self.seek(step);
    }

    /// Only the lessons that try every size read it.
    pub(crate) fn set_notebook(&mut self, notebook: &Notebook) {
        if self.is_sweep() && *notebook != self.setting.notebook {
            self.remake(self.setting.n, self.setting.choices.clone(), notebook.clone());
        }
    }

    pub const fn is_sweep(&self) -> bool {
        matches!(self.definition.scope, Scope::Sweep(..))
    }

    pub(crate) fn set_choices(&mut self, choices: &Choices) {
        self.vary(self.setting.n, choices);
    }

    /// The lessons of its view, in order.
    pub fn lessons(&self) -> &'static [Lesson] {
        self.view.lessons(self.subject.topic)
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.position]
    }

    pub(crate) const fn step(&self) -> usize {
        self.position
    }

    pub(crate) fn last_step(&self) -> usize {
        self.scenes.len() - 1
    }

    pub(crate) fn seek(&mut self, step: usize) {
        let (first, last) = self.limits.within(self.last_step());
        if step.clamp(first, last) != self.position {
            (self.position, self.chosen) = (step.clamp(first, last), None);
        }
    }

    /// Whether any of its scenes has, so that the board keeps its size from one to the next.
    pub fn has_panels(&self) -> bool {
        self.scenes
            .iter()
            .any(|scene| !scene.panels.is_empty() || scene.centrepiece == Centrepiece::Counter)
    }

    pub fn has_controls(&self) -> bool {
        self.scenes.iter().any(|scene| !scene.controls.is_empty())
    }

    /// A tap on a cell, or on nothing. True if it changed the choices.
    pub(crate) fn tap(&mut self, spot: Option<Spot>) -> bool {
        let (n, choices) = (self.scene().figure.n, &self.setting.choices);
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

    /// A pointer or a cursor has come to a cell. True if it changed the choices.
    pub(crate) fn pass_over(&mut self, spot: Spot) -> bool {
        matches!(self.scene().tap, Tap::Follow(_)) && self.tap(Some(spot))
    }
}

fn find(view: View, topic: Topic, id: &str) -> Option<&'static Lesson> {
    let lessons = view.lessons(topic);
    let named = |id| lessons.iter().find(|lesson| lesson.id == id);
    [id].into_iter().chain(USUAL_LESSONS).find_map(named).or(lessons.first())
}
