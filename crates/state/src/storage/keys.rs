//! Each kind of stored record: its name in storage, its type and its format.
//!
//! Released names and formats must stay readable. `tests/data/format-1.json` has real samples.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::puzzle::Topic;

use super::TAB_PREFIX;
use super::attempt::AttemptRecord;
use super::history::UndoHistory;
use crate::link::rule_list::{read_rule_list, write_kept_rules};

/// The name of one stored record, which also knows the record's type and format.
pub(crate) trait RecordKey {
    /// The type of the decoded record.
    type Value;

    /// Whether the reader must be told when this record cannot be written.
    const IS_WORK: bool = true;

    /// Returns the name of the record's item in storage.
    fn name(&self) -> String;

    /// Returns `None` if the text is damaged, or was written by a later release.
    fn decode(&self, text: &str) -> Option<Self::Value>;

    /// Returns the text that is stored for a value.
    fn encode(value: &Self::Value) -> String;

    /// Returns a shorter text to write when there is no room for the whole record.
    fn encode_briefly(_value: &Self::Value) -> Option<String> {
        None
    }
}

/// Whether a record belongs to one tab, or to every tab on the device.
#[derive(Clone, Copy)]
pub(crate) enum Scope {
    Tab,
    Device,
}

impl Scope {
    /// Returns the start of the names of the records in this scope.
    pub const fn prefix(self) -> &'static str {
        match self {
            Self::Tab => TAB_PREFIX,
            Self::Device => "",
        }
    }
}

/// A record that is plain text.
#[derive(Clone, Copy)]
pub(crate) enum TextKey<'a> {
    /// The reader's choice for a link key, which is `lang` or `theme`.
    Preference(Key),
    /// The name that a pupil last gave on this device.
    PupilName,
    /// The link keys of whatever was last in progress, to which "Continue" leads.
    Bookmark,
    /// The rule that the pupil is writing for a topic, whether or not she has kept it.
    Rule(Topic, Scope),
    /// A packed activity that a pupil has opened, by its fingerprint.
    Homework(&'a str),
    /// A packed activity as the teacher gave it out, by its fingerprint.
    GivenOut(&'a str),
}

/// The start of the name of every record that "Clear for the next pupil" removes.
pub(crate) const PUPIL_PREFIX: &str = "pupil/";
/// The start of the name of every [`TextKey::Homework`] record.
pub(crate) const HOMEWORK_PREFIX: &str = "pupil/homework/";

impl RecordKey for TextKey<'_> {
    type Value = String;
    const IS_WORK: bool = false;

    fn name(&self) -> String {
        match self {
            Self::Preference(key) => key.to_string(),
            Self::PupilName => format!("{PUPIL_PREFIX}name"),
            Self::Bookmark => format!("{PUPIL_PREFIX}bookmark"),
            Self::Rule(topic, scope) => {
                format!("{}{PUPIL_PREFIX}rule/{}", scope.prefix(), topic.id())
            }
            Self::Homework(id) => format!("{HOMEWORK_PREFIX}{id}"),
            Self::GivenOut(id) => format!("teacher/given/{id}"),
        }
    }

    fn decode(&self, text: &str) -> Option<String> {
        Some(text.into())
    }

    fn encode(text: &String) -> String {
        text.clone()
    }
}

/// The key of a topic's board in Play, with its undo history.
pub(crate) struct BoardKey(pub Topic);

impl RecordKey for BoardKey {
    type Value = UndoHistory;

    fn name(&self) -> String {
        self.0.id().into()
    }

    fn decode(&self, text: &str) -> Option<UndoHistory> {
        UndoHistory::from_stored(self.0, text)
    }

    fn encode(history: &UndoHistory) -> String {
        history.to_stored()
    }

    fn encode_briefly(history: &UndoHistory) -> Option<String> {
        Some(history.without_history().to_stored())
    }
}

/// The key of a list of the pupil's rules, oldest first.
#[derive(Clone, Copy)]
pub(crate) enum RulesKey {
    /// The rules that the pupil has chosen to keep.
    Kept,
    /// The rules that the pupil had written, but not kept, when she opened another rule.
    SetAside,
}

impl RecordKey for RulesKey {
    type Value = Vec<Rc<str>>;

    fn name(&self) -> String {
        match self {
            Self::Kept => "rules".into(),
            Self::SetAside => format!("{PUPIL_PREFIX}set-aside-rules"),
        }
    }

    fn decode(&self, text: &str) -> Option<Self::Value> {
        Some(read_rule_list(text))
    }

    fn encode(rules: &Self::Value) -> String {
        write_kept_rules(rules)
    }
}

/// The key of one pupil's attempt at an activity. Pupils who share a device each have a slot,
/// numbered from 0.
#[derive(Clone, Debug)]
pub(crate) struct AttemptKey {
    pub activity: String,
    pub slot: u32,
}

impl AttemptKey {
    /// Returns the name of the first slot. The names of the others add `/<slot>` to it.
    pub fn prefix(activity: &str) -> String {
        format!("{PUPIL_PREFIX}activity/{activity}")
    }
}

impl RecordKey for AttemptKey {
    type Value = AttemptRecord;

    fn name(&self) -> String {
        match self.slot {
            0 => Self::prefix(&self.activity),
            slot => format!("{}/{slot}", Self::prefix(&self.activity)),
        }
    }

    fn decode(&self, text: &str) -> Option<AttemptRecord> {
        AttemptRecord::from_text(text)
    }

    fn encode(record: &AttemptRecord) -> String {
        record.to_text()
    }
}
