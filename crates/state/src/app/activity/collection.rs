//! Everything that a teacher has collected, in the form in which it is stored and saved as a file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::AttemptRecord;
use super::grades::Grades;
use super::hand_ins::Unread;

/// The number of hand-ins that one activity's table takes.
pub(crate) const MOST_RESULTS: usize = 500;
const KIND: &str = "results";
const VERSION: u32 = 1;

/// The hand-ins of any number of activities. Only the teacher's own marks are kept with them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collection {
    /// The value of the key `activity` for each activity that is known, by its id.
    pub(super) activities: BTreeMap<String, String>,
    /// The hand-ins, in the order in which they were added.
    #[serde(rename = "hand-ins")]
    pub(super) hand_ins: Vec<AttemptRecord>,
    /// The links and files that gave no hand-in, until the teacher dismisses them.
    pub(super) unread: Vec<Unread>,
    /// The marks that the teacher has given to written answers.
    #[serde(default, skip_serializing_if = "Grades::is_empty")]
    pub(super) grades: Grades,
}

/// A file of results: a header with the file's kind and version, and the collection.
#[derive(Serialize, Deserialize)]
struct File {
    zongheng: String,
    v: u32,
    #[serde(flatten)]
    collection: Collection,
}

/// The outcome of adding a batch of hand-ins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Added {
    pub new: usize,
    /// The name on each hand-in that already had a row.
    pub repeated: Vec<String>,
    /// The name on each hand-in for which its table had no room.
    pub left_out: Vec<String>,
}

impl Collection {
    /// Returns the collection as the JSON text of a file of results.
    pub fn to_file(&self) -> String {
        let file = File { zongheng: KIND.into(), v: VERSION, collection: self.clone() };
        serde_json::to_string_pretty(&file).unwrap_or_default()
    }

    /// Returns `None` if the text is not a file of results in a format that this release knows.
    pub(crate) fn from_file(text: &str) -> Option<Self> {
        let file: File = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
        (file.zongheng == KIND && file.v == VERSION).then_some(file.collection)
    }

    /// Returns whether there are no hand-ins and no unread links or files.
    pub fn is_empty(&self) -> bool {
        self.hand_ins.is_empty() && self.unread.is_empty()
    }

    /// Adds the hand-ins that arrived together.
    ///
    /// Two records that name the same attempt and hold the same work are one hand-in, sent twice.
    /// Format 1 names no attempt, so two equal records of that format in a batch may be two pupils,
    /// and each gets a row. Adding the same batch again never adds a row.
    pub(super) fn add(&mut self, batch: &[AttemptRecord]) -> Added {
        let mut added = Added::default();
        let batch: Vec<_> = batch.iter().map(AttemptRecord::for_handing_in).collect();
        for (index, record) in batch.iter().enumerate() {
            let copies =
                |records: &[AttemptRecord]| records.iter().filter(|&other| other == record).count();
            let wanted = if record.attempt.is_empty() { copies(&batch[..=index]) } else { 1 };
            let rows =
                self.hand_ins.iter().filter(|other| other.activity == record.activity).count();
            if copies(&self.hand_ins) >= wanted {
                added.repeated.push(record.name.clone());
            } else if rows >= MOST_RESULTS {
                added.left_out.push(record.name.clone());
            } else {
                self.hand_ins.push(record.clone());
                added.new += 1;
            }
        }
        added
    }

    /// Adds the links and files that gave no hand-in, unless they are listed already.
    pub(super) fn add_unread(&mut self, unread: Vec<Unread>) {
        for item in unread {
            if !self.unread.contains(&item) {
                self.unread.push(item);
            }
        }
    }

    /// Adds everything in another collection that this one lacks.
    pub(super) fn merge(&mut self, other: Self) -> Added {
        self.activities.extend(other.activities);
        self.add_unread(other.unread);
        self.grades.merge(other.grades);
        self.add(&other.hand_ins)
    }
}
