//! The question on a page of an activity, and the marking of an answer to it.

use zongheng_core::notation::{AnswerForm, read_answer, read_number, unreadable};
use zongheng_core::number::Number;
use zongheng_core::text::{Language, Message, message};
use zongheng_core::{Refusal, choice_enum};

use super::{CellSet, MultipleChoice, RuleQuestion, TableQuestion, Text};

/// The number of characters that a written answer or a rule may have.
pub const LONGEST_WRITING: usize = 500;

/// What a page asks the pupil, with the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageQuestion {
    /// The pupil types a number. The text is the right one, as the teacher wrote it.
    Number(String),
    /// The pupil picks one of several choices.
    Choice(MultipleChoice),
    /// The pupil taps cells of the page's board. The text names the right ones, as a [`CellSet`].
    Cells(String),
    /// The pupil fills in a table of y, x + y and x − y.
    Table(TableQuestion),
    /// The pupil writes a rule that works at some sizes.
    Rule(RuleQuestion),
    /// The pupil explains in writing, and the teacher marks it.
    Words,
}

choice_enum!(
    /// The kind of a [`PageQuestion`], as the file names it and the editor offers it.
    QuestionKind, "kind", {
        Number = "number", Choice = "choice", Cells = "cells", Table = "table", Rule = "rule",
        Words = "words"
    }
);

impl PageQuestion {
    /// Returns a question of this kind with nothing filled in.
    pub(super) fn blank(kind: QuestionKind) -> Self {
        match kind {
            QuestionKind::Number => Self::Number(String::new()),
            QuestionKind::Choice => {
                Self::Choice(MultipleChoice { choices: vec!["".into(); 2], answer: String::new() })
            }
            QuestionKind::Cells => Self::Cells(String::new()),
            QuestionKind::Table => Self::Table(TableQuestion::default()),
            QuestionKind::Rule => Self::Rule(RuleQuestion::default()),
            QuestionKind::Words => Self::Words,
        }
    }

    /// Returns which kind of question this is.
    pub const fn kind(&self) -> QuestionKind {
        match self {
            Self::Number(_) => QuestionKind::Number,
            Self::Choice(_) => QuestionKind::Choice,
            Self::Cells(_) => QuestionKind::Cells,
            Self::Table(_) => QuestionKind::Table,
            Self::Rule(_) => QuestionKind::Rule,
            Self::Words => QuestionKind::Words,
        }
    }

    /// Returns the choices that the pupil picks from. Other kinds of question have none.
    pub fn choices(&self) -> &[Text] {
        if let Self::Choice(question) = self { &question.choices } else { &[] }
    }

    /// Returns whether a recorded answer is right. A choice is given as its position from 1. A
    /// number is exact, so 0.5 is 1/2, and is right if any of its readings is. Any writing is
    /// accepted, since only the teacher can judge it.
    pub(crate) fn accepts(&self, given: &str) -> Result<bool, Refusal> {
        Ok(match self {
            Self::Table(table) => table.wrong_entries(&table.read_answer(given)?).is_empty(),
            Self::Rule(question) => question.trials(given)?.iter().all(|&(_, works)| works),
            Self::Words => !given.trim().is_empty(),
            Self::Number(right) => number_readings(given)?.contains(&vec![read_number(right)?]),
            Self::Choice(MultipleChoice { answer, .. }) | Self::Cells(answer) => {
                self.is_named_by(given, answer)
            }
        })
    }

    /// Turns an answer as an author writes it into the form in which a pupil's is recorded.
    /// Returns `None` if it is no answer to this question.
    pub fn as_recorded(&self, written: &str) -> Option<String> {
        match self {
            Self::Number(_) => read_number(written).ok().map(|number| number.to_string()),
            Self::Choice(question) => {
                question.index_of(written).map(|index| (index + 1).to_string())
            }
            Self::Cells(_) => CellSet::read(written)
                .filter(|cells| !cells.is_empty())
                .map(|cells| cells.to_string()),
            Self::Table(table) => table.read_answer(written).ok(),
            Self::Rule(_) | Self::Words => Some(written.trim().into()),
        }
    }

    /// Returns whether a recorded answer is the one that an author has written.
    pub(super) fn is_named_by(&self, given: &str, written: &str) -> bool {
        match self {
            Self::Number(_) => Self::Number(written.into()).accepts(given) == Ok(true),
            Self::Rule(_) => RuleQuestion::are_same(given, written),
            _ => self.as_recorded(written).is_some_and(|written| written == given),
        }
    }

    /// Returns the correct answer, in the form in which a pupil would give it. It is empty for a
    /// written answer.
    pub fn right_answer(&self) -> String {
        match self {
            Self::Number(right) | Self::Rule(RuleQuestion { example: right, .. }) => {
                right.trim().into()
            }
            Self::Choice(MultipleChoice { answer, .. }) | Self::Cells(answer) => {
                self.as_recorded(answer).unwrap_or_default()
            }
            Self::Table(table) => {
                table.entries().iter().map(i32::to_string).collect::<Vec<_>>().join(",")
            }
            Self::Words => String::new(),
        }
    }

    /// Returns a recorded answer as people read it, such as a choice in its words.
    pub fn in_words(&self, given: &str, language: Language) -> String {
        match self {
            Self::Choice(question) => {
                let index =
                    given.parse::<usize>().ok().and_then(|position| position.checked_sub(1));
                let choice = index.and_then(|index| question.choices.get(index));
                choice.map_or(given, |choice| choice.get(language)).into()
            }
            Self::Cells(_) => {
                CellSet::read(given).map_or_else(|| given.into(), |cells| cells.in_words())
            }
            Self::Table(table) => table.in_words(given),
            Self::Number(_) | Self::Rule(_) | Self::Words => given.into(),
        }
    }

    /// Returns the reason why the question cannot be given out, or `None` if it can be.
    pub(super) fn flaw(&self) -> Option<Message> {
        match self {
            Self::Number(answer)
            | Self::Choice(MultipleChoice { answer, .. })
            | Self::Cells(answer)
            | Self::Rule(RuleQuestion { example: answer, .. })
                if answer.trim().is_empty() =>
            {
                Some(message!("activity-no-answer"))
            }
            Self::Number(answer) => read_number(answer).err().map(|refusal| refusal.message()),
            Self::Choice(question) => question.flaw(),
            Self::Table(table) => table.flaw(),
            Self::Rule(question) => question.flaw(),
            Self::Cells(_) | Self::Words => None,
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
