//! The reader's first stage: guesses a file's encoding, and normalises the characters of a text.
//!
//! Unicode's compatibility normalisation (NFKC) is not used, because it would turn 3² into 32 and
//! ①② into 12.

use super::fractions;

/// Returns the ASCII equivalent of a character, such as `1` for a full-width `１`. A character with
/// no equivalent is returned unchanged.
pub fn narrow(character: char) -> char {
    let digit = |zero: char| char::from_digit(u32::from(character) - u32::from(zero), 10);
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0),
        '٠'..='٩' => digit('٠'),
        '۰'..='۹' => digit('۰'),
        '०'..='९' => digit('०'),
        // Typeset formulas use Unicode's mathematical digits and letters, which repeat in each
        // style.
        '𝟎'..='𝟿' => char::from_digit((u32::from(character) - u32::from('𝟎')) % 10, 10),
        '𝐀'..='𝚣' => {
            let index = (u32::from(character) - u32::from('𝐀')) % 52;
            ('A'..='Z').chain('a'..='z').nth(index as usize)
        }
        'ℎ' => Some('h'),
        '−' | '‐'..='―' | '﹣' => Some('-'),
        '、' | '﹐' => Some(','),
        '⁄' | '∕' => Some('/'),
        '“' | '”' | '「' | '」' => Some('"'),
        '‘' | '’' => Some('\''),
        '【' => Some('['),
        '】' => Some(']'),
        '│' | '┃' | '║' | '┆' | '┊' | '¦' | '∣' => Some('|'),
        '\u{239b}'..='\u{23ae}' | '。' => Some(' '),
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\r' => Some('\n'),
        '\t' | '\n' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => None,
    }
    .unwrap_or(character)
}

/// Returns whether a character draws nothing, as marks of direction, joining and presentation do.
pub const fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}' | '\u{ad}' | '\u{1a}' | '\0'
    )
}

/// Returns the ordinary digit or minus sign that a superscript stands for.
pub fn from_superscript(character: char) -> Option<char> {
    let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().zip("0123456789-".chars());
    pairs.find(|&(raised, _)| raised == character).map(|(_, ordinary)| ordinary)
}

/// Returns the text with ASCII digits and punctuation, Unix line ends and no invisible characters.
/// Superscripts become `^2`, and typeset fractions become `1/2`.
pub(super) fn normalise(text: &str) -> String {
    const FRACTIONS: &str =
        "½1/2 ⅓1/3 ⅔2/3 ¼1/4 ¾3/4 ⅕1/5 ⅖2/5 ⅗3/5 ⅘4/5 ⅙1/6 ⅚5/6 ⅛1/8 ⅜3/8 ⅝5/8 ⅞7/8";
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            fractions::START => plain.push(character),
            _ if is_invisible(character) => {}
            '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '⁻' => {
                plain.push('^');
                plain.extend(from_superscript(character));
                while let Some(next) = characters.peek().copied().and_then(from_superscript) {
                    plain.push(next);
                    characters.next();
                }
            }
            '…' | '⋯' | '⋮' | '⋱' => plain += "...",
            '①'..='⑳' => plain += &format!(" {} ", u32::from(character) - u32::from('①') + 1),
            '¼'..='¾' | '⅓'..='⅞' => {
                plain.push(fractions::START);
                plain += FRACTIONS
                    .split(' ')
                    .find_map(|entry| entry.strip_prefix(character))
                    .unwrap_or("?/?");
            }
            _ => plain.push(narrow(character)),
        }
    }
    fractions::join(&fractions::mark_raised(&plain))
}

/// The encodings that a user may choose for a file, by their labels in the WHATWG Encoding
/// Standard.
pub const ENCODINGS: [&str; 6] =
    ["utf-8", "utf-16le", "utf-16be", "gb18030", "big5", "windows-1252"];

/// Returns the encodings that a file may be in, of which there is always at least one.
///
/// The guess must stay the same across releases, so that a file that once opened goes on opening.
pub fn encodings(bytes: &[u8]) -> &'static [&'static str] {
    let zeros = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match bytes {
        [0xff, 0xfe, ..] => &["utf-16le"],
        [0xfe, 0xff, ..] => &["utf-16be"],
        _ if 8 * zeros(1) > bytes.len() && zeros(1) > zeros(0) => &["utf-16le"],
        _ if 8 * zeros(0) > bytes.len() => &["utf-16be"],
        _ if std::str::from_utf8(bytes).is_ok() => &["utf-8"],
        _ => &["gb18030", "big5", "windows-1252"],
    }
}

/// Scores a decoded text by how many of its characters are usual in boards. Among several decodings
/// of one file, the right one scores highest.
pub fn legibility(text: &str) -> i64 {
    const USUAL: &str = "〇零一二三四五六七八九十百廿负負后後皇幻方魔阵陣阶階行列第和□■○●×·";
    let score = |character: char| match character {
        '\u{fffd}' | '\u{e000}'..='\u{f8ff}' => -2,
        _ if character.is_ascii() => 0,
        '─'..='╿' => 2,
        _ if narrow(character).is_ascii() || USUAL.contains(character) => 2,
        _ => -1,
    };
    text.chars().map(score).sum()
}
