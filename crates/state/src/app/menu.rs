//! The screens that have no board: the home page, and the menus behind its doors.

use zongheng_core::puzzle::Topic;
use zongheng_core::text::{Message, message};
use zongheng_core::{Key, Refusal};

use crate::link::bad_value;
use crate::{Action, Keys, Session, SessionAction, Settings, State, View};

/// A `Menu` is a screen from which the reader chooses what to do. The link key is `menu`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    /// The home page.
    Home,
    /// The course, and the homework on this device.
    Learn,
    /// A topic's map of levels, with its other puzzles and its famous boards.
    Puzzles(Topic),
    /// The gallery of construction methods.
    Methods,
}

impl Menu {
    /// Reads the value of the key `menu`. `topic` is the topic that the link names.
    pub(super) fn read(value: &str, topic: Topic) -> Result<Self, Refusal> {
        let all = [Self::Home, Self::Learn, Self::Puzzles(topic), Self::Methods];
        let found = all.into_iter().find(|menu| menu.id().eq_ignore_ascii_case(value));
        found.ok_or_else(|| bad_value(Key::Menu, value, &all.map(Self::id).join(", ")))
    }

    /// Returns the value of the key `menu`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Learn => "learn",
            Self::Puzzles(_) => "puzzles",
            Self::Methods => "methods",
        }
    }

    /// Returns the menu's heading.
    pub fn title(self) -> Message {
        match self {
            Self::Home => message!("home"),
            Self::Learn => message!("home-learn"),
            Self::Puzzles(topic) => message!("ladder-title", topic),
            Self::Methods => message!("home-methods"),
        }
    }

    /// Returns the keys that open the menu.
    pub fn link(self) -> String {
        match self {
            Self::Puzzles(topic) => format!("menu=puzzles&topic={}", topic.id()),
            _ => format!("menu={}", self.id()),
        }
    }

    /// Returns the action that opens the menu.
    pub fn action(self) -> Action {
        Action::Follow(self.link())
    }

    /// Returns the menu that a board belongs to, which is where its way back leads. The
    /// investigation of a pupil's own rule has its door on the home page.
    pub fn above(session: &Session) -> Self {
        match session.view() {
            View::Play => Self::Puzzles(session.subject.topic),
            View::Why if session.subject.own_language().is_some() => Self::Home,
            _ => Self::Methods,
        }
    }
}

/// Returns whether a link says nothing about what to show, so that the home page answers it.
pub(super) fn asks_for_nothing(keys: &Keys) -> bool {
    keys.0.iter().all(|(key, _)| matches!(key, Key::Version | Key::Language | Key::Theme))
}

impl State {
    /// Returns the menu on show, unless an activity, a level or a printout has taken its place.
    pub fn menu(&self) -> Option<Menu> {
        self.menu.filter(|_| !self.has_other_session() && self.printing.shown.is_none())
    }

    /// Shows a menu. The reader's own board waits behind it, paused and with nothing chosen.
    pub(super) fn show_menu(&mut self, menu: Menu) {
        let session = &mut self.own_session;
        session.update(SessionAction::Choose(None));
        session.settle_play();
        session.playback.pause();
        session.set_settings(Settings { is_presenting: false, ..session.settings });
        if let Menu::Puzzles(topic) = menu {
            // The boards in this menu's gallery open in the session's topic.
            session.update(SessionAction::SetTopic(topic));
        }
        self.menu = Some(menu);
    }
}
