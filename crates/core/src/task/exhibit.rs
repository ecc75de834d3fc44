//! Describes the tasks that the app itself supplies: ready-made boards, and the levels at which it
//! generates exercises.

use super::Work;
use crate::choice_enum;
use crate::puzzle::Topic;
use crate::text::MessageId;

choice_enum!(
    /// A `Level` is the difficulty of a generated exercise. `Mistake` asks the pupil to find an
    /// error in a finished board.
    Level, "level", { Easy = "easy", Medium = "medium", Hard = "hard", Mistake = "mistake" }
);

/// An `Exhibit` is a ready-made board, such as a famous square or a task of a kind that textbooks
/// set.
#[derive(Debug, PartialEq, Eq)]
pub struct Exhibit {
    /// The title under which the board is listed.
    pub name: MessageId,
    /// The history of a famous board. A task has none.
    pub story: Option<MessageId>,
    /// The board and its task, as link keys.
    keys: &'static str,
}

impl Exhibit {
    /// Returns a famous board with its story. `keys` gives the board as link keys.
    pub const fn famous(name: MessageId, story: MessageId, keys: &'static str) -> Self {
        Self { name, story: Some(story), keys }
    }

    /// Returns an exhibit with no story. `keys` gives the board and its task as link keys.
    pub const fn task(name: MessageId, keys: &'static str) -> Self {
        Self { name, story: None, keys }
    }

    /// Returns the exhibit as a board for Play, or `None` if its keys are not valid for the puzzle.
    pub fn work(&self, topic: Topic) -> Option<Work> {
        Work::from_keys(topic, self.keys).ok()
    }
}
