//! Describes what a session looks like, as plain values. The web components only draw these values.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::judgement::{Judgement, Moment, Mood, ValueTable};
use zongheng_core::lesson::{Blackboard, Centrepiece, Control, Overlay, Panel};
use zongheng_core::method::Outline;
use zongheng_core::picture::Picture;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Kit;
use zongheng_core::text::{Message, MessageId};

use super::{attempt, lesson, overlay, play, replay};
use crate::{FillIn, Mode, Offer, Session};

/// A `Screen` is everything that is drawn for one board: its picture, its words and its panels.
#[derive(Debug)]
pub struct Screen {
    /// The puzzle that the board belongs to.
    pub topic: Topic,
    /// The board with its pieces and marks.
    pub picture: Picture,
    /// The name of the method's current phase, in a replay.
    pub phase: Option<Message>,
    /// The sentences that explain the step or state the task.
    pub caption: Vec<Message>,
    /// What the latest move did to the board, in words for a screen reader.
    pub spoken: Vec<Message>,
    /// The line under the caption.
    pub status: Status,
    /// Whether the status line keeps room for a question with several answers to choose from.
    pub has_questions: bool,
    /// The table of values beside the board, if the puzzle has one.
    pub table: Option<ValueTable>,
    /// The table that the pupil fills in herself, which takes the place of [`Screen::table`].
    pub fill_in: Option<FillIn>,
    /// What the puzzle offers for editing the board in Play.
    pub kit: Option<Kit>,
    /// The text in the answer box, or `None` if the task has no question.
    pub answer: Option<String>,
    /// What fills the main area, which a lesson may give to something other than the board.
    pub centrepiece: Centrepiece,
    /// The controls of a lesson's scene.
    pub controls: Vec<Control>,
    /// The diagrams and tables beside the board.
    pub panels: Vec<Panel>,
    /// The proof so far, if a lesson is writing one.
    pub blackboard: Option<Blackboard>,
    /// The method that is being replayed.
    pub method: Option<&'static Outline>,
    /// The index, in [`Screen::rules`], of the rule that is highlighted.
    pub current_rule: Option<usize>,
    /// Whether the board ignores input, as one of two boards side by side does.
    pub is_passive: bool,
    /// The overlay that a lesson draws, in addition to what the reader has switched on.
    pub(crate) overlay: Overlay,
}

/// The line under the caption: the goal, the verdict, or facts about the chosen cell.
#[derive(Debug, Default)]
pub struct Status {
    /// The tone of the line, which decides its colour.
    pub mood: Mood,
    /// The sentences of the line.
    pub text: Vec<Message>,
    /// The buttons that follow the sentences.
    pub offers: Vec<Offer>,
}

impl Status {
    /// Returns a status with one sentence and no buttons.
    pub(crate) fn new(mood: Mood, text: Message) -> Self {
        Self { mood, text: vec![text], offers: Vec::new() }
    }
}

impl Screen {
    /// Returns the screen of the session's board, or of the first of two boards side by side.
    pub fn of(session: &Session) -> Self {
        if let Mode::Try(attempt) = &session.mode
            && let Some(screen) = attempt::table::screen(session, attempt)
        {
            return screen;
        }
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
        session.apply_page_view(&mut screen);
        screen.status.offers.retain(|offer| session.allows(&offer.action));
        screen.with_overlay(session)
    }

    /// Returns the screen of the second method, if two are side by side.
    pub fn beside(session: &Session) -> Option<Self> {
        let replay = session.replay()?;
        let track = replay.second().filter(|_| !session.is_filling_table())?;
        let screen = match &session.mode {
            Mode::Try(attempt) if attempt.asks_second() => {
                attempt::screen::asked(session, attempt, track)
            }
            _ => Self { is_passive: true, ..replay::screen::watched(session, replay, track, None) },
        };
        Some(screen.with_overlay(session))
    }

    /// Returns the rules of the method that is being replayed, as message ids.
    pub fn rules(&self) -> &'static [MessageId] {
        self.method.map_or(&[], |method| method.rules)
    }

    /// Returns a screen with an empty board and no words.
    pub(crate) fn blank(topic: Topic, n: i32) -> Self {
        Self {
            topic,
            picture: Picture::blank(topic.paper(), n),
            phase: None,
            caption: Vec::new(),
            spoken: Vec::new(),
            status: Status::default(),
            has_questions: false,
            table: None,
            fill_in: None,
            kit: None,
            answer: None,
            centrepiece: Centrepiece::Board,
            controls: Vec::new(),
            panels: Vec::new(),
            blackboard: None,
            method: None,
            current_rule: None,
            is_passive: false,
            overlay: Overlay::default(),
        }
    }

    /// Draws the path and the heat map, if the lesson or the reader has switched them on.
    pub(crate) fn with_overlay(mut self, session: &Session) -> Self {
        let (own, chosen) = (self.overlay, session.settings.overlay);
        let overlay = Overlay { path: own.path || chosen.path, heat: own.heat || chosen.heat };
        overlay::draw(&mut self.picture, overlay);
        self
    }

    /// Runs the verifier on the picture, and shows its judgement.
    pub(crate) fn judge(&mut self, moment: Moment) {
        let judgement = self.topic.judge(&mut self.picture, moment);
        self.show_judgement(judgement);
    }

    /// Puts a judgement in the status line, the table and the caption.
    pub(crate) fn show_judgement(&mut self, Judgement { mood, text, remark, table }: Judgement) {
        (self.status, self.table) = (Status::new(mood, text), table);
        self.caption.extend(remark);
    }

    /// Highlights the lines through a cell, and returns sentences about what is on them.
    pub(crate) fn inspect(&mut self, spot: Spot) -> Vec<Message> {
        // The method's own tints give way, so that whatever is tinted is on those lines.
        self.picture.marks.retain(|mark| !matches!(mark, Mark::Shade { .. }));
        let numbers =
            self.picture.pieces.iter_mut().filter(|shown| shown.piece.face.value().is_some());
        numbers.for_each(|shown| (shown.piece.tone, shown.is_fresh) = (Tone::Plain, false));
        self.topic.inspect(&mut self.picture, spot)
    }

    /// Highlights one of the method's rules. A rule borrowed from another method highlights the
    /// first.
    pub(crate) fn light(&mut self, rule: Option<MessageId>) {
        self.current_rule =
            rule.map(|rule| self.rules().iter().position(|&own| own == rule).unwrap_or(0));
    }
}
