//! Reads what a pupil types into an answer box.
//!
//! The reader never sees the right answer. `words` removes the words round the numbers, `marks`
//! lists the meanings that commas and spaces between digits may have, and this module reads the
//! text under each meaning. `labels` tells whether a label such as `y =` suits the question.

mod labels;
mod marks;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeSet;

use self::labels::{Fit, QuestionLabels, is_same};
use super::{check_length, parse, read_numbers, unreadable};
use crate::expression::{ALPHABET, Expression, Parser};
use crate::number::Number;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::{MessageId, id, message};

/// The kind of answer that a question takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerForm {
    /// A single number of any kind.
    OneNumber,
    /// A number of ways, in which a comma before three digits marks thousands.
    Count,
    /// One value or several.
    List,
}

/// Returns every plausible reading of a typed answer, likeliest first and never none.
///
/// Each reading is a list of values. The form only chooses among readings, so text that can only
/// be a list, such as `4 or 5`, is a list in every form. A reading's values, joined by `"; "`,
/// read back as that reading alone.
///
/// ```
/// use zongheng_core::notation::{AnswerForm, read_answer};
///
/// assert_eq!(read_answer("15÷3=5（个）", AnswerForm::OneNumber)?, [[5.into()]]);
/// assert_eq!(read_answer("1,5", AnswerForm::List)?.len(), 2);
/// assert!(read_answer("2x=5", AnswerForm::List).is_err());
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
pub fn read_answer(text: &str, form: AnswerForm) -> Result<Vec<Vec<Number>>, Refusal> {
    Reader { typed: text, form, asked: None, mentioned: &[] }.readings()
}

/// Reads the answer to a question that asks for an expression, in the form [`AnswerForm::List`].
///
/// The pupil may name that expression, as in `y + z = 12`, but not a different one.
pub fn read_answer_for(text: &str, asked: &Expression) -> Result<Vec<Vec<Number>>, Refusal> {
    Reader { typed: text, form: AnswerForm::List, asked: Some(asked), mentioned: &[] }.readings()
}

/// What a typed answer to a question in words may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberAnswer {
    /// Every plausible reading, likeliest first. There is at least one, and each holds one number.
    pub readings: Vec<Vec<Number>>,
    /// Whether the pupil must confirm a reading before the answer is marked.
    pub needs_confirmation: bool,
}

/// Reads the answer to a question that is written in words and takes one number.
///
/// The answer may have a label, as in `y = 8` or "row 1". A label that names something other than
/// what the question asks for is refused. If the question's words do not settle that, or the text
/// has several readings, the answer needs confirmation.
pub fn read_number_answer(text: &str, question: &str) -> Result<NumberAnswer, Refusal> {
    let labels = QuestionLabels::of(question);
    let mentioned = &labels.mentioned;
    let reader = Reader { typed: text, form: AnswerForm::OneNumber, asked: None, mentioned };
    let mut readings = reader.readings()?;
    readings.retain(|values| values.len() == 1);
    if readings.is_empty() {
        return Err(unreadable(message!("answer-one-number")));
    }
    let standard = words::standardise(text);
    let equations = words::statements(&standard).into_iter().filter(|part| part.contains('='));
    let fits = equations.map(|equation| {
        let named: Vec<_> = equation.split('=').filter_map(|side| reader.label(side)).collect();
        labels.fit_of_expressions(&named)
    });
    let fit = fits.fold(labels.fit_of_directions(&standard), Fit::max);
    if fit == Fit::Wrong {
        return Err(reader.refusal(id!("typed-other-unknown")));
    }
    // `4,1` is read as a decimal, but the pupil may mean a square of the board.
    let as_list = Reader { form: AnswerForm::List, ..reader }.readings().unwrap_or_default();
    let may_be_pair =
        readings[0][0].whole().is_none() && standard.contains(',') && as_list.len() > 1;
    let needs_confirmation = readings.len() > 1 || fit == Fit::Doubtful || may_be_pair;
    Ok(NumberAnswer { readings, needs_confirmation })
}

/// One typed answer, with what is known about its question.
struct Reader<'a> {
    /// The text as it was typed, which refusals quote.
    typed: &'a str,
    form: AnswerForm,
    /// The only expression that may label the answer. With `None`, any single letter may.
    asked: Option<&'a Expression>,
    /// Further expressions that may label the answer, because the question's words use them.
    mentioned: &'a [Expression],
}

/// One part of an answer, such as `4`, `x = 4` or `8 ÷ 2 = 4`.
struct Statement {
    /// The value or values that it gives, as text for [`read_numbers`].
    values: String,
    /// Whether the statement has an equals sign.
    is_equation: bool,
    /// Whether the statement also shows how its value was worked out.
    has_calculation: bool,
}

impl Reader<'_> {
    /// Returns the distinct readings of the text, or the refusal of its likeliest meaning. If some
    /// readings suit the form, the others are left out.
    fn readings(&self) -> Result<Vec<Vec<Number>>, Refusal> {
        check_length(self.typed.len())?;
        let text = words::standardise(self.typed);
        if text.is_empty() {
            return Err(unreadable(message!("typed-nothing")));
        } else if words::is_inequality(&text) {
            return Err(self.refusal(id!("typed-inequality")));
        }
        let (mut readings, mut first_refusal) = (Vec::new(), None);
        for meaning in marks::meanings(&text, self.form) {
            match self.read(&meaning) {
                Ok(found) => readings.extend(found),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
        let mut seen = BTreeSet::new();
        readings.retain(|values| seen.insert(BTreeSet::from_iter(values.clone())));
        let suits_form = |values: &Vec<Number>| match (self.form, &values[..]) {
            (AnswerForm::List, _) | (AnswerForm::OneNumber, [_]) => true,
            (AnswerForm::Count, [count]) => count.whole().is_some(),
            _ => false,
        };
        if readings.iter().any(suits_form) {
            readings.retain(suits_form);
        }
        match first_refusal {
            Some(refusal) if readings.is_empty() => Err(refusal),
            _ => Ok(readings),
        }
    }

    /// Reads text in which every remaining comma separates two statements.
    fn read(&self, text: &str) -> Result<Vec<Vec<Number>>, Refusal> {
        let statements = words::statements(text).into_iter().map(|part| self.statement(&part));
        let statements = statements.collect::<Result<Vec<_>, _>>()?;
        let values: Vec<_> = statements.iter().map(|statement| &*statement.values).collect();
        let all = self.numbers(&values.join(";"))?;
        match &statements[..] {
            // In `45÷3=15, 15÷3=5` the earlier calculations may only be steps towards the last.
            [steps @ .., last]
                if !steps.is_empty()
                    && last.is_equation
                    && steps.iter().all(|step| step.has_calculation)
                    && !words::has_alternatives(text) =>
            {
                Ok(vec![self.numbers(&last.values)?, all])
            }
            _ => Ok(vec![all]),
        }
    }

    /// Finds the value in a chain of equal things, and checks that its calculations are true.
    fn statement(&self, text: &str) -> Result<Statement, Refusal> {
        let is_equation = text.contains('=');
        let mut sides: Vec<_> = text.split('=').map(str::trim).collect();
        // A pupil may copy a question's "= " or leave one at the end.
        sides.retain(|side| !side.is_empty());
        if is_equation {
            let titles = sides.iter().take_while(|side| words::is_title(side)).count();
            sides.drain(..titles);
            sides.retain(|side| self.label(side).is_none());
        }
        let gives_values = |side: &&str| {
            let values = words::bare_values(side);
            self.numbers(&values).is_ok() && (sides.len() == 1 || parse(&values).is_ok())
        };
        let index = sides.iter().rposition(gives_values).or(sides.len().checked_sub(1));
        let index = index.ok_or_else(|| self.refusal(id!("not-a-number")))?;
        let values = words::bare_values(sides.remove(index));
        for side in &sides {
            let result = self.evaluate(side)?;
            if self.numbers(&values)? != [result] {
                let value = excerpt(side);
                return Err(unreadable(message!("typed-false", value, result)));
            }
        }
        Ok(Statement { values, is_equation, has_calculation: !sides.is_empty() })
    }

    /// Returns the expression on one side of an equation, if it is allowed to label the answer.
    fn label(&self, side: &str) -> Option<Expression> {
        let side = words::without_lead(side);
        // The solutions of one unknown are often numbered, as x1 and x2.
        let is_index = |character| matches!(character, '0'..='9' | '_' | '₀'..='₉');
        let letter = side.trim_end_matches(is_index);
        let named =
            Parser::read_all(if letter.len() == 1 { letter } else { side }, ALPHABET).ok()?;
        let is_allowed = self.asked.is_none() && matches!(named, Expression::Letter(_))
            || self.asked.into_iter().chain(self.mentioned).any(|own| is_same(&named, own));
        is_allowed.then_some(named)
    }

    /// Returns the value of one side of an equation, which must be a number or a calculation.
    fn evaluate(&self, side: &str) -> Result<Number, Refusal> {
        if let Ok(number) = parse(side) {
            return Ok(number);
        }
        let calculation = Parser::read_all(words::without_lead(side), ALPHABET).ok();
        let calculation = calculation.filter(|_| !words::is_title(side));
        let calculation = calculation.ok_or_else(|| self.refusal(id!("not-a-number")))?;
        if !calculation.letters().is_empty() {
            return Err(unreadable(message!("typed-other-unknown", value = excerpt(side))));
        }
        calculation.evaluate(&|_| None).map_err(|error| {
            unreadable(message!("typed-no-value", value = excerpt(side), cause = error.name()))
        })
    }

    /// Reads values that have semicolons between them.
    fn numbers(&self, values: &str) -> Result<Vec<Number>, Refusal> {
        if values.split(';').any(|value| self.is_calculation(value)) {
            return Err(self.refusal(id!("typed-unfinished")));
        }
        read_numbers(values).map_err(|refusal| match refusal.0 {
            Reason::PastLimit(_) => refusal,
            _ if refusal.message().id == id!("uneven-run") => refusal,
            _ => self.refusal(id!("not-a-number")),
        })
    }

    /// Returns whether the text is arithmetic that the pupil has not worked out.
    fn is_calculation(&self, text: &str) -> bool {
        let has_value = || {
            Parser::read_all(text, "").is_ok_and(|calculation| {
                matches!(calculation, Expression::Binary(..))
                    && calculation.evaluate(&|_| None).is_ok()
            })
        };
        // `1 -3` is two values and `1-4` may be a range, but `9-4` is a subtraction.
        let is_list = |numbers: Vec<Number>| {
            text.contains(" -") && !text.contains(" - ")
                || self.form == AnswerForm::List && text.contains('-') && numbers.is_sorted()
        };
        parse(text).is_err() && has_value() && !read_numbers(text).is_ok_and(is_list)
    }

    fn refusal(&self, cause: MessageId) -> Refusal {
        unreadable(message!(cause, value = excerpt(self.typed.trim())))
    }
}
