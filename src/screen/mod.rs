//! What a state looks like, as plain values. The components only draw these.

mod attempt;
mod lesson;
mod magic;
mod overlay;
mod paper;
mod play;
mod queens;
mod search;
mod watch;

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::picture::Picture;
use zongheng_core::text::{Message, MessageId};

use crate::lesson as lessons;
use crate::lesson::{Centrepiece, Control, Overlay};
use crate::state::{Offer, State, View};
use crate::topic::Topic;

pub(crate) use paper::{Page, Panel, pages};
pub(crate) use play::{Kit, property_name};
pub(crate) use queens::Table;

#[derive(Debug)]
pub(crate) struct Screen {
    pub picture: Picture,
    pub phase: Option<Message>,
    pub caption: Vec<Message>,
    pub status: Status,
    pub table: Option<Table>,
    pub kit: Option<Kit>,
    pub centrepiece: Centrepiece,
    pub controls: Vec<Control>,
    pub panels: Vec<lessons::Panel>,
    /// What a lesson draws, besides what the reader has switched on.
    overlay: Overlay,
    /// The method's rules, and which of them is lit.
    pub rules: &'static [MessageId],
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
    /// Calm, but not to be left out where room is short.
    Noting,
    Good,
    Bad,
    Chosen,
    Asking,
}

impl Status {
    fn new(mood: Mood, text: Message) -> Self {
        Self { mood, text: vec![text], offers: Vec::new() }
    }
}

impl Screen {
    pub fn of(state: &State) -> Self {
        let mut screen = match (&state.course, state.view, &state.replay) {
            (Some(course), ..) => lesson::screen(state, course),
            (_, View::Play, _) => play::screen(state),
            (.., Err(refusal)) => watch::refused(state, refusal),
            (_, View::Try, Ok(player)) if !state.asks_beside() => attempt::screen(state, player),
            (.., Ok(player)) => watch::screen(state, player),
        };
        let (path, heat) =
            (state.overlay.path || screen.overlay.path, state.overlay.heat || screen.overlay.heat);
        overlay::draw(&mut screen.picture, Overlay { path, heat });
        screen
    }

    /// Shows the lines through a cell, and says what is on them.
    fn inspect(&mut self, topic: Topic, spot: Spot) -> Vec<Message> {
        // The method's own tints give way, so that whatever is tinted is on those lines.
        self.picture.marks.retain(|mark| !matches!(mark, Mark::Shade { .. }));
        let numbers = self.picture.pieces.iter_mut().filter(|shown| shown.piece.number().is_some());
        numbers.for_each(|shown| (shown.piece.tone, shown.is_fresh) = (Tone::Plain, false));
        match topic {
            Topic::Queens => queens::inspect(self, spot),
            Topic::Magic => magic::inspect(self, spot),
        }
    }

    /// A step borrowed from another method lights the first rule.
    fn light(&mut self, rule: Option<MessageId>) {
        self.current_rule =
            rule.map(|rule| self.rules.iter().position(|&own| own == rule).unwrap_or(0));
    }

    /// An empty board, with nothing said yet.
    fn blank(topic: Topic, n: i32) -> Self {
        Self {
            picture: Picture::blank(topic.paper(), n),
            phase: None,
            caption: Vec::new(),
            status: Status::default(),
            table: None,
            kit: None,
            centrepiece: Centrepiece::Board,
            controls: Vec::new(),
            panels: Vec::new(),
            overlay: Overlay::default(),
            rules: &[],
            current_rule: None,
        }
    }
}
