//! Where a task comes from, other than a teacher: a book, or the generator at some level.

use super::Work;
use crate::choice_enum;
use crate::puzzle::Topic;
use crate::text::MessageId;

choice_enum!(Level, "level", { Easy = "easy", Medium = "medium", Hard = "hard", Mistake = "mistake" });

/// A famous board, or a task of a kind that textbooks set.
#[derive(Debug, PartialEq, Eq)]
pub struct Exhibit {
    pub name: MessageId,
    pub story: Option<MessageId>,
    keys: &'static str,
}

impl Exhibit {
    pub const fn famous(name: MessageId, story: MessageId, keys: &'static str) -> Self {
        Self { name, story: Some(story), keys }
    }

    pub const fn task(name: MessageId, keys: &'static str) -> Self {
        Self { name, story: None, keys }
    }

    pub fn work(&self, topic: Topic) -> Option<Work> {
        Work::from_keys(topic, self.keys).ok()
    }
}
