//! Support for enums whose values have both an id in links and a translated label on screen.

use crate::refusal::{Reason, Refusal};
use crate::text::MessageId;

/// A `Choice` is an enum that a link can name and a menu can list. Declare one with
/// [`choice_enum!`](crate::choice_enum).
pub trait Choice: Copy + PartialEq + 'static {
    /// The name of the setting. Error messages quote it, and the ids of the labels start with it.
    const KEY: &'static str;
    /// Every value, in the order of declaration.
    const ALL: &'static [Self];

    /// Returns the value's name as it is written in links.
    fn id(self) -> &'static str;

    /// Returns the message that names the value for users.
    fn label(self) -> MessageId;

    /// Parses an id, ignoring ASCII case. The refusal for an unknown id lists the allowed ids.
    fn read(value: &str) -> Result<Self, Refusal> {
        let found = Self::ALL.iter().find(|choice| choice.id().eq_ignore_ascii_case(value));
        found.copied().ok_or_else(|| {
            let allowed = Self::ALL.iter().map(|choice| choice.id()).collect::<Vec<_>>().join(", ");
            Reason::BadValue { key: Self::KEY, value: value.into(), allowed }.into()
        })
    }
}

/// Declares a public enum that implements [`Choice`](crate::choice::Choice).
///
/// The arguments are the enum's name, which may have a doc comment before it, the key, and each
/// variant with its id. A variant's label is the message named `<key>-<id>`.
#[macro_export]
macro_rules! choice_enum {
    ($(#[$attribute:meta])* $name:ident, $key:literal, { $($variant:ident = $id:literal),+ $(,)? }) => {
        $(#[$attribute])*
        #[doc = ""]
        #[doc = concat!("Each value's label is the message `", $key, "-<id>`.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $(#[doc = concat!("The value whose id is `", $id, "`.")] $variant),+
        }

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
