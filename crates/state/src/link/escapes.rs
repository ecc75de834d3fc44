//! Free text in a link, which holds no `%`: a character is written as its hexadecimal number
//! between underscores. People also join words with underscores, as in `Class_7b_quiz`.

/// They would be written like the names of classes 5b to 7e, and no title has one between two letters.
const BRACKETS: &str = "[\\]^{|}~";

pub(crate) fn escape(text: &str) -> String {
    let escape = |character: char| match character {
        _ if is_plain(character) => character.into(),
        _ => format!("_{:x}_", u32::from(character)),
    };
    text.chars().map(escape).collect()
}

/// Text that is not escaped throughout is left as it is.
pub(crate) fn unescape(text: &str) -> String {
    let decode = |(place, part): (usize, &str)| match place % 2 {
        0 => Some(part.into()),
        _ => character(part).map(String::from),
    };
    let is_paired = text.matches('_').count().is_multiple_of(2);
    match text.split('_').enumerate().map(decode).collect() {
        Some(decoded) if is_paired => decoded,
        _ => text.into(),
    }
}

/// Escapes a title. If the result could be taken for words joined by underscores, each code gets a
/// leading zero.
pub(crate) fn write_title(title: &str) -> String {
    let escaped = escape(title);
    if read_title(&escaped, true) == title {
        return escaped;
    }
    let padded = |character: char| match character {
        _ if is_plain(character) => character.into(),
        _ => format!("_0{:x}_", u32::from(character)),
    };
    title.chars().map(padded).collect()
}

/// Reads a title that is either escaped, or typed with underscores between its words.
///
/// `is_from_app` is true if the app wrote the link, though someone may have edited it since.
pub(crate) fn read_title(text: &str, is_from_app: bool) -> String {
    let parts: Vec<_> = text.split('_').collect();
    let codes = || parts.iter().skip(1).step_by(2);
    let is_escape = |code: &&str| {
        character(code).is_some_and(|character| !is_plain(character) && !character.is_control())
    };
    let is_word = |code: &&str| match character(code) {
        Some(' ') | None => false,
        _ => !is_from_app || is_likelier_a_word(code),
    };
    let are_joined_words = !parts.contains(&"") && codes().all(is_word);
    if codes().all(is_escape) && !are_joined_words { unescape(text) } else { text.into() }
}

/// Returns whether a code is more often a class, a room, a year or a word than the character with
/// that number, when it stands between two English words.
fn is_likelier_a_word(code: &str) -> bool {
    let is_year = code.parse().is_ok_and(|year: u16| (2020..2100).contains(&year));
    let is_rare = |character: char| {
        BRACKETS.contains(character)
            || matches!(character, '\u{100}'..='\u{1fff}' | '\u{a000}'..='\u{fdff}')
    };
    !code.starts_with('0') && (is_year || character(code).is_some_and(is_rare))
}

const fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}

fn character(code: &str) -> Option<char> {
    u32::from_str_radix(code, 16).ok().and_then(char::from_u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_joined_by_underscores_stay_as_typed() {
        let titles = "Class_7b_quiz Class_5b_quiz Year_7_test Class_6a_b a_b_c Room_101_quiz \
            Room_1204_quiz Class_10a_quiz Spring_2026_quiz Lets_add_up The_face_quiz";
        for title in titles.split(' ') {
            assert_eq!([read_title(title, false), read_title(title, true)], [title; 2]);
        }
        for title in ["Class_3a_quiz", "Room_5001_quiz", "Room_007_quiz", "Spring_2019_quiz"] {
            assert_eq!(read_title(title, false), title);
        }
    }

    #[test]
    fn what_the_app_writes_is_read_back() {
        for title in ["Class{quiz", "Class_7b_quiz", "12/26", "5b 幻方", "[A]", "a…b", "_"] {
            assert_eq!(read_title(&write_title(title), true), title);
        }
        for title in ["Roomāquiz", "Room_101_quiz", "Wrocław", "Tom’s", "3阶A"] {
            assert_eq!(read_title(&write_title(title), true), title);
        }
        assert_eq!(read_title("Class_07b_quiz", true), "Class{quiz");
        assert_eq!(read_title("_5b_A_5d_", true), "[A]");
        assert_eq!(read_title("5b_20__5e7b__65b9_", false), "5b 幻方");
    }
}
