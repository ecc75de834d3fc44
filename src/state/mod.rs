//! What one instance of the app holds, and the reducer that changes it.

mod action;
mod choice;
mod decimal;
mod keys;
mod link;
mod notice;
mod playback;
mod subject;

pub(crate) use action::{Action, Move};
pub(crate) use choice::{Choice, Controls, Theme, Topic, View};
pub(crate) use decimal::Decimal;
pub(crate) use keys::{KEYS, Keys};
pub(crate) use link::{foreign_query, read_link};
pub(crate) use notice::{Notice, Offer};
pub(crate) use playback::{Playback, SPEEDS};
pub(crate) use subject::{Request, Subject};

use crate::Refusal;
use crate::board::Spot;
use crate::text::Language;
use crate::trace::Player;

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub subject: Subject,
    /// What the other topic last showed.
    set_aside: Option<Subject>,
    pub view: View,
    /// The subject's replay, or why it has none.
    pub replay: Result<Player, Refusal>,
    /// The step before the latest action, so that the board knows what to animate.
    pub previous_step: usize,
    pub playback: Playback,
    pub chosen: Option<Spot>,
    pub notices: Vec<Notice>,
    pub surroundings: Surroundings,
    /// `None` follows the surroundings.
    chosen_language: Option<Language>,
    pub theme: Theme,
    pub controls: Controls,
    pub shows_sums: bool,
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
    pub fn new(surroundings: Surroundings, keys: &Keys) -> Self {
        let subject = Subject::default_for(Topic::Queens);
        let mut state = Self {
            subject,
            set_aside: None,
            view: View::Watch,
            replay: subject.replay(),
            previous_step: 0,
            playback: Playback::default(),
            chosen: None,
            notices: Vec::new(),
            surroundings,
            chosen_language: None,
            theme: Theme::Auto,
            controls: surroundings.controls(),
            shows_sums: true,
        };
        state.open(keys);
        state
    }

    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.surroundings.language)
    }

    pub fn player(&self) -> Option<&Player> {
        self.replay.as_ref().ok()
    }

    pub fn step(&self) -> usize {
        self.player().map_or(0, Player::position)
    }

    pub fn last_step(&self) -> usize {
        self.player().map_or(0, |player| player.trace().last_step())
    }

    /// The first and the last step that playback keeps to.
    pub fn range(&self) -> (usize, usize) {
        let last = self.playback.to.min(self.last_step());
        (self.playback.from.min(last), last)
    }
}
