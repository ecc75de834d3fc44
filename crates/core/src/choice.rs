//! Enums whose values have public names.

use crate::refusal::{Reason, Refusal};
use crate::text::MessageId;

pub trait Choice: Copy + PartialEq + 'static {
    const KEY: &'static str;
    const ALL: &'static [Self];

    /// The public name, as in links.
    fn id(self) -> &'static str;

    /// The name that users see.
    fn label(self) -> MessageId;

    fn read(value: &str) -> Result<Self, Refusal> {
        let found = Self::ALL.iter().find(|choice| choice.id().eq_ignore_ascii_case(value));
        found.copied().ok_or_else(|| {
            let allowed = Self::ALL.iter().map(|choice| choice.id()).collect::<Vec<_>>().join(", ");
            Reason::BadValue { key: Self::KEY, value: value.into(), allowed }.into()
        })
    }
}

/// Declares an enum whose variants have public ids, and labels named `<key>-<id>`.
#[macro_export]
macro_rules! choice_enum {
    ($name:ident, $key:literal, { $($variant:ident = $id:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($variant),+ }

        impl $crate::choice::Choice for $name {
            const KEY: &'static str = $key;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),+ }
            }

            fn label(self) -> $crate::text::MessageId {
                match self { $(Self::$variant => $crate::id!(concat!($key, "-", $id))),+ }
            }
        }
    };
}
