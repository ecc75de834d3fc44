//! Text to tokens.

use std::ops::Range;

use super::{Operator, Relation, TextError};
use crate::notation::{from_superscript, is_invisible, narrow, read_number};
use crate::number::Number;
use crate::refusal::{Reason, excerpt};
use crate::text::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Number(Number),
    Letter(char),
    Operator(Operator),
    /// A number in superscript, as in x².
    Exponent(Number),
    Relation(Relation),
    /// `≡` or `≢`, with the relation that holds between the remainders.
    Congruence(Relation),
    Open,
    Close,
    And,
    Or,
    If,
    Otherwise,
    Comma,
    /// A semicolon or a new line.
    Break,
}

/// Pupils write these in conditions, and the message then shows the way with `mod`.
const PARITY_WORDS: [&str; 4] = ["even", "odd", "偶", "奇"];

/// A spelling stands before any shorter one that it begins with. `None` means nothing.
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

/// Each token with its bytes. Only `letters` may stand for numbers.
pub(super) fn tokens(text: &str, letters: &str) -> Result<Vec<(Token, Range<usize>)>, TextError> {
    let visible = text.char_indices().filter(|&(_, character)| !is_invisible(character));
    let (starts, signs): (Vec<_>, Vec<_>) =
        visible.map(|(at, sign)| (at, narrow(sign).to_ascii_lowercase())).unzip();
    let bytes = |places: Range<usize>| {
        starts[places.start]..starts.get(places.end).copied().unwrap_or(text.len())
    };
    let (mut tokens, mut place) = (Vec::new(), 0);
    while let Some(&sign) = signs.get(place) {
        let rest = &signs[place..];
        let digits = rest.iter().take_while(|sign| matches!(sign, '0'..='9' | '.')).count();
        let has_fraction = matches!(rest.get(digits), Some('¼'..='¾' | '⅓'..='⅞'));
        let raised: Vec<_> = rest.iter().copied().map_while(from_superscript).collect();
        let (token, length) = if let Some(spelt) = spelling(rest) {
            spelt
        } else if sign == '.' && rest.get(1).is_none_or(|next| *next == '\n') {
            (None, 1)
        } else if digits > 0 || has_fraction {
            let length = digits + usize::from(has_fraction);
            (Some(Token::Number(number(&rest[..length], bytes(place..place + length))?)), length)
        } else if !raised.is_empty() {
            let length = raised.len();
            (Some(Token::Exponent(number(&raised, bytes(place..place + length))?)), length)
        } else if letters.contains(sign) {
            (Some(Token::Letter(sign)), 1)
        } else {
            let span = bytes(word_round(&signs, place));
            let (value, letters) = (excerpt(&text[span.clone()]), spaced(letters));
            let names_parity = PARITY_WORDS.iter().any(|word| text[span.start..].contains(word));
            let cause = match sign {
                _ if names_parity => {
                    message!("syntax-parity", value, letter = parity_subject(&tokens, rest))
                }
                'a'..='z' => message!("syntax-unknown-word", value, letters),
                _ => message!("syntax-unknown-sign", value),
            };
            return Err(TextError::syntax(span, cause));
        };
        tokens.extend(token.map(|token| (token, bytes(place..place + length))));
        place += length;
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

fn spelling(signs: &[char]) -> Option<(Option<Token>, usize)> {
    SPELLINGS.iter().find_map(|&(spellings, token)| {
        let fits = |word: &&&str| word.chars().eq(signs.iter().copied().take(word.chars().count()));
        spellings.iter().find(fits).map(|word| (token, word.chars().count()))
    })
}

fn number(signs: &[char], span: Range<usize>) -> Result<Number, TextError> {
    let text = String::from_iter(signs);
    read_number(text.strip_suffix('.').unwrap_or(&text)).map_err(|refusal| match refusal.0 {
        reason @ Reason::PastLimit(_) => TextError::new(span, reason),
        _ => TextError::syntax(span, message!("syntax-not-a-number", value = excerpt(&text))),
    })
}

/// The whole word that a letter is in, or else the one sign.
fn word_round(signs: &[char], place: usize) -> Range<usize> {
    if !signs[place].is_ascii_alphabetic() {
        return place..place + 1;
    }
    let is_letter = |sign: &&char| sign.is_ascii_alphabetic();
    let before = signs[..place].iter().rev().take_while(is_letter).count();
    place - before..place + signs[place..].iter().take_while(is_letter).count()
}

fn spaced(letters: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(", ")
}
