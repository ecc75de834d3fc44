//! The name of a message, which the compiler checks against the Fluent files.

use std::fmt;

/// In alphabetical order.
const NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/message_ids.rs"));

/// Made by [`id!`](crate::text::id), so every language has a sentence for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MessageId(u16);

impl MessageId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u16).map(Self)
    }

    /// A binary search written out, since the library's cannot run at compile time.
    pub const fn find(name: &str) -> Option<Self> {
        let (name, mut start, mut end) = (name.as_bytes(), 0, NAMES.len());
        while start < end {
            let middle = (start + end) / 2;
            let (other, mut same) = (NAMES[middle].as_bytes(), 0);
            while same < name.len() && same < other.len() && name[same] == other[same] {
                same += 1;
            }
            match (same == name.len(), same == other.len()) {
                (true, true) => return Some(Self(middle as u16)),
                (true, false) => end = middle,
                (false, false) if name[same] < other[same] => end = middle,
                (false, _) => start = middle + 1,
            }
        }
        None
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Debug for MessageId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// The [`MessageId`] with a name.
///
/// ```
/// assert_eq!(zongheng_core::text::id!("well-done").name(), "well-done");
/// ```
///
/// A name with no sentence does not compile.
///
/// ```compile_fail,E0080
/// zongheng_core::text::id!("well-dome");
/// ```
#[macro_export]
macro_rules! id {
    ($name:expr) => {{
        const ID: $crate::text::MessageId = match $crate::text::MessageId::find($name) {
            Some(id) => id,
            None => panic!(concat!("static/locales has no message ", $name)),
        };
        ID
    }};
}
