//! The settings that hold in every view.

use zongheng_core::choice_enum;
use zongheng_core::lesson::{Lesson, Overlay};
use zongheng_core::puzzle::Topic;
use zongheng_core::text::Language;

choice_enum!(View, "view", { Watch = "watch", Try = "try", Play = "play", Why = "why", Explore = "explore" });
choice_enum!(Theme, "theme", { Auto = "auto", Light = "light", Dark = "dark", Contrast = "contrast" });
choice_enum!(Help, "help", { All = "all", Hints = "hints", None = "none" });
choice_enum!(Controls, "controls", { Full = "full", Player = "player", None = "none" });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the surroundings.
    pub language: Option<Language>,
    pub theme: Theme,
    pub is_presenting: bool,
    pub controls: Controls,
    pub shows_sums: bool,
    /// Whether the margins show what a line lacks.
    pub shows_lacks: bool,
    pub help: Help,
    pub overlay: Overlay,
}

/// The defaults that depend on where the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surroundings {
    /// Whether this is the app's own page rather than an element in someone else's.
    pub is_page: bool,
    pub language: Language,
}

impl Surroundings {
    pub(crate) const fn controls(self) -> Controls {
        if self.is_page { Controls::Full } else { Controls::Player }
    }
}

impl View {
    pub const fn has_replay(self) -> bool {
        matches!(self, Self::Watch | Self::Try)
    }

    pub fn lessons(self, topic: Topic) -> &'static [Lesson] {
        match self {
            Self::Why => topic.profile().why_lessons,
            Self::Explore => topic.profile().explore_lessons,
            Self::Watch | Self::Try | Self::Play => &[],
        }
    }

    pub fn is_offered_by(self, topic: Topic) -> bool {
        match self {
            Self::Watch => !topic.methods().outlines().is_empty(),
            Self::Try => topic.profile().can_be_tried,
            Self::Why | Self::Explore => !self.lessons(topic).is_empty(),
            Self::Play => true,
        }
    }
}
