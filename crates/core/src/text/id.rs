//! Defines the ids of messages, which the compiler checks against the Fluent files.

use std::fmt;

/// The name of every message, in byte order. The build script generates this list.
const NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/message_ids.rs"));

/// A `MessageId` identifies a message that exists in every language. Get one from
/// [`id!`](crate::text::id).
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MessageId(u16);

impl MessageId {
    /// Returns the id of every message.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u16).map(Self)
    }

    /// Returns the id with this name, if there is one. The binary search is written out because the
    /// standard library's cannot run at compile time.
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

    /// Returns the message's name in the Fluent files.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Returns the message's index in each language's table.
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Debug for MessageId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// Returns the [`MessageId`] with the given name, which is looked up at compile time.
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
