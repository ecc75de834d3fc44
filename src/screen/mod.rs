//! What a state looks like, as plain values. The components only draw these.

mod magic;
mod picture;
mod queens;
mod watch;

pub(crate) use picture::{Paper, Picture, Shown, Standing, Tally};
pub(crate) use queens::Table;

use crate::state::{Offer, State, View};
use crate::text::Message;

#[derive(Debug)]
pub(crate) struct Screen {
    pub picture: Picture,
    pub phase: Option<Message>,
    pub caption: Vec<Message>,
    pub status: Status,
    pub table: Option<Table>,
    /// Message ids, and which of them is lit.
    pub rules: &'static [&'static str],
    pub current_rule: Option<usize>,
}

/// The line under the caption: the goal, the verdict, or facts about the chosen cell.
#[derive(Debug, Default)]
pub(crate) struct Status {
    pub mood: Mood,
    pub text: Vec<Message>,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Good,
    Bad,
    Chosen,
}

impl Status {
    fn new(mood: Mood, text: Message) -> Self {
        Self { mood, text: vec![text], offers: Vec::new() }
    }
}

impl Screen {
    pub fn of(state: &State) -> Self {
        match state.view {
            View::Watch => watch::screen(state),
        }
    }

    /// An empty board, with nothing said yet.
    fn blank(state: &State) -> Self {
        Self {
            picture: Picture::blank(state.subject.topic, state.subject.n),
            phase: None,
            caption: Vec::new(),
            status: Status::default(),
            table: None,
            rules: &[],
            current_rule: None,
        }
    }
}
