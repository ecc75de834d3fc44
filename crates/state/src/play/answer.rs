//! The pupil's answer to a task's question, and the verdict on it.

use std::collections::BTreeSet;

use zongheng_core::Refusal;
use zongheng_core::lesson::abridged;
use zongheng_core::notation::{
    check_commas, narrow, read_number, read_numbers, read_quantity, without_unit,
};
use zongheng_core::number::Number;
use zongheng_core::task::{Question, Values, Work};
use zongheng_core::text::{message, with_minus};

use crate::activity::Progress;
use crate::{Effect, Play, Query};

impl Play {
    pub(super) fn give_answer(&mut self, text: &str, effects: &mut Vec<Effect>) {
        match read_answer(text, self.work().question.as_deref()) {
            Ok(answer) => {
                self.replace(Work { answer, ..self.work().clone() }, effects);
                self.ask(Query::CheckAnswer, effects);
            }
            Err(_) if text.trim().is_empty() => self.say(message!("answer-how")),
            Err(refusal) => self.say(refusal.message()),
        }
    }

    /// `answers` are those of the task as it was set. If `is_shown`, the pupil has asked to be told.
    pub(super) fn judge_answer(
        &mut self,
        answers: &Values,
        is_shown: bool,
        effects: &mut Vec<Effect>,
    ) {
        let work = self.work().clone();
        let given: BTreeSet<_> = work.answer.iter().copied().collect();
        let remark = match answers {
            Values::Unknown => message!("answer-unproved"),
            Values::Endless => message!("answer-endless"),
            Values::These(all) if is_shown => {
                self.contribution.is_answer_shown = true;
                effects.push(Effect::Progressed(Progress::Shown));
                if all.is_empty() {
                    message!("key-none")
                } else {
                    message!("answer-is", count = all.len(), values = listed(all))
                }
            }
            Values::These(all) if *all == given => {
                effects.push(Effect::Progressed(Progress::Finished));
                if !self.contribution.is_answer_shown {
                    self.credit(&Work { answer: work.answer.clone(), ..work.as_set() }, effects);
                }
                message!("answer-right", values = listed(all))
            }
            Values::These(all) if given.is_subset(all) => {
                message!("answer-partial", values = listed(&given))
            }
            Values::These(all) => {
                effects.push(Effect::Progressed(Progress::Miss));
                message!("answer-wrong", values = listed(given.difference(all)))
            }
        };
        self.say(remark);
    }
}

/// Pupils also write `x = 3`, `1 or 4` and `8 ways`.
fn read_answer(text: &str, question: Option<&Question>) -> Result<Vec<Number>, Refusal> {
    let text = without_unit(text);
    // A count is one whole number, so a comma in it marks thousands.
    if question == Some(&Question::Ways)
        && let Some(count) = read_quantity(text)
    {
        return Ok(vec![read_number(&count.to_string())?]);
    }
    check_commas(text)?;
    let text: String = text.chars().map(narrow).collect();
    let text =
        ["or", "或者", "或", "、", ";"].iter().fold(text, |text, word| text.replace(word, ","));
    let values: Vec<_> = text.split(',').filter_map(|part| part.rsplit('=').next()).collect();
    read_numbers(&values.join(","))
}

pub(crate) fn listed<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> String {
    abridged(numbers.into_iter().map(with_minus).collect(), 12).join(", ")
}
