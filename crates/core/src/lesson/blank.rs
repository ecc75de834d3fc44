//! The blanks that a pupil fills in when she does a proof herself.
//!
//! An answer is right if it has the same value as the hidden formula for every k, so 3(k + 1) does
//! as well as 3k + 3. The blanks that she has filled in are among the lesson's [`Choices`], and so
//! in its link.

use super::Choices;
use crate::expression::{Expression, Operator, Parser};
use crate::number::Number;
use crate::text::{Argument, Language, Message, message, with_minus};

/// The character that stands in a sentence for a value that is left blank.
pub const GAP: char = '▢';

/// The values of the free letter at which two formulas are compared. Polynomials that agree at
/// this many values are equal, unless their degree is higher than any that a proof has.
const SAMPLES: [i32; 12] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 29];
/// The number of filled blanks that a link remembers.
const MOST_REMEMBERED: usize = 40;

/// `Variables` are the letters in which a proof is written: one that is free, and others that are
/// formulas in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variables {
    free: char,
    /// The value of the free letter on the board on show.
    value: i32,
    derived: Vec<(char, Expression)>,
}

impl Default for Variables {
    fn default() -> Self {
        Self::new('n', 1)
    }
}

impl Variables {
    /// Returns a single letter, with its value on the board on show.
    pub const fn new(free: char, value: i32) -> Self {
        Self { free, value, derived: Vec::new() }
    }

    /// Adds a letter that stands for a formula in the free letter, such as n for `4k + 2`.
    pub fn with(mut self, letter: char, formula: &str) -> Self {
        let formula = Parser::read_all(formula, &self.free.to_string());
        self.derived.extend(formula.ok().map(|formula| (letter, formula)));
        self
    }

    /// Returns the value of a formula on the board on show, or `None` if it has none.
    pub fn on_this_board(&self, formula: &str) -> Option<Number> {
        self.evaluate(&Parser::read_all(formula, &self.letters()).ok()?, self.value)
    }

    fn letters(&self) -> String {
        self.derived.iter().map(|(letter, _)| *letter).chain([self.free]).collect()
    }

    fn evaluate(&self, formula: &Expression, value: i32) -> Option<Number> {
        let free = |_| Some(value.into());
        let any = |letter| match self.derived.iter().find(|(own, _)| *own == letter) {
            Some((_, formula)) => formula.evaluate(&free).ok(),
            None => Some(value.into()),
        };
        formula.evaluate(&any).ok()
    }
}

/// A `ProofBlank` is a value that has been left out of a line of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofBlank {
    /// The name of the message argument that holds the value.
    argument: &'static str,
    /// The value, as the finished line writes it.
    pub answer: String,
    /// A hash of the finished line, which is the same on every board that the line is about.
    id: i32,
}

impl ProofBlank {
    /// Returns the blank for an argument of some sentences, or `None` if no such argument is a
    /// number or a formula.
    pub(super) fn of(text: &[Message], argument: &'static str) -> Option<Self> {
        let mut arguments = text.iter().flat_map(|message| &message.arguments);
        let answer = match &arguments.find(|(name, _)| *name == argument)?.1 {
            Argument::Number(number) => with_minus(number),
            Argument::Formula(formula) => formula.clone(),
            _ => return None,
        };
        let line = Language::ENGLISH.say_all(text).to_string();
        let id = line.bytes().fold(0, |hash, byte| (hash * 31 + i32::from(byte)) % 99_991);
        Some(Self { argument, answer, id })
    }

    /// Replaces the value by a [`GAP`] in the first sentence that has it.
    pub(super) fn cut_out_of(&self, text: &mut [Message]) {
        let mut arguments = text.iter_mut().flat_map(|message| &mut message.arguments);
        if let Some((_, value)) = arguments.find(|(name, _)| *name == self.argument) {
            *value = GAP.into();
        }
    }

    /// Returns the choices in which this blank counts as filled in.
    pub fn fill(&self, choices: &Choices) -> Choices {
        let filled = [choices.all("filled"), &[self.id]].concat();
        choices.with("filled", &filled[filled.len().saturating_sub(MOST_REMEMBERED)..])
    }

    /// Checks what the pupil has typed. The error is what to say to her.
    pub fn check(&self, typed: &str, variables: &Variables) -> Result<(), Message> {
        let letters = variables.letters();
        let given = Parser::read_all(typed, &letters).map_err(|error| error.refusal.message())?;
        let wanted = Parser::read_all(&self.answer, &letters).ok();
        let agrees = |value: i32| {
            let wanted = wanted.as_ref().and_then(|wanted| variables.evaluate(wanted, value));
            wanted.is_some() && variables.evaluate(&given, value) == wanted
        };
        // A remainder could agree at all the samples and differ further on.
        let has_modulo =
            given.has_part(&|part| matches!(part, Expression::Binary(Operator::Modulo, _)));
        let (typed, letter) = (Argument::Formula(given.to_string()), variables.free);
        if has_modulo {
            Err(message!("blank-without-mod"))
        } else if SAMPLES.into_iter().all(agrees) {
            Ok(())
        } else if agrees(variables.value) {
            Err(message!("blank-this-board-only", typed, letter))
        } else {
            Err(message!("blank-wrong", typed))
        }
    }
}

/// Returns whether the pupil has chosen to do the proof herself.
pub(super) fn is_own_turn(choices: &Choices) -> bool {
    !choices.all("blanks").is_empty()
}

/// Returns whether the pupil has already filled in a blank.
pub(super) fn filled_in(choices: &Choices, blank: &ProofBlank) -> bool {
    choices.all("filled").contains(&blank.id)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(typed: &str) -> Option<&'static str> {
        let line = [message!("working", working = Argument::Formula("3k + 3".into()))];
        let variables = Variables::new('k', 1).with('n', "6k + 2");
        ProofBlank::of(&line, "working")
            .unwrap()
            .check(typed, &variables)
            .err()
            .map(|it| it.id.name())
    }

    #[test]
    fn any_equivalent_expression_is_accepted() {
        for typed in ["3k+3", "3(k + 1)", "3 + k × 3", "n/2 + 2", "３ｋ＋３", " 3K + 3 "] {
            assert_eq!(reply(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_number_that_fits_one_board_is_told_from_a_wrong_answer() {
        assert_eq!(reply("6"), Some("blank-this-board-only"));
        assert_eq!(reply("3k + 2"), Some("blank-wrong"));
        assert_eq!(reply("(3k + 3) mod 1000"), Some("blank-without-mod"));
        assert!(["", "3x", "3k +", "1/0"].into_iter().all(|typed| reply(typed).is_some()));
    }
}
