//! Changing the size of a lesson, which may accept only some sizes.

use zongheng_core::lesson::{Centrepiece, HUGE_LESSON, Scope, ids};
use zongheng_core::text::{Argument, message};

use crate::link::read_lesson_size;
use crate::{LessonState, Mode, Notice, Session};

impl LessonState {
    /// Returns whether the reader can choose the lesson's size.
    pub const fn has_sizes(&self) -> bool {
        !matches!(self.definition.scope, Scope::Only(_))
    }

    /// Returns whether this is the lesson on boards that are too large to step through.
    pub fn is_huge(&self) -> bool {
        self.definition.scope == Scope::Huge
    }

    /// Returns the size on show. A scene may use another size than the reader's as its example.
    pub(crate) fn size(&self) -> i32 {
        let scene = self.scene();
        // The lesson on the torus shows several copies of its board.
        if self.has_sizes()
            && scene.centrepiece == Centrepiece::Board
            && self.definition.id != ids::TORUS
        {
            scene.lesson_board.n
        } else {
            self.setting.n
        }
    }

    /// Returns a notice if the lesson could not take the size `was`, which the reader asked for.
    pub(crate) fn resized_notice(&self, was: i32) -> Option<Notice> {
        let (lesson, n) = (Argument::Name(self.definition.name), self.setting.n);
        (self.has_sizes() && n != was).then(|| message!("lesson-resized", lesson, was, n).into())
    }

    /// Goes to the step nearest `step` that shows the size which the reader chose.
    fn seek_own_size(&mut self, step: usize) {
        if self.definition.id == ids::TORUS {
            return self.seek(step);
        }
        let steps =
            (0..self.scenes.len()).filter(|&own| self.scenes[own].lesson_board.n == self.setting.n);
        self.seek(steps.min_by_key(|own| own.abs_diff(step)).unwrap_or(step));
    }
}

impl Session {
    /// Changes the lesson to a typed size. The error says why the size was refused or adjusted.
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
