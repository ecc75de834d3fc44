//! What one instance of the app holds, and the reducer that changes it.

mod action;
mod attempt;
mod beside;
mod contribution;
mod course;
mod import;
mod keys;
mod link;
mod navigation;
mod notice;
mod play;
mod playback;
mod settings;
mod sheet;
mod subject;
mod title;

use zongheng_core::Refusal;
use zongheng_core::board::Spot;
use zongheng_core::text::Language;
use zongheng_core::trace::Player;

use self::beside::Beside;
use self::contribution::Contribution;
use crate::lesson::Overlay;
use crate::topic::Topic;

pub(crate) use action::{Action, Move};
pub(crate) use attempt::{Attempt, Reply, Slip, partner};
pub(crate) use course::Course;
pub(crate) use import::{Import, Preview, TextFile, clipboard_text};
pub(crate) use keys::{Keys, known_keys};
pub(crate) use link::{foreign_query, read_link};
pub(crate) use notice::{Notice, Offer};
pub(crate) use play::{Desk, Edit, Play, Question};
pub(crate) use playback::{Playback, SPEEDS};
pub(crate) use settings::{Controls, Theme, View};
pub(crate) use sheet::{
    LONGEST_TITLE, MOST_PUZZLES, MOST_VERSIONS, Order, PaperSize, Sheet, SheetKind,
};
pub(crate) use subject::{Request, Subject};

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub subject: Subject,
    /// What the other topic last showed.
    set_aside: Option<Subject>,
    pub view: View,
    /// The subject's replay, or why it has none.
    pub replay: Result<Player, Refusal>,
    /// Counts the actions that did more than move to another step.
    pub revision: u32,
    /// The step before the latest action, so that the board knows what to animate.
    pub previous_step: usize,
    /// The solution that a search's replay runs up to.
    solution: usize,
    /// In Why and Explore.
    pub course: Option<Course>,
    /// As it was before the latest action, so that pieces can glide.
    pub previous_course: Option<Course>,
    beside: Option<Beside>,
    pub playback: Playback,
    pub is_presenting: bool,
    /// Shown in place of everything else.
    pub sheet: Option<Sheet>,
    pub attempt: Attempt,
    /// Who has made the moves in Try.
    contribution: Contribution,
    pub play: Play,
    /// How often the pupil has finished a task, so that each time can be announced.
    pub tasks_solved: u32,
    pub chosen: Option<Spot>,
    pub dialog: Option<Dialog>,
    pub notices: Vec<Notice>,
    pub surroundings: Surroundings,
    /// `None` follows the surroundings.
    chosen_language: Option<Language>,
    pub theme: Theme,
    pub controls: Controls,
    pub shows_sums: bool,
    pub overlay: Overlay,
    /// The name that work is stored under, if a key gave one.
    pub storage_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Puzzles,
    Task,
    Scale,
    Import(Import),
    Share,
}

/// The defaults that depend on where the instance runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Surroundings {
    /// Whether this is the app's own page rather than an element in someone else's.
    pub is_page: bool,
    pub language: Language,
}

impl Surroundings {
    const fn controls(self) -> Controls {
        if self.is_page { Controls::Full } else { Controls::Player }
    }
}

impl State {
    /// `play` holds any stored work.
    pub fn new(surroundings: Surroundings, play: Play, keys: &Keys) -> Self {
        let subject = Subject::default_for(Topic::Queens);
        let mut state = Self {
            subject,
            set_aside: None,
            view: View::Watch,
            replay: subject.replay(1),
            revision: 0,
            previous_step: 0,
            solution: 1,
            course: None,
            previous_course: None,
            beside: None,
            playback: Playback::default(),
            is_presenting: false,
            sheet: None,
            attempt: Attempt::default(),
            contribution: Contribution::default(),
            play,
            tasks_solved: 0,
            chosen: None,
            dialog: None,
            notices: Vec::new(),
            surroundings,
            chosen_language: None,
            theme: Theme::Auto,
            controls: surroundings.controls(),
            shows_sums: true,
            overlay: Overlay::default(),
            storage_name: keys.storage_name(),
        };
        state.open(keys);
        state
    }

    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.surroundings.language)
    }

    /// The size of the board on show.
    pub fn size(&self) -> i32 {
        match &self.course {
            Some(course) => course.size(),
            None if self.view == View::Play => self.work().n,
            None => self.subject.n,
        }
    }

    /// The subject whose size the size box changes. In Play no method restricts it.
    pub fn sized_subject(&self) -> Subject {
        if self.view == View::Play {
            Subject { n: self.size(), ..Subject::default_for(self.subject.topic) }
        } else {
            self.subject
        }
    }

    /// The replay, in the views that have one.
    pub fn player(&self) -> Option<&Player> {
        self.replay.as_ref().ok().filter(|_| self.view.has_replay())
    }

    /// Of two methods side by side, the shorter waits at its end.
    fn players(&self) -> impl Iterator<Item = &Player> {
        self.player().into_iter().chain(self.beside().map(|beside| &beside.player))
    }

    /// As someone else should get it: paused, on the app's own page, and with no storage of ours.
    pub fn for_sharing(&self) -> Self {
        let mut state = Self {
            controls: Controls::Full,
            storage_name: None,
            notices: Vec::new(),
            ..self.clone()
        };
        state.surroundings.is_page = true;
        state.pause();
        if state.view == View::Play && state.work().is_task() {
            state.replace_work(self.work().with_stated_numbers());
        }
        state
    }

    pub fn step(&self) -> usize {
        let in_lesson = self.course.as_ref().map(|course| course.position);
        in_lesson.or(self.players().map(Player::position).max()).unwrap_or(0)
    }

    pub fn last_step(&self) -> usize {
        let in_lesson = self.course.as_ref().map(Course::last_step);
        in_lesson.or(self.players().map(|player| player.trace().last_step()).max()).unwrap_or(0)
    }

    /// The first and the last step that playback keeps to.
    pub fn range(&self) -> (usize, usize) {
        let last = self.playback.to.min(self.last_step());
        (self.playback.from.min(last), last)
    }
}
