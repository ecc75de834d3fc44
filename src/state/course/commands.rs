//! What a lesson's controls, and taps on its board, do.

use zongheng_core::board::{Area, Spot};

use crate::lesson::{Choices, LessonCommand, Tap};
use crate::state::{Edit, State, Subject, View};

impl State {
    pub(in crate::state) fn run_command(&mut self, command: LessonCommand) {
        self.pause();
        self.notices.clear();
        let step = self.step();
        match command {
            LessonCommand::Choose(choices, wanted) => {
                self.set_choices(&choices);
                self.go_to(wanted.unwrap_or(step));
            }
            LessonCommand::Open { lesson, method, n } => {
                let is_same = lesson == self.lesson_id()
                    && (method == self.subject.method || lesson != "proof");
                self.show(Subject { method, n, ..self.subject });
                if is_same { self.go_to(step) } else { self.start_lesson(lesson) }
            }
            LessonCommand::Watch { method, n, step } => {
                self.set_view(View::Watch);
                self.show(Subject { method, n, ..self.subject });
                self.go_to(step);
            }
            LessonCommand::Play(work) => self.edit(Edit::Replace(work)),
        }
    }

    /// `is_passing` for a pointer or a cursor that has only come to the cell.
    pub(in crate::state) fn tap_lesson(&mut self, spot: Option<Spot>, is_passing: bool) {
        let Some(course) = &self.course else { return };
        let (n, choices) = (course.scene().figure.n, &course.setting.choices);
        let spot = spot.filter(|&spot| Area::board(n).contains(spot));
        let choices = match (course.scene().tap, spot.map(|spot| Choices::number_of(spot, n))) {
            (Tap::Follow(name), Some(cell)) => choices.with(name, &[cell]),
            _ if is_passing => return,
            (Tap::Set(name), Some(cell)) => choices.with(name, &[cell]),
            (Tap::Set("cell"), None) => choices.with("cell", &[]),
            (Tap::Toggle(name), Some(cell)) => choices.toggled(name, cell),
            (Tap::Inspect, _) => {
                return self.chosen = spot.filter(|&spot| self.chosen != Some(spot));
            }
            _ => return,
        };
        self.pause();
        self.set_choices(&choices);
    }
}
