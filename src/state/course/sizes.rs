//! A size that the reader gives to a lesson, and the way on to huge boards.

use zongheng_core::choice::Choice;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::{Argument, message};

use super::Course;
use crate::state::{Action, Keys, Notice, Offer, Request, State, Subject, View};

impl State {
    /// Past the stepping limit Explore turns to huge boards.
    pub(in crate::state) fn resize_lesson(&mut self, text: &str) -> Result<(), Notice> {
        let (topic, step, n) = (self.subject.topic, self.step(), Request::read_size(text)?);
        if n > topic.methods().construct_limit() && self.view == View::Explore {
            return Err(Refusal::from(Reason::TooLarge {
                limit: topic.methods().construct_limit(),
            })
            .into());
        }
        if n > topic.methods().step_limit() && self.view == View::Explore {
            self.start_lesson("huge");
        }
        if self.course.as_ref().is_some_and(Course::is_huge) {
            self.vary(&|setting| setting.n = n);
        } else if n != self.subject.n {
            self.show(self.subject.resized(text)?);
            self.go_to(step);
        }
        if let Some(step) = self.course.as_ref().and_then(Course::step_of_own_size) {
            self.go_to(step);
        }
        match self.course.as_ref().filter(|course| course.has_sizes() && course.setting.n != n) {
            Some(Course { lesson, setting, .. }) => Err(message!(
                "lesson-resized",
                lesson = Argument::Name(lesson.name),
                was = n,
                n = setting.n
            )
            .into()),
            None => Ok(()),
        }
    }

    /// For a size that is too large to step through, but not to construct.
    pub(in crate::state) fn huge_notice(&self, text: &str) -> Option<Notice> {
        let (Subject { topic, method, .. }, methods) = (self.subject, self.subject.topic.methods());
        Request::read_size(text)
            .ok()
            .filter(|n| (methods.step_limit() + 1..=methods.construct_limit()).contains(n))
            .map(|n| {
                let keys = [
                    ("topic", topic.id().into()),
                    ("method", method.into()),
                    ("view", "explore".into()),
                    ("n", n.to_string()),
                ];
                let offer = Offer {
                    label: message!("lesson-huge"),
                    action: Action::Open(Keys(keys.into())),
                };
                Notice { text: message!("huge-instead"), offer: Some(offer.into()) }
            })
    }
}
