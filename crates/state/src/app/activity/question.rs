//! The question on a page of an activity, and the marking of an answer to it.

use zongheng_core::Refusal;
use zongheng_core::notation::{AnswerForm, read_answer, read_number, unreadable};
use zongheng_core::number::Number;
use zongheng_core::text::{Language, Message, message};

use super::{MultipleChoice, Text};

/// What a page asks the pupil, with the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageQuestion {
    /// The pupil types a number. The text is the right one, as the teacher wrote it.
    Number(String),
    /// The pupil picks one of several choices.
    Choice(MultipleChoice),
}

/// The kind of a [`PageQuestion`], as the editor offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// The pupil types a number.
    Number,
    /// The pupil picks one of several choices.
    Choice,
}

impl PageQuestion {
    /// Returns a question of this kind with nothing filled in.
    pub(super) fn blank(kind: QuestionKind) -> Self {
        match kind {
            QuestionKind::Number => Self::Number(String::new()),
            QuestionKind::Choice => {
                Self::Choice(MultipleChoice { choices: vec!["".into(); 2], answer: String::new() })
            }
        }
    }

    /// Returns which kind of question this is.
    pub const fn kind(&self) -> QuestionKind {
        match self {
            Self::Number(_) => QuestionKind::Number,
            Self::Choice(_) => QuestionKind::Choice,
        }
    }

    /// Returns the choices that the pupil picks from. A question for a number has none.
    pub fn choices(&self) -> &[Text] {
        match self {
            Self::Number(_) => &[],
            Self::Choice(question) => &question.choices,
        }
    }

    /// Returns whether an answer is right. A choice is given as its position from 1. A number is
    /// exact, so 0.5 is 1/2, and is right if any of its readings is.
    pub fn accepts(&self, given: &str) -> Result<bool, Refusal> {
        match self {
            Self::Number(right) => Ok(number_readings(given)?.contains(&vec![read_number(right)?])),
            Self::Choice(question) => {
                Ok(question.right_choice().is_some_and(|right| given.parse() == Ok(right + 1)))
            }
        }
    }

    /// Returns the correct answer, in the form in which a pupil would give it.
    pub fn right_answer(&self) -> String {
        match self {
            Self::Number(right) => right.trim().into(),
            Self::Choice(question) => {
                question.right_choice().map(|right| (right + 1).to_string()).unwrap_or_default()
            }
        }
    }

    /// Returns an answer as people read it: the number, or the words of the choice.
    pub fn in_words(&self, given: &str, language: Language) -> String {
        let index = given.parse::<usize>().ok().and_then(|position| position.checked_sub(1));
        let choice = index.and_then(|index| self.choices().get(index));
        choice.map_or(given, |choice| choice.get(language)).into()
    }

    /// Returns a copy with the words of one language alone.
    pub(super) fn in_language(&self, language: Language) -> Self {
        let Self::Choice(question) = self else { return self.clone() };
        let choices = question.choices.iter().map(|choice| choice.get(language).into()).collect();
        let mut copy = MultipleChoice { choices, answer: String::new() };
        copy.set_key(question.right_choice());
        Self::Choice(copy)
    }

    /// Returns the reason why the question cannot be given out, or `None` if it can be.
    pub(super) fn flaw(&self) -> Option<Message> {
        match self {
            Self::Number(answer) | Self::Choice(MultipleChoice { answer, .. })
                if answer.trim().is_empty() =>
            {
                Some(message!("activity-no-answer"))
            }
            Self::Number(answer) => read_number(answer).err().map(|refusal| refusal.message()),
            Self::Choice(question) => question.flaw(),
        }
    }
}

/// Returns each number that a typed answer may mean, as a list of one. An answer that can only be
/// several numbers is refused.
pub(super) fn number_readings(given: &str) -> Result<Vec<Vec<Number>>, Refusal> {
    let mut readings = read_answer(given, AnswerForm::OneNumber)?;
    readings.retain(|values| values.len() == 1);
    if readings.is_empty() { Err(unreadable(message!("answer-one-number"))) } else { Ok(readings) }
}
