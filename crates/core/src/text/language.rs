//! Lists the languages that the app offers, and gives access to their compiled messages.

use std::fmt;

use super::{MessageId, id};

/// A `Language` is one of the languages that have a folder in `static/locales`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

/// A `Locale` holds the data that the build script generates for one language.
struct Locale {
    tag: &'static str,
    /// The plural category of each count below 200. A larger count has the category of 100 plus its
    /// last two digits.
    plurals: [&'static str; 200],
    /// The encoded text of each message, indexed by [`MessageId`].
    messages: &'static [&'static str],
}

/// There is one locale for each folder in `static/locales`. The build puts English first.
static LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

impl Language {
    /// English, which is the fallback language. The build fails if its folder is missing.
    pub const ENGLISH: Self = Self(0);

    /// Returns every language, starting with English.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// Returns the language that serves a tag such as `zh-TW` or `en_GB`. The longest matching
    /// prefix wins.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase().replace('_', "-");
        let matches = |start: &str| {
            tag.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        Self::all()
            .flat_map(|language| language.tags_served().map(move |start| (language, start)))
            .filter(|(_, start)| matches(start))
            .max_by_key(|(_, start)| start.len())
            .map(|(language, _)| language)
    }

    /// Returns the language's BCP 47 tag, such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        LOCALES[self.0].tag
    }

    /// Returns the language's name in that language, for the language menu.
    pub fn own_name(self) -> &'static str {
        self.source(id!("language-name"))
    }

    /// Returns a message's encoded text, with all its variants and placeholders.
    pub(super) fn source(self, id: MessageId) -> &'static str {
        LOCALES[self.0].messages[id.index()]
    }

    /// Returns the plural category of a count, such as `one` or `other`.
    pub(super) fn plural(self, count: i64) -> &'static str {
        let count = count.unsigned_abs();
        LOCALES[self.0].plurals[count.min(100 + count % 100) as usize]
    }

    /// Returns the lower-case tags, or prefixes of tags, that this language serves.
    fn tags_served(self) -> impl Iterator<Item = &'static str> {
        self.source(id!("language-tags")).split(' ')
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regional_tags_find_their_script() {
        let found = |tag| Language::for_tag(tag).map(Language::tag);
        for tag in ["zh", "zh-CN", "zh_SG", "zh-Hans", "zh-Hans-HK"] {
            assert_eq!(found(tag), Some("zh-Hans"), "{tag}");
        }
        for tag in ["zh-TW", "ZH-hk", "zh-MO", "zh-Hant", "zh-Hant-CN"] {
            assert_eq!(found(tag), Some("zh-Hant"), "{tag}");
        }
        assert_eq!(found("en-GB"), Some("en"));
        for tag in ["fr", "", "english", "zhx"] {
            assert_eq!(found(tag), None, "{tag}");
        }
    }
}
