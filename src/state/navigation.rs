//! Changes of what is on show: the topic, the view, the method and the size.

use zongheng_core::text::{Argument, message};

use super::{Attempt, Contribution, Course, State, Subject, View};
use crate::lesson::Scope;
use crate::task::Work;
use crate::topic::Topic;

impl State {
    /// Starts a subject from its empty board.
    pub(super) fn show(&mut self, subject: Subject) {
        if subject.topic != self.subject.topic {
            self.set_aside = Some(self.subject);
            self.play.settle();
        }
        if subject != self.subject || self.solution != 1 {
            (self.subject, self.solution, self.replay) = (subject, 1, subject.replay(1));
        }
        self.start_lesson(self.lesson_id());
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
        self.contribution = Contribution::default();
        self.notices.clear();
    }

    pub(super) fn set_topic(&mut self, topic: Topic) {
        if topic != self.subject.topic {
            self.show(self.set_aside.unwrap_or(Subject::default_for(topic)));
        }
    }

    pub(super) fn set_view(&mut self, view: View) {
        if view != self.view {
            let had_lesson = self.course.take().is_some();
            self.view = view;
            // A range of steps belongs to one replay or one lesson.
            if had_lesson || !self.lessons().is_empty() {
                self.start_lesson("");
            }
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
        if self.course.is_some() {
            let outcome = self.resize_lesson(text);
            return self.notices.extend(outcome.err());
        }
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
            Err(notice) => {
                self.notices = [notice].into_iter().chain(self.huge_notice(text)).collect()
            }
        }
    }

    /// Lets a search run on to a later solution.
    pub(super) fn set_solution(&mut self, solution: usize) {
        let is_search = self.replay.as_ref().is_ok_and(|player| player.trace().tree.is_some());
        if is_search && solution != self.solution {
            let step = self.step();
            (self.solution, self.replay) = (solution, self.subject.replay(solution));
            self.go_to(step);
        }
    }

    /// Someone who picks a method wants to see it, so the size gives way.
    pub(super) fn set_method(&mut self, method: &'static str) {
        let wanted = Subject { method, ..self.subject };
        let is_sweep = |course: &Course| matches!(course.lesson.scope, Scope::Sweep(..));
        let subject =
            if self.course.as_ref().is_some_and(is_sweep) { wanted } else { wanted.fitted() };
        let was = self.size();
        self.show(subject);
        if let Some(outline) = subject.outline().filter(|_| self.size() != was) {
            let (method, topic) = (Argument::Name(outline.name), subject.topic);
            self.notices.push(message!("size-changed", method, topic, was, n = self.size()).into());
        }
    }
}
