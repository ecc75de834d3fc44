//! What a pupil may not do to a board while it is a page of an activity.

use zongheng_core::lesson::LessonCommand;

use crate::{Action, Edit, Session, SessionAction, View};

/// The limits that an activity puts on the board of its current page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PageLimits {
    /// Whether the page's link lets the pupil choose the method and the size.
    pub has_picker: bool,
}

impl Session {
    /// Returns whether an action may be taken. On a page of an activity, a pupil cannot page
    /// through the moves that he is to make, or replace the board that the page is about. A
    /// presenter can do both.
    pub(crate) fn allows(&self, action: &Action) -> bool {
        let Some(limits) = self.page_limits else { return true };
        let action = match action {
            Action::Session(action) => action,
            Action::NextPuzzle => return limits.has_picker || self.settings.is_presenting,
            _ => return true,
        };
        let is_this_lesson = |lesson: &str, method: &str| {
            self.lesson().is_some_and(|open| open.definition.id == lesson)
                && self.subject.outline()
                    == self.subject.topic.methods().resolve(method, self.subject.n)
        };
        match action {
            SessionAction::Edit(_) | SessionAction::Drag(..) | SessionAction::Point(_)
                if self.page_view.is_diagram =>
            {
                false
            }
            _ if self.settings.is_presenting => true,
            SessionAction::Go(_) | SessionAction::TogglePlay => self.view() != View::Try,
            _ if limits.has_picker => true,
            SessionAction::Lesson(LessonCommand::Choose(..)) => true,
            SessionAction::Lesson(LessonCommand::Open { lesson, method, .. }) => {
                is_this_lesson(lesson, method)
            }
            SessionAction::Lesson(_)
            | SessionAction::Show(_)
            | SessionAction::SetTopic(_)
            | SessionAction::SetView(_)
            | SessionAction::SetMethod(_)
            | SessionAction::SetSize(_)
            | SessionAction::SetNumbers(_)
            | SessionAction::SetLesson(_)
            | SessionAction::SetBeside(_)
            | SessionAction::ToggleAsking
            | SessionAction::EditRule(_)
            | SessionAction::OpenRule(_)
            | SessionAction::OpenWork(_)
            | SessionAction::SetTask(_)
            | SessionAction::OpenExhibit(_)
            | SessionAction::Generate(_)
            | SessionAction::Edit(Edit::Sketch(_)) => false,
            _ => true,
        }
    }
}
