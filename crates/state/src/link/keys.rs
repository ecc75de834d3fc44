//! Splits an address into keys and values. Links and an element's attributes use the same keys.

use percent_encoding::percent_decode_str;
use zongheng_core::Key;
use zongheng_core::choice::Choice;

use super::VERSION;
use super::escapes::{escape, unescape};
use super::values::{read_language, read_step};
use crate::{Theme, View};

/// The way in which a link comes to be opened, which decides what earlier work it may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Someone follows the link. Earlier work on its task is resumed.
    Visit,
    /// An embed or a saved file starts with the link. Earlier work on its board is resumed, whether
    /// or not the board is a task.
    Start,
    /// A host page's script opens the link, and gets exactly that board.
    Script,
    /// The reader presses Back or Forward. Play's board and the reader's settings stay as they are.
    History,
}

/// A list of keys with their unparsed values. If a key is repeated, its first value counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keys(pub Vec<(Key, String)>);

impl Keys {
    /// Collects keys by calling `value_of` with the name of every known key.
    pub fn gather(value_of: &dyn Fn(&str) -> Option<String>) -> Self {
        Self(
            Key::ALL.iter().copied().filter_map(|key| Some((key, value_of(key.name())?))).collect(),
        )
    }

    /// Returns the value of the key `storage`, escaped so that a link can hold it unchanged.
    pub fn storage_name(&self) -> Option<String> {
        self.get(Key::Storage).filter(|name| !name.is_empty()).map(|name| escape(&unescape(name)))
    }

    /// Returns the keys in the form `a=1&b=2`. Characters that would end a value early, which an
    /// attribute may contain, are percent-encoded.
    pub fn written(&self) -> String {
        let protected = |value: &str| {
            [("%", "%25"), ("&", "%26"), ("#", "%23"), ("?", "%3F")]
                .iter()
                .fold(value.into(), |text: String, (character, code)| text.replace(character, code))
        };
        self.0
            .iter()
            .map(|(key, value)| format!("{key}={}", protected(value)))
            .collect::<Vec<_>>()
            .join("&")
    }

    /// Returns the first value of a key, without surrounding white space.
    pub fn get(&self, key: Key) -> Option<&str> {
        self.0.iter().find(|(name, _)| *name == key).map(|(_, value)| value.trim())
    }
}

/// Keys that a host's query uses for its own ends, as WeChat does with `?from=groupmessage`. In a
/// query they are ours only if we can use their value.
const SHARED_WITH_HOSTS: [Key; 6] =
    [Key::Version, Key::From, Key::To, Key::Language, Key::Theme, Key::View];
/// Keys that the app writes for its own use, and only ever after `#`.
const ONLY_IN_FRAGMENT: &[Key] = &[
    Key::Working,
    Key::Hinted,
    Key::Made,
    Key::Attempt,
    Key::Progress,
    Key::Teacher,
    Key::Menu,
    Key::Level,
    Key::Another,
    Key::Day,
];
/// Keys that adjust a board without saying which board to show.
const ADJUSTMENTS: [Key; 9] = [
    Key::Version,
    Key::From,
    Key::To,
    Key::Language,
    Key::Theme,
    Key::Present,
    Key::Controls,
    Key::Storage,
    Key::Title,
];

/// Reads the keys of a whole address. Keys after `#` take priority over keys after `?`, and the
/// app's own keys take priority over any that a host has appended.
pub fn read_link(address: &str) -> Keys {
    let (before, fragment) = address.split_once('#').unwrap_or((address, ""));
    let query = before.split_once('?').map_or("", |(_, query)| query);
    let (own, appended) = fragment.split_once('?').unwrap_or((fragment, ""));
    let pairs = |part| str::split(part, ['&', '#', '?']);
    let queries = pairs(appended).chain(pairs(query)).filter_map(read_query_pair);
    Keys(pairs(own).filter_map(read_pair).chain(queries).collect())
}

/// Returns the keys that the app's page opens at an address, and how it comes to open them.
/// A saved copy of the app has `start` keys, which apply unless the address names something else.
pub fn keys_at(address: &str, start: &Keys) -> (Keys, Origin) {
    let mut keys = read_link(address);
    if start.0.is_empty() || keys.0.iter().any(|(key, _)| !ADJUSTMENTS.contains(key)) {
        return (keys, Origin::Visit);
    }
    keys.0.extend(start.0.iter().cloned());
    (keys, Origin::Start)
}

/// Works like [`read_link`], but also accepts bare keys with no `#` before them.
pub(crate) fn read_link_or_keys(text: &str) -> Keys {
    if text.contains(['#', '?']) { read_link(text) } else { read_link(&format!("#{text}")) }
}

fn read_pair(pair: &str) -> Option<(Key, String)> {
    let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
    // Some editors escape the ampersands of a pasted link twice.
    let name = name.trim_start_matches("amp;");
    let key = name.parse().ok()?;
    Some((key, percent_decode_str(value).decode_utf8_lossy().into_owned()))
}

/// Reads one pair of a query, unless it is the host's.
fn read_query_pair(pair: &str) -> Option<(Key, String)> {
    let (key, value) = read_pair(pair).filter(|(key, _)| !ONLY_IN_FRAGMENT.contains(key))?;
    let is_usable = || match key {
        Key::Version => value == VERSION,
        Key::Language => read_language(&value).is_ok(),
        Key::Theme => Theme::read(&value).is_ok(),
        Key::View => View::read(&value).is_ok(),
        _ => read_step(key, &value).is_ok(),
    };
    (!SHARED_WITH_HOSTS.contains(&key) || is_usable()).then_some((key, value))
}

/// Returns a query such as `?a=1&n=8` without the app's keys. The app writes its keys after `#`, so
/// old copies in the query would otherwise outlive a change.
pub fn foreign_query(query: &str) -> String {
    let pairs = query.trim_start_matches('?').split('&');
    let kept: Vec<_> =
        pairs.filter(|pair| !pair.is_empty() && read_query_pair(pair).is_none()).collect();
    if kept.is_empty() { String::new() } else { format!("?{}", kept.join("&")) }
}
