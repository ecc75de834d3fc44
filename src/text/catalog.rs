//! Turns messages into sentences, through the table that `build/sentences.rs` makes of the Fluent files.

use std::cell::OnceCell;

use super::sentence::{END_FORMULA, FORMULA, encode_tags, is_tag};
use super::{Argument, Language, Message, Sentence, with_minus};

const TABLE: &str = include_str!(concat!(env!("OUT_DIR"), "/sentences.tsv"));

/// One sentence of a message. It is chosen when the argument `selector` matches `key`.
#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub id: &'static str,
    pub selector: &'static str,
    pub key: &'static str,
    pub text: &'static str,
}

thread_local! {
    /// Each language's sentences are picked out when first needed, and then serve every board on the page.
    static VARIANTS: Vec<OnceCell<Vec<Variant>>> = Language::all().map(|_| OnceCell::new()).collect();
}

impl Language {
    pub fn say(self, message: &Message) -> Sentence {
        self.try_say(message).unwrap_or_else(|| Sentence(message.id.into()))
    }

    /// Several messages as one paragraph.
    pub fn say_all(self, messages: &[Message]) -> Sentence {
        let mut paragraph = Sentence::default();
        for message in messages {
            paragraph.append(&self.say(message));
        }
        paragraph
    }

    /// The plain text of a message that has no placeholders.
    pub fn word(self, id: &'static str) -> String {
        self.say(&Message::new(id)).to_string()
    }

    /// `None` if the sentence, or a value that it needs, is missing.
    pub fn try_say(self, message: &Message) -> Option<Sentence> {
        let mut sentence = String::new();
        for part in self.choose(message)?.text.split('{') {
            let (name, literal) =
                part.split_once('}').map_or((None, part), |(name, rest)| (Some(name), rest));
            if let Some(name) = name {
                sentence += &self.spell(message.argument(name)?)?;
            }
            sentence += &encode_tags(literal);
        }
        Some(Sentence(sentence))
    }

    pub(super) fn variants(self) -> Vec<Variant> {
        let mut lines = TABLE.split('\n').map(|line| line.split('\t'));
        let ids = lines.next().into_iter().flatten();
        let messages =
            lines.find_map(|mut fields| (fields.next()? == self.tag()).then_some(fields));
        let mut variants = Vec::new();
        for (id, message) in ids.zip(messages.into_iter().flatten()) {
            for variant in message.split_terminator('\u{1e}') {
                let (selector, rest) = variant.split_once('\u{1f}').unwrap_or(("", variant));
                let (key, text) = rest.split_once('\u{1f}').unwrap_or(("", rest));
                variants.push(Variant { id, selector, key, text });
            }
        }
        variants
    }

    fn choose(self, message: &Message) -> Option<Variant> {
        let fits = |variant: &&Variant| match message.argument(variant.selector) {
            _ if variant.key.is_empty() => true,
            Some(Argument::Number(count)) => {
                variant.key == self.plural(*count) || variant.key == count.to_string()
            }
            Some(Argument::Text(text)) => variant.key == text,
            _ => false,
        };
        VARIANTS.with(|tables| {
            let variants = tables[self.index()].get_or_init(|| self.variants());
            let first = variants.partition_point(|variant| variant.id < message.id);
            variants[first..]
                .iter()
                .take_while(|variant| variant.id == message.id)
                .find(fits)
                .copied()
        })
    }

    fn spell(self, argument: &Argument) -> Option<String> {
        Some(match argument {
            Argument::Number(number) => with_minus(number),
            Argument::Text(text) => text.chars().filter(|&character| !is_tag(character)).collect(),
            Argument::Formula(text) => format!("{FORMULA}{text}{END_FORMULA}"),
            Argument::Message(message) => self.try_say(message)?.0,
            Argument::Name(id) => self.try_say(&Message::new(id))?.0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Style, message};

    #[test]
    fn a_users_text_cannot_style_a_sentence() {
        let value = "<b>\u{e000}{ $key }";
        let sentence = Language::ENGLISH.say(&message!("unknown-method", value));
        assert!(sentence.to_string().contains("<b>{ $key }"), "{sentence}");
        assert!(sentence.runs().all(|(_, style)| style == Style::default()));
    }

    #[test]
    fn a_missing_value_is_noticed() {
        assert_eq!(Language::ENGLISH.try_say(&message!("unknown-method")), None);
    }
}
