//! The settings that hold in every view.

use zongheng_core::choice_enum;
use zongheng_core::lesson::{Lesson, Overlay};
use zongheng_core::puzzle::Topic;
use zongheng_core::text::Language;

choice_enum!(
    /// One of the app's tabs, each of which is a different way to work with a puzzle.
    View, "view", { Watch = "watch", Try = "try", Play = "play", Why = "why", Explore = "explore" }
);
choice_enum!(
    /// The colour scheme. `Auto` follows the device.
    Theme, "theme", { Auto = "auto", Light = "light", Dark = "dark", Contrast = "contrast" }
);
choice_enum!(
    /// How much help a pupil may ask for: hints and solutions, hints only, or none.
    Help, "help", { All = "all", Hints = "hints", None = "none" }
);
choice_enum!(
    /// Which controls surround the board: all of them, only those for playback, or none. `Board`
    /// also leaves out the caption and takes no input, which makes the board a diagram.
    Controls, "controls", { Full = "full", Player = "player", None = "none", Board = "board" }
);

/// The display settings of a session, which hold in every view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The chosen language. `None` means the language of the [`Surroundings`].
    pub language: Option<Language>,
    /// The colour scheme.
    pub theme: Theme,
    /// Whether the board is laid out for a projector.
    pub is_presenting: bool,
    /// Which controls surround the board.
    pub controls: Controls,
    /// Whether the margins show the sum of each line.
    pub shows_sums: bool,
    /// Whether the margins show what a line lacks.
    pub shows_lacks: bool,
    /// How much help the pupil may ask for.
    pub help: Help,
    /// What the reader has chosen to draw over a square: its path, its heat map or both.
    pub overlay: Overlay,
}

/// The defaults that depend on where the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surroundings {
    /// Whether this is the app's own page rather than an element in someone else's.
    pub is_page: bool,
    /// The language of the browser, or of the page around an element.
    pub language: Language,
}

impl Surroundings {
    /// Returns the controls that a board has when its link does not choose them.
    pub(crate) const fn controls(self) -> Controls {
        if self.is_page { Controls::Full } else { Controls::Player }
    }
}

impl Controls {
    /// Returns whether there is a bar of buttons under the board.
    pub const fn has_buttons(self) -> bool {
        matches!(self, Self::Full | Self::Player)
    }
}

impl View {
    /// Returns whether the view steps through a method, as Watch and Try do.
    pub const fn has_replay(self) -> bool {
        matches!(self, Self::Watch | Self::Try)
    }

    /// Returns the lessons that the view has for a puzzle. Only Why and Explore have any.
    pub fn lessons(self, topic: Topic) -> &'static [Lesson] {
        match self {
            Self::Why => topic.profile().why_lessons,
            Self::Explore => topic.profile().explore_lessons,
            Self::Watch | Self::Try | Self::Play => &[],
        }
    }

    /// Returns whether a puzzle has anything to show in this view.
    pub fn is_offered_by(self, topic: Topic) -> bool {
        match self {
            Self::Watch | Self::Try => !topic.methods().outlines().is_empty(),
            Self::Why | Self::Explore => !self.lessons(topic).is_empty(),
            Self::Play => true,
        }
    }
}
