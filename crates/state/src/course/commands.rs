//! What a lesson's controls do.

use zongheng_core::lesson::LessonCommand;

use crate::replay::{Replay, Watch};
use crate::{Course, Mode, State, Subject};

impl State {
    pub(crate) fn run_command(&mut self, command: LessonCommand) {
        self.playback.pause();
        self.notices.clear();
        let Mode::Lesson(course) = &mut self.mode else { return };
        let step = course.step();
        match command {
            LessonCommand::Choose(choices, wanted) => {
                course.set_choices(&choices);
                course.seek(wanted.unwrap_or(step));
            }
            LessonCommand::Open { lesson, method, n } => {
                // Another method's proof is another argument, whose steps do not correspond.
                let is_same = lesson == course.lesson.id
                    && (method == self.subject.method || lesson != "proof");
                self.subject = Subject { method, n, ..self.subject };
                self.set_lesson(lesson);
                if is_same {
                    self.mode.seek(step);
                }
            }
            LessonCommand::Watch { method, n, step } => {
                let subject = Subject { method, n, ..self.subject };
                self.install(subject, Mode::Watch(Watch::new(Replay::new(subject))));
                self.mode.seek(step);
                self.arrive();
            }
            LessonCommand::Play(work) => {
                self.in_play(work.topic, |play, effects| play.open(work, effects))
            }
        }
    }

    /// Starts a lesson of the present view.
    pub(crate) fn set_lesson(&mut self, id: &str) {
        let Mode::Lesson(course) = &mut self.mode else { return };
        if course.lesson.id == id {
            course.restart(self.subject);
        } else if let Some(other) = Course::start(course.view, self.subject, id) {
            *course = other;
        }
        self.playback.pause();
        self.notices.clear();
    }
}
