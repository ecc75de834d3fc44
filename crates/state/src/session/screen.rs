//! What a session looks like, as plain values. The components only draw these.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::judgement::{Judgement, Moment, Mood, ValueTable};
use zongheng_core::lesson::{Centrepiece, Control, Overlay, Panel};
use zongheng_core::method::Outline;
use zongheng_core::picture::Picture;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Kit;
use zongheng_core::text::{Message, MessageId};

use super::{attempt, lesson, overlay, play, replay};
use crate::{Mode, Offer, Session};

#[derive(Debug)]
pub struct Screen {
    pub topic: Topic,
    pub picture: Picture,
    pub phase: Option<Message>,
    pub caption: Vec<Message>,
    pub status: Status,
    pub table: Option<ValueTable>,
    pub kit: Option<Kit>,
    /// If there is a question: what stands in the box for its answer.
    pub answer: Option<String>,
    pub centrepiece: Centrepiece,
    pub controls: Vec<Control>,
    pub panels: Vec<Panel>,
    /// The method that is replayed, and which of its rules is lit.
    pub method: Option<&'static Outline>,
    pub current_rule: Option<usize>,
    /// Of two boards side by side, one only looks on.
    pub is_passive: bool,
    /// What a lesson draws, besides what the reader has switched on.
    pub(crate) overlay: Overlay,
}

/// The line under the caption: the goal, the verdict, or facts about the chosen cell.
#[derive(Debug, Default)]
pub struct Status {
    pub mood: Mood,
    pub text: Vec<Message>,
    pub offers: Vec<Offer>,
}

impl Status {
    pub(crate) fn new(mood: Mood, text: Message) -> Self {
        Self { mood, text: vec![text], offers: Vec::new() }
    }
}

impl Screen {
    pub fn of(session: &Session) -> Self {
        let mut screen = match &session.mode {
            Mode::Watch(watch) => replay::screen::first(session, &watch.replay, watch.chosen),
            Mode::Try(attempt) => match attempt.replay.first() {
                Ok(track) if !attempt.asks_second() => {
                    attempt::screen::asked(session, attempt, track)
                }
                _ => Self {
                    is_passive: attempt.asks_second(),
                    ..replay::screen::first(session, &attempt.replay, None)
                },
            },
            Mode::Play(play) => play::screen::screen(session, play),
            Mode::Lesson(lesson) => lesson::screen::screen(session, lesson),
        };
        if let Some((last_good, language)) =
            session.last_good.as_ref().zip(session.subject.own_language())
        {
            last_good.show_on(&mut screen, language);
        }
        screen.status.offers.retain(|offer| session.allows(&offer.action));
        screen.with_overlay(session)
    }

    /// The second of two methods side by side.
    pub fn beside(session: &Session) -> Option<Self> {
        let replay = session.replay()?;
        let track = replay.second()?;
        let screen = match &session.mode {
            Mode::Try(attempt) if attempt.asks_second() => {
                attempt::screen::asked(session, attempt, track)
            }
            _ => Self { is_passive: true, ..replay::screen::watched(session, replay, track, None) },
        };
        Some(screen.with_overlay(session))
    }

    pub fn rules(&self) -> &'static [MessageId] {
        self.method.map_or(&[], |method| method.rules)
    }

    /// An empty board, with nothing said yet.
    pub(crate) fn blank(topic: Topic, n: i32) -> Self {
        Self {
            topic,
            picture: Picture::blank(topic.paper(), n),
            phase: None,
            caption: Vec::new(),
            status: Status::default(),
            table: None,
            kit: None,
            answer: None,
            centrepiece: Centrepiece::Board,
            controls: Vec::new(),
            panels: Vec::new(),
            method: None,
            current_rule: None,
            is_passive: false,
            overlay: Overlay::default(),
        }
    }

    pub(crate) fn with_overlay(mut self, session: &Session) -> Self {
        let (own, chosen) = (self.overlay, session.settings.overlay);
        let overlay = Overlay { path: own.path || chosen.path, heat: own.heat || chosen.heat };
        overlay::draw(&mut self.picture, overlay);
        self
    }

    pub(crate) fn judge(&mut self, moment: Moment) {
        let judgement = self.topic.judge(&mut self.picture, moment);
        self.show_judgement(judgement);
    }

    pub(crate) fn show_judgement(&mut self, Judgement { mood, text, remark, table }: Judgement) {
        (self.status, self.table) = (Status::new(mood, text), table);
        self.caption.extend(remark);
    }

    /// Shows the lines through a cell, and says what is on them.
    pub(crate) fn inspect(&mut self, spot: Spot) -> Vec<Message> {
        // The method's own tints give way, so that whatever is tinted is on those lines.
        self.picture.marks.retain(|mark| !matches!(mark, Mark::Shade { .. }));
        let numbers = self.picture.pieces.iter_mut().filter(|shown| shown.piece.number().is_some());
        numbers.for_each(|shown| (shown.piece.tone, shown.is_fresh) = (Tone::Plain, false));
        self.topic.inspect(&mut self.picture, spot)
    }

    /// A step borrowed from another method lights the first rule.
    pub(crate) fn light(&mut self, rule: Option<MessageId>) {
        self.current_rule =
            rule.map(|rule| self.rules().iter().position(|&own| own == rule).unwrap_or(0));
    }
}
