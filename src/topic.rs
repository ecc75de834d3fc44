//! The two puzzles.

use crate::choice::{Choice, choice};
use crate::method::Methods;
use crate::text::Argument;
use crate::{magic, queens};

choice!(Topic, "topic", { Queens = "queens", Magic = "magic" });

impl Topic {
    pub fn methods(self) -> &'static dyn Methods {
        match self {
            Self::Queens => &queens::CATALOGUE,
            Self::Magic => &magic::CATALOGUE,
        }
    }

    /// Where Explore's huge boards begin.
    pub const fn huge_size(self) -> i32 {
        match self {
            Self::Queens => 1_000_000,
            Self::Magic => 1_000,
        }
    }

    pub const fn default_size(self) -> i32 {
        match self {
            Self::Queens => 6,
            Self::Magic => 5,
        }
    }
}

/// For sentences that differ between the topics.
impl From<Topic> for Argument {
    fn from(topic: Topic) -> Self {
        topic.id().into()
    }
}
