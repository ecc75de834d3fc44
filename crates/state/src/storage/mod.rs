//! The one layer through which the app keeps anything between visits.
//!
//! - `keys` names the kinds of record and gives their formats, except that levels, and a
//!   teacher's drafts and results, have their keys beside their records. There is one record for each thing:
//!   a topic's board, a pupil's attempt at an activity, a draft.
//! - [`Records`] is the reducer's copy of what is stored, with the changes that are not yet
//!   written.
//! - [`Backend`] is the browser's storage, or a map in a test.
//! - [`State::after`](crate::State::after) applies an action and writes its changes.
//!
//! # The rule for two tabs
//!
//! A record is written only if storage still holds what this tab last read there. Otherwise the
//! result of the action is thrown away, the tab reads storage again and merges what it finds, and
//! the action is applied to the merged state. No tab can therefore overwrite what it has not seen.
//!
//! # Failures
//!
//! A change that cannot be written stays in [`Records`], and is tried again with the next one.
//! The screen asks `Records::keeping` before it says that anything is kept. A record that cannot
//! be read is never overwritten: it is first moved to a name that ends in `:unread`.

pub(crate) mod attempt;
pub(crate) mod contribution;
pub(crate) mod history;
pub(crate) mod keys;
pub(crate) mod level;
pub(crate) mod notes;
mod records;
#[cfg(test)]
mod tests;

pub use records::{Keeping, Records};

/// A store of named texts that other tabs may change at any time.
pub trait Backend {
    /// Returns the name of every item.
    fn names(&self) -> Vec<String>;

    /// Returns an item's text, if there is such an item.
    fn get(&self, name: &str) -> Option<String>;

    /// Writes an item. Returns false if there is no room for it.
    fn set(&self, name: &str, text: &str) -> bool;

    /// Removes an item, if there is one.
    fn remove(&self, name: &str);
}

/// Items whose names start with this belong to one tab. They outlast a reload, but not the tab.
pub const TAB_PREFIX: &str = "tab/";
