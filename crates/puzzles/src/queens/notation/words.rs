//! Reads queens whose squares are named in words, as in "row 1, column 2" or 第1列第2行.

use zongheng_core::Refusal;
use zongheng_core::notation::{parse, unreadable};
use zongheng_core::text::{Message, message};

/// The English words for a row, which gives y.
pub(super) const ROW_WORDS: [&str; 1] = ["row"];
/// The English words for a column, which gives x.
pub(super) const COLUMN_WORDS: [&str; 2] = ["column", "col"];
/// Chinese words with their English meanings. A word stands before any shorter word within it.
/// A lone 行 or 列 has its mainland meaning, which is the opposite of its meaning in Taiwan.
const CHINESE_WORDS: [(&str, &str); 7] = [
    ("横行", " row "),
    ("橫列", " row "),
    ("竖列", " column "),
    ("直行", " column "),
    ("行", " row "),
    ("列", " column "),
    ("皇后", " queen "),
];
/// The words and characters that may stand round a square's name without changing its meaning.
const FILLER_WORDS: &str = "queen queens q the a is are at in on and st nd rd th";
const FILLER_CHARACTERS: &str = "第在个個放位于於的和";

/// A part of a line that matters for naming a square.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Row,
    Column,
    Number(i64),
    /// Any other word or number, which might change the meaning, as "top" does.
    Unknown,
}

/// Rewrites each line that names squares in words as pairs `(x, y)`, and returns the text with
/// notes on how the words were taken. Line numbers do not change.
///
/// Returns `None` if no line names a square. If some lines do, a line that numbers a row or a
/// column in another way is refused, because dropping it as prose would lose a queen.
pub(super) fn with_squares_as_pairs(text: &str) -> Result<Option<(String, Vec<Message>)>, Refusal> {
    let (mut lines, mut first_unread) = (Vec::new(), None);
    let (mut has_squares, mut has_regional_word) = (false, false);
    for (source, line) in text.split('\n').zip(1_usize..) {
        let tokens = tokens(source);
        if let Some(pairs) = pairs(&tokens) {
            let is_explicit = source.contains(['横', '橫', '竖', '直']);
            has_squares = true;
            has_regional_word |= source.contains(['行', '列']) && !is_explicit;
            lines.push(pairs);
        } else {
            let numbers_a_line = tokens.windows(2).any(|pair| coordinate(pair).is_some());
            first_unread = first_unread.or(numbers_a_line.then_some(line));
            lines.push(source.into());
        }
    }
    match first_unread {
        _ if !has_squares => Ok(None),
        Some(line) => Err(unreadable(message!("read-queens-in-words", line))),
        None => {
            let mut notes = vec![message!("note-rows-and-columns")];
            notes.extend(has_regional_word.then(|| message!("note-mainland-rows")));
            Ok(Some((lines.join("\n"), notes)))
        }
    }
}

/// Writes a line's squares as pairs, or returns `None` if the line holds anything but squares.
fn pairs(tokens: &[Token]) -> Option<String> {
    // A spare number at the start numbers the item or the queen, as in "3) Queen 3: row 1, col 2".
    let (serial, squares) = tokens.split_at(tokens.len() % 4);
    if squares.is_empty() || !serial.iter().all(|token| matches!(token, Token::Number(_))) {
        return None;
    }
    let pair = |square: &[Token]| match (coordinate(&square[..2])?, coordinate(&square[2..])?) {
        ((Token::Row, y), (Token::Column, x)) | ((Token::Column, x), (Token::Row, y)) => {
            Some(format!("({x}, {y}) "))
        }
        _ => None,
    };
    squares.chunks(4).map(pair).collect()
}

/// Reads a direction and its number, in either order: "row 1" or "1st row".
fn coordinate(tokens: &[Token]) -> Option<(Token, i64)> {
    match *tokens {
        [direction @ (Token::Row | Token::Column), Token::Number(number)]
        | [Token::Number(number), direction @ (Token::Row | Token::Column)] => {
            Some((direction, number))
        }
        _ => None,
    }
}

/// Splits a line into tokens, and leaves out punctuation and filler words.
fn tokens(line: &str) -> Vec<Token> {
    let line = line.to_lowercase().replace(|character| FILLER_CHARACTERS.contains(character), " ");
    let line = CHINESE_WORDS.iter().fold(line, |line, (word, english)| line.replace(word, english));
    let characters: Vec<_> = line.chars().collect();
    // A minus sign or a decimal point stays with its number, so that the number is not misread.
    let runs = characters.chunk_by(|&one, &next| {
        one.is_alphabetic() && next.is_alphabetic()
            || (one.is_ascii_digit() || "-.".contains(one)) && next.is_ascii_digit()
    });
    let token = |word: String| match &*word {
        word if ROW_WORDS.contains(&word) => Some(Token::Row),
        word if COLUMN_WORDS.contains(&word) => Some(Token::Column),
        word if !word.contains(char::is_alphanumeric) => None,
        word if FILLER_WORDS.split(' ').any(|filler| filler == word) => None,
        word => {
            Some(parse(word).ok().and_then(|own| own.whole()).map_or(Token::Unknown, Token::Number))
        }
    };
    runs.map(String::from_iter).filter_map(token).collect()
}
