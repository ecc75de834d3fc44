//! Finds the hand-ins in whatever a teacher pastes or drops: a chat, a mail, or pupils' files.
//!
//! Mail programs wrap a link in their own, encode it, or break it across lines, so the text is
//! decoded first. Every link that turns out to hold no hand-in is reported, with where it stood.

use percent_encoding::percent_decode_str;
use quoted_printable::ParseMode;
use serde::{Deserialize, Serialize};
use zongheng_core::Key;
use zongheng_core::text::{Message, message};

use super::{Activity, AttemptRecord, ResultsAction, StudioAction};
use crate::link::pack::{Flaw, leading_word};
use crate::{Action, Origin, read_link};

const HAND_IN: &str = "hand-in=";
const ACTIVITY: &str = "activity=";
const PROGRESS: &str = "progress=";
/// The number of characters of a line that are quoted, so that the teacher can find it.
const LONGEST_QUOTE: usize = 48;

/// A `Delivered` is one text that may hold hand-ins: a paste, or a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Delivered {
    /// The name of the file, which is empty for a paste.
    pub file: String,
    /// The text, or the reason why the file has none.
    pub text: Result<String, Message>,
    /// The HTML form of a paste, which has the links that stand behind other words.
    pub html: String,
}

/// A link or a file that gave no hand-in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unread {
    file: String,
    /// The number of the link's line, from 1, and an excerpt of that line. It is `None` for a whole
    /// file.
    line: Option<(usize, String)>,
    cause: Cause,
}

/// The reason why a link or a file gave no hand-in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Cause {
    /// The hand-in in the link cannot be unpacked.
    Flawed(Flaw),
    /// The link ends in dots, as a chat shows a long one.
    Shortened,
    /// The link is from a pupil's address bar, and holds none of his work.
    AddressBar,
    /// The link is the one that the teacher gave out.
    ActivityLink,
    /// The link leads to something other than an activity or a hand-in.
    OtherLink,
    /// The file holds no link at all.
    NothingFound,
    /// The file is meant to be a file of results, but is damaged or from a later release.
    BrokenResults,
    /// The file is not text, or is too large.
    NotText,
}

/// Everything that was found in one [`Delivered`].
#[derive(Debug, Default)]
pub(super) struct Found {
    pub records: Vec<AttemptRecord>,
    /// Each activity that was linked to or opened as a file, with the text that it was read from.
    pub activities: Vec<(Activity, String)>,
    pub unread: Vec<Unread>,
}

impl Delivered {
    /// Returns a paste, from the clipboard's plain text and its HTML.
    pub fn pasted(text: &str, html: &str) -> Self {
        Self { file: String::new(), text: Ok(text.into()), html: html.into() }
    }

    /// Finds the hand-ins and the activities in the text, and lists the links that gave none.
    pub(super) fn scan(&self) -> Found {
        let mut found = Found::default();
        let whole = |cause| Unread { file: self.file.clone(), line: None, cause };
        let Ok(text) = self.text.as_deref() else {
            found.unread.push(whole(Cause::NotText));
            return found;
        };
        if let Some(activity) = is_json(text).then(|| Activity::read(text).ok()).flatten() {
            found.activities.push((activity, text.into()));
            return found;
        }
        found.scan_text(&decoded(text), &self.file);
        found.scan_hidden_links(&decoded(&self.html));
        if found.records.is_empty() && self.file.is_empty() && !found.activities.is_empty() {
            // The teacher is telling the app which activity the results are for.
            found.unread.retain(|unread| unread.cause != Cause::ActivityLink);
        } else if found.records.is_empty() && found.unread.is_empty() && !self.file.is_empty() {
            found.unread.push(whole(if is_results_file(text) {
                Cause::BrokenResults
            } else {
                Cause::NothingFound
            }));
        }
        found
    }
}

impl Found {
    fn scan_text(&mut self, text: &str, file: &str) {
        // Markup, and a mail that has an HTML part, hold each link more than once.
        let repeats_links = text.contains("href=");
        let (mut line_start, mut seen, mut seen_on) = (0, Vec::new(), 0);
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            if !repeats_links {
                seen.clear();
            }
            for link in line
                .split(|character: char| character.is_whitespace() || "<>\"".contains(character))
            {
                let offset = link.as_ptr().addr() - line.as_ptr().addr();
                let rest = &text[line_start + offset..];
                for result in self.read_link(link, rest, repeats_links) {
                    if seen.contains(&result) && (result.is_ok() || seen_on == number) {
                        continue;
                    }
                    seen.push(result.clone());
                    seen_on = number;
                    match result {
                        Ok(record) => self.records.push(record),
                        Err(cause) => {
                            let line = Some((number, quote(line, offset)));
                            self.unread.push(Unread { file: file.into(), line, cause });
                        }
                    }
                }
            }
            line_start += line.len();
        }
    }

    /// Reads the hand-ins in one word. `rest` is all the text from the start of that word, since a
    /// link may have been broken across lines.
    fn read_link(
        &mut self,
        link: &str,
        rest: &str,
        is_in_markup: bool,
    ) -> Vec<Result<AttemptRecord, Cause>> {
        let value = |start: usize| unbroken_word(&rest[start..]);
        let value_of = |key: &str| link.find(key).map(|start| value(start + key.len()));
        if link.contains(HAND_IN) {
            let has_dots = link.contains('…') || link.contains("...");
            let cause = |flaw| if has_dots { Cause::Shortened } else { Cause::Flawed(flaw) };
            let record =
                |(start, _)| AttemptRecord::unpacked(&value(start + HAND_IN.len())).map_err(cause);
            return link.match_indices(HAND_IN).map(record).collect();
        }
        let Some(start) = link.find(ACTIVITY).map(|start| start + ACTIVITY.len()) else {
            let is_link =
                ["http://", "https://", "file://"].iter().any(|scheme| link.contains(scheme));
            // A page of markup links to all kinds of things that no pupil has sent.
            return Vec::from_iter((is_link && !is_in_markup).then_some(Err(Cause::OtherLink)));
        };
        let sources = [leading_word(&rest[start..]).into(), value(start)];
        let activity =
            sources.into_iter().find_map(|source| Some((Activity::read(&source).ok()?, source)));
        self.activities.extend(activity);
        // The address of a pupil whose browser keeps nothing holds his work, and will do as a
        // hand-in.
        let carried = value_of(PROGRESS).and_then(|word| AttemptRecord::unpacked(&word).ok());
        vec![match carried.filter(|record| !record.name.trim().is_empty()) {
            Some(record) => Ok(record),
            None if link.contains("activity-page=") => Err(Cause::AddressBar),
            None => Err(Cause::ActivityLink),
        }]
    }

    /// Adds the links of a paste's HTML form that its plain text does not show in full.
    fn scan_hidden_links(&mut self, html: &str) {
        let mut hidden = Self::default();
        hidden.scan_text(&format!("{html} href="), "");
        let new: Vec<_> =
            hidden.records.into_iter().filter(|record| !self.records.contains(record)).collect();
        // A program that shortens a long link ends it with dots, and has it whole in the markup.
        let is_shortened = |unread: &Unread| unread.cause == Cause::Shortened;
        for _ in &new {
            if let Some(index) = self.unread.iter().position(is_shortened) {
                self.unread.remove(index);
            }
        }
        for unread in hidden.unread {
            let is_explained = is_shortened(&unread);
            if !is_explained && self.unread.iter().all(|own| own.cause != unread.cause) {
                self.unread.push(Unread { line: None, ..unread });
            }
        }
        self.records.extend(new);
        self.activities.extend(hidden.activities);
    }
}

impl Unread {
    /// Returns a sentence that says where the link or the file was, and what is wrong with it.
    pub fn message(&self) -> Message {
        let cause = match self.cause {
            Cause::Flawed(flaw) => flaw.message(),
            Cause::Shortened => Flaw::Damaged.message(),
            Cause::AddressBar => message!("results-address-bar"),
            Cause::ActivityLink => message!("results-activity-link"),
            Cause::OtherLink => message!("results-other-link"),
            Cause::NothingFound => message!("results-none"),
            Cause::BrokenResults => message!("results-broken-file"),
            Cause::NotText => message!("results-not-text"),
        };
        let cause = match &self.line {
            Some((line, quote)) => {
                message!("results-unreadable", line = *line, quote = quote.as_str(), cause)
            }
            None if self.file.is_empty() => message!("results-hidden-link", cause),
            None => cause,
        };
        if self.file.is_empty() {
            cause
        } else {
            message!("file-refused", name = self.file.as_str(), cause)
        }
    }
}

/// Returns what to do with text that was pasted or dropped anywhere in the app, if it holds
/// hand-ins, a table of results, an activity's file, or a link to an activity.
pub fn action_for_text(delivered: Delivered) -> Option<Action> {
    let text = delivered.text.as_deref().ok()?;
    let plain = decoded(text);
    if plain.contains(HAND_IN) || delivered.html.contains(HAND_IN) || is_results_file(text) {
        return Some(Action::Studio(StudioAction::Results(ResultsAction::Add(vec![delivered]))));
    } else if is_json(text) && text.contains("\"zongheng\"") {
        return Some(Action::Studio(StudioAction::Import(text.into())));
    }
    let markup = decoded(&delivered.html);
    let words = [&plain, &markup].into_iter().flat_map(|text| {
        text.split(|character: char| !character.is_ascii_graphic() || "<>\"".contains(character))
    });
    let is_activity = |word: &&str| {
        ["#", "&", "?", ";"].iter().any(|before| word.contains(&format!("{before}{ACTIVITY}")))
    };
    let link = words
        .into_iter()
        .find(is_activity)?
        .trim_end_matches(|character: char| !character.is_ascii_alphanumeric());
    let mut keys = read_link(link);
    keys.0.retain(|(key, _)| [Key::Activity, Key::ActivityPage, Key::Progress].contains(key));
    Some(Action::Open(keys, Origin::Visit))
}

fn is_json(text: &str) -> bool {
    text.trim_start_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
        .starts_with('{')
}

/// Returns whether a text is meant to be a saved file of results, whether or not it can be read.
fn is_results_file(text: &str) -> bool {
    text.contains("\"zongheng\"") && text.contains("\"hand-ins\"")
}

/// Undoes the quoted-printable encoding of a saved mail, and the percent-encoding of a link that
/// has been wrapped in another. A mail that was forwarded may have been wrapped twice.
fn decoded(text: &str) -> String {
    let mut text = text.to_owned();
    if text.contains("=3D") {
        // The decoder drops whatever is not ASCII, and would take the start of a plain link's value
        // for an escape, so those are first encoded too.
        text = text.replace("=1e", "=3D1e");
        let escape = |byte: u8| {
            if byte.is_ascii() { char::from(byte).into() } else { format!("={byte:02X}") }
        };
        let bytes = quoted_printable::decode(
            text.bytes().map(escape).collect::<String>(),
            ParseMode::Robust,
        );
        text = String::from_utf8_lossy(&bytes.unwrap_or_default()).into();
    }
    let unwrap = |word: &str| {
        let once = percent_decode_str(word).decode_utf8_lossy();
        percent_decode_str(&once).decode_utf8_lossy().replace(['\r', '\n'], "")
    };
    let unwrap_line =
        |line: &str| if line.contains('%') { unwrap(line) + "\n" } else { line.into() };
    text.split_inclusive('\n').map(unwrap_line).collect()
}

/// Returns the packed word at the start of a text, joined across the line breaks and the quoting
/// marks of a mail. Words that follow the link may be joined too, which unpacking ignores.
fn unbroken_word(text: &str) -> String {
    let mut word = String::new();
    for line in text.lines() {
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        let part = leading_word(line);
        word += part;
        if part.len() < line.len() || line.is_empty() && !word.is_empty() {
            break;
        }
    }
    word
}

/// Returns the words in front of a link, which in a chat say who sent it, and the link's start.
fn quote(line: &str, link_offset: usize) -> String {
    let before = line[..link_offset].chars().count();
    let shown = line.trim_end().chars().skip(before.saturating_sub(LONGEST_QUOTE / 2));
    let cut = shown.clone().count() > LONGEST_QUOTE;
    shown.take(LONGEST_QUOTE).chain(cut.then_some('…')).collect()
}
