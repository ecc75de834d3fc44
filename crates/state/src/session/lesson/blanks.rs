//! Checks what a pupil types into the blanks of a proof, and replies to it.

use zongheng_core::judgement::Mood;
use zongheng_core::lesson::{Choices, LessonCommand};
use zongheng_core::text::{Message, message};

use super::LessonState;
use crate::{Offer, SessionAction, Status};

/// A `BlankReply` is what the status line says about the pupil's latest answer.
#[derive(Clone, Debug)]
pub(super) enum BlankReply {
    Right,
    /// The reason why the answer was refused, and the choices that would reveal the right one.
    Wrong(Message, Choices),
}

impl LessonState {
    /// Checks an answer for the blank in the line with this index, and fills the blank if the
    /// answer is right.
    pub(super) fn fill_blank(&mut self, line: usize, typed: &str) {
        let Some(blackboard) = &self.scene().blackboard else { return };
        let Some(blank) = blackboard.lines.get(line).and_then(|line| line.blank.as_ref()) else {
            return;
        };
        let filled = blank.fill(&self.setting.choices);
        self.reply = Some(match blank.check(typed, &blackboard.variables) {
            Ok(()) => {
                self.set_choices(&filled);
                BlankReply::Right
            }
            Err(reason) => BlankReply::Wrong(reason, filled),
        });
    }
}

impl BlankReply {
    /// Returns the reply as a status line.
    pub(super) fn status(&self) -> Status {
        match self {
            Self::Right => Status::new(Mood::Good, message!("blank-right")),
            Self::Wrong(reason, filled) => {
                let action = SessionAction::Lesson(LessonCommand::Choose(filled.clone(), None));
                let offers = vec![Offer { label: message!("blank-show"), action: action.into() }];
                Status { offers, ..Status::new(Mood::Bad, reason.clone()) }
            }
        }
    }
}
