//! The state of an open activity, and the actions of the pupil who is doing it.

use std::rc::Rc;

use fastrand::Rng;
use zongheng_core::notation::read_number_answer;
use zongheng_core::text::{Language, Message, message};

use super::goal::Goal;
use super::question::number_readings;
use super::{
    Activity, ActivityPage, AttemptRecord, LONGEST_NAME, PageOutcome, PageQuestion, PageRecord,
    PupilEvent, Pupils, built_in,
};
use crate::session::play::answer::{ask_which, reading_offers};
use crate::storage::keys::{AttemptKey, TextKey};
use crate::{Action, Help, Keys, Offer, Records, Session, Surroundings};

/// The number of characters that a typed answer may have.
const LONGEST_ANSWER: usize = 60;

/// A `Run` is an open activity: its pages, the pupil's record, and the board of the current page.
#[derive(Clone, Debug)]
pub struct Run {
    /// The activity, which a run never changes.
    pub activity: Rc<Activity>,
    /// The value of the key `activity`.
    pub source: Rc<str>,
    /// Whether a pupil is working, or a teacher is looking.
    pub purpose: Purpose,
    /// The index of the page on show. The index after the last page is the page for handing in.
    pub page: usize,
    /// What the pupil has done so far.
    pub record: AttemptRecord,
    /// Which of the device's attempts at this activity `record` is.
    pub(super) slot: u32,
    /// While the app asks who is working: the page to open then, if the link named one.
    pub(super) awaited_page: Option<Option<usize>>,
    /// The link of the page's board as it opens, which the record need not hold.
    pub(super) opening_view: String,
    /// Why the last text in the answer box could not be marked, with its readings to choose from.
    pub query: Option<(Message, Vec<Offer>)>,
    /// The goal of each page.
    pub(super) goals: Rc<[Goal]>,
    /// The board of the page on show. A page with no board has a blank one.
    pub session: Session,
}

/// The reason why an activity is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A pupil is doing the activity. Only such a run is stored and reported.
    Doing,
    /// The teacher is trying out her draft.
    Preview,
    /// The teacher looks at what a pupil handed in.
    Review,
}

/// Something that the reader does in an open activity, apart from using its board.
#[derive(Clone, Debug, PartialEq)]
pub enum RunAction {
    /// Asks who is working, so that another pupil can take over the device.
    AskWho,
    /// Goes on with the attempt in this slot.
    ContinueAs(u32),
    /// Begins a new attempt under this name, and leaves the others as they are.
    StartAs(String),
    /// A course system has answered late, with the pupil's name and the work that it holds.
    Resume(String, Option<AttemptRecord>),
    /// Turns to the page with this index.
    Turn(usize),
    /// Reports what stands in the answer box, before it is checked.
    Type(String),
    /// Answers the page's question with a typed number, or with a choice's position from 1.
    Answer(String),
    /// Gives up on the page's question, and shows its answer.
    ShowAnswer,
    /// Puts the page's board back as it was set.
    Restart,
    /// Sets the name under which the work is handed in.
    SetName(String),
    /// Closes the activity.
    Leave,
}

/// What a [`Run`] needs from the app around it.
pub(crate) struct RunContext<'a> {
    pub records: &'a mut Records,
    /// The source of the identifiers of attempts.
    pub random: &'a mut Rng,
    /// Whether a course system says who the pupil is, and keeps his work.
    pub is_in_course_system: bool,
}

/// Something that has happened in a [`Run`], and that the app must act on.
pub(crate) enum RunEvent {
    /// A page has been put on show, so nothing should cover it.
    PageShown,
    /// The reader has asked to leave the activity.
    Left,
    /// Another tab has cleared the device for the next pupil, so the activity must start again.
    Cleared,
}

impl Run {
    /// Returns a run of `activity` that holds `record`. The caller then turns to a page.
    pub(super) fn new(
        activity: Rc<Activity>,
        source: &str,
        purpose: Purpose,
        mut record: AttemptRecord,
    ) -> Self {
        record.pages.resize(activity.pages.len(), PageRecord::default());
        Self {
            goals: activity.pages.iter().map(ActivityPage::goal).collect(),
            activity,
            source: source.into(),
            purpose,
            page: 0,
            record,
            slot: 0,
            awaited_page: None,
            opening_view: String::new(),
            query: None,
            session: open_alone(&Keys::default()),
        }
    }

    /// Applies an action, and returns the event that the app must act on, if there is one.
    pub(crate) fn update(
        &mut self,
        action: RunAction,
        context: &mut RunContext,
    ) -> Option<RunEvent> {
        let language = self.session.language();
        match (action, self.awaited_page) {
            (RunAction::Leave, _) => return Some(RunEvent::Left),
            (RunAction::ContinueAs(slot), Some(page)) => {
                self.work_in(slot, None, page, language, context);
                self.remember_name(context.records);
            }
            (RunAction::StartAs(name), Some(page)) => {
                // A link to the hand-in page would give a newcomer nothing to do.
                let page = page.filter(|&page| page < self.activity.pages.len());
                let slot = Pupils(context.records).free_slot(&self.record.activity);
                let record =
                    AttemptRecord { name: clean_name(name.trim()), ..AttemptRecord::default() };
                self.work_in(slot, Some(record), page, language, context);
                self.remember_name(context.records);
            }
            // While the app asks who is working, only the answers to that question count.
            (_, Some(_)) | (RunAction::ContinueAs(_) | RunAction::StartAs(_), None) => return None,
            (RunAction::AskWho, None) if self.purpose == Purpose::Doing => self.ask_who(None),
            (RunAction::Resume(name, held), None) => {
                let page = self.record.has_work().then_some(self.page);
                context.records.set(&TextKey::PupilName, Some(&clean_name(&name)));
                self.work_in(0, held, page, language, context);
            }
            (RunAction::Turn(page), None) => self.turn_to(page),
            (action, None) => {
                self.update_page(action, context.records);
                return None;
            }
        }
        Some(RunEvent::PageShown)
    }

    /// Applies an action that stays on the page on show.
    fn update_page(&mut self, action: RunAction, records: &mut Records) {
        let may_be_shown = self.session.settings.help == Help::All
            && self.purpose != Purpose::Review
            && matches!(self.goals.get(self.page), Some(Goal::Answer(_)));
        match (action, self.record.pages.get_mut(self.page)) {
            (RunAction::SetName(name), _) if self.purpose != Purpose::Review => {
                self.record.name = clean_name(&name);
                self.remember_name(records);
            }
            (RunAction::Restart, _) => self.refresh_page(&PageRecord::default()),
            (RunAction::Type(text), Some(record)) => {
                record.set_typed(text.chars().take(LONGEST_ANSWER).collect())
            }
            (RunAction::Answer(given), _) => self.answer(given.trim()),
            (RunAction::ShowAnswer, Some(record)) if may_be_shown => {
                self.query = None;
                record.note(PupilEvent::Shown);
                record.note(PupilEvent::Finished);
            }
            _ => {}
        }
    }

    /// Stores the pupil's name, so that the next activity can ask whether it is he again.
    fn remember_name(&self, records: &mut Records) {
        if self.purpose == Purpose::Doing {
            records.set(&TextKey::PupilName, Some(&self.record.name));
        }
    }

    /// Returns the page on show with its record. Returns `None` while the app asks who is working,
    /// and on the page for handing in.
    pub fn current(&self) -> Option<(&ActivityPage, &PageRecord)> {
        let page = self.activity.pages.get(self.page).filter(|_| !self.is_asking_who())?;
        Some((page, self.record.pages.get(self.page)?))
    }

    /// Returns whether the app is asking who is working, in place of any page.
    pub const fn is_asking_who(&self) -> bool {
        self.awaited_page.is_some()
    }

    /// Returns the key under which this attempt is stored.
    pub(crate) fn key(&self) -> AttemptKey {
        AttemptKey { activity: self.record.activity.clone(), slot: self.slot }
    }

    /// Returns whether the page with this index asks something, and so counts towards the score.
    pub fn is_scored(&self, page: usize) -> bool {
        self.goals.get(page).is_some_and(Goal::is_scored)
    }

    /// Returns the number of scored pages that the pupil did himself, and the number of all scored
    /// pages.
    pub fn score(&self) -> (usize, usize) {
        let scored = self.record.pages.iter().enumerate().filter(|&(page, _)| self.is_scored(page));
        let own = scored
            .clone()
            .filter(|(_, page)| matches!(page.outcome(), PageOutcome::Alone | PageOutcome::Hinted));
        (own.count(), scored.count())
    }

    /// Returns whether no scored page is still open.
    pub fn is_finished(&self) -> bool {
        self.record
            .pages
            .iter()
            .enumerate()
            .all(|(index, page)| !self.is_scored(index) || page.outcome() != PageOutcome::Open)
    }

    /// Returns whether the page on show has a board.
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
        let words = self.activity.pages[self.page].text.get(self.session.language());
        let typed =
            matches!(question, PageQuestion::Number(_)).then(|| read_number_answer(given, words));
        let mut given = given.to_owned();
        if let Some(Ok(typed)) = &typed {
            if typed.needs_confirmation {
                let give = |text| Action::Run(RunAction::Answer(text));
                let query = match typed.readings.len() {
                    1 => message!("answer-confirm", value = typed.readings[0][0], typed = given),
                    _ => ask_which(&given),
                };
                self.query = Some((query, reading_offers(&typed.readings, give)));
                return;
            } else if number_readings(&given).as_ref() != Ok(&typed.readings) {
                // A hand-in is marked without the page's words, which a label such as x + y needs.
                given = typed.readings[0][0].to_string();
            }
        }
        self.query = match typed.transpose().and_then(|_| question.accepts(&given)) {
            Err(_) if given.is_empty() => Some((message!("answer-nothing"), Vec::new())),
            Err(refusal) => Some((refusal.message(), Vec::new())),
            // Pressing a wrong choice again, or Check twice, is one attempt.
            Ok(false) if record.answers.contains(&given) => None,
            Ok(is_right) => {
                record.choices = question.choices().len();
                record.note(PupilEvent::Answered(given));
                record.note(if is_right { PupilEvent::Finished } else { PupilEvent::Miss });
                None
            }
        };
    }
}

impl ActivityPage {
    /// Returns the page's board as it first opens, with the defaults of an embedded board.
    pub fn opened(&self) -> Session {
        let keys = if self.has_board() { self.keys() } else { Keys::default() };
        let mut session = open_alone(&keys);
        session.mode.rewind_finished_try();
        session
    }
}

/// Opens a board's keys as an element would.
pub(crate) fn open_alone(keys: &Keys) -> Session {
    Session::new(Surroundings { is_page: false, language: Language::ENGLISH }, keys)
}

/// Returns the id by which hand-ins name an activity, and the value of the key `activity` that
/// opens it.
pub(super) fn identify(activity: &Activity, source: &str) -> (String, String) {
    match built_in::find(source.trim()) {
        Some((id, _)) => (id.into(), id.into()),
        None => (activity.fingerprint(), activity.packed()),
    }
}

/// Returns a name without control characters, cut to the length that a record holds.
fn clean_name(name: &str) -> String {
    name.chars().filter(|character| !character.is_control()).take(LONGEST_NAME).collect()
}
