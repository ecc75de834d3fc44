//! What a page says about the pupil's answers. It follows from the record alone, and so is the
//! same after a reload.

use zongheng_core::choice::Choice;
use zongheng_core::judgement::Mood;
use zongheng_core::text::{Language, Message, message};

use super::paper::own_words;
use super::{ActivityPage, CellSet, PageOutcome, PageQuestion, PageRecord, Purpose, Run, Text};

/// A `Verdict` is the feedback under a page's question.
#[derive(Debug, Default)]
pub struct Verdict {
    /// Whether the news is good, bad or neither.
    pub mood: Mood,
    /// The sentences about the latest answer.
    pub text: Vec<Message>,
    /// The author's hint while the question is open, or her explanation once it is done.
    pub help: Option<Message>,
}

impl Run {
    /// Returns the feedback on the page on show.
    pub fn verdict(&self, language: Language) -> Verdict {
        let Some((page, record)) = self.current() else { return Verdict::default() };
        let (mood, text) = match (&self.query, self.question(), record.outcome()) {
            _ if self.purpose == Purpose::Review => (Mood::Noting, review(page, record, language)),
            (Some((query, _)), ..) => (Mood::Noting, vec![query.clone()]),
            (None, Some(_), PageOutcome::Open) if record.answers.is_empty() => {
                (Mood::Calm, Vec::new())
            }
            (None, Some(question), PageOutcome::Open) => {
                (Mood::Bad, on_slip(page, question, record.answer(), language))
            }
            (None, Some(question), _) => self.on_finish(question, record, language),
            (None, None, PageOutcome::Open) => (Mood::Calm, Vec::new()),
            _ if !self.is_scored(self.page) => (Mood::Calm, Vec::new()),
            (None, None, PageOutcome::Shown) => (Mood::Noting, vec![message!("page-shown")]),
            _ => (Mood::Good, vec![message!("page-done")]),
        };
        let words = |text: &Text| (!text.is_blank()).then(|| text.get(language).trim().to_owned());
        let (hint, explanation) = (words(&page.feedback.hint), words(&page.feedback.explanation));
        let help = match self.question() {
            _ if self.purpose == Purpose::Review => None,
            Some(PageQuestion::Words) if record.is_done => {
                explanation.map(|text| message!("writing-model", text))
            }
            Some(_) if record.is_done => explanation.as_deref().map(own_words),
            _ => hint
                .filter(|_| record.has_question_hint)
                .map(|text| message!("question-hint-is", text)),
        };
        Verdict { mood, text, help }
    }

    /// Returns what is said of a question that is done.
    fn on_finish(
        &self,
        question: &PageQuestion,
        record: &PageRecord,
        language: Language,
    ) -> (Mood, Vec<Message>) {
        let values = question.in_words(&question.right_answer(), language);
        let is_shown = record.outcome() == PageOutcome::Shown;
        let is_rewritten = !record.typed.is_empty() && record.typed.trim() != record.answer();
        let text = match question {
            PageQuestion::Words if is_rewritten => {
                return (Mood::Noting, vec![message!("writing-changed")]);
            }
            PageQuestion::Words if is_shown => message!("writing-compare"),
            PageQuestion::Words if self.is_course() => message!("writing-saved-alone"),
            PageQuestion::Words => message!("writing-saved"),
            PageQuestion::Cells(_) | PageQuestion::Table(_) if is_shown => {
                message!("answer-on-show")
            }
            PageQuestion::Cells(_) | PageQuestion::Table(_) => message!("answer-all-right"),
            PageQuestion::Rule(_) if is_shown => message!("rule-question-example", rule = values),
            PageQuestion::Rule(_) => message!("rule-question-right"),
            PageQuestion::Choice(_) if is_shown && record.answer() == question.right_answer() => {
                message!("page-last-choice", values)
            }
            _ if is_shown => message!("answer-is", count = 1, values),
            _ => message!("answer-right", values),
        };
        (if is_shown { Mood::Noting } else { Mood::Good }, vec![text])
    }
}

/// Returns what is said of a wrong answer: the author's reply, or else what can be computed.
fn on_slip(
    page: &ActivityPage,
    question: &PageQuestion,
    given: &str,
    language: Language,
) -> Vec<Message> {
    if let Some(reply) = page.feedback.reply_to(question, given) {
        let opening = match question {
            PageQuestion::Number(_) => message!("reply-not-number", values = given),
            _ => message!("reply-not-quite"),
        };
        return vec![opening, own_words(reply.get(language).trim())];
    }
    match question {
        PageQuestion::Number(_) => vec![message!("answer-again", values = given)],
        PageQuestion::Choice(_) | PageQuestion::Words => vec![message!("choice-again")],
        PageQuestion::Cells(right) => {
            let [given, right] =
                [given, right].map(|names| CellSet::read(names).unwrap_or_default());
            let (wrong, missing) = (given.count_outside(&right), right.count_outside(&given));
            let wrong = (wrong > 0).then(|| message!("cells-wrong", count = wrong));
            let missing = (missing > 0).then(|| message!("cells-missing", count = missing));
            [message!("reply-not-quite")].into_iter().chain(wrong).chain(missing).collect()
        }
        PageQuestion::Table(table) => {
            vec![
                message!("reply-not-quite"),
                message!("table-wrong", count = table.wrong_entries(given).len()),
            ]
        }
        PageQuestion::Rule(question) => {
            let trials = question.trials(given).unwrap_or_default().into_iter();
            let sizes: Vec<_> =
                trials.filter(|(_, works)| !works).map(|(n, _)| n.to_string()).collect();
            vec![
                message!("reply-not-quite"),
                message!("rule-question-fails", sizes = sizes.join(", ")),
            ]
        }
    }
}

/// Returns what the teacher is told of a page that has been handed in.
fn review(page: &ActivityPage, record: &PageRecord, language: Language) -> Vec<Message> {
    let (hints, misses) = (i64::from(record.hints), i64::from(record.misses));
    let counts = message!("review-outcome", outcome = record.outcome().label(), hints, misses);
    let answers = page.answers_in_words(record, language).join(" → ");
    let is_writing = page.question == Some(PageQuestion::Words) && !answers.is_empty();
    let given = (!answers.is_empty()).then(|| message!("review-answers", answers));
    let claim = record.is_called_impossible.then(|| message!("review-impossible"));
    (!is_writing).then_some(counts).into_iter().chain(given).chain(claim).collect()
}
