//! The marks that a teacher gives to written answers. They are the only marks that are stored,
//! since no computation could bring them back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use zongheng_core::choice_enum;

use super::{AttemptRecord, MarkedPage, Marks};

choice_enum!(
    /// A teacher's mark for a written answer, which is worth 1, ½ or 0.
    Grade, "grade", { Right = "right", Partly = "partly", Wrong = "wrong" }
);

impl Grade {
    /// Returns what the mark adds to the score.
    pub const fn points(self) -> f32 {
        match self {
            Self::Right => 1.0,
            Self::Partly => 0.5,
            Self::Wrong => 0.0,
        }
    }
}

/// The marks of any number of written answers.
///
/// A mark belongs to one text by one pupil on one page. It therefore carries over to a later
/// hand-in with the same text, but not to one in which the pupil has changed it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Grades(BTreeMap<String, Entry>);

/// One mark. A mark that was taken back stays as an entry, so that an older copy cannot restore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    grade: Option<Grade>,
    /// Counts the changes to the mark, so that the later of two copies can be recognised.
    revision: u32,
}

/// Returns the name under which the mark for a page of a hand-in is stored.
fn key(record: &AttemptRecord, page: usize) -> Option<String> {
    let pupil = if record.attempt.is_empty() { &record.name } else { &record.attempt };
    let text = rawzip::crc32(record.pages.get(page)?.answer().as_bytes());
    Some(format!("{}/{pupil}/{}/{text:08x}", record.activity, page + 1))
}

impl Grades {
    /// Returns whether no mark has ever been given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Marks a page of a hand-in, or with `None` takes its mark back.
    pub fn set(&mut self, record: &AttemptRecord, page: usize, grade: Option<Grade>) {
        if let Some(key) = key(record, page) {
            let entry = self.0.entry(key).or_default();
            *entry = Entry { grade, revision: entry.revision.saturating_add(1) };
        }
    }

    /// Takes each mark of another copy that is later than this copy's. This copy wins a tie.
    pub fn merge(&mut self, other: Self) {
        for (key, theirs) in other.0 {
            let own = self.0.entry(key).or_default();
            if theirs.revision > own.revision {
                *own = theirs;
            }
        }
    }

    /// Removes the marks of one activity.
    pub fn remove_activity(&mut self, id: &str) {
        self.0.retain(|key, _| !key.strip_prefix(id).is_some_and(|rest| rest.starts_with('/')));
    }

    /// Puts the marks beside the written answers of a table.
    pub fn apply_to(&self, marks: &mut Marks) {
        for pupil in &mut marks.pupils {
            for (page, mark) in pupil.pages.iter_mut().enumerate() {
                if let MarkedPage::Written(grade) = mark {
                    *grade = key(&pupil.record, page).and_then(|key| self.0.get(&key)?.grade);
                }
            }
        }
    }
}
