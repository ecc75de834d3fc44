//! Defines translated sentences, with the little styling that captions need, and formats numbers
//! for display.

use std::fmt;

// Private-use characters stand for the tags in a finished sentence.
// They are removed from every value, so a user's text cannot carry any.
const BOLD: char = '\u{e000}';
const END_BOLD: char = '\u{e001}';
const FORMULA: char = '\u{e002}';
const END_FORMULA: char = '\u{e003}';
const ITALIC: char = '\u{e004}';
const END_ITALIC: char = '\u{e005}';

const TAGS: [(&str, char); 6] = [
    ("<b>", BOLD),
    ("</b>", END_BOLD),
    ("<m>", FORMULA),
    ("</m>", END_FORMULA),
    ("<i>", ITALIC),
    ("</i>", END_ITALIC),
];

/// Replaces each styling tag in a Fluent text with its private-use character.
pub(super) fn encode_tags(source: &str) -> String {
    if !source.contains('<') {
        return source.into();
    }
    TAGS.into_iter().fold(source.into(), |text, (tag, code)| text.replace(tag, &String::from(code)))
}

/// Returns the text styled as a formula.
pub(super) fn formula(text: &str) -> String {
    format!("{FORMULA}{text}{END_FORMULA}")
}

/// Returns whether a character is one of those that stand for styling tags.
pub(super) fn is_tag(character: char) -> bool {
    (BOLD..=END_ITALIC).contains(&character)
}

/// Estimates the width of a text in half ems. A Latin letter counts as 1, and a Chinese character
/// or a symbol such as ● or ✓ counts as 2.
pub fn half_ems(text: &str) -> i32 {
    text.chars().map(|character| if character < '■' { 1 } else { 2 }).sum()
}

fn is_chinese(character: char) -> bool {
    character >= '\u{2e80}'
}

/// A `Sentence` is translated text with styling. It displays as plain text, and [`Sentence::runs`]
/// gives the styling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub(super) String);

/// A `Style` is the styling of one run of a sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    /// Whether the run is inside `<b>`.
    pub bold: bool,
    /// Whether the run is inside `<m>`, or is an [`Argument::Formula`](super::Argument::Formula).
    pub formula: bool,
    /// Whether the run is inside `<i>`.
    pub italic: bool,
}

impl Sentence {
    /// Returns the sentence as consecutive runs of text, each in a single style.
    pub fn runs(&self) -> impl Iterator<Item = (&str, Style)> {
        let mut style = Style::default();
        self.0.split_inclusive(is_tag).filter_map(move |part| {
            let run = (part.trim_end_matches(is_tag), style);
            match part.chars().next_back() {
                Some(BOLD) => style.bold = true,
                Some(END_BOLD) => style.bold = false,
                Some(FORMULA) => style.formula = true,
                Some(END_FORMULA) => style.formula = false,
                Some(ITALIC) => style.italic = true,
                Some(END_ITALIC) => style.italic = false,
                _ => {}
            }
            (!run.0.is_empty()).then_some(run)
        })
    }

    /// Returns the parts before and after the first occurrence of a character.
    pub fn split_once(&self, character: char) -> Option<[Self; 2]> {
        let (before, after) = self.0.split_once(character)?;
        // The second part repeats the first part's tags, so that it begins in the same style.
        let tags: String = before.chars().filter(|&own| is_tag(own)).collect();
        Some([Self(before.into()), Self(tags + after)])
    }

    /// Estimates the sentence's width in half ems, which is about its length in Latin letters.
    pub fn width(&self) -> usize {
        self.runs().map(|(text, _)| half_ems(text) as usize).sum()
    }

    /// Appends a sentence after a space. Chinese text gets no space, because its punctuation
    /// includes one.
    pub(super) fn append(&mut self, next: &Self) {
        if self.0.chars().rfind(|&last| !is_tag(last)).is_some_and(|last| !is_chinese(last)) {
            self.0.push(' ');
        }
        self.0.push_str(&next.0);
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.runs().try_for_each(|(text, _)| formatter.write_str(text))
    }
}

/// Formats a number with a real minus sign in place of a hyphen.
pub fn with_minus(number: impl fmt::Display) -> String {
    number.to_string().replace('-', "−")
}

/// Formats a surplus or a shortfall with its sign: `+27`, `−27` or `0`.
pub fn signed(number: i64) -> String {
    if number > 0 { format!("+{number}") } else { with_minus(number) }
}

/// Formats a non-negative number with commas between groups of three digits, which is how all the
/// app's languages write long numbers.
pub fn grouped(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_are_grouped_in_threes() {
        assert_eq!([7, 1000, 62_500_002_500].map(grouped), ["7", "1,000", "62,500,002,500"]);
    }

    #[test]
    fn only_a_marked_letter_is_italic() {
        let sentence = Sentence(encode_tags("filas y columnas: <i>y</i>"));
        let runs: Vec<_> = sentence.runs().map(|(text, style)| (text, style.italic)).collect();
        assert_eq!(runs, [("filas y columnas: ", false), ("y", true)]);
    }
}
