//! An activity as a JSON file, and as the value of the key `activity`.
//!
//! The structs here are the file's schema. An activity's fingerprint is taken from the written
//! text, so what is written for a given activity must never change.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serde_path_to_error::Segment;
use zongheng_core::Key;
use zongheng_core::notation::{check_length, unreadable};
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::message;

use super::format::on_page;
use super::{Activity, ActivityPage, MOST_PAGES, MultipleChoice, PageQuestion, Text, built_in};
use crate::link::pack;
use crate::read_link;

const VERSION: u32 = 1;

/// The fields that say what kind of file this is. They are read first, since a later version may
/// have other fields.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    v: Value,
    #[serde(default)]
    zongheng: Value,
}

/// The fields of a file besides its header. Each page is read by itself, so that an error can name
/// it.
#[derive(Deserialize)]
struct Body {
    pages: Vec<BTreeMap<String, Value>>,
    #[serde(default)]
    title: FileText,
}

/// One page, as the file has it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct FilePage {
    #[serde(skip_serializing_if = "Words::is_blank")]
    link: Words,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Illustration>,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<FileQuestion>,
    text: FileText,
}

/// The picture that stands in a board's place.
#[derive(PartialEq, Serialize, Deserialize)]
enum Illustration {
    #[serde(rename = "")]
    None,
    #[serde(rename = "lo-shu")]
    Turtle,
}

/// A question, as the file has it. One with no choices asks for a number.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct FileQuestion {
    answer: Words,
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<FileText>>,
}

/// Plain words, or an object that has the words under each language's tag.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum FileText {
    Plain(Words),
    Translated(BTreeMap<String, Words>),
}

/// A string. People who write a file by hand may put a number or `null` in its place.
#[derive(Default, Serialize, Deserialize)]
#[serde(from = "Scalar")]
struct Words(String);

/// The JSON values that can stand for [`Words`].
#[derive(Deserialize)]
#[serde(untagged)]
enum Scalar {
    String(String),
    Number(serde_json::Number),
    Null(()),
}

impl Activity {
    /// Reads an activity from a built-in id, a packed word, a file's text, or a link that holds any
    /// of those. An activity that a pupil could not do is refused.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let activity = Self::read_draft(text)?;
        activity.check().map(|()| activity)
    }

    /// Works like [`Activity::read`], but accepts an unfinished activity.
    pub fn read_draft(text: &str) -> Result<Self, Refusal> {
        check_length(text.len())?;
        let text = text
            .trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
        if text.starts_with('{') {
            return Self::from_json(text);
        }
        let keys = read_link(text);
        let value = keys.get(Key::Activity).unwrap_or(text);
        match built_in::find(value) {
            Some((_, json)) => Self::from_json(json),
            None if value.starts_with('{') => Self::from_json(value),
            None if value.starts_with(|first: char| first.is_ascii_digit()) => {
                Self::from_json(&pack::unpack(value).map_err(|flaw| unreadable(flaw.message()))?)
            }
            None => Err(unreadable(message!("activity-unknown", value = excerpt(value)))),
        }
    }

    /// Reads the text of an activity's file, of any length, without checking that it is finished.
    pub(crate) fn from_json(text: &str) -> Result<Self, Refusal> {
        let file: Value = serde_json::from_str(text).map_err(|error| {
            unreadable(message!("activity-not-json", line = error.line(), column = error.column()))
        })?;
        let header = Header::deserialize(&file).ok().filter(|header| header.zongheng == "activity");
        let version = header.ok_or_else(|| unreadable(message!("activity-other-file")))?.v;
        let is_ours = |words: Words| words.0.parse() == Ok(f64::from(VERSION));
        if !version.is_null() && !Words::deserialize(&version).is_ok_and(is_ours) {
            return Err(unreadable(message!(
                "activity-newer",
                value = excerpt(&version.to_string())
            )));
        }
        let Body { pages, title } = read_part(&file)?;
        if pages.len() > MOST_PAGES {
            return Err(
                Reason::PastLimit(message!("activity-many-pages", limit = MOST_PAGES)).into()
            );
        }
        let page = |(index, page)| {
            read_part::<FilePage>(&json!(page))
                .map(Into::into)
                .map_err(|refusal| on_page(index, &refusal))
        };
        let pages = pages.into_iter().enumerate().map(page).collect::<Result<_, _>>()?;
        Ok(Self { title: title.into(), pages })
    }

    /// Returns the activity's file. It has a page on each line, so that people can read and change
    /// it.
    pub fn to_file(&self) -> String {
        let pages: Vec<_> =
            self.pages.iter().map(|page| json!(FilePage::from(page)).to_string()).collect();
        let (title, pages) = (json!(FileText::from(&self.title)), pages.join(",\n"));
        format!(
            "{{\"zongheng\":\"activity\",\"v\":{VERSION},\"title\":{title},\"pages\":[\n{pages}\n]}}\n"
        )
    }

    /// Returns the activity as one word, for the key `activity`.
    pub fn packed(&self) -> String {
        pack::pack(&self.to_file())
    }

    /// Returns the CRC-32 of the activity's file. Hand-ins use it to identify the activity, so it
    /// must stay the same across releases. Any change to the activity gives another fingerprint.
    pub fn fingerprint(&self) -> String {
        format!("{:08x}", rawzip::crc32(self.to_file().as_bytes()))
    }
}

/// Reads a part of a file. An error names the innermost field of the schema that is at fault.
fn read_part<T: DeserializeOwned>(value: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let field = error.path().iter().rev().find_map(|segment| match segment {
            Segment::Map { key } => Some(key.as_str()),
            _ => None,
        });
        // The only field that a file must have is `pages`, and a missing field has no path.
        unreadable(message!("activity-bad-field", field = field.unwrap_or("pages")))
    })
}

impl Words {
    fn is_blank(&self) -> bool {
        self.0.trim().is_empty()
    }
}

impl From<Scalar> for Words {
    fn from(scalar: Scalar) -> Self {
        Self(match scalar {
            Scalar::String(words) => words,
            Scalar::Number(number) => number.to_string(),
            Scalar::Null(()) => String::new(),
        })
    }
}

impl Default for FileText {
    fn default() -> Self {
        Self::Plain(Words::default())
    }
}

impl From<FileText> for Text {
    fn from(text: FileText) -> Self {
        match text {
            FileText::Plain(words) => words.0.as_str().into(),
            FileText::Translated(all) => {
                Self(all.into_iter().map(|(tag, words)| (tag, words.0)).collect())
            }
        }
    }
}

impl From<&Text> for FileText {
    fn from(Text(all): &Text) -> Self {
        match &all[..] {
            [] => Self::default(),
            [(tag, words)] if tag.is_empty() => Self::Plain(Words(words.clone())),
            _ => Self::Translated(
                all.iter().map(|(tag, words)| (tag.clone(), Words(words.clone()))).collect(),
            ),
        }
    }
}

impl From<FilePage> for ActivityPage {
    fn from(FilePage { link, picture, question, text }: FilePage) -> Self {
        let question =
            question.map(|FileQuestion { answer: Words(answer), choices }| {
                match choices.filter(|choices| !choices.is_empty()) {
                    Some(choices) => PageQuestion::Choice(MultipleChoice {
                        choices: choices.into_iter().map(Into::into).collect(),
                        answer,
                    }),
                    None => PageQuestion::Number(answer),
                }
            });
        Self {
            text: text.into(),
            link: link.0,
            has_turtle: picture == Some(Illustration::Turtle),
            question,
        }
    }
}

impl From<&ActivityPage> for FilePage {
    fn from(page: &ActivityPage) -> Self {
        let question = page.question.as_ref().map(|question| match question {
            PageQuestion::Number(answer) => {
                FileQuestion { answer: Words(answer.clone()), choices: None }
            }
            PageQuestion::Choice(MultipleChoice { choices, answer }) => FileQuestion {
                answer: Words(answer.clone()),
                choices: Some(choices.iter().map(Into::into).collect()),
            },
        });
        let picture = page.has_turtle.then_some(Illustration::Turtle);
        Self { link: Words(page.link.clone()), picture, question, text: (&page.text).into() }
    }
}
