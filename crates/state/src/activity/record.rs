//! What one pupil has done on one activity. Storage, a handed-in link and a course system all hold this.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zongheng_core::choice_enum;

use super::MOST_PAGES;
use super::pack::{Flaw, pack, unpack};

pub const LONGEST_NAME: usize = 80;

const DONE: u64 = 1;
const SHOWN: u64 = 2;
const IMPOSSIBLE: u64 = 4;

choice_enum!(PageOutcome, "outcome", { Alone = "alone", Hinted = "hinted", Shown = "shown", Open = "open" });

/// What a pupil has just done on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Hint,
    Miss,
    /// The app has given the solution or the answer away.
    Shown,
    /// The task is done, by whomever.
    Finished,
    /// He has said rightly that it is impossible.
    Refuted,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// A built-in activity's id, or another's fingerprint.
    pub activity: String,
    pub name: String,
    pub pages: Vec<PageRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageRecord {
    pub is_done: bool,
    pub is_shown: bool,
    pub is_called_impossible: bool,
    pub hints: u32,
    pub misses: u32,
    /// In Play the value of `board`, and in another view the step.
    pub board: String,
    pub answer: String,
}

impl PageRecord {
    pub const fn outcome(&self) -> PageOutcome {
        match self {
            Self { is_shown: true, .. } => PageOutcome::Shown,
            Self { is_done: false, .. } => PageOutcome::Open,
            Self { hints: 0, .. } => PageOutcome::Alone,
            _ => PageOutcome::Hinted,
        }
    }

    /// A page that is done stays as it was done.
    pub(super) fn note(&mut self, progress: Progress) {
        match progress {
            _ if self.is_done => {}
            Progress::Hint => self.hints = self.hints.saturating_add(1),
            Progress::Miss => self.misses = self.misses.saturating_add(1),
            Progress::Shown => self.is_shown = true,
            Progress::Finished => self.is_done = true,
            Progress::Refuted => (self.is_done, self.is_called_impossible) = (true, true),
        }
    }

    fn to_json(&self) -> Value {
        let flags =
            [(self.is_done, DONE), (self.is_shown, SHOWN), (self.is_called_impossible, IMPOSSIBLE)];
        let flags: u64 =
            flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag)).sum();
        json!([flags, self.hints, self.misses, self.board, self.answer])
    }

    fn from_json(page: &Value) -> Option<Self> {
        let (flags, count) =
            (page[0].as_u64()?, |place: usize| page[place].as_u64()?.try_into().ok());
        Some(Self {
            is_done: flags & DONE != 0,
            is_shown: flags & SHOWN != 0,
            is_called_impossible: flags & IMPOSSIBLE != 0,
            hints: count(1)?,
            misses: count(2)?,
            board: page[3].as_str()?.into(),
            answer: page[4].as_str()?.into(),
        })
    }
}

impl Record {
    /// `[activity, name, [[flags, hints, misses, board, answer], …]]`.
    pub(crate) fn to_text(&self) -> String {
        json!([
            self.activity,
            self.name,
            self.pages.iter().map(PageRecord::to_json).collect::<Value>()
        ])
        .to_string()
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let record: Value = serde_json::from_str(text).ok()?;
        let pages = record[2].as_array().filter(|pages| pages.len() <= MOST_PAGES)?;
        Some(Self {
            activity: record[0].as_str()?.into(),
            name: record[1].as_str()?.chars().take(LONGEST_NAME).collect(),
            pages: pages.iter().map(PageRecord::from_json).collect::<Option<_>>()?,
        })
    }

    /// For the key `hand-in`.
    pub fn packed(&self) -> String {
        pack(&self.to_text())
    }

    pub(crate) fn unpacked(word: &str) -> Result<Self, Flaw> {
        Self::from_text(&unpack(word)?).ok_or(Flaw::Damaged)
    }
}
