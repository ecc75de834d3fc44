//! The connection to a course system. It never lowers a result that the system holds, and it says
//! that results were delivered only when the system has accepted them.

use super::values::{interactions, session_time, suspend_data};
use crate::Records;
use crate::activity::{AttemptRecord, PageOutcome, Run};
use crate::storage::keys::{AttemptKey, TextKey};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";

/// The course system's `API` object, and what the browser knows about reaching it.
pub trait Runtime {
    /// Calls `LMSInitialize`, and returns whether it succeeded.
    fn initialize(&self) -> bool;
    /// Calls `LMSGetValue`.
    fn get(&self, element: &str) -> String;
    /// Calls `LMSSetValue`, and returns whether it succeeded.
    fn set(&self, element: &str, value: &str) -> bool;
    /// Calls `LMSCommit`, and returns whether it succeeded.
    fn commit(&self) -> bool;
    /// Calls `LMSFinish`.
    fn finish(&self);
    /// Returns false while the browser is offline, when some systems still claim success.
    fn is_online(&self) -> bool;
    /// Returns the text that this tab keeps for a pupil with [`Runtime::keep_in_tab`].
    fn kept_in_tab(&self, pupil: &str) -> Option<String>;

    /// Keeps a text for a pupil until the tab is closed, or with `None` forgets it.
    fn keep_in_tab(&self, pupil: &str, text: Option<&str>);

    /// Returns the time in milliseconds, from any fixed moment.
    fn now(&self) -> f64;
}

/// How the pupil's results stand with the course system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// The system has accepted the latest results.
    Delivered,
    /// The system has not taken the latest results. The app keeps trying.
    Failed,
    /// The system has opened the activity to browse or to review, or for no credit.
    NotRecorded,
    /// The system holds this higher score from an earlier attempt, and keeps it.
    BetterScoreHeld(u32),
}

/// What the system holds of this pupil when the connection opens.
pub struct Held {
    /// The pupil's name, usually as "Last, First".
    pub name: String,
    /// The pupil's earlier work, if there is any.
    pub record: Option<AttemptRecord>,
}

/// A connection to the course system, which may be open or not.
pub struct Connection<R> {
    runtime: R,
    /// The time at which the connection was opened, while it is open.
    opened_at: Option<f64>,
    /// The system's id and name for the pupil.
    pupil: String,
    is_for_credit: bool,
    /// The status and the score that the system holds.
    status: String,
    score: Option<f64>,
    /// Whether a result has yet to be committed successfully.
    has_uncommitted: bool,
}

impl Held {
    /// Returns the records that stand in for the browser's storage, which many pupils may share.
    pub fn into_records(self) -> Records {
        let mut records = Records::default();
        records.set(&TextKey::PupilName, Some(&self.name));
        if let Some(record) = self.record {
            records.set(&AttemptKey { activity: record.activity.clone(), slot: 0 }, Some(&record));
        }
        records
    }
}

impl<R: Runtime> Connection<R> {
    /// Returns a connection that is not open yet.
    pub const fn new(runtime: R) -> Self {
        Self {
            runtime,
            opened_at: None,
            pupil: String::new(),
            is_for_credit: true,
            status: String::new(),
            score: None,
            has_uncommitted: true,
        }
    }

    /// Opens the connection. Returns `None` if it was open already, or if the system refuses.
    pub fn open(&mut self) -> Option<Held> {
        let get = |element| self.runtime.get(element);
        // The system refuses a second `LMSInitialize`, as after a restart of the module. It then
        // still answers questions, which it does not if it has really refused.
        let is_answering = || !get("cmi.core.student_name").is_empty() || !get(STATUS).is_empty();
        if self.opened_at.is_some() || !self.runtime.initialize() && !is_answering() {
            return None;
        }
        let name = get("cmi.core.student_name");
        let pupil = format!("{} {name}", get("cmi.core.student_id"));
        let delivered = AttemptRecord::unpacked(&get("cmi.suspend_data")).ok();
        let undelivered =
            self.runtime.kept_in_tab(&pupil).and_then(|text| AttemptRecord::from_text(&text));
        let record = match (undelivered, delivered) {
            (Some(mut own), Some(other)) if own.activity == other.activity => {
                own.merge(other);
                Some(own)
            }
            (undelivered, delivered) => delivered.or(undelivered),
        };
        let held = Held { name, record };
        self.pupil = pupil;
        self.is_for_credit = !matches!(&*get("cmi.core.lesson_mode"), "browse" | "review")
            && get("cmi.core.credit") != "no-credit";
        (self.status, self.score) = (get(STATUS), get(SCORE).trim().parse().ok());
        (self.opened_at, self.has_uncommitted) = (Some(self.runtime.now()), true);
        Some(held)
    }

    /// Gives the system the state of a run. It is committed if `is_result`, or if an earlier
    /// result has not been delivered. A mere move is committed when the page is left.
    pub fn report(&mut self, run: &Run, is_result: bool) -> Delivery {
        let Some(opened_at) = self.opened_at else { return Delivery::Failed };
        if !self.is_for_credit {
            return Delivery::NotRecorded;
        }
        let score = score(run);
        let better = self.score.filter(|&held| score.is_none_or(|score| held > f64::from(score)));
        let mut values = vec![
            ("cmi.suspend_data".into(), suspend_data(run)),
            ("cmi.core.exit".into(), "suspend".into()),
            ("cmi.core.session_time".into(), session_time(self.runtime.now() - opened_at)),
        ];
        let status = self.higher_status(run, score.is_some() && better.is_none());
        values.extend(status.map(|status| (STATUS.into(), status.into())));
        self.has_uncommitted |= is_result || status.is_some();
        let new_score = score.filter(|_| better.is_none() && self.has_uncommitted);
        if let Some(score) = new_score {
            let range = [("cmi.core.score.min", 0), ("cmi.core.score.max", 100), (SCORE, score)];
            values.extend(range.map(|(element, value)| (element.into(), value.to_string())));
        }
        let refused = values
            .iter()
            .filter(|(element, value): &&(String, String)| !self.runtime.set(element, value))
            .count();
        if refused == 0 {
            self.status = status.map_or(std::mem::take(&mut self.status), String::from);
            self.score = new_score.map(f64::from).or(self.score);
        }
        // A system need not support interactions, so a refusal of one is no failure.
        let mut pages = run.record.pages.iter().enumerate();
        let has_writing = pages.any(|(index, page)| run.is_written(index) && page.is_done);
        if new_score.is_some() || has_writing && self.has_uncommitted {
            for (element, value) in interactions(run) {
                self.runtime.set(&element, &value);
            }
        }
        self.has_uncommitted = refused > 0
            || !self.runtime.is_online()
            || self.has_uncommitted && !self.runtime.commit();
        // What the system has not taken must outlast a reload.
        let undelivered = self.has_uncommitted.then(|| run.record.to_text());
        self.runtime.keep_in_tab(&self.pupil, undelivered.as_deref());
        match better {
            _ if self.has_uncommitted => Delivery::Failed,
            Some(held) if held > 0.0 => Delivery::BetterScoreHeld(held.round() as u32),
            _ => Delivery::Delivered,
        }
    }

    /// Returns the status of a run, if that is higher than the one that the system holds.
    fn higher_status(&self, run: &Run, has_new_score: bool) -> Option<&'static str> {
        let has_seen_all = run.page == run.activity.pages.len()
            || run.record.pages_done() == run.activity.pages.len();
        let is_complete = run.is_finished() && (run.score().1 > 0 || has_seen_all);
        match &*self.status {
            "passed" | "completed" => None,
            // The system judges again from the score whether the pupil has passed.
            "failed" => (is_complete && has_new_score).then_some("completed"),
            _ if is_complete => Some("completed"),
            "incomplete" => None,
            _ => Some("incomplete"),
        }
    }

    /// Commits the run as the pupil leaves the page. The connection stays open if the browser
    /// `keeps_page` for Back and Forward, since few systems let a closed one be opened again.
    pub fn leave(&mut self, run: Option<&Run>, keeps_page: bool) {
        if let Some(run) = run {
            self.report(run, true);
        }
        if !keeps_page && self.opened_at.take().is_some() {
            self.runtime.finish();
        }
    }
}

/// Returns the percentage of the scored pages that the pupil did himself, or `None` while all of
/// them are still open.
fn score(run: &Run) -> Option<u32> {
    let mut pages = run.record.pages.iter().enumerate();
    let has_answered =
        pages.any(|(index, page)| run.is_scored(index) && page.outcome() != PageOutcome::Open);
    let (own, scored) = run.score();
    (100 * own).checked_div(scored).filter(|_| has_answered).map(|score| score as u32)
}
