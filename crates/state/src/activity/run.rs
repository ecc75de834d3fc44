//! An activity that is being done.

use std::rc::Rc;

use zongheng_core::judgement::Mood;
use zongheng_core::text::{Language, Message, message};

use super::goal::Goal;
use super::{Activity, ActivityPage, PageOutcome, PageRecord, Progress, Record, built_in};
use crate::{Keys, State, Surroundings};

/// Longer than any number.
const LONGEST_ANSWER: usize = 60;

#[derive(Clone, Debug)]
pub struct Run {
    pub activity: Rc<Activity>,
    /// The value of the key `activity`.
    pub source: Rc<str>,
    pub purpose: Purpose,
    /// From 0. After the last page comes the one for handing in.
    pub page: usize,
    pub record: Record,
    /// What is said of the last answer to the page's question.
    pub verdict: Option<(Mood, Message)>,
    /// Whether the page's link lets the pupil choose the method and the size.
    pub has_picker: bool,
    pub(super) goals: Rc<[Goal]>,
    /// The reader's own boards.
    pub(crate) outside: Rc<State>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Only this one is stored and reported.
    Doing,
    Preview,
    /// The teacher looks at what a pupil handed in.
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RunAction {
    /// A built-in activity, at its first page that is not done.
    Start(&'static str),
    Turn(usize),
    Answer(String),
    ShowAnswer,
    /// Puts the page's board back as it was set.
    Restart,
    SetName(String),
    Leave,
}

impl Run {
    pub fn current(&self) -> Option<(&ActivityPage, &PageRecord)> {
        self.activity.pages.get(self.page).zip(self.record.pages.get(self.page))
    }

    pub fn is_scored(&self, page: usize) -> bool {
        self.goals.get(page).is_some_and(Goal::is_scored)
    }

    /// Of the pages that ask something: how many he did himself, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        let scored = self.record.pages.iter().enumerate().filter(|&(page, _)| self.is_scored(page));
        let own = scored
            .clone()
            .filter(|(_, page)| matches!(page.outcome(), PageOutcome::Alone | PageOutcome::Hinted));
        (own.count(), scored.count())
    }

    pub fn is_finished(&self) -> bool {
        self.record
            .pages
            .iter()
            .enumerate()
            .all(|(place, page)| !self.is_scored(place) || page.outcome() != PageOutcome::Open)
    }

    /// Whether a board is on show.
    pub fn has_board(&self) -> bool {
        self.current().is_some_and(|(page, _)| page.has_board())
    }

    /// Judges an answer to the page's question.
    pub(super) fn answer(&mut self, given: &str) {
        let (Some(Goal::Answer(question)), Some(record)) =
            (self.goals.get(self.page), self.record.pages.get_mut(self.page))
        else {
            return;
        };
        if record.is_done || self.purpose == Purpose::Review {
            return;
        }
        let given: String = given.chars().take(LONGEST_ANSWER).collect();
        self.verdict = match question.accepts(&given) {
            Err(_) if given.is_empty() => Some((Mood::Noting, message!("answer-nothing"))),
            Err(refusal) => Some((Mood::Noting, refusal.message())),
            Ok(is_right) => {
                record.answer = given;
                record.note(if is_right { Progress::Finished } else { Progress::Miss });
                (!is_right).then(|| (Mood::Bad, message!("answer-again")))
            }
        };
    }
}

impl ActivityPage {
    /// Its board by itself, as an element would show it.
    pub fn opened(&self) -> State {
        let keys = if self.has_board() { self.keys() } else { Keys::default() };
        State::new(Surroundings { is_page: false, language: Language::ENGLISH }, Vec::new(), &keys)
    }
}

/// What results name an activity by, and the value of `activity` that opens it.
pub(super) fn identify(activity: &Activity, source: &str) -> (String, String) {
    match built_in::find(source.trim()) {
        Some((id, _)) => (id.into(), id.into()),
        None => (activity.fingerprint(), activity.packed()),
    }
}
