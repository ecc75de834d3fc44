//! Changes of what is on show: the topic, the view, the method and the size.

use super::{Attempt, State, Subject, View};
use crate::task::Work;
use crate::text::{Argument, message};
use crate::topic::Topic;

impl State {
    /// Starts a subject from its empty board.
    pub(super) fn show(&mut self, subject: Subject) {
        if subject.topic != self.subject.topic {
            self.set_aside = Some(self.subject);
            self.play.settle();
        }
        if subject != self.subject {
            self.subject = subject;
            self.replay = subject.replay();
        }
        if let Ok(player) = &mut self.replay {
            player.seek(0);
        }
        (self.playback.from, self.playback.to) = (0, usize::MAX);
        // The second method stays for as long as it runs on the size.
        let beside = self
            .beside
            .take()
            .map(|beside| beside.method)
            .filter(|&method| method != subject.method);
        let _ = self.set_beside(beside);
        self.pause();
        (self.previous_step, self.chosen, self.attempt) = (0, None, Attempt::default());
        self.notices.clear();
    }

    pub(super) fn set_topic(&mut self, topic: Topic) {
        if topic != self.subject.topic {
            self.show(self.set_aside.unwrap_or(Subject::default_for(topic)));
        }
    }

    pub(super) fn set_view(&mut self, view: View) {
        if view != self.view {
            self.view = view;
            self.pause();
            self.play.settle();
            self.notices.clear();
            self.go_to(self.step());
            (self.previous_step, self.chosen) = (self.step(), None);
        }
    }

    pub(super) fn set_size(&mut self, text: &str) {
        let is_play = self.view == View::Play;
        let current = self.sized_subject();
        self.notices.clear();
        match current.resized(text) {
            Ok(subject) if subject == current => {}
            Ok(subject) if is_play => self.replace_work(Work::blank(subject.topic, subject.n)),
            Ok(subject) => {
                // Someone who is sweeping the sizes wants to see each result.
                let was_at_end =
                    self.step() > 0 && self.step() == self.last_step() && self.view == View::Watch;
                self.show(subject);
                if was_at_end {
                    self.go_to(usize::MAX);
                    self.previous_step = self.step();
                }
            }
            Err(notice) => self.notices.push(notice),
        }
    }

    /// Someone who picks a method wants to see it, so the size gives way.
    pub(super) fn set_method(&mut self, method: &'static str) {
        let wanted = Subject { method, ..self.subject };
        let subject = wanted.fitted();
        self.show(subject);
        if let Some(outline) = subject.outline().filter(|_| subject != wanted) {
            let (method, topic) = (Argument::Name(outline.name), subject.topic);
            self.notices.push(
                message!("size-changed", method, topic, was = wanted.n, n = subject.n).into(),
            );
        }
    }
}
