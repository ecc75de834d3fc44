//! One language: its messages, checked against the English, and its plural forms.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::Result;
use crate::fluent::{self, Message};

const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];
const TAGS: [&str; 3] = ["b", "i", "m"];

pub struct Locale {
    pub tag: String,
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

    /// A value of the type `Locale` in `src/text/language.rs`.
    pub fn to_rust(&self) -> Result<String> {
        let messages: Vec<_> = self.messages.values().map(Message::encode).collect();
        let (tag, plurals) = (&self.tag, self.plurals()?);
        Ok(format!("Locale {{ tag: {tag:?}, plurals: {plurals:?}, messages: &{messages:?} }}"))
    }

    /// The form of each count below 200, by Unicode's rules.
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

/// What every language must agree on: the variables, and the keys that are not forms of a count.
fn interface(message: &Message) -> BTreeSet<String> {
    let is_count = |key: &str| PLURAL_FORMS.contains(&key) || key.parse::<i64>().is_ok();
    let keys = message.variants.iter().filter_map(|(key, _)| key.as_deref());
    let keys = keys.filter(|key| !is_count(key)).map(|key| format!("[{key}]"));
    message.variables.iter().map(|name| format!("${name}")).chain(keys).collect()
}

fn is_closed(message: &Message, tag: &str) -> bool {
    message.variants.iter().all(|(_, text)| {
        text.matches(&format!("<{tag}>")).count() == text.matches(&format!("</{tag}>")).count()
    })
}
