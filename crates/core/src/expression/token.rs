//! Splits the text of an expression or a rule into tokens for the parser. It accepts the many ways
//! in which pupils type each symbol, including full-width characters and Chinese words.

use std::ops::Range;

use super::{Operator, Relation, TextError};
use crate::notation::{from_superscript, is_invisible, narrow, read_number};
use crate::number::Number;
use crate::refusal::{Reason, excerpt};
use crate::text::message;

/// A `Token` is one number, letter, symbol or keyword of an expression or a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// An unsigned literal, such as `12`, `0.5` or `1½`.
    Number(Number),
    /// A variable, in lower case.
    Letter(char),
    /// An arithmetic sign, or the word `mod`.
    Operator(Operator),
    /// A number in superscript, as in x².
    Exponent(Number),
    /// A comparison sign, such as `≤`.
    Relation(Relation),
    /// `≡` or `≢`, with the relation that holds between the remainders.
    Congruence(Relation),
    /// An opening bracket.
    Open,
    /// A closing bracket.
    Close,
    /// The word `and`, in any accepted spelling.
    And,
    /// The word `or`, in any accepted spelling.
    Or,
    /// A word that introduces the condition of a rule's case, such as `if` or `when`.
    If,
    /// A word that marks a rule's default case, such as `otherwise` or `else`.
    Otherwise,
    /// A comma, as in `mod(a, b)`.
    Comma,
    /// A semicolon or a new line.
    Break,
}

/// Words that pupils try in conditions. The error message for them shows how to use `mod` instead.
const PARITY_WORDS: [&str; 4] = ["even", "odd", "偶", "奇"];

/// The spellings of each token. A spelling is listed before any shorter one that it begins with.
/// Spellings whose token is `None` are skipped.
const SPELLINGS: &[(&[&str], Option<Token>)] = &[
    (&["**", "^"], Some(Token::Operator(Operator::Power))),
    (&["+"], Some(Token::Operator(Operator::Add))),
    (&["-"], Some(Token::Operator(Operator::Subtract))),
    (&["*", "×", "·", "⋅", "∗", "✕"], Some(Token::Operator(Operator::Multiply))),
    (&["/", "÷"], Some(Token::Operator(Operator::Divide))),
    (&["mod", "%"], Some(Token::Operator(Operator::Modulo))),
    (&["≡"], Some(Token::Congruence(Relation::Equal))),
    (&["≢"], Some(Token::Congruence(Relation::Unequal))),
    (&["<=", "=<", "≤", "≦", "⩽"], Some(Token::Relation(Relation::AtMost))),
    (&[">=", "=>", "≥", "≧", "⩾"], Some(Token::Relation(Relation::AtLeast))),
    (&["!=", "<>", "≠"], Some(Token::Relation(Relation::Unequal))),
    (&["==", "="], Some(Token::Relation(Relation::Equal))),
    (&["<"], Some(Token::Relation(Relation::Less))),
    (&[">"], Some(Token::Relation(Relation::Greater))),
    (&["("], Some(Token::Open)),
    (&[")"], Some(Token::Close)),
    (&["and", "&&", "并且", "並且", "且"], Some(Token::And)),
    (&["or", "||", "或者", "或"], Some(Token::Or)),
    (&["if", "when", "for", "如果", "若", "当", "當"], Some(Token::If)),
    (&["otherwise", "else", "否则", "否則"], Some(Token::Otherwise)),
    (&[","], Some(Token::Comma)),
    (&[";", "\n"], Some(Token::Break)),
    (&[" ", "\t", "时", "時"], None),
];

/// Returns the tokens of a text, each with its byte range. Only `letters` may be used as variables.
pub(super) fn tokens(text: &str, letters: &str) -> Result<Vec<(Token, Range<usize>)>, TextError> {
    let visible = text.char_indices().filter(|&(_, character)| !is_invisible(character));
    let (starts, characters): (Vec<_>, Vec<_>) =
        visible.map(|(at, character)| (at, narrow(character).to_ascii_lowercase())).unzip();
    let bytes = |indices: Range<usize>| {
        starts[indices.start]..starts.get(indices.end).copied().unwrap_or(text.len())
    };
    let (mut tokens, mut index) = (Vec::new(), 0);
    while let Some(&character) = characters.get(index) {
        let rest = &characters[index..];
        let digits =
            rest.iter().take_while(|character| matches!(character, '0'..='9' | '.')).count();
        let has_fraction = matches!(rest.get(digits), Some('¼'..='¾' | '⅓'..='⅞'));
        let raised: Vec<_> = rest.iter().copied().map_while(from_superscript).collect();
        let (token, length) = if let Some(spelt) = spelling(rest) {
            spelt
        } else if character == '.' && rest.get(1).is_none_or(|next| *next == '\n') {
            (None, 1)
        } else if digits > 0 || has_fraction {
            let length = digits + usize::from(has_fraction);
            (Some(Token::Number(number(&rest[..length], bytes(index..index + length))?)), length)
        } else if !raised.is_empty() {
            let length = raised.len();
            (Some(Token::Exponent(number(&raised, bytes(index..index + length))?)), length)
        } else if letters.contains(character) {
            (Some(Token::Letter(character)), 1)
        } else {
            let span = bytes(word_round(&characters, index));
            let (value, letters) = (excerpt(&text[span.clone()]), spaced(letters));
            let names_parity = PARITY_WORDS.iter().any(|word| text[span.start..].contains(word));
            let cause = match character {
                _ if names_parity => {
                    message!("syntax-parity", value, letter = parity_subject(&tokens, rest))
                }
                'a'..='z' => message!("syntax-unknown-word", value, letters),
                _ => message!("syntax-unknown-sign", value),
            };
            return Err(TextError::syntax(span, cause));
        };
        tokens.extend(token.map(|token| (token, bytes(index..index + length))));
        index += length;
    }
    Ok(tokens)
}

/// Returns the letter that a condition such as "if n is even" or "for odd n" is about, from the
/// tokens before the unknown word and the characters from there on.
fn parity_subject(before: &[(Token, Range<usize>)], rest: &[char]) -> char {
    if let Some(&(Token::Letter(letter), _)) = before.last() {
        return letter;
    }
    let mut words = rest.split(|character| !character.is_ascii_alphabetic());
    words.find(|word| word.len() == 1).map_or('x', |word| word[0])
}

/// Returns the token whose spelling starts these characters, and the length of that spelling.
fn spelling(characters: &[char]) -> Option<(Option<Token>, usize)> {
    SPELLINGS.iter().find_map(|&(spellings, token)| {
        let fits =
            |word: &&&str| word.chars().eq(characters.iter().copied().take(word.chars().count()));
        spellings.iter().find(fits).map(|word| (token, word.chars().count()))
    })
}

fn number(characters: &[char], span: Range<usize>) -> Result<Number, TextError> {
    let text = String::from_iter(characters);
    read_number(text.strip_suffix('.').unwrap_or(&text)).map_err(|refusal| match refusal.0 {
        reason @ Reason::PastLimit(_) => TextError::new(span, reason),
        _ => TextError::syntax(span, message!("syntax-not-a-number", value = excerpt(&text))),
    })
}

/// Returns the range of the whole word round a letter, or of the single character if it is not a
/// letter.
fn word_round(characters: &[char], index: usize) -> Range<usize> {
    if !characters[index].is_ascii_alphabetic() {
        return index..index + 1;
    }
    let is_letter = |character: &&char| character.is_ascii_alphabetic();
    let before = characters[..index].iter().rev().take_while(is_letter).count();
    index - before..index + characters[index..].iter().take_while(is_letter).count()
}

fn spaced(letters: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(", ")
}
