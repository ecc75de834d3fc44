//! The settings that take one of a few named values.

use crate::method::Methods;
use crate::refusal::{Reason, Refusal};
use crate::{magic, queens};

pub(crate) trait Choice: Copy + PartialEq + 'static {
    const KEY: &'static str;
    const ALL: &'static [Self];

    /// The public name, as in links.
    fn id(self) -> &'static str;

    /// The message id of the name that users see.
    fn label(self) -> &'static str;

    fn read(value: &str) -> Result<Self, Refusal> {
        let found = Self::ALL.iter().find(|choice| choice.id().eq_ignore_ascii_case(value));
        found.copied().ok_or_else(|| {
            let allowed = Self::ALL.iter().map(|choice| choice.id()).collect::<Vec<_>>().join(", ");
            Reason::BadValue { key: Self::KEY, value: value.into(), allowed }.into()
        })
    }
}

/// Declares an enum whose variants have public ids, and labels named `<key>-<id>`.
macro_rules! choice {
    ($name:ident, $key:literal, { $($variant:ident = $id:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),+ }

        impl Choice for $name {
            const KEY: &'static str = $key;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),+ }
            }

            fn label(self) -> &'static str {
                match self { $(Self::$variant => concat!($key, "-", $id)),+ }
            }
        }
    };
}

choice!(Topic, "topic", { Queens = "queens", Magic = "magic" });
choice!(View, "view", { Watch = "watch" });
choice!(Theme, "theme", { Auto = "auto", Light = "light", Dark = "dark", Contrast = "contrast" });
choice!(Controls, "controls", { Full = "full", Player = "player", None = "none" });

impl Topic {
    pub fn methods(self) -> &'static dyn Methods {
        match self {
            Self::Queens => &queens::CATALOGUE,
            Self::Magic => &magic::CATALOGUE,
        }
    }

    pub const fn default_size(self) -> i32 {
        match self {
            Self::Queens => 6,
            Self::Magic => 5,
        }
    }
}
