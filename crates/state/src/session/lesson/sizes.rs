//! The size that a reader gives to a lesson.

use zongheng_core::lesson::{Centrepiece, HUGE_LESSON, Scope};
use zongheng_core::text::{Argument, message};

use crate::link::read_lesson_size;
use crate::{LessonState, Mode, Notice, Session};

impl LessonState {
    /// Whether the reader chooses its size.
    pub const fn has_sizes(&self) -> bool {
        !matches!(self.definition.scope, Scope::Only(_))
    }

    pub fn is_huge(&self) -> bool {
        self.definition.scope == Scope::Huge
    }

    /// The size on show. A scene may take another size as its example.
    pub(crate) fn size(&self) -> i32 {
        let scene = self.scene();
        if self.has_sizes() && scene.centrepiece == Centrepiece::Board {
            scene.figure.n
        } else {
            self.setting.n
        }
    }

    /// Says so if the lesson could not take the size that was asked for.
    pub(crate) fn resized_notice(&self, was: i32) -> Option<Notice> {
        let (lesson, n) = (Argument::Name(self.definition.name), self.setting.n);
        (self.has_sizes() && n != was).then(|| message!("lesson-resized", lesson, was, n).into())
    }

    /// Goes to the step nearest `step` that shows the size which the reader chose.
    fn seek_own_size(&mut self, step: usize) {
        let steps =
            (0..self.scenes.len()).filter(|&own| self.scenes[own].figure.n == self.setting.n);
        self.seek(steps.min_by_key(|own| own.abs_diff(step)).unwrap_or(step));
    }
}

impl Session {
    pub(crate) fn resize_lesson(&mut self, text: &str) -> Result<(), Notice> {
        let n = read_lesson_size(&self.subject, self.view(), text)?;
        if n > self.subject.topic.methods().step_limit() {
            self.set_lesson(HUGE_LESSON.id);
        }
        let Mode::Lesson(lesson) = &mut self.mode else { return Ok(()) };
        let step = lesson.step();
        if lesson.is_huge() {
            lesson.vary(n, &lesson.setting.choices.clone());
        } else if n != self.subject.n {
            self.subject.n = n;
            self.playback.pause();
            lesson.restart(self.subject.clone());
        }
        lesson.seek_own_size(step);
        lesson.resized_notice(n).map_or(Ok(()), Err)
    }
}
