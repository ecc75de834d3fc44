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

/// A leading zero keeps a bracket from being taken for a word.
pub(crate) fn write_title(title: &str) -> String {
    let write = |character: char| match character {
        _ if BRACKETS.contains(character) => format!("_{:03x}_", u32::from(character)),
        _ => escape(character.encode_utf8(&mut [0; 4])),
    };
    title.chars().map(write).collect()
}

/// `is_from_app` if the app wrote the link, though someone may have edited it since.
pub(crate) fn read_title(text: &str, is_from_app: bool) -> String {
    let parts: Vec<_> = text.split('_').collect();
    let codes = || parts.iter().skip(1).step_by(2);
    let is_escape = |code: &&str| {
        character(code).is_some_and(|character| {
            // A year such as 2026 is more likely than the sign with that number.
            let is_year = code.len() == 4 && code.starts_with("20") && code.parse::<u16>().is_ok();
            !is_plain(character) && !character.is_control() && (is_from_app || !is_year)
        })
    };
    let is_word = |code: &&str| match character(code) {
        Some(' ') | None => false,
        Some(character) => code.len() == 2 && (!is_from_app || BRACKETS.contains(character)),
    };
    let are_joined_words = !parts.contains(&"") && codes().all(is_word);
    if codes().all(is_escape) && !are_joined_words { unescape(text) } else { text.into() }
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
        for title in ["Class_7b_quiz", "Class_5b_quiz", "Year_7_test", "Class_6a_b", "a_b_c"] {
            assert_eq!([read_title(title, false), read_title(title, true)], [title; 2]);
        }
        for title in ["Class_3a_quiz", "Spring_2026_quiz"] {
            assert_eq!(read_title(title, false), title);
        }
    }

    #[test]
    fn what_the_app_writes_is_read_back() {
        for title in ["Class{quiz", "Class_7b_quiz", "12/26", "5b 幻方", "[A]", "a…b", "_"] {
            assert_eq!(read_title(&write_title(title), true), title);
        }
        assert_eq!(read_title("_5b_A_5d_", true), "[A]");
        assert_eq!(read_title("5b_20__5e7b__65b9_", false), "5b 幻方");
    }
}
