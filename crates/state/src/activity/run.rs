//! An activity that is being done.

use std::rc::Rc;

use zongheng_core::lesson::LessonCommand;
use zongheng_core::text::{Language, Message, message};

use super::goal::Goal;
use super::scorm::Delivery;
use super::{Activity, ActivityPage, PageOutcome, PageRecord, PupilEvent, Record, built_in};
use crate::play::answer::{ask_which, reading_offers};
use crate::storage::keys::AttemptKey;
use crate::{Action, Edit, Keys, Offer, State, Surroundings, View};

/// The number of characters that a typed answer may have.
pub(super) const LONGEST_ANSWER: usize = 60;

#[derive(Clone, Debug)]
pub struct Run {
    pub activity: Rc<Activity>,
    /// The value of the key `activity`.
    pub source: Rc<str>,
    pub purpose: Purpose,
    /// From 0. After the last page comes the one for handing in.
    pub page: usize,
    pub record: Record,
    /// Which of the device's attempts at this activity `record` is.
    pub(super) slot: u32,
    /// While the app asks who is working: the page to open then, if the link named one.
    pub(super) awaited_page: Option<Option<usize>>,
    /// The link of the page's board as it opens, which the record need not hold.
    pub(super) opening_view: String,
    /// Why the last text in the answer box could not be marked, with its readings to choose from.
    pub query: Option<(Message, Vec<Offer>)>,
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
    /// Opens a built-in or a packed activity, at its first page that is not done.
    Start(Rc<str>),
    /// Asks who is working, so that another pupil can take over the device.
    AskWho,
    /// Goes on with the attempt in this slot.
    ContinueAs(u32),
    /// Begins a new attempt under this name, and leaves the others as they are.
    StartAs(String),
    /// A course system has answered late, with the pupil's name and the work that it holds.
    Resume(String, Option<Record>),
    /// Reports how the results stand with the course system.
    SetDelivery(Delivery),
    Turn(usize),
    /// Reports what stands in the answer box, before it is checked.
    Type(String),
    Answer(String),
    ShowAnswer,
    /// Puts the page's board back as it was set.
    Restart,
    SetName(String),
    Leave,
}

impl Run {
    /// Returns the page on show with its record, or `None` on the pages before and after them.
    pub fn current(&self) -> Option<(&ActivityPage, &PageRecord)> {
        let page = self.activity.pages.get(self.page).filter(|_| !self.is_asking_who())?;
        Some((page, self.record.pages.get(self.page)?))
    }

    /// Returns whether the app is asking who is working, in place of any page.
    pub const fn is_asking_who(&self) -> bool {
        self.awaited_page.is_some()
    }

    pub(crate) fn key(&self) -> AttemptKey {
        AttemptKey { activity: self.record.activity.clone(), slot: self.slot }
    }

    /// Returns whether an action may be taken on the page. A pupil cannot page through the moves
    /// that he is to make, or replace the board that the page is about. A presenter can do both.
    pub(crate) fn allows(&self, action: &Action, state: &State) -> bool {
        let is_this_lesson = |lesson: &str, method: &str| {
            state.lesson().is_some_and(|open| open.definition.id == lesson)
                && state.subject.outline()
                    == state.subject.topic.methods().resolve(method, state.subject.n)
        };
        match action {
            _ if state.settings.is_presenting => true,
            Action::Go(_) | Action::TogglePlay => state.view() != View::Try,
            _ if self.has_picker => true,
            Action::Lesson(LessonCommand::Choose(..)) => true,
            Action::Lesson(LessonCommand::Open { lesson, method, .. }) => {
                is_this_lesson(lesson, method)
            }
            Action::Lesson(_)
            | Action::Show(_)
            | Action::SetTopic(_)
            | Action::SetView(_)
            | Action::SetMethod(_)
            | Action::SetSize(_)
            | Action::SetLesson(_)
            | Action::SetBeside(_)
            | Action::ToggleAsking
            | Action::EditRule(_)
            | Action::OpenRule(_)
            | Action::OpenWork(_)
            | Action::SetTask(_)
            | Action::OpenExhibit(_)
            | Action::Generate(_)
            | Action::NextPuzzle
            | Action::Edit(Edit::Sketch(_)) => false,
            _ => true,
        }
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
        if given.chars().count() > LONGEST_ANSWER {
            self.query = Some((message!("answer-too-long", limit = LONGEST_ANSWER), Vec::new()));
            return;
        }
        let (given, readings) = (given.to_owned(), question.readings(given).unwrap_or_default());
        self.query = match question.accepts(&given) {
            Err(_) if given.is_empty() => Some((message!("answer-nothing"), Vec::new())),
            Err(refusal) => Some((refusal.message(), Vec::new())),
            Ok(_) if readings.len() > 1 => {
                let offers = reading_offers(&readings, |text| Action::Run(RunAction::Answer(text)));
                Some((ask_which(&given), offers))
            }
            // Pressing a wrong choice again, or Check twice, is one attempt.
            Ok(false) if record.answers.contains(&given) => None,
            Ok(is_right) => {
                record.choices = question.choices.len();
                record.note(PupilEvent::Answered(given));
                record.note(if is_right { PupilEvent::Finished } else { PupilEvent::Miss });
                None
            }
        };
    }
}

impl ActivityPage {
    /// Its board by itself, as an element would show it.
    pub fn opened(&self) -> State {
        let keys = if self.has_board() { self.keys() } else { Keys::default() };
        let mut state = open_alone(&keys);
        state.mode.rewind_finished_try();
        state
    }
}

/// Opens a board's keys as an element would.
pub(super) fn open_alone(keys: &Keys) -> State {
    State::new(Surroundings { is_page: false, language: Language::ENGLISH }, keys)
}

/// What results name an activity by, and the value of `activity` that opens it.
pub(super) fn identify(activity: &Activity, source: &str) -> (String, String) {
    match built_in::find(source.trim()) {
        Some((id, _)) => (id.into(), id.into()),
        None => (activity.fingerprint(), activity.packed()),
    }
}
