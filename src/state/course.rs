//! The Why and Explore views: which lesson is open, with what choices, at which step.

use std::rc::Rc;

use super::{Action, Edit, Keys, Notice, Offer, Request, State, Subject, View};
use crate::board::{Area, Spot};
use crate::choice::Choice;
use crate::lesson::{self, Choices, Errand, Figure, Lesson, Scene, Scope, Setting, Stage, Tap};
use crate::refusal::{Reason, Refusal};
use crate::text::{Argument, message};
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
        self.scenes.iter().any(|scene| !scene.panels.is_empty() || scene.stage == Stage::Counter)
    }

    pub fn has_controls(&self) -> bool {
        self.scenes.iter().any(|scene| !scene.controls.is_empty())
    }

    /// Whether the reader chooses its size.
    pub const fn has_sizes(&self) -> bool {
        !matches!(self.lesson.scope, Scope::Only(_))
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

    /// Past the stepping limit Explore turns to huge boards.
    pub(super) fn resize_lesson(&mut self, text: &str) -> Result<(), Notice> {
        let (topic, step, n) = (self.subject.topic, self.step(), Request::read_size(text)?);
        if n > topic.methods().construct_limit() && self.view == View::Explore {
            return Err(Refusal::from(Reason::TooLarge {
                limit: topic.methods().construct_limit(),
            })
            .into());
        }
        if n > topic.methods().step_limit() && self.view == View::Explore {
            self.start_lesson("huge");
        }
        if self.course.as_ref().is_some_and(Course::is_huge) {
            self.vary(&|setting| setting.n = n);
        } else if n != self.subject.n {
            self.show(self.subject.resized(text)?);
            self.go_to(step);
        }
        match self.course.as_ref().filter(|course| course.has_sizes() && course.setting.n != n) {
            Some(Course { lesson, setting, .. }) => Err(message!(
                "lesson-resized",
                lesson = Argument::Name(lesson.name),
                was = n,
                n = setting.n
            )
            .into()),
            None => Ok(()),
        }
    }

    /// For a size that is too large to step through, but not to construct.
    pub(super) fn huge_notice(&self, text: &str) -> Option<Notice> {
        let (Subject { topic, method, .. }, methods) = (self.subject, self.subject.topic.methods());
        Request::read_size(text)
            .ok()
            .filter(|n| (methods.step_limit() + 1..=methods.construct_limit()).contains(n))
            .map(|n| {
                let keys = [
                    ("topic", topic.id().into()),
                    ("method", method.into()),
                    ("view", "explore".into()),
                    ("n", n.to_string()),
                ];
                let offer = Offer {
                    label: message!("lesson-huge"),
                    action: Action::Open(Keys(keys.into())),
                };
                Notice { text: message!("huge-instead"), offer: Some(offer.into()) }
            })
    }

    pub(super) fn run_errand(&mut self, errand: Errand) {
        self.pause();
        self.notices.clear();
        let step = self.step();
        match errand {
            Errand::Choose(choices, wanted) => {
                self.set_choices(&choices);
                self.go_to(wanted.unwrap_or(step));
            }
            Errand::Open { lesson, method, n } => {
                let is_same = lesson == self.lesson_id()
                    && (method == self.subject.method || lesson != "proof");
                self.show(Subject { method, n, ..self.subject });
                if is_same { self.go_to(step) } else { self.start_lesson(lesson) }
            }
            Errand::Watch { method, n, step } => {
                self.set_view(View::Watch);
                self.show(Subject { method, n, ..self.subject });
                self.go_to(step);
            }
            Errand::Play(work) => self.edit(Edit::Replace(work)),
        }
    }

    /// `is_passing` for a pointer or a cursor that has only come to the cell.
    pub(super) fn tap_lesson(&mut self, spot: Option<Spot>, is_passing: bool) {
        let Some(course) = &self.course else { return };
        let (n, choices) = (course.scene().figure.n, &course.setting.choices);
        let spot = spot.filter(|&spot| Area::board(n).contains(spot));
        let choices = match (course.scene().tap, spot.map(|spot| Choices::number_of(spot, n))) {
            (Tap::Follow(name), Some(cell)) => choices.with(name, &[cell]),
            _ if is_passing => return,
            (Tap::Set(name), Some(cell)) => choices.with(name, &[cell]),
            (Tap::Set("cell"), None) => choices.with("cell", &[]),
            (Tap::Toggle(name), Some(cell)) => choices.toggled(name, cell),
            (Tap::Inspect, _) => {
                return self.chosen = spot.filter(|&spot| self.chosen != Some(spot));
            }
            _ => return,
        };
        self.pause();
        self.set_choices(&choices);
    }
}
