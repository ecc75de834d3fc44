//! The facts of one pupil's attempt at one activity, and the outcome that follows from them.
//!
//! Storage, a handed-in link and a course system all hold a [`AttemptRecord`]. No outcome is decided
//! anywhere but in [`PageRecord::outcome`], so a reload cannot change one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zongheng_core::choice_enum;

use crate::link::pack::{Flaw, pack, unpack};
use crate::storage::contribution::Contribution;

/// The number of pages that an activity may have.
pub const MOST_PAGES: usize = 50;
/// The number of characters that a record keeps of a pupil's name or an activity's title.
pub const LONGEST_NAME: usize = 80;
/// The number of answers that a page remembers. Beyond that, it keeps the first answers and the
/// last.
const MOST_ANSWERS: usize = 20;
/// The bit for `is_done` in a stored page's flags. The next two constants are the other bits.
const DONE: u64 = 1;
const SHOWN: u64 = 2;
const IMPOSSIBLE: u64 = 4;

choice_enum!(
    /// How a page of an activity stands: done alone, done with hints, shown by the app, or still
    /// open.
    PageOutcome, "outcome", { Alone = "alone", Hinted = "hinted", Shown = "shown", Open = "open" }
);

/// Something that a pupil has just done on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PupilEvent {
    /// The pupil has been given a hint.
    Hint,
    /// The pupil has asked for the hint that the page's question has.
    QuestionHint,
    /// The pupil has made a wrong move, filled the board wrongly or given a wrong answer.
    Miss,
    /// The pupil has given this answer to a question, rightly or wrongly.
    Answered(String),
    /// The app has given the solution or the answer away.
    Shown,
    /// The task is done, by the pupil or by the app.
    Finished,
    /// The pupil has rightly said that the task is impossible.
    Refuted,
}

/// A `AttemptRecord` holds the facts of one pupil's attempt at one activity.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct AttemptRecord {
    /// The id of a built-in activity, or the fingerprint of another.
    pub activity: String,
    /// The activity's title, by which a teacher can recognise an activity that her browser does not
    /// know.
    pub title: String,
    /// A random identifier that tells two pupils apart. Records of format 1 have none.
    pub attempt: String,
    /// The pupil's name, which is empty until he gives it.
    pub name: String,
    /// What the pupil has done on each page, in the activity's order.
    pub pages: Vec<PageRecord>,
}

/// What a pupil has done on one page. Once the page is done, only `view` and `revision` change,
/// unless its answer is a piece of writing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageRecord {
    /// Whether the page has been finished, with or without help.
    pub is_done: bool,
    /// Whether the pupil asked for the solution or the answer.
    pub is_shown: bool,
    /// Whether the pupil finished the page by rightly calling its task impossible.
    pub is_called_impossible: bool,
    /// The number of hints that the pupil was given.
    pub hints: u32,
    /// Whether one of those hints was the question's own, which then stays on show.
    pub has_question_hint: bool,
    /// The number of wrong moves and wrong answers.
    pub misses: u32,
    /// The board that is marked: in Play the value of the key `board`, and otherwise the step.
    pub board: String,
    /// Each answer that the pupil gave, in order. A choice is recorded as its position from 1.
    pub answers: Vec<String>,
    /// The number of choices that the pupil picked from, or 0 if the page has none.
    pub choices: usize,
    /// Who made each move, on a page whose goal is to make moves.
    pub moves: Contribution,
    /// The link of what is on show, if that is not how the page opens. It is not handed in.
    pub view: String,
    /// What stands in the answer box and has not been marked. It is not handed in.
    pub typed: String,
    /// Counts the changes to the page, so that the later of two copies can be recognised.
    pub revision: u32,
}

/// The fields of a page that format 1 does not have.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct MoreFacts {
    /// The answers before the last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    choices: usize,
    #[serde(skip_serializing_if = "is_default")]
    hint: bool,
    #[serde(skip_serializing_if = "is_default")]
    moves: String,
    #[serde(skip_serializing_if = "is_default")]
    view: String,
    #[serde(skip_serializing_if = "is_default")]
    typed: String,
    #[serde(skip_serializing_if = "is_default")]
    revision: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl PageRecord {
    /// Computes how the page stands.
    pub fn outcome(&self) -> PageOutcome {
        let tried = if self.choices > 0 { BTreeSet::from_iter(&self.answers).len() } else { 0 };
        let was_last_choice = tried > 1 && tried >= self.choices;
        let was_apps_work = self.moves.is_mostly_apps() && !self.is_called_impossible;
        if self.is_shown || self.is_done && (was_last_choice || was_apps_work) {
            PageOutcome::Shown
        } else if !self.is_done {
            PageOutcome::Open
        } else if self.hints > 0 || tried > 1 {
            PageOutcome::Hinted
        } else {
            PageOutcome::Alone
        }
    }

    /// Returns the last answer that the pupil gave, or an empty text.
    pub fn answer(&self) -> &str {
        self.answers.last().map_or("", String::as_str)
    }

    /// Records what the pupil has just done. A page that is done stays as it was done.
    pub(crate) fn note(&mut self, event: PupilEvent) {
        if self.is_done {
            return;
        }
        self.revision = self.revision.saturating_add(1);
        match event {
            PupilEvent::Hint => self.hints = self.hints.saturating_add(1),
            PupilEvent::QuestionHint if self.has_question_hint => {}
            PupilEvent::QuestionHint => {
                (self.has_question_hint, self.hints) = (true, self.hints.saturating_add(1));
            }
            PupilEvent::Miss => self.misses = self.misses.saturating_add(1),
            PupilEvent::Answered(answer) => {
                self.answers.truncate(MOST_ANSWERS - 1);
                self.answers.push(answer);
                self.typed.clear();
            }
            PupilEvent::Shown => self.is_shown = true,
            PupilEvent::Finished => self.is_done = true,
            PupilEvent::Refuted => (self.is_done, self.is_called_impossible) = (true, true),
        }
    }

    /// Records the link of what is on show, which is empty if the page is as it opens.
    pub(crate) fn set_view(&mut self, view: String) {
        if self.view != view {
            (self.view, self.revision) = (view, self.revision.saturating_add(1));
        }
    }

    /// Records what stands in the answer box, so that it outlasts a reload and a turn of the page.
    pub(crate) fn set_typed(&mut self, typed: String) {
        (self.typed, self.revision) = (typed, self.revision.saturating_add(1));
    }

    /// Makes a wrong answer that was given before the latest one, without counting it again.
    pub(crate) fn repeat_answer(&mut self, given: String) {
        self.answers.retain(|answer| *answer != given);
        self.note(PupilEvent::Answered(given));
    }

    /// Records a written answer. The pupil may write another, and the earlier ones are kept.
    pub(crate) fn save_writing(&mut self, text: String) {
        self.is_done = false;
        if self.answer() == text {
            self.typed.clear();
        } else {
            self.note(PupilEvent::Answered(text));
        }
        self.note(PupilEvent::Finished);
    }

    /// Returns whether the pupil has done more than look at the page.
    fn has_work(&self) -> bool {
        let has_counts = self.hints > 0 || self.misses > 0 || self.is_shown;
        let has_moves = !self.view.is_empty() || self.is_done && !matches!(&*self.board, "" | "0");
        let has_answers = !self.answers.is_empty() || !self.typed.is_empty();
        has_counts || has_moves || has_answers || self.is_called_impossible
    }

    /// Merges two copies of a page. What is on show comes from the later one. The facts come from
    /// the copy that is done, if only one is, and help that either records is never forgotten.
    fn merged(self, other: Self) -> Self {
        let (later, earlier) =
            if other.revision > self.revision { (other, self) } else { (self, other) };
        match (later.is_done, earlier.is_done) {
            (true, _) => later,
            (false, true) => Self { view: later.view, revision: later.revision, ..earlier },
            (false, false) => Self {
                is_shown: later.is_shown || earlier.is_shown,
                hints: later.hints.max(earlier.hints),
                has_question_hint: later.has_question_hint || earlier.has_question_hint,
                misses: later.misses.max(earlier.misses),
                choices: later.choices.max(earlier.choices),
                answers: std::cmp::max_by_key(earlier.answers, later.answers.clone(), Vec::len),
                ..later
            },
        }
    }

    /// Writes `[flags, hints, misses, board, answer]` as in format 1, and then any further facts.
    fn to_json(&self) -> Value {
        let is_shown = self.outcome() == PageOutcome::Shown;
        let flags =
            [(self.is_done, DONE), (is_shown, SHOWN), (self.is_called_impossible, IMPOSSIBLE)];
        let flags: u64 =
            flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum();
        let more = MoreFacts {
            earlier: self.answers.split_last().map_or(&[][..], |(_, earlier)| earlier).into(),
            choices: self.choices,
            hint: self.has_question_hint,
            moves: self.moves.to_string(),
            view: self.view.clone(),
            typed: self.typed.clone(),
            revision: self.revision,
        };
        let Self { hints, misses, board, .. } = self;
        if is_default(&more) {
            json!([flags, hints, misses, board, self.answer()])
        } else {
            json!([flags, hints, misses, board, self.answer(), more])
        }
    }

    fn from_json(page: &Value) -> Option<Self> {
        let (flags, count) =
            (page[0].as_u64()?, |index: usize| page[index].as_u64()?.try_into().ok());
        let more = Option::<MoreFacts>::deserialize(&page[5]).ok()?.unwrap_or_default();
        let last_answer = Some(page[4].as_str()?).filter(|answer| !answer.is_empty());
        Some(Self {
            is_done: flags & DONE != 0,
            is_shown: flags & SHOWN != 0,
            is_called_impossible: flags & IMPOSSIBLE != 0,
            hints: count(1)?,
            misses: count(2)?,
            board: page[3].as_str()?.into(),
            answers: more.earlier.into_iter().chain(last_answer.map(String::from)).collect(),
            choices: more.choices,
            has_question_hint: more.hint,
            moves: Contribution::read(&more.moves),
            view: more.view,
            typed: more.typed,
            revision: more.revision,
        })
    }
}

impl AttemptRecord {
    /// Returns whether anyone has worked in this attempt, or put a name to it.
    pub(crate) fn has_work(&self) -> bool {
        !self.name.trim().is_empty() || self.pages.iter().any(PageRecord::has_work)
    }

    /// Returns the number of pages that are no longer open.
    pub fn pages_done(&self) -> usize {
        self.pages.iter().filter(|page| page.outcome() != PageOutcome::Open).count()
    }

    /// Returns the index of each page that has an answer in its box which was never checked.
    pub fn unchecked_pages(&self) -> impl Iterator<Item = usize> {
        let is_unchecked = |page: &PageRecord| {
            let typed = page.typed.trim().trim_matches(',');
            !page.is_shown
                && !typed.is_empty()
                && !page.answers.iter().any(|answer| answer == typed)
        };
        self.pages
            .iter()
            .enumerate()
            .filter_map(move |(index, page)| is_unchecked(page).then_some(index))
    }

    /// Counts the finished pages, hints, misses and answers. No later copy of an attempt has fewer.
    pub(crate) fn fact_count(&self) -> u64 {
        let count = |page: &PageRecord| {
            let flags = u64::from(page.is_done) + u64::from(page.is_shown);
            flags + u64::from(page.hints) + u64::from(page.misses) + page.answers.len() as u64
        };
        self.pages.iter().map(count).sum()
    }

    /// Merges another copy of the attempt into this one, page by page. This copy wins a tie.
    pub(crate) fn merge(&mut self, other: Self) {
        self.pages.resize(self.pages.len().max(other.pages.len()), PageRecord::default());
        for (page, other) in self.pages.iter_mut().zip(other.pages) {
            *page = std::mem::take(page).merged(other);
        }
        for (own, other) in [(&mut self.name, other.name), (&mut self.attempt, other.attempt)] {
            if own.is_empty() {
                *own = other;
            }
        }
    }

    /// Returns the record as it is handed in, without what only serves to resume it.
    pub fn for_handing_in(&self) -> Self {
        let page = |page: &PageRecord| PageRecord {
            view: String::new(),
            typed: String::new(),
            revision: 0,
            ..page.clone()
        };
        Self {
            name: self.name.trim().into(),
            pages: self.pages.iter().map(page).collect(),
            ..self.clone()
        }
    }

    /// Writes `[activity, name, pages]` as in format 1, and then the attempt and the title.
    pub(crate) fn to_text(&self) -> String {
        let pages: Value = self.pages.iter().map(PageRecord::to_json).collect();
        json!([self.activity, self.name, pages, self.attempt, self.title]).to_string()
    }

    /// Reads the form that [`Record::to_text`] writes. Returns `None` if the text is damaged.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let record: Value = serde_json::from_str(text).ok()?;
        let pages = record[2].as_array().filter(|pages| pages.len() <= MOST_PAGES)?;
        let short = |text: &str| text.chars().take(LONGEST_NAME).collect::<String>();
        // The attempt goes into the address as it is.
        let attempt =
            record[3].as_str().filter(|id| id.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        Some(Self {
            activity: short(record[0].as_str()?),
            name: short(record[1].as_str()?),
            pages: pages.iter().map(PageRecord::from_json).collect::<Option<_>>()?,
            attempt: short(attempt.unwrap_or_default()),
            title: short(record[4].as_str().unwrap_or_default()),
        })
    }

    /// Returns the record as one word, for the keys `hand-in` and `progress`.
    pub fn packed(&self) -> String {
        pack(&self.to_text())
    }

    /// Reads a word that [`Record::packed`] wrote.
    pub(crate) fn unpacked(word: &str) -> Result<Self, Flaw> {
        Self::from_text(&unpack(word)?).ok_or(Flaw::Damaged)
    }
}

impl From<AttemptRecord> for String {
    fn from(record: AttemptRecord) -> Self {
        record.to_text()
    }
}

impl TryFrom<String> for AttemptRecord {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::from_text(&text).ok_or("not the record of an attempt")
    }
}
