//! What a question says back to the pupil: replies to likely slips, a hint, and an explanation.

use zongheng_core::text::{Message, message};

use super::{LONGEST_TEXT, PageQuestion, Text};

/// The number of replies that a question may have.
pub const MOST_REPLIES: usize = 8;

/// `Feedback` holds the author's words for each stage of answering a question. Any may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Feedback {
    /// What is said to particular wrong answers.
    pub replies: Vec<SlipReply>,
    /// The help that the pupil may ask for after a wrong answer.
    pub hint: Text,
    /// Why the answer is right. It is shown once the question is done.
    pub explanation: Text,
}

/// A `SlipReply` is a likely wrong answer, with what to say to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SlipReply {
    /// The wrong answer, written as the question's own `answer` would be.
    pub answer: String,
    /// The words that the pupil reads.
    pub text: Text,
}

impl Feedback {
    /// Returns the reply to a recorded answer, if the author foresaw that answer.
    pub fn reply_to(&self, question: &PageQuestion, given: &str) -> Option<&Text> {
        let reply = self.replies.iter().find(|reply| question.is_named_by(given, &reply.answer));
        reply.map(|reply| &reply.text)
    }

    /// Returns every text that the pupil may be shown.
    pub(super) fn texts_mut(&mut self) -> impl Iterator<Item = &mut Text> {
        let replies = self.replies.iter_mut().map(|reply| &mut reply.text);
        replies.chain([&mut self.hint, &mut self.explanation])
    }

    /// Returns the reason why this feedback does not suit a question, or `None` if it does.
    pub(super) fn flaw(&self, question: &PageQuestion) -> Option<Message> {
        let replies = self.replies.iter().map(|reply| &reply.text);
        if replies.chain([&self.hint, &self.explanation]).any(|text| text.length() > LONGEST_TEXT) {
            return Some(message!("activity-long-text", limit = LONGEST_TEXT));
        } else if *question == PageQuestion::Words {
            // A written answer is never called wrong, so replies are not used.
            return None;
        } else if self.replies.len() > MOST_REPLIES {
            return Some(message!("reply-too-many", limit = MOST_REPLIES));
        }
        self.replies.iter().zip(1_usize..).find_map(|(reply, number)| {
            match question.as_recorded(&reply.answer).map(|given| question.accepts(&given)) {
                Some(Ok(true)) => Some(message!("reply-is-right", number)),
                Some(Ok(false)) if !reply.text.is_blank() => None,
                _ => Some(message!("reply-unfinished", number)),
            }
        })
    }
}
