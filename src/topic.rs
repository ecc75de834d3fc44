//! The two puzzles.

use zongheng_core::choice::Choice;
use zongheng_core::choice_enum;
use zongheng_core::huge::Board;
use zongheng_core::method::Methods;
use zongheng_core::picture::Paper;
use zongheng_core::text::Argument;

use crate::{Refusal, magic, queens};

choice_enum!(Topic, "topic", { Queens = "queens", Magic = "magic" });

impl Topic {
    pub fn methods(self) -> &'static dyn Methods {
        match self {
            Self::Queens => &queens::CATALOGUE,
            Self::Magic => &magic::CATALOGUE,
        }
    }

    pub fn construct(self, method: &str, n: u32) -> Result<Board, Refusal> {
        Ok(match self {
            Self::Queens => Board::new(self.paper(), n, queens::construct(method, n)?),
            Self::Magic => Board::new(self.paper(), n, magic::construct(method, n)?),
        })
    }

    pub const fn paper(self) -> Paper {
        match self {
            Self::Queens => Paper::Chess,
            Self::Magic => Paper::Squared,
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
