//! A translated sentence, with the little styling that captions need.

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

pub(super) fn encode_tags(source: &str) -> String {
    if !source.contains('<') {
        return source.into();
    }
    TAGS.into_iter().fold(source.into(), |text, (tag, code)| text.replace(tag, &String::from(code)))
}

pub(super) fn formula(text: &str) -> String {
    format!("{FORMULA}{text}{END_FORMULA}")
}

pub(super) fn is_tag(character: char) -> bool {
    (BOLD..=END_ITALIC).contains(&character)
}

/// Roughly how wide a text is. A Chinese character or a symbol such as ● or ✓ is about as wide as two letters.
pub fn half_ems(text: &str) -> i32 {
    text.chars().map(|sign| if sign < '■' { 1 } else { 2 }).sum()
}

fn is_chinese(character: char) -> bool {
    character >= '\u{2e80}'
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub(super) String);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub bold: bool,
    pub formula: bool,
    pub italic: bool,
}

impl Sentence {
    /// The stretches of one style, in order.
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

    /// Roughly how wide it is, in Latin letters.
    pub fn width(&self) -> usize {
        self.runs().map(|(text, _)| half_ems(text) as usize).sum()
    }

    /// Adds a sentence. Chinese punctuation brings its own space.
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

/// A number with a real minus sign.
pub fn with_minus(number: impl fmt::Display) -> String {
    number.to_string().replace('-', "−")
}

/// A surplus or a shortfall: `+27`, `−27` or `0`.
pub fn signed(number: i64) -> String {
    if number > 0 { format!("+{number}") } else { with_minus(number) }
}

/// With a comma before each three digits, as all the app's languages write long numbers.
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
