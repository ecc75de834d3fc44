//! The state of an open activity, and the actions of the pupil who is doing it.

use std::rc::Rc;

use fastrand::Rng;
use zongheng_core::board::Spot;
use zongheng_core::fill_in::{TableEdit, TableWork};
use zongheng_core::text::{Language, Message};

use super::goal::Goal;
use super::{
    Activity, ActivityPage, AttemptRecord, LONGEST_NAME, PageOutcome, PageRecord, Pupils, built_in,
};
use crate::storage::keys::{AttemptKey, TextKey};
use crate::{Keys, Offer, Records, Session, Surroundings};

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
    /// Whether the pupil has asked to hand in a path of the course, which otherwise ends with a
    /// summary.
    pub(super) wants_hand_in: bool,
    /// The table of the page's question as it stands on screen, with its cursor.
    pub(super) table_work: TableWork,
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
    /// Answers the page's question with what was typed or picked. A choice is its position from 1.
    Answer(String),
    /// Picks a cell as part of the answer, or takes it back.
    Pick(Spot),
    /// Types into the question's table, or moves its cursor.
    Table(TableEdit),
    /// Checks the cells that are picked, or the table as it is filled in.
    Check,
    /// Asks for the hint that the page's question has.
    Hint,
    /// Turns to the form for handing in.
    HandIn,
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
            table_work: TableWork::default(),
            wants_hand_in: false,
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
            (RunAction::HandIn, None) => {
                self.turn_to(self.activity.pages.len());
                self.wants_hand_in = true;
            }
            (action, None) => {
                self.update_page(action, context.records);
                return None;
            }
        }
        Some(RunEvent::PageShown)
    }

    /// Applies an action that stays on the page on show.
    fn update_page(&mut self, action: RunAction, records: &mut Records) {
        match action {
            RunAction::SetName(name) if self.purpose != Purpose::Review => {
                self.record.name = clean_name(&name);
                self.remember_name(records);
            }
            RunAction::Restart => {
                self.update_question(RunAction::Restart);
                self.refresh_page(&PageRecord::default());
            }
            action if self.purpose != Purpose::Review => self.update_question(action),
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

    /// Returns whether the page with this index asks for a written answer, which only a teacher can
    /// mark.
    pub fn is_written(&self, page: usize) -> bool {
        self.goals.get(page).is_some_and(Goal::is_written)
    }

    /// Returns the index of the first page that asks something and is still open.
    pub fn first_open_page(&self) -> Option<usize> {
        let mut pages = self.goals.iter().zip(&self.record.pages);
        pages.position(|(goal, page)| {
            !matches!(goal, Goal::Look) && page.outcome() == PageOutcome::Open
        })
    }

    /// Returns whether no page that asks something is still open.
    pub fn is_finished(&self) -> bool {
        self.first_open_page().is_none()
    }

    /// Returns whether the page on show has a board.
    pub fn has_board(&self) -> bool {
        self.current().is_some_and(|(page, _)| page.has_board())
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
        Some(found) => (found.id(), found.id()),
        None => (activity.fingerprint(), activity.packed()),
    }
}

/// Returns a name without control characters, cut to the length that a record holds.
fn clean_name(name: &str) -> String {
    name.chars().filter(|character| !character.is_control()).take(LONGEST_NAME).collect()
}
