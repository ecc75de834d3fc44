//! Reads one language's folder for the build script, checks its messages against the English ones,
//! and writes the language out as Rust source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::Result;
use crate::fluent::{self, Message};

const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// The styling tags that a message may use: bold, italic and mathematics.
const TAGS: [&str; 3] = ["b", "i", "m"];

/// A `Locale` holds all the messages of one language.
pub struct Locale {
    /// The language tag, such as `zh-Hans`.
    pub tag: String,
    /// The messages by id. Their sorted order gives each message its index in the generated tables.
    pub messages: BTreeMap<String, Message>,
}

impl Locale {
    /// Reads every Fluent file in a language's folder. The folder's name is the language's tag.
    pub fn read(folder: &Path) -> Result<Self> {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into();
        let mut messages = BTreeMap::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "ftl") {
                fluent::parse_into(&mut messages, &fs::read_to_string(&path)?)
                    .map_err(|error| format!("{}: {error}", path.display()))?;
            }
        }
        Ok(Self { tag, messages })
    }

    /// Fails unless this language has exactly the English messages, each with the same variables
    /// and selector keys, and with every styling tag closed.
    pub fn check_against(&self, english: &Self) -> Result<()> {
        if let Some(id) = self.messages.keys().find(|id| !english.messages.contains_key(*id)) {
            return Err(format!("{id} is not in the English files").into());
        }
        for (id, model) in &english.messages {
            let message = self.messages.get(id).ok_or_else(|| format!("{id} is missing"))?;
            let (found, expected) = (interface(message), interface(model));
            if found != expected {
                return Err(format!("{id} has {found:?}, but the English has {expected:?}").into());
            }
            if let Some(tag) = TAGS.into_iter().find(|tag| !is_closed(message, tag)) {
                return Err(format!("{id} does not close <{tag}>").into());
            }
        }
        Ok(())
    }

    /// Returns Rust source for a value of the type `Locale` in `src/text/language.rs`.
    pub fn to_rust(&self) -> Result<String> {
        let messages: Vec<_> = self.messages.values().map(Message::encode).collect();
        let (tag, plurals) = (&self.tag, self.plurals()?);
        Ok(format!("Locale {{ tag: {tag:?}, plurals: {plurals:?}, messages: &{messages:?} }}"))
    }

    /// Returns the plural category of each count below 200, according to Unicode's rules.
    fn plurals(&self) -> Result<Vec<&'static str>> {
        let language = self.tag.parse::<LanguageIdentifier>()?.language;
        let bare = LanguageIdentifier::from_parts(language, None, None, &[]);
        let rules = PluralRules::create(bare, PluralRuleType::CARDINAL)?;
        let form = |count: usize| {
            Ok(match rules.select(count)? {
                PluralCategory::ZERO => "zero",
                PluralCategory::ONE => "one",
                PluralCategory::TWO => "two",
                PluralCategory::FEW => "few",
                PluralCategory::MANY => "many",
                PluralCategory::OTHER => "other",
            })
        };
        (0..200).map(form).collect()
    }
}

/// Returns the parts of a message on which every language must agree: its variables, and those of
/// its variant keys that are not numbers or plural categories.
fn interface(message: &Message) -> BTreeSet<String> {
    let is_count = |key: &str| PLURAL_FORMS.contains(&key) || key.parse::<i64>().is_ok();
    let keys = message.variants.iter().filter_map(|(key, _)| key.as_deref());
    let keys = keys.filter(|key| !is_count(key)).map(|key| format!("[{key}]"));
    message.variables.iter().map(|name| format!("${name}")).chain(keys).collect()
}

/// Returns whether every variant closes a styling tag as often as it opens the tag.
fn is_closed(message: &Message, tag: &str) -> bool {
    message.variants.iter().all(|(_, text)| {
        text.matches(&format!("<{tag}>")).count() == text.matches(&format!("</{tag}>")).count()
    })
}
