//! Reads the pupil's answer to a task's question, and judges it against the answer key, which is
//! the set of right answers that the solver has found.

use std::collections::BTreeSet;
use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::judgement::Mood;
use zongheng_core::lesson::abridged;
use zongheng_core::notation::{AnswerForm, read_answer, read_answer_for};
use zongheng_core::number::Number;
use zongheng_core::refusal::excerpt;
use zongheng_core::task::{Provenance, Question, Values, Work};
use zongheng_core::text::{Message, message, with_minus};

use super::Remark;
use crate::storage::attempt::PupilEvent;
use crate::{Action, Edit, Event, LaterEntries, Offer, Play, SessionAction};

/// The answers to this many tasks are remembered: the one on show, and those that Share offers.
const MOST_ANSWER_KEYS: usize = 4;

impl Play {
    /// Reads a typed answer and stores it with the work. An ambiguous answer gets a button for each
    /// of its readings.
    pub(super) fn give_answer(&mut self, text: &str, events: &mut Vec<Event>) {
        let readings = match self.work().question.as_deref() {
            Some(Question::Value(asked)) => read_answer_for(text, asked),
            Some(question) if question.is_a_count() => read_answer(text, AnswerForm::Count),
            Some(_) => read_answer(text, AnswerForm::List),
            None => return,
        };
        match readings {
            Ok(readings) if readings.len() > 1 => {
                self.settle();
                let offers = reading_offers(&readings, |text| {
                    Action::Session(SessionAction::Edit(Edit::Answer(text)))
                });
                self.remark =
                    Some(Remark { text: vec![ask_which(text)], offers, ..Remark::default() });
            }
            Ok(readings) => {
                let answer = readings.concat();
                self.replace(Work { answer, ..self.work().clone() }, events);
                (self.is_answer_new, self.is_key_declined) = (true, false);
                (self.chosen, self.property) = (None, None);
            }
            Err(_) if text.trim().is_empty() => self.say(message!("answer-how")),
            Err(refusal) => self.say(refusal.message()),
        }
    }

    /// Returns the answers to a task's question, if they have been worked out.
    fn answer_key(&self, task: &Work) -> Option<&Values> {
        let task = Work { provenance: Provenance::Received, ..task.as_set() };
        self.answer_keys.iter().find(|key| key.0 == task).map(|key| &key.1)
    }

    /// Remembers a task's answers, and forgets the oldest key if there are too many.
    pub(super) fn remember_answer_key(&mut self, task: &Work, answers: Values) {
        let task = Work { provenance: Provenance::Received, ..task.as_set() };
        self.answer_keys.insert(0, Rc::new((task, answers)));
        self.answer_keys.truncate(MOST_ANSWER_KEYS);
    }

    /// Judges a new answer as soon as the task's answers are known, and starts the search for any
    /// answers that the screen needs. The reducer calls this after every action, so a verdict does
    /// not depend on how the board came to be on show.
    pub(crate) fn settle_answer(&mut self, is_sharing: bool, events: &mut Vec<Event>) {
        let work = self.work().clone();
        if work.question.is_none() {
            return;
        }
        if self.is_answer_new && self.answer_key(&work).is_some() {
            self.is_answer_new = false;
            self.report_answer(events);
        }
        let needs_own =
            work.has_task() && (!work.answer.is_empty() || work.provenance == Provenance::Own);
        let choices = [LaterEntries::Given, LaterEntries::LeftOut];
        let shared = choices.into_iter().filter(|&later| {
            is_sharing && (later == LaterEntries::LeftOut || self.later_entries().is_some())
        });
        let shared = shared.filter_map(|later| Some(self.shared_task(Some(later))?.0));
        let wanted = needs_own.then(|| work.as_set()).into_iter().chain(shared);
        let missing =
            wanted.into_iter().find(|task| self.answer_key(task).is_none() && task.check().is_ok());
        if let (Some(task), None, false) =
            (missing, self.job(), self.is_key_declined && !is_sharing)
        {
            self.find_answer_key(task);
        }
    }

    /// Queues the events for an answer that has just been judged.
    fn report_answer(&mut self, events: &mut Vec<Event>) {
        let work = self.work().clone();
        let Some((mood, _)) = self.verdict() else { return };
        let text = work.task_key(Key::Answer).unwrap_or_default();
        events.push(Event::PupilDid(PupilEvent::Answered(text)));
        match mood {
            Mood::Bad => events.push(Event::PupilDid(PupilEvent::Miss)),
            Mood::Good => events.push(Event::PupilDid(PupilEvent::Finished)),
            _ => {}
        }
        if mood == Mood::Good && !self.is_answer_shown {
            self.credit(&Work { answer: work.answer.clone(), ..work.as_set() }, events);
        }
    }

    /// Returns what is said of the answer on the board, once the task's answers are known.
    pub(super) fn verdict(&self) -> Option<(Mood, Message)> {
        let work = Some(self.work()).filter(|work| work.has_task() && !work.answer.is_empty())?;
        let given: BTreeSet<_> = work.answer.iter().copied().collect();
        Some(match self.answer_key(work)? {
            Values::Unknown => (Mood::Noting, unproved(work)),
            Values::Endless => (Mood::Noting, message!("answer-endless")),
            Values::These(all) if *all == given => {
                (Mood::Good, message!("answer-right", values = listed(all)))
            }
            Values::These(all) if given.is_subset(all) => {
                (Mood::Noting, message!("answer-partial", values = listed(&given)))
            }
            Values::These(all) => {
                (Mood::Bad, message!("answer-wrong", values = listed(given.difference(all))))
            }
        })
    }

    /// Returns whether the pupil's answer has been judged right and complete.
    pub(super) fn is_answer_right(&self) -> bool {
        matches!(self.verdict(), Some((Mood::Good, _)))
    }

    /// Returns the reason why no answer to a task's question could be marked, once that is known.
    pub(crate) fn why_unmarkable(&self, task: &Work) -> Option<Message> {
        why_unmarkable(self.answer_key(task)?)
    }

    /// Tells the pupil the answers, as he has asked.
    pub(super) fn show_answer(&mut self, answers: &Values, events: &mut Vec<Event>) {
        let remark = match answers {
            Values::Unknown => unproved(self.work()),
            Values::Endless => message!("answer-endless"),
            Values::These(all) => {
                self.is_answer_shown = true;
                events.push(Event::PupilDid(PupilEvent::Shown));
                if all.is_empty() {
                    message!("key-none")
                } else {
                    message!("answer-is", count = all.len(), values = listed(all))
                }
            }
        };
        self.say(remark);
    }
}

/// Returns the sentence that says that a task's answer is not known, and where the search stopped.
fn unproved(work: &Work) -> Message {
    let note = work.as_set().bound_note();
    note.map_or(message!("answer-unproved"), |note| message!("answer-bounded", note))
}

/// Returns the reason why a question with these answers cannot be marked, or `None` if it can be.
pub(crate) fn why_unmarkable(answers: &Values) -> Option<Message> {
    match answers {
        Values::These(_) => None,
        Values::Endless => Some(message!("unmarkable-endless")),
        Values::Unknown => Some(message!("unmarkable-unknown")),
    }
}

/// Returns the question for an answer that can be read in more than one way.
pub(crate) fn ask_which(typed: &str) -> Message {
    message!("answer-which", typed = excerpt(typed.trim()))
}

/// Returns a button for each reading of an answer. `give` makes the action that gives a text, and
/// the text of each button can be read in that one way only.
pub(crate) fn reading_offers(readings: &[Vec<Number>], give: fn(String) -> Action) -> Vec<Offer> {
    let offer = |values: &Vec<Number>| Offer {
        label: message!("answer-reading", count = values.len(), values = listed(values)),
        action: give(values.iter().map(Number::to_string).collect::<Vec<_>>().join("; ")),
    };
    readings.iter().map(offer).collect()
}

/// Returns numbers as a list with commas, shortened if there are more than twelve.
pub(crate) fn listed<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> String {
    abridged(numbers.into_iter().map(with_minus).collect(), 12).join(", ")
}
