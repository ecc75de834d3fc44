//! Translates a [`Message`] into a [`Sentence`]: it selects the variant in the compiled Fluent
//! tables, and fills in the placeholders.

use super::sentence::{encode_tags, formula, is_tag};
use super::{Argument, Language, Message, MessageId, Sentence, with_minus};

impl Language {
    /// Translates a message. If an argument is missing, the sentence is just the message's id.
    pub fn say(self, message: &Message) -> Sentence {
        self.try_say(message).unwrap_or_else(|| Sentence(message.id.name().into()))
    }

    /// Translates several messages, and joins them into one paragraph.
    pub fn say_all(self, messages: &[Message]) -> Sentence {
        let mut paragraph = Sentence::default();
        for message in messages {
            paragraph.append(&self.say(message));
        }
        paragraph
    }

    /// Returns the plain text of a message that has no placeholders.
    pub fn word(self, id: MessageId) -> String {
        self.say(&Message::new(id)).to_string()
    }

    /// Translates a message, or returns `None` if an argument that the sentence needs is missing.
    pub fn try_say(self, message: &Message) -> Option<Sentence> {
        let mut sentence = String::new();
        for part in self.variant(message)?.split('{') {
            let (name, literal) =
                part.split_once('}').map_or((None, part), |(name, rest)| (Some(name), rest));
            if let Some(name) = name {
                sentence += &self.spell(message.argument(name)?)?;
            }
            sentence += &encode_tags(literal);
        }
        Some(Sentence(sentence))
    }

    /// Returns the text of the variant that the message's arguments select. `Message::encode` in
    /// `build/fluent.rs` describes the separators.
    fn variant(self, message: &Message) -> Option<&'static str> {
        for variant in self.source(message.id).split('\u{1e}') {
            let Some((selector, rest)) = variant.split_once('\u{1f}') else { return Some(variant) };
            let (key, text) = rest.split_once('\u{1f}')?;
            let fits = match message.argument(selector)? {
                Argument::Number(count) => key == self.plural(*count) || key == count.to_string(),
                Argument::Text(value) => key == value,
                _ => false,
            };
            if fits {
                return Some(text);
            }
        }
        None
    }

    /// Returns an argument as text. Styling codes are removed from any text that a user may have
    /// written.
    fn spell(self, argument: &Argument) -> Option<String> {
        Some(match argument {
            Argument::Number(number) => with_minus(number),
            Argument::Text(text) => text.replace(is_tag, ""),
            Argument::Formula(text) => formula(&text.replace(is_tag, "")),
            Argument::Message(message) => self.try_say(message)?.0,
            Argument::Name(id) => self.try_say(&Message::new(*id))?.0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Style, id, message};

    #[test]
    fn a_users_text_cannot_style_a_sentence() {
        let value = "<b>\u{e000}{ $key } x";
        let sentence = Language::ENGLISH.say(&message!("unknown-method", value));
        assert!(sentence.to_string().contains("<b>{ $key }"), "{sentence}");
        assert!(sentence.runs().all(|(_, style)| style == Style::default()));
    }

    #[test]
    fn a_missing_value_is_noticed() {
        assert_eq!(Language::ENGLISH.try_say(&message!("unknown-method")), None);
        assert_eq!(Language::ENGLISH.try_say(&message!("task-same-sum")), None);
    }

    #[test]
    fn every_id_is_found_by_its_name() {
        assert!(MessageId::all().all(|id| MessageId::find(id.name()) == Some(id)));
        assert_eq!(["", "well", "well-done-", "~"].map(MessageId::find), [None; 4]);
    }

    /// 行 and 列 mean opposite things in the two regions, so each keeps its direction word.
    #[test]
    fn rows_and_columns_are_named_for_the_region() {
        for (tag, row, column, foreign) in [
            ("zh-Hans", "{row} 横行", "{column} 竖列", ["横列", "直行"]),
            ("zh-Hant", "{row} 橫列", "{column} 直行", ["橫行", "豎列"]),
        ] {
            let language = Language::for_tag(tag).unwrap();
            let cell = language.source(id!("cell-empty"));
            assert!(cell.contains(row) && cell.contains(column));
            for id in MessageId::all() {
                let text = language.source(id);
                assert!(!foreign.iter().any(|word| text.contains(word)), "{id:?} in {tag}");
            }
        }
    }
}
