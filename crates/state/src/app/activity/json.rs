//! An activity as a file, and as the value of the key `activity`.

use serde_json::{Map, Value, json};
use zongheng_core::Key;
use zongheng_core::notation::{check_length, unreadable};
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::message;

use super::format::on_page;
use super::{Activity, ActivityPage, MOST_PAGES, PageQuestion, Text, built_in};
use crate::link::pack;
use crate::read_link;

const VERSION: u64 = 1;
const TURTLE: &str = "lo-shu";

impl Activity {
    /// From a built-in one's id, a packed one, a file's text, or a link that holds any of those.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let activity = Self::read_draft(text)?;
        activity.check().map(|()| activity)
    }

    /// The same, but it may be unfinished.
    pub fn read_draft(text: &str) -> Result<Self, Refusal> {
        check_length(text.len())?;
        let text = text.trim_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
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
        if file["zongheng"] != "activity" {
            return Err(unreadable(message!("activity-other-file")));
        } else if !file["v"].is_null() && words(&file["v"]) != Some(VERSION.to_string()) {
            return Err(unreadable(message!(
                "activity-newer",
                value = excerpt(&file["v"].to_string())
            )));
        }
        let pages = file["pages"].as_array().ok_or_else(|| bad_field("pages"))?;
        if pages.len() > MOST_PAGES {
            return Err(
                Reason::PastLimit(message!("activity-many-pages", limit = MOST_PAGES)).into()
            );
        }
        let page = |(place, page)| read_page(page).map_err(|refusal| on_page(place, &refusal));
        Ok(Self {
            title: read_text(&file["title"], "title")?,
            pages: pages.iter().enumerate().map(page).collect::<Result<_, _>>()?,
        })
    }

    fn to_json(&self) -> Value {
        let page = |page: &ActivityPage| {
            let mut fields = json!({ "text": write_text(&page.text) });
            if page.has_board() {
                fields["link"] = page.link.as_str().into();
            }
            if page.has_turtle {
                fields["picture"] = TURTLE.into();
            }
            if let Some(PageQuestion { choices, answer }) = &page.question {
                fields["question"] = json!({ "answer": answer });
                if !choices.is_empty() {
                    fields["question"]["choices"] = choices.iter().map(write_text).collect();
                }
            }
            fields
        };
        let pages: Value = self.pages.iter().map(page).collect();
        json!({ "zongheng": "activity", "v": VERSION, "title": write_text(&self.title), "pages": pages })
    }

    /// With a page on each line, so that people can read and change it.
    pub fn to_file(&self) -> String {
        let file = self.to_json();
        let pages: Vec<_> =
            file["pages"].as_array().into_iter().flatten().map(Value::to_string).collect();
        format!(
            "{{\"zongheng\":\"activity\",\"v\":{VERSION},\"title\":{},\"pages\":[\n{}\n]}}\n",
            file["title"],
            pages.join(",\n")
        )
    }

    /// For the key `activity`.
    pub fn packed(&self) -> String {
        pack::pack(&self.to_file())
    }

    /// What a result names it by. Any change to it gives another, but no release of the app may.
    pub fn fingerprint(&self) -> String {
        format!("{:08x}", rawzip::crc32(self.to_file().as_bytes()))
    }
}

fn bad_field(field: &str) -> Refusal {
    unreadable(message!("activity-bad-field", field))
}

/// A string, a number as it is written, or nothing.
fn words(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::String(words) => Some(words.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// Plain words, or an object with each language's.
fn read_text(value: &Value, field: &str) -> Result<Text, Refusal> {
    let tagged = |(tag, value): (&String, _)| Some((tag.clone(), words(value)?));
    let text = match value.as_object() {
        Some(languages) => languages.iter().map(tagged).collect::<Option<_>>().map(Text),
        None => words(value).map(|words| words.as_str().into()),
    };
    text.ok_or_else(|| bad_field(field))
}

fn write_text(Text(all): &Text) -> Value {
    match &all[..] {
        [] => "".into(),
        [(tag, words)] if tag.is_empty() => words.as_str().into(),
        _ => all
            .iter()
            .map(|(tag, words)| (tag.clone(), words.as_str().into()))
            .collect::<Map<_, _>>()
            .into(),
    }
}

fn read_page(page: &Value) -> Result<ActivityPage, Refusal> {
    let field = |value: &Value, name| words(value).ok_or_else(|| bad_field(name));
    let question = match &page["question"] {
        _ if !page.is_object() => return Err(bad_field("pages")),
        Value::Null => None,
        question
            if question.is_object()
                && (question["choices"].is_array() || question["choices"].is_null()) =>
        {
            let choices = question["choices"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|choice| read_text(choice, "choices"));
            Some(PageQuestion {
                choices: choices.collect::<Result<_, _>>()?,
                answer: field(&question["answer"], "answer")?,
            })
        }
        _ => return Err(bad_field("question")),
    };
    let has_turtle = match field(&page["picture"], "picture")?.as_str() {
        "" => false,
        TURTLE => true,
        _ => return Err(bad_field("picture")),
    };
    Ok(ActivityPage {
        text: read_text(&page["text"], "text")?,
        link: field(&page["link"], "link")?,
        has_turtle,
        question,
    })
}
