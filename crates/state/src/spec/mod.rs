//! A link or an element's attributes, parsed whole into a value.
//!
//! A bad value gets a notice and its default, and the rest still applies.

pub(crate) mod escapes;
mod keys;
mod values;
mod work;
mod write;

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::choice::Choice;
use zongheng_core::lesson::{Choices, HUGE_LESSON, Overlay};
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::excerpt;
use zongheng_core::task::Work;
use zongheng_core::text::message;

use crate::activity::{ActivityLink, TeacherPlace};
use crate::lesson::read_lesson_size;
use crate::notebook::read_rule_list;
use crate::playback::{StepRange, USUAL_SPEED};
use crate::{
    Controls, Help, Notice, Origin, Printout, Settings, Subject, Surroundings, Theme, View,
};
use values::{Reader, read_language, read_speed, read_step};

pub(crate) use keys::read_link_or_keys;
pub use keys::{Keys, foreign_query, keys_at, read_link};
pub(crate) use values::bad_value;

/// The version of the link format.
const VERSION: &str = "1";

#[derive(Debug)]
pub(crate) struct Spec {
    pub subject: Subject,
    pub view: View,
    /// The size that was asked for, if the view can take it. A huge board's is not the subject's.
    pub size: Option<i32>,
    pub lesson: Option<&'static str>,
    pub choices: Choices,
    pub kept_rules: Vec<Rc<str>>,
    pub work: Option<Work>,
    pub position: Position,
    pub settings: Settings,
    pub speed: f64,
    pub loops: bool,
    pub printout: Option<Printout>,
    pub activity: Option<ActivityLink>,
    /// The view of the teacher's dialog that is open, or the run that she has started from it.
    pub teacher: Option<TeacherPlace>,
    /// The page of an activity, counted from 0, if one is named.
    pub page: Option<usize>,
    /// A packed record of work on an activity.
    pub progress: Option<String>,
    /// Whether the link has a `rule`. If not, the reader's own stays.
    pub states_rule: bool,
    /// What a pupil has handed in.
    pub result: Option<String>,
    /// Each with the key that it is about.
    pub notices: Vec<(Key, Notice)>,
    /// Which of the reader's own settings it speaks of.
    states_language: bool,
    states_theme: bool,
    states_presenting: bool,
    states_controls: bool,
}

/// A place within a replay or a lesson.
#[derive(Debug)]
pub(crate) struct Position {
    /// The solution that a search runs up to.
    pub solution: usize,
    pub beside: Option<String>,
    pub range: StepRange,
    pub step: usize,
    /// In Try, the steps that were made before their turn.
    pub ahead: Vec<usize>,
    pub autoplays: bool,
}

impl Spec {
    pub fn parse(keys: &Keys, surroundings: Surroundings) -> Self {
        let mut reader = Reader { keys, notices: Vec::new() };
        if let Some(version) = keys.get(Key::Version).filter(|&version| version != VERSION) {
            reader.note(Key::Version, message!("newer-link", value = excerpt(version)));
        }
        let (subject, notices) = Subject::read(keys);
        reader.notices.extend(notices.into_iter().map(|notice| (Key::Method, notice)));
        let view = read_view(&mut reader, subject.topic);
        let named_lesson = read_lesson(&mut reader, subject.topic, view);
        let size = read_size(&mut reader, &subject, view);
        let is_huge = size.is_some_and(|n| n > subject.topic.methods().step_limit());
        let page = reader.step(Key::ActivityPage).map(|page| page.saturating_sub(1));
        let language = reader.read(Key::Language, read_language);
        let (theme, is_presenting) =
            (reader.read(Key::Theme, Theme::read), reader.flag(Key::Present));
        Self {
            view,
            kept_rules: read_rule_list(keys.get(Key::Rules).unwrap_or_default()),
            size,
            lesson: if is_huge { Some(HUGE_LESSON.id) } else { named_lesson },
            choices: reader.read(Key::Choices, Choices::read).unwrap_or_default(),
            position: Position::read(&mut reader),
            settings: Settings {
                language: language.flatten(),
                theme: theme.unwrap_or(Theme::Auto),
                is_presenting: is_presenting.unwrap_or(false),
                controls: reader
                    .read(Key::Controls, Controls::read)
                    .unwrap_or(surroundings.controls()),
                shows_sums: reader.flag(Key::Sums).unwrap_or(true),
                shows_lacks: reader.flag(Key::Lacks).unwrap_or(true),
                help: reader.read(Key::Help, Help::read).unwrap_or(Help::All),
                overlay: Overlay {
                    path: reader.flag(Key::Path).unwrap_or(false),
                    heat: reader.flag(Key::Heat).unwrap_or(false),
                },
            },
            speed: reader.read(Key::Speed, read_speed).unwrap_or(USUAL_SPEED),
            loops: reader.flag(Key::Loop).unwrap_or(false),
            work: work::read(&mut reader, subject.topic, view, size.filter(|&n| n == subject.n)),
            printout: reader.accept(Key::Print, Printout::read(keys, subject.topic)).flatten(),
            activity: keys.get(Key::Activity).map(|source| ActivityLink {
                source: source.into(),
                page,
                attempt: keys.get(Key::Attempt).map(String::from),
                progress: keys.get(Key::Progress).map(String::from),
            }),
            teacher: reader.read(Key::Teacher, TeacherPlace::read),
            page,
            progress: keys.get(Key::Progress).map(String::from),
            states_rule: keys.get(Key::Rule).is_some(),
            result: keys.get(Key::HandIn).map(String::from),
            subject,
            notices: reader.notices,
            states_language: language.is_some(),
            states_theme: theme.is_some(),
            states_presenting: is_presenting.is_some(),
            states_controls: keys.get(Key::Controls).is_some(),
        }
    }

    pub fn names_lesson(&self) -> bool {
        self.lesson.is_some() || !self.choices.is_empty()
    }

    /// Language, theme and presenting belong to the reader, and outlast a link that is silent on them.
    pub fn settings_over(&self, present: Settings, origin: Origin) -> Settings {
        let source = |is_stated: bool| {
            if is_stated && origin != Origin::History { self.settings } else { present }
        };
        Settings {
            language: source(self.states_language).language,
            theme: source(self.states_theme).theme,
            is_presenting: source(self.states_presenting).is_presenting,
            // A script's link is opened within the controls that its host has chosen.
            controls: if origin == Origin::Script && !self.states_controls {
                present.controls
            } else {
                self.settings.controls
            },
            ..self.settings
        }
    }
}

impl Position {
    fn read(reader: &mut Reader) -> Self {
        let usual = StepRange::default();
        let from = reader.step(Key::From).unwrap_or(usual.from);
        let mut to = reader.step(Key::To).unwrap_or(usual.to);
        if from > to {
            let shown = if from == usize::MAX { "end".into() } else { from.to_string() };
            let notice = message!("backward-range", from = shown, to);
            reader.note(Key::To, notice);
            to = usual.to;
        }
        let read_steps =
            |list: &str| list.split(',').map(|step| read_step(Key::Ahead, step)).collect();
        Self {
            solution: reader.step(Key::Solution).unwrap_or(1).max(1),
            beside: reader.keys.get(Key::Beside).map(String::from),
            range: StepRange { from, to },
            step: reader.step(Key::Step).unwrap_or(0),
            ahead: reader.read(Key::Ahead, read_steps).unwrap_or_default(),
            autoplays: reader.flag(Key::Autoplay).unwrap_or(false),
        }
    }
}

/// With no `view`, a board means Play, and a lesson means the view that has it.
fn read_view(reader: &mut Reader, topic: Topic) -> View {
    let keys = reader.keys;
    let has_lesson = |view: &View| {
        let id = keys.get(Key::Lesson).unwrap_or_default();
        view.lessons(topic).iter().any(|lesson| lesson.id.eq_ignore_ascii_case(id))
    };
    let view = match keys.get(Key::View) {
        Some(_) => reader.read(Key::View, View::read),
        None if work::is_given(keys, topic) => Some(View::Play),
        None => View::ALL.iter().copied().find(has_lesson),
    };
    Some(view.unwrap_or(View::Watch)).filter(|view| view.is_offered_by(topic)).unwrap_or(View::Play)
}

/// A view with no lessons lets any other view's pass.
fn read_lesson(reader: &mut Reader, topic: Topic, view: View) -> Option<&'static str> {
    let views = if view.lessons(topic).is_empty() { View::ALL } else { &[view] };
    let ids: Vec<_> =
        views.iter().flat_map(|view| view.lessons(topic)).map(|lesson| lesson.id).collect();
    let read = |wanted: &str| match ids.iter().find(|id| id.eq_ignore_ascii_case(wanted)) {
        None if !wanted.is_empty() => Err(bad_value(Key::Lesson, wanted, &ids.join(", "))),
        found => Ok(found.copied()),
    };
    reader.read(Key::Lesson, read).flatten()
}

fn read_size(reader: &mut Reader, subject: &Subject, view: View) -> Option<i32> {
    let text = reader.keys.get(Key::Size)?;
    if !view.lessons(subject.topic).is_empty() {
        return reader.accept(Key::Size, read_lesson_size(subject, view, text));
    }
    let size = reader.accept(Key::Size, subject.resized(text)).map(|subject| subject.n);
    reader.notices.extend(subject.huge_notice(text).map(|notice| (Key::Size, notice)));
    size
}
