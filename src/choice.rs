//! Enums whose values have public names.

use crate::refusal::{Reason, Refusal};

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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub(crate) enum $name { $($variant),+ }

        impl $crate::choice::Choice for $name {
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
pub(crate) use choice;
