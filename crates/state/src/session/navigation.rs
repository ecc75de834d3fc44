//! Changes what is on show: the puzzle, the view, the method and the size. A view that the reader
//! leaves is parked, which means that it is kept as it was until she returns.

use std::rc::Rc;

use zongheng_core::puzzle::Topic;
use zongheng_core::text::{Argument, message};

use crate::session::attempt::TryState;
use crate::session::replay::Watch;
use crate::{Event, LessonState, Mode, Play, Session, Subject, View};

impl Session {
    /// Returns the subject that a puzzle shows, or last showed.
    pub(crate) fn subject_of(&self, topic: Topic) -> Subject {
        let mut known = [&self.subject].into_iter().chain(&self.parked_subjects);
        known
            .find(|subject| subject.topic == topic)
            .cloned()
            .unwrap_or_else(|| Subject::default_for(topic))
    }

    /// Gives a puzzle the rule that the pupil was writing on an earlier visit.
    pub(crate) fn resume_rule(&mut self, topic: Topic, rule: Rc<str>) {
        if topic == self.subject.topic {
            self.subject.rule = rule;
        } else {
            let subject = Subject { rule, ..self.subject_of(topic) };
            self.parked_subjects.retain(|parked| parked.topic != topic);
            self.parked_subjects.push(subject);
        }
    }

    /// Goes to a view. The view is as it was left, unless its subject has changed meanwhile.
    pub(crate) fn enter(&mut self, subject: Subject, view: View) {
        let view = if view.is_offered_by(subject.topic) { view } else { View::Play };
        if self.mode.is_of(subject.topic, view) {
            return;
        }
        let parked = self.unpark(subject.topic, view);
        let is_as_left = parked.as_ref().is_some_and(|mode| *mode.subject() == subject);
        let same_view = self.lesson().filter(|lesson| lesson.view == view);
        let lesson = same_view.map_or("", |lesson| lesson.definition.id);
        let mut mode = parked.unwrap_or_else(|| Mode::new(subject.clone(), view, lesson));
        if *mode.subject() != subject {
            mode.restart(subject.clone(), &mut self.events);
        }
        self.install(subject, mode);
        self.take_over_replay(is_as_left);
        self.arrive();
        let lesson = self.lesson().filter(|lesson| !is_as_left && !lesson.is_huge());
        self.notices.extend(lesson.and_then(|lesson| lesson.resized_notice(self.subject.n)));
    }

    /// Starts a subject from its empty board.
    pub(crate) fn show(&mut self, subject: Subject) {
        self.enter(self.subject_of(subject.topic), self.view());
        self.subject = subject.clone();
        self.mode.restart(subject, &mut self.events);
        self.arrive();
    }

    /// Goes to a puzzle's Play, and calls `act` on it.
    pub(crate) fn in_play(&mut self, topic: Topic, act: impl FnOnce(&mut Play, &mut Vec<Event>)) {
        self.enter(self.subject_of(topic), View::Play);
        self.events.push(Event::BoardOpened);
        self.notices.clear();
        if let Mode::Play(play) = &mut self.mode {
            act(play, &mut self.events);
        }
    }

    /// Removes a view from the parked views, and returns it.
    pub(crate) fn unpark(&mut self, topic: Topic, view: View) -> Option<Mode> {
        let index = self.parked.iter().position(|mode| mode.is_of(topic, view))?;
        Some(Rc::unwrap_or_clone(self.parked.swap_remove(index)))
    }

    /// Puts a mode on show, and parks the previous mode if that belongs to another view or puzzle.
    pub(crate) fn install(&mut self, subject: Subject, mode: Mode) {
        let (topic, view) = (subject.topic, mode.view());
        let mut left = std::mem::replace(&mut self.mode, mode);
        if let Mode::Play(play) = &mut left {
            play.settle();
        }
        self.parked.push(Rc::new(left));
        self.parked.retain(|mode| !mode.is_of(topic, view));
        self.parked_subjects.push(std::mem::replace(&mut self.subject, subject));
        self.parked_subjects.retain(|parked| parked.topic != topic);
    }

    /// Finishes a change of view or subject: stops playback, and clears the notices and the
    /// animation.
    pub(crate) fn arrive(&mut self) {
        self.playback.pause();
        self.notices.clear();
        (self.previous_step, self.previous_lesson, self.last_good) = (self.step(), None, None);
        if let Some(replay) = self.mode.replay_mut() {
            replay.has_moved = false;
            let topic = self.subject.topic;
            let is_sibling = |mode: &&mut Rc<Mode>| {
                mode.replay()
                    .is_some_and(|replay| replay.subject.topic == topic && replay.has_moved)
            };
            for mode in self.parked.iter_mut().filter(is_sibling) {
                Rc::make_mut(mode)
                    .replay_mut()
                    .into_iter()
                    .for_each(|replay| replay.has_moved = false);
            }
        }
    }

    /// Lets Watch and Try each continue from the step that the other has reached since. Try is
    /// never handed a finished board, and it keeps any moves that the pupil has made.
    fn take_over_replay(&mut self, is_as_left: bool) {
        let mut siblings = self.parked.iter().filter_map(|mode| mode.replay());
        let Some(replay) = siblings.find(|replay| replay.subject == self.subject) else { return };
        match &mut self.mode {
            _ if is_as_left && !replay.has_moved => {}
            Mode::Watch(watch) => *watch = Watch::new(replay.clone()),
            Mode::Try(attempt) if !attempt.has_pupils_moves() => {
                *attempt = TryState::new(replay.clone());
                if replay.step() == replay.range().1 {
                    attempt.seek(0);
                }
            }
            _ => {}
        }
    }

    /// Switches between Watch and Try. The step on show stays, wherever the other view was left.
    pub(crate) fn toggle_asking(&mut self) {
        if !View::Try.is_offered_by(self.subject.topic) {
            return;
        }
        let replay = self.replay().cloned();
        self.enter(
            self.subject.clone(),
            if self.view() == View::Try { View::Watch } else { View::Try },
        );
        match (&mut self.mode, replay) {
            (Mode::Watch(watch), Some(replay)) => *watch = Watch::new(replay),
            (Mode::Try(attempt), Some(replay)) if !attempt.replay.shows_same_as(&replay) => {
                *attempt = TryState::new(replay);
            }
            _ => {}
        }
        self.arrive();
    }

    /// Changes the size to a typed value, or adds a notice that says why it cannot.
    pub(crate) fn set_size(&mut self, text: &str) {
        self.notices.clear();
        if self.lesson().is_some() {
            let (was, problem) = (self.subject.n, self.resize_lesson(text).err());
            let change = if self.uses_method() { self.subject.auto_notice(was) } else { None };
            self.notices.extend(problem.or(change));
            self.last_good = None;
            return;
        }
        if let Some(reason) = self.play().and_then(Play::why_size_is_fixed) {
            return self.notices.push(reason.into());
        }
        let current = self.sized_subject();
        match (current.resized(text), &mut self.mode) {
            (Ok(subject), _) if subject == current => {}
            (Ok(subject), Mode::Play(play)) => play.resize(subject.n, &mut self.events),
            (Ok(subject), mode) => {
                // Someone who is sweeping the sizes wants to see each result, but a class should
                // be able to guess it first.
                let was_at_end = mode.view() == View::Watch
                    && !self.settings.is_presenting
                    && mode.step() > 0
                    && mode.step() == mode.last_step();
                self.show(subject);
                self.notices.extend(self.subject.auto_notice(current.n));
                if was_at_end {
                    self.mode.seek(usize::MAX);
                    self.previous_step = self.step();
                }
            }
            (Err(notice), _) => {
                self.notices = [notice].into_iter().chain(self.subject.huge_notice(text)).collect();
            }
        }
    }

    /// Turns to a method. Someone who picks a method wants to see it, so the size changes if the
    /// method does not run on it.
    pub(crate) fn set_method(&mut self, method: &'static str) {
        let wanted = self.subject.with_method(method);
        if wanted.own_language().is_some() {
            return self.set_rule(wanted.rule);
        }
        let is_sweep = self.lesson().is_some_and(LessonState::is_sweep);
        let subject = if is_sweep { wanted } else { wanted.fitted() };
        let was = self.size();
        self.show(subject);
        if let Some(outline) = self.subject.outline()
            && self.size() != was
        {
            let (method, topic) = (Argument::Name(outline.name), self.subject.topic);
            self.notices.push(message!("size-changed", method, topic, was, n = self.size()).into());
        }
    }
}
