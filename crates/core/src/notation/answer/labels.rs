//! Compares the label on an answer, such as `y =` or "row", with what a question's words ask for.
//!
//! A teacher's question is free text, so what it asks for is inferred from its last sentence. The
//! inference never marks an answer wrong: a label that may not fit only leads to a query.

use super::words::{between_digits, has_word, with_equals_signs};
use crate::expression::{ALPHABET, Expression, Parser};
use crate::notation::characters::normalise;

/// Each entry lists the words that name one direction on a board. The two Chinese characters are
/// kept apart from the English words, because their meanings are swapped in Taiwan.
const DIRECTIONS: [&str; 4] = ["row", "column|col", "行", "列"];
/// A question asks for a row or a column if one of these stands directly before the direction.
const QUESTION_WORDS: [&str; 8] = ["which ", "what ", "几", "幾", "哪", "哪一", "几横", "幾橫"];

/// How well a label suits a question. The variants are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// The label names what is asked for, or the question gives no reason to doubt it.
    Good,
    /// The question's words do not settle whether the label names what is asked for.
    Doubtful,
    /// The label names something other than what is asked for.
    Wrong,
}

/// The expressions and directions that the text of a question names.
pub(super) struct QuestionLabels {
    /// Every expression with a letter that the text uses without giving its value.
    pub mentioned: Vec<Expression>,
    /// The expressions in the asking sentence that have no value there.
    asked: Vec<Expression>,
    /// The expressions whose values the asking sentence gives, as `x` in "at x = 3".
    given: Vec<Expression>,
    /// The index in [`DIRECTIONS`] of the direction that is asked for.
    direction: Option<usize>,
}

impl QuestionLabels {
    /// Finds the labels in a question. The asking sentence is the last one with a question mark,
    /// or else the last one.
    pub fn of(question: &str) -> Self {
        let text = normalise(&question.replace('。', "\n")).to_lowercase();
        let text = text.replace(". ", "\n").replace('!', "\n").replace('?', "?\n");
        let mut sentences = text.lines().rev().filter(|line| !line.trim().is_empty());
        let asking = sentences.clone().find(|line| line.contains('?')).or_else(|| sentences.next());
        let asking = asking.unwrap_or_default();
        let (given, asked) = expressions(asking);
        let is_asked = |names: &&str| {
            let mut phrases = names
                .split('|')
                .flat_map(|name| QUESTION_WORDS.map(|word| format!("{word}{name}")));
            phrases.any(|phrase| has_word(asking, &phrase))
        };
        let direction = DIRECTIONS.iter().position(is_asked);
        Self { mentioned: expressions(&text).1, asked, given, direction }
    }

    /// Judges the expressions that an answer equates with its value, as `y` and `2x` in `y=2x=8`.
    pub fn fit_of_expressions(&self, labels: &[Expression]) -> Fit {
        let is_in = |list: &[Expression]| {
            labels.iter().any(|label| list.iter().any(|own| is_same(label, own)))
        };
        let is_only_candidate = self.asked.is_empty()
            && self.direction.is_none()
            && self.mentioned.iter().all(|own| labels.iter().any(|label| is_same(label, own)));
        if labels.is_empty() || is_in(&self.asked) {
            Fit::Good
        } else if is_in(&self.given) && !self.asked.is_empty() {
            Fit::Wrong
        } else if is_only_candidate {
            Fit::Good
        } else {
            Fit::Doubtful
        }
    }

    /// Judges the words for "row" and "column" in a standardised answer.
    pub fn fit_of_directions(&self, answer: &str) -> Fit {
        let named = DIRECTIONS.iter().enumerate().filter(|(_, names)| has_word(answer, names));
        let fit = |(index, _)| match (self.direction, index) {
            (Some(asked), _) if asked == index => Fit::Good,
            (Some(0), 1) | (Some(1), 0) => Fit::Wrong,
            (None, _) if self.asked.is_empty() => Fit::Good,
            _ => Fit::Doubtful,
        };
        named.map(fit).max().unwrap_or(Fit::Good)
    }
}

/// Returns whether two expressions are written alike, or are the same linear expression.
pub(super) fn is_same(one: &Expression, other: &Expression) -> bool {
    one == other || one.linear().is_some_and(|linear| Some(linear) == other.linear())
}

/// Returns the expressions with letters in a text: first those that it sets equal to a number, and
/// then the others.
fn expressions(text: &str) -> (Vec<Expression>, Vec<Expression>) {
    let formulas = without_words(&with_equals_signs(&between_digits(text, 'x', '×')));
    let (mut given, mut others) = (Vec::new(), Vec::new());
    for equation in formulas.split('\n') {
        let sides = equation.split('=').filter_map(|side| Parser::read_all(side, ALPHABET).ok());
        let (numbers, named): (Vec<_>, Vec<_>) = sides.partition(|side| side.letters().is_empty());
        if numbers.is_empty() { &mut others } else { &mut given }.extend(named);
    }
    (given, others)
}

/// Replaces each character that is not part of a formula with a line break.
fn without_words(text: &str) -> String {
    let keep = |(index, character): (usize, char)| {
        let (before, after) = (&text[..index], &text[index + character.len_utf8()..]);
        let is_in_word = before.ends_with(|last: char| last.is_ascii_alphabetic() || last == '\'')
            || after.starts_with(|next: char| next.is_ascii_alphabetic());
        // The English words "a" and "I" are followed by another word or by a number.
        let is_word = matches!(character, 'a' | 'i')
            && after.strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        let is_unknown = character.is_ascii_alphabetic() && !is_in_word && !is_word;
        let is_arithmetic = character.is_ascii_digit() || " +-*/×÷^=()".contains(character);
        if is_unknown || is_arithmetic { character } else { '\n' }
    };
    text.char_indices().map(keep).collect()
}
