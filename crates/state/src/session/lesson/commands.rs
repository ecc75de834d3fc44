//! What a lesson's controls do, and the offers that lead to a lesson or from one.

use zongheng_core::choice::Choice;
use zongheng_core::lesson::LessonCommand;
use zongheng_core::lesson::ids;

use crate::session::notebook::RuleListChange;
use crate::session::replay::{Replay, Watch};
use crate::{Event, LessonState, Mode, Session, Subject, View};

impl Session {
    /// Carries out the command of a lesson's control or button.
    pub(crate) fn run_command(&mut self, command: LessonCommand) {
        self.playback.pause();
        self.notices.clear();
        match command {
            LessonCommand::Choose(choices, wanted) => {
                if let Some(note) = self.lesson().and_then(|lesson| lesson.note_for(&choices)) {
                    self.write_note(note);
                }
                if let Mode::Lesson(lesson) = &mut self.mode {
                    let step = wanted.unwrap_or(lesson.step());
                    lesson.set_choices(&choices);
                    lesson.seek(step);
                    self.last_good = None;
                }
            }
            LessonCommand::Vary { n, choices, step } => {
                if let Mode::Lesson(lesson) = &mut self.mode {
                    (self.subject.n, lesson.subject.n) = (n, n);
                    lesson.vary(n, &choices);
                    lesson.seek(step.unwrap_or(lesson.step()));
                    self.last_good = None;
                }
            }
            LessonCommand::Fill(line, typed) => {
                if let Mode::Lesson(lesson) = &mut self.mode {
                    lesson.fill_blank(line, &typed);
                }
            }
            LessonCommand::Open { lesson, method, n } => self.open_lesson(lesson, method, n),
            LessonCommand::Visit { topic, lesson, n } => {
                self.enter(self.subject_of(topic), self.view());
                self.open_lesson(lesson, self.subject.method, n);
            }
            LessonCommand::Sequence(all) => all.into_iter().for_each(|own| self.run_command(own)),
            LessonCommand::Watch { method, n, step } => {
                let subject = Subject { method, n, ..self.subject.clone() };
                self.install(subject.clone(), Mode::Watch(Watch::new(Replay::new(subject))));
                self.mode.seek(step);
                self.arrive();
            }
            LessonCommand::Play(work) => {
                self.in_play(work.topic, |play, events| play.open(work, events))
            }
            LessonCommand::UseRule(rule, None) => self.open_rule(rule),
            LessonCommand::UseRule(rule, Some(then)) => {
                self.subject.rule = rule;
                self.events.push(Event::RuleEdited);
                self.run_command(*then);
            }
            LessonCommand::KeepRule(rule) => {
                self.change_rules(RuleListChange::Keep(vec![rule]));
                self.last_good = None;
            }
            LessonCommand::RemoveRule(rule) => {
                self.change_rules(RuleListChange::Remove(rule));
                self.last_good = None;
            }
            LessonCommand::Write(note) => self.write_note(note),
        }
    }

    /// Goes to a lesson with a method and a size, in whichever view has that lesson.
    fn open_lesson(&mut self, lesson: &'static str, method: &'static str, n: i32) {
        let topic = self.subject.topic;
        let has_lesson = |view: &View| view.lessons(topic).iter().any(|own| own.id == lesson);
        let Some(view) = View::ALL.iter().copied().find(has_lesson) else { return };
        // Another method's proof is another argument, whose steps do not correspond.
        let is_same = self.lesson().is_some_and(|open| open.definition.id == lesson)
            && (method == self.subject.method || lesson != ids::PROOF);
        let step = if is_same { self.step() } else { 0 };
        let is_huge = n > topic.methods().step_limit();
        let subject =
            Subject { method, n: if is_huge { self.subject.n } else { n }, ..self.subject.clone() };
        self.enter(subject.clone(), view);
        self.subject = subject;
        self.set_lesson(lesson);
        if is_huge {
            self.set_size(&n.to_string());
        }
        self.mode.seek(step);
    }

    /// Starts a lesson of the present view. The lasting choices go with the reader from lesson to
    /// lesson, and so stay in the link.
    pub(crate) fn set_lesson(&mut self, id: &str) {
        let Mode::Lesson(lesson) = &mut self.mode else { return };
        if lesson.definition.id == id {
            lesson.restart(self.subject.clone());
        } else if let Some(mut other) = LessonState::start(lesson.view, self.subject.clone(), id) {
            other.set_choices(&lesson.choices_for(&self.subject));
            *lesson = other;
        }
        lesson.set_notebook(&self.notebook);
        // A huge board has a size of its own, which was not asked for here.
        let resized = lesson.resized_notice(self.subject.n).filter(|_| !lesson.is_huge());
        self.notices = resized.into_iter().collect();
        self.playback.pause();
        self.last_good = None;
    }
}
