//! The bottom layer: the text of a link, or an element's attributes, turned into values.
//!
//! [`Keys`] holds the pairs as they were written. [`Spec::parse`] reads all the keys that describe
//! a board at once, so their order never matters. A bad value gets a notice and its default, and
//! the other keys still apply.

pub(crate) mod escapes;
mod keys;
pub(crate) mod own_table;
pub(crate) mod pack;
pub(crate) mod position;
pub(crate) mod problem;
pub(crate) mod reading;
pub(crate) mod rule_list;
pub(crate) mod sequence;
pub(crate) mod settings;
pub(crate) mod subject;
#[cfg(test)]
mod tests;
pub(crate) mod values;
mod work;

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::board::PieceKind;
use zongheng_core::choice::Choice;
use zongheng_core::lesson::{Choices, HUGE_LESSON, Overlay, Scope};
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::task::Goal;
use zongheng_core::task::Work;
use zongheng_core::text::message;

use crate::{Controls, Help, Notice, Request, Settings, Subject, Surroundings, Theme, View};
use position::{Position, USUAL_SPEED};
use rule_list::read_rule_list;
use values::{Reader, read_language, read_speed};

pub(crate) use keys::read_link_or_keys;
pub use keys::{Keys, Origin, foreign_query, keys_at, read_link};
pub(crate) use values::bad_value;

/// The version of the link format.
pub(crate) const VERSION: &str = "1";

/// A `Spec` is everything that a link says about one board, parsed and with defaults filled in.
#[derive(Debug)]
pub(crate) struct Spec {
    pub subject: Subject,
    pub view: View,
    /// The size that was asked for, if the view can take it. A huge board's is not the subject's.
    pub size: Option<i32>,
    /// The id of the lesson to open, if the link names or implies one.
    pub lesson: Option<&'static str>,
    pub choices: Choices,
    pub kept_rules: Vec<Rc<str>>,
    /// The board for Play, if the link gives one.
    pub work: Option<Work>,
    pub position: Position,
    pub settings: Settings,
    pub speed: f64,
    pub loops: bool,
    /// Whether the link has the key `rule`. Without that key, the reader keeps her own rule.
    pub states_rule: bool,
    /// The notices about bad values, each with the key that it is about.
    pub notices: Vec<(Key, Notice)>,
    /// Whether the link sets the language. The next three fields say the same of other settings
    /// that belong to the reader.
    states_language: bool,
    states_theme: bool,
    states_presenting: bool,
    states_controls: bool,
}

impl Spec {
    /// Parses all the keys that describe a board. A bad value adds a notice and gets its default.
    pub fn parse(keys: &Keys, surroundings: Surroundings) -> Self {
        let mut reader = Reader { keys, notices: Vec::new() };
        if let Some(version) = keys.get(Key::Version).filter(|&version| version != VERSION) {
            reader.note(Key::Version, message!("newer-link", value = excerpt(version)));
        }
        let (subject, notices) = Subject::read(keys);
        reader.notices.extend(notices.into_iter().map(|notice| (Key::Method, notice)));
        let view = read_view(&mut reader, subject.topic);
        let subject = read_numbers(&mut reader, subject, view);
        let named_lesson = read_lesson(&mut reader, subject.topic, view);
        let size = read_size(&mut reader, &subject, view);
        let is_huge = size.is_some_and(|n| n > subject.topic.methods().step_limit());
        let language = reader.read(Key::Language, read_language);
        let (theme, is_presenting) =
            (reader.read(Key::Theme, Theme::read), reader.flag(Key::Present));
        Self {
            view,
            kept_rules: read_rule_list(keys.get(Key::Rules).unwrap_or_default()),
            size,
            lesson: if is_huge { Some(HUGE_LESSON.id) } else { named_lesson },
            choices: read_choices(&mut reader, view),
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
            states_rule: keys.get(Key::Rule).is_some(),

            subject,
            notices: reader.notices,
            states_language: language.is_some(),
            states_theme: theme.is_some(),
            states_presenting: is_presenting.is_some(),
            states_controls: keys.get(Key::Controls).is_some(),
        }
    }

    /// Removes the notices about bad values, and returns them.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.drain(..).map(|(_, notice)| notice).collect()
    }

    /// Returns whether the link names a lesson or gives choices for one.
    pub fn names_lesson(&self) -> bool {
        self.lesson.is_some() || !self.choices.is_empty()
    }

    /// Returns the settings after the link has been opened over the `present` ones. Language, theme
    /// and presenting belong to the reader, so they change only if the link states them.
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

/// Reads the view. Without the key `view`, a board implies Play, and a lesson implies the view that
/// has that lesson.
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

/// Gives the subject the numbers that its method is to write, unless they belong to a task.
fn read_numbers(reader: &mut Reader, subject: Subject, view: View) -> Subject {
    let keys = reader.keys;
    let text =
        keys.get(Key::Numbers).filter(|_| view != View::Play && keys.get(Key::Board).is_none());
    let read = text.map(|text| subject.with_asked_numbers(text, keys.get(Key::Size).is_some()));
    let Some((subject, note)) = read.and_then(|read| reader.accept(Key::Numbers, read)) else {
        return subject;
    };
    note.into_iter().for_each(|note| reader.note(Key::Numbers, note));
    subject
}

/// Reads the lesson's id. A view that has no lessons accepts the id of any other view's lesson.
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

/// Reads the size for a lesson. A view that has the lesson on huge boards accepts sizes that are
/// too large to step through.
pub(crate) fn read_lesson_size(subject: &Subject, view: View, text: &str) -> Result<i32, Notice> {
    let (n, limit) = (Request::read_size(text)?, subject.topic.methods().construct_limit());
    if !view.lessons(subject.topic).iter().any(|lesson| lesson.scope == Scope::Huge) {
        Ok(subject.resized(text)?.n)
    } else if n > limit {
        Err(Refusal::from(Reason::TooLarge { limit }).into())
    } else {
        Ok(n)
    }
}

/// Reads a lesson's choices. In a lesson, the keys `torus`, `piece` and `goal` are choices too,
/// unless they describe a board that the link carries for Play.
fn read_choices(reader: &mut Reader, view: View) -> Choices {
    let mut choices = reader.read(Key::Choices, Choices::read).unwrap_or_default();
    if !work::are_lesson_settings(reader.keys, view) {
        return choices;
    }
    if reader.flag(Key::Torus) == Some(true) {
        choices = choices.with("torus", &[1]);
    }
    if let Some(piece) = reader.read(Key::Piece, PieceKind::read) {
        choices = choices.with_variant(piece);
    }
    match reader.read(Key::Goal, Goal::read) {
        Some(goal) => choices.with_variant(goal),
        None => choices,
    }
}
