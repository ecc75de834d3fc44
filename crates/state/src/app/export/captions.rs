//! Captions as plain text for files, and the places where their lines may break.

use zongheng_core::text::Sentence;

/// The symbols of a key, each of which stays with the word that explains it.
const KEY_SYMBOLS: [char; 6] = ['●', '■', '▲', '○', '✓', '✕'];
const OPENING_MARKS: [char; 4] = ['（', '「', '“', '《'];
const CLOSING_MARKS: [char; 11] = ['，', '。', '、', '；', '：', '！', '？', '）', '」', '”', '》'];

/// Returns a sentence without its styles. Formulas, coordinates such as (5, 1) and sizes such as
/// 8 × 8 get no-break spaces, which keep each of them on one line.
pub(crate) fn plain_caption(sentence: &Sentence) -> String {
    let runs = sentence.runs().map(|(text, style)| {
        if style.formula { text.replace(' ', "\u{a0}") } else { text.to_owned() }
    });
    runs.collect::<String>().replace(" × ", "\u{a0}×\u{a0}")
}

/// Breaks a caption into the longest lines that `fits` accepts. A word that is too long by itself
/// gets a line of its own. The finished lines have ordinary spaces, so that a file can be searched.
///
/// A line may end after a space or a Chinese character, but not after an opening mark or a key's
/// symbol, and not before a closing mark.
pub fn wrap_caption(caption: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let is_open = |word: &str| word.ends_with(OPENING_MARKS) || word.trim().ends_with(KEY_SYMBOLS);
    let mut words: Vec<String> = Vec::new();
    for part in caption.split_inclusive(|character| character == ' ' || character >= '\u{3000}') {
        match words.last_mut() {
            Some(word) if is_open(word) || part.starts_with(CLOSING_MARKS) => {
                *word += part;
            }
            _ => words.push(part.into()),
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if fits(format!("{line}{word}").trim_end()) => *line += &word,
            _ => lines.push(word),
        }
    }
    lines.iter().map(|line| line.trim().replace('\u{a0}', " ")).collect()
}
