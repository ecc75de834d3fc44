//! The settings that take one of a few named values.

use zongheng_core::choice_enum;

choice_enum!(View, "view", { Watch = "watch", Try = "try", Play = "play", Why = "why", Explore = "explore" });
choice_enum!(Theme, "theme", { Auto = "auto", Light = "light", Dark = "dark", Contrast = "contrast" });
choice_enum!(Controls, "controls", { Full = "full", Player = "player", None = "none" });

impl View {
    pub const fn has_replay(self) -> bool {
        matches!(self, Self::Watch | Self::Try)
    }
}
