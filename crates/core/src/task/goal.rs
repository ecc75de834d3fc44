//! Defines the goals of a task with chess pieces. The link key is `goal`.

use crate::choice_enum;

choice_enum!(
    /// A `Goal` is what the pieces must achieve. With `Most`, no piece attacks another. With
    /// `Guard`, every square is occupied or attacked. `GuardApart` asks for both at once.
    Goal, "goal", { Most = "most", Guard = "guard", GuardApart = "guard-apart" }
);

impl Goal {
    /// Returns whether no piece may attack another.
    pub const fn keeps_apart(self) -> bool {
        !matches!(self, Self::Guard)
    }

    /// Returns whether every square must be guarded, in which case fewer pieces are better.
    pub const fn guards(self) -> bool {
        !matches!(self, Self::Most)
    }
}
