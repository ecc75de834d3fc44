//! The Why and Explore views: which lesson is open, with what choices, at which step.

mod commands;
mod sizes;

use std::rc::Rc;

use zongheng_core::choice::Choice;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::message;

use super::{State, Subject, View};
use crate::lesson::{self, Centrepiece, Choices, Figure, Lesson, Scene, Scope, Setting};
use crate::topic::Topic;

#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub lesson: &'static Lesson,
    pub setting: Setting,
    /// Never empty.
    scenes: Rc<[Scene]>,
    pub(super) position: usize,
}

impl Course {
    /// `setting` may ask for any size, and gets the nearest that the lesson takes.
    fn new(lesson: &'static Lesson, mut setting: Setting) -> Self {
        setting.n = lesson.fit(&setting);
        let mut scenes = (lesson.scenes)(&setting);
        if scenes.is_empty() {
            scenes.push(Scene::new(Figure::blank(setting.topic, 1), message!(lesson.name)));
        }
        Self { lesson, setting, scenes: scenes.into(), position: 0 }
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.position.min(self.last_step())]
    }

    pub fn last_step(&self) -> usize {
        self.scenes.len() - 1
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

    /// Whether the reader chooses its size.
    pub const fn has_sizes(&self) -> bool {
        !matches!(self.lesson.scope, Scope::Only(_))
    }

    /// The size on show. A scene may take another size as its example.
    pub fn size(&self) -> i32 {
        let scene = self.scene();
        if self.has_sizes() && scene.centrepiece == Centrepiece::Board {
            scene.figure.n
        } else {
            self.setting.n
        }
    }

    /// The step nearest the present one that shows the size which the reader chose.
    pub(super) fn step_of_own_size(&self) -> Option<usize> {
        let steps =
            (0..self.scenes.len()).filter(|&step| self.scenes[step].figure.n == self.setting.n);
        steps.min_by_key(|step| step.abs_diff(self.position))
    }

    pub fn is_huge(&self) -> bool {
        self.lesson.scope == Scope::Huge
    }
}

impl State {
    /// The lessons of the present view and topic.
    pub fn lessons(&self) -> &'static [Lesson] {
        self.lessons_of(self.view)
    }

    /// The view that a link means if it names only a lesson.
    pub(super) fn view_of_lesson(&self, id: &str) -> Option<View> {
        let has_it = |&view: &View| {
            self.lessons_of(view).iter().any(|lesson| lesson.id.eq_ignore_ascii_case(id))
        };
        View::ALL.iter().copied().find(has_it)
    }

    fn lessons_of(&self, view: View) -> &'static [Lesson] {
        match (view, self.subject.topic) {
            (View::Why, Topic::Queens) => lesson::WHY_QUEENS,
            (View::Why, Topic::Magic) => lesson::WHY_SQUARES,
            (View::Explore, Topic::Queens) => lesson::EXPLORE_QUEENS,
            (View::Explore, Topic::Magic) => lesson::EXPLORE_SQUARES,
            _ => &[],
        }
    }

    /// Starts a lesson of the present view, or else the one that it opens on. In the other views it ends the course.
    pub(super) fn start_lesson(&mut self, id: &str) {
        let Subject { topic, method, n } = self.subject;
        let find = |id| self.lessons().iter().find(|lesson| lesson.id == id);
        let lesson = [id, "proof", "gallery"].into_iter().find_map(find);
        let same = self
            .course
            .take()
            .filter(|course| course.setting.topic == topic && course.lesson.id == id);
        self.course = lesson.map(|lesson| {
            let n = match (lesson.scope, &same) {
                (Scope::Huge, Some(same)) => same.setting.n,
                (Scope::Huge, None) => topic.huge_size(),
                _ => n,
            };
            let choices = same.map(|same| same.setting.choices.lasting()).unwrap_or_default();
            Course::new(lesson, Setting { topic, method, n, choices })
        });
        (self.playback.from, self.playback.to, self.chosen) = (0, usize::MAX, None);
    }

    pub(super) fn lesson_id(&self) -> &'static str {
        self.course.as_ref().map_or("", |course| course.lesson.id)
    }

    pub(super) fn set_lesson(&mut self, id: Option<&str>) -> Result<(), Refusal> {
        let id = id.unwrap_or_default().to_ascii_lowercase();
        let views = if self.course.is_some() { &[self.view] } else { View::ALL };
        let ids: Vec<_> =
            views.iter().flat_map(|&view| self.lessons_of(view)).map(|lesson| lesson.id).collect();
        if self.course.is_some() {
            self.pause();
            self.start_lesson(&id);
        }
        if id.is_empty() || ids.contains(&id.as_str()) {
            return Ok(());
        }
        let allowed = ids.join(", ");
        Err(Reason::BadValue { key: "lesson", value: id, allowed }.into())
    }

    /// Changes the setting, and stays at the same step.
    fn vary(&mut self, change: &dyn Fn(&mut Setting)) {
        let Some(course) = &self.course else { return };
        let (mut setting, step) = (course.setting.clone(), course.position);
        change(&mut setting);
        if setting != course.setting {
            self.course = Some(Course::new(course.lesson, setting));
            self.chosen = None;
            self.go_to(step);
        }
    }

    pub(super) fn set_choices(&mut self, choices: &Choices) {
        self.vary(&|setting| setting.choices = choices.clone());
    }
}
