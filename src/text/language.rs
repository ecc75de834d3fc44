//! The languages on offer.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Language(usize);

struct Entry {
    tag: &'static str,
    own_name: &'static str,
    /// Lower-case tags, or beginnings of tags, that this language serves.
    serves: &'static [&'static str],
    /// The Unicode plural category of a count.
    plural: fn(i64) -> &'static str,
}

/// The first is the fallback.
static LANGUAGES: [Entry; 3] = [
    Entry {
        tag: "en",
        own_name: "English",
        serves: &["en"],
        plural: |count| if count == 1 { "one" } else { "other" },
    },
    Entry { tag: "zh-Hans", own_name: "简体中文", serves: &["zh"], plural: |_| "other" },
    Entry {
        tag: "zh-Hant",
        own_name: "繁體中文",
        serves: &["zh-hant", "zh-tw", "zh-hk", "zh-mo", "yue"],
        plural: |_| "other",
    },
];

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language that serves a tag such as `zh-TW` or `en_GB`. The longest match wins.
    pub fn for_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase().replace('_', "-");
        let matches = |start: &str| {
            tag.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
        };
        Self::all()
            .flat_map(|language| language.entry().serves.iter().map(move |start| (language, start)))
            .filter(|(_, start)| matches(start))
            .max_by_key(|(_, start)| start.len())
            .map(|(language, _)| language)
    }

    pub fn tag(self) -> &'static str {
        self.entry().tag
    }

    pub fn own_name(self) -> &'static str {
        self.entry().own_name
    }

    pub(super) fn plural(self, count: i64) -> &'static str {
        (self.entry().plural)(count)
    }

    pub(super) const fn index(self) -> usize {
        self.0
    }

    fn entry(self) -> &'static Entry {
        &LANGUAGES[self.0]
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
