//! Changes the numbers that a method writes in Watch and Try.

use zongheng_core::notation::check_commas;
use zongheng_core::text::with_minus;

use crate::link::sequence::cells;
use crate::{AskedNumbers, Session, Subject, View};

impl Session {
    /// Returns the method's numbers as a list to edit, if the reader may choose them here.
    pub fn choosable_numbers(&self) -> Option<String> {
        let Subject { topic, n, ref numbers, .. } = self.subject;
        let is_offered = self.replay().is_some() && topic.takes_numbers();
        (is_offered && self.has_all_controls()).then(|| {
            with_minus(numbers.write(Some(cells(topic, n)))).replace("...", "…").replace(',', ", ")
        })
    }

    /// Starts the method again with a typed list, or adds a notice that says why it cannot be read.
    /// The size follows the length of the list if the method runs on that size.
    pub(crate) fn set_numbers(&mut self, text: &str) {
        let topic = self.subject.topic;
        let asked = match check_commas(text).and_then(|()| AskedNumbers::read(topic, text)) {
            Ok(asked) => asked,
            Err(refusal) => return self.notices = vec![refusal.into()],
        };
        let subject = Subject { numbers: asked.sequence.clone(), ..self.subject.clone() };
        // A few numbers are the start of a progression, and not a wish for a tiny board.
        let resized = asked.size(topic).filter(|&n| n > 1).map(|n| subject.with_size(n));
        let resized = resized.filter(|other| other.runs() && other.why_impossible().is_none());
        let subject = resized.unwrap_or(subject);
        if subject != self.subject {
            let was_at_end =
                self.view() == View::Watch && self.step() > 0 && self.step() == self.last_step();
            self.show(subject);
            if was_at_end {
                self.mode.seek(usize::MAX);
                self.previous_step = self.step();
            }
        }
        self.notices = asked.change_at(topic, self.subject.n).map(Into::into).into_iter().collect();
    }
}
