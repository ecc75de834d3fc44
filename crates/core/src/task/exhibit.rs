//! Describes the tasks that the app itself supplies: ready-made boards, and the levels at which it
//! generates exercises.

use std::ops::RangeInclusive;

use super::Work;
use crate::choice::Choice;
use crate::choice_enum;
use crate::layout::Occupancy;
use crate::puzzle::Topic;
use crate::text::MessageId;

choice_enum!(
    /// A `Level` is the difficulty or the kind of a generated exercise. `Mistake` asks the pupil to
    /// find an error in a finished board. The last three are the kinds that textbooks set.
    Level, "level", {
        Easy = "easy", Medium = "medium", Hard = "hard", Mistake = "mistake",
        FindX = "find-x", FindSum = "find-sum", Product = "product",
    }
);

impl Level {
    /// The levels at which every puzzle has exercises.
    pub const GENERAL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Mistake];

    /// Returns whether a puzzle has exercises of this kind.
    pub fn is_offered_by(self, topic: Topic) -> bool {
        match self {
            Self::Easy | Self::Medium | Self::Hard | Self::Mistake => true,
            Self::FindX | Self::FindSum => topic.takes_numbers(),
            Self::Product => topic.occupancy() == Occupancy::FullGrid,
        }
    }

    /// Returns the levels at which a puzzle has exercises.
    pub fn offered_by(topic: Topic) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |level| level.is_offered_by(topic))
    }

    /// Returns the level itself if a puzzle has it, and otherwise the easiest.
    pub fn or_easiest_of(self, topic: Topic) -> Self {
        if self.is_offered_by(topic) { self } else { Self::Easy }
    }

    /// Returns the sizes at which a puzzle's exercises of this kind can be generated.
    pub fn sizes(self, topic: Topic) -> RangeInclusive<i32> {
        if self == Self::Product { 3..=3 } else { topic.profile().exercise_sizes.clone() }
    }
}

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
