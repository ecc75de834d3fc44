//! The teacher's place in her dialog, as the link key `teacher` holds it.
//!
//! With it, a reload and the browser's Back return to the editor or to the table of results. The
//! key names records in this browser, so it means nothing on another device.

use std::fmt;

use zongheng_core::Key;
use zongheng_core::Refusal;

use super::{Delivered, Purpose, Record, ResultsAction, StudioAction, StudioView};
use crate::spec::{Spec, bad_value};
use crate::{Dialog, State};

/// A view of the teacher's dialog, or a run that she has started from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TeacherPlace {
    Home,
    /// The editor, on the draft with this number.
    Editor(u32),
    GiveOut(u32),
    Preview(u32),
    Results,
    /// A pupil's work: the activity's id, and the index of the row in its table.
    Review(String, usize),
}

impl TeacherPlace {
    pub fn read(value: &str) -> Result<Self, Refusal> {
        let place = match value.split('.').collect::<Vec<_>>()[..] {
            ["home"] => Some(Self::Home),
            ["edit", number] => number.parse().ok().map(Self::Editor),
            ["give", number] => number.parse().ok().map(Self::GiveOut),
            ["preview", number] => number.parse().ok().map(Self::Preview),
            ["results"] => Some(Self::Results),
            ["review", activity, row] => {
                row.parse().ok().map(|row| Self::Review(activity.into(), row))
            }
            _ => None,
        };
        place.ok_or_else(|| bad_value(Key::Teacher, value, "home, results"))
    }
}

impl fmt::Display for TeacherPlace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => write!(formatter, "home"),
            Self::Editor(number) => write!(formatter, "edit.{number}"),
            Self::GiveOut(number) => write!(formatter, "give.{number}"),
            Self::Preview(number) => write!(formatter, "preview.{number}"),
            Self::Results => write!(formatter, "results"),
            Self::Review(activity, row) => write!(formatter, "review.{activity}.{row}"),
        }
    }
}

impl State {
    pub(crate) fn teacher_place(&self) -> Option<TeacherPlace> {
        let draft = self.studio.draft.as_ref().map(|&(number, _)| number);
        match (&self.run, &self.dialog) {
            (Some(run), _) => match run.purpose {
                Purpose::Doing => None,
                Purpose::Preview => draft.map(TeacherPlace::Preview),
                Purpose::Review => Some(TeacherPlace::Review(
                    run.record.activity.clone(),
                    self.studio.class.reviewed_row,
                )),
            },
            (None, Some(Dialog::Studio(view))) => match view {
                StudioView::Home => Some(TeacherPlace::Home),
                StudioView::AddTo => None,
                StudioView::Editor => draft.map(TeacherPlace::Editor),
                StudioView::GiveOut => draft.map(TeacherPlace::GiveOut),
                StudioView::Results => Some(TeacherPlace::Results),
            },
            (None, _) => None,
        }
    }

    /// Turns the page if a link stays within the preview or the review on show, and says so.
    pub(crate) fn turn_within_teachers_run(&mut self, spec: &Spec) -> bool {
        let is_within =
            self.run.is_some() && spec.teacher.is_some() && spec.teacher == self.teacher_place();
        if is_within {
            self.turn_to(spec.page.unwrap_or(0));
        }
        is_within
    }

    /// Opens what the keys `hand-in` and `teacher` name, over the link's board.
    pub(crate) fn open_teachers_keys(&mut self, spec: &Spec) {
        if let Some(word) = &spec.result {
            let delivered = Delivered::pasted(&format!("#hand-in={word}"), "");
            return self.act_in_studio(StudioAction::Results(ResultsAction::Add(vec![delivered])));
        }
        let Some(place) = spec.teacher.clone() else { return };
        if let TeacherPlace::Editor(number)
        | TeacherPlace::GiveOut(number)
        | TeacherPlace::Preview(number) = place
        {
            self.open_draft(number);
        }
        let (page, so_far) =
            (spec.page.unwrap_or(0), spec.progress.as_deref().map(Record::unpacked));
        let action = match place {
            TeacherPlace::Home => StudioAction::Show(StudioView::Home),
            TeacherPlace::Editor(_) => StudioAction::Show(StudioView::Editor),
            TeacherPlace::GiveOut(_) => StudioAction::Show(StudioView::GiveOut),
            TeacherPlace::Preview(_) if self.preview(page, so_far.and_then(Result::ok)) => return,
            TeacherPlace::Preview(_) => StudioAction::Show(StudioView::Editor),
            TeacherPlace::Results => StudioAction::Show(StudioView::Results),
            TeacherPlace::Review(activity, row) => {
                StudioAction::Results(ResultsAction::Review { activity, row, page })
            }
        };
        self.act_in_studio(action);
    }
}
