//! The teacher's place in her dialog, as the link key `teacher` holds it.
//!
//! With it, a reload and the browser's Back return to the editor or to the table of results. The
//! key names records in this browser, so it means nothing on another device.

use std::fmt;

use zongheng_core::Key;
use zongheng_core::Refusal;

use super::{
    AttemptRecord, Purpose, ResultsAction, Run, Spotlight, Studio, StudioNext, StudioView, built_in,
};
use crate::Records;
use crate::link::bad_value;

/// A view of the teacher's dialog, or a run that she has started from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TeacherPlace {
    Home,
    /// The editor, on the draft with this number.
    Editor(u32),
    GiveOut(u32),
    Preview(u32),
    Results,
    /// The class's answers to one page.
    Answers(Spotlight),
    /// The overview of the built-in plan with this id.
    Plan(&'static str),
    PlanHomework(&'static str),
    /// A pupil's work: the activity's id, and the index of the row in its table.
    Review(String, usize),
}

impl TeacherPlace {
    /// Returns the place of a run that the teacher has started. A pupil's run has none.
    pub fn of_run(run: &Run, studio: &Studio) -> Option<Self> {
        match run.purpose {
            Purpose::Doing => None,
            Purpose::Preview => studio.draft.as_ref().map(|&(number, _)| Self::Preview(number)),
            Purpose::Review => {
                Some(Self::Review(run.record.activity.clone(), studio.class.reviewed_row))
            }
        }
    }

    /// Returns the place of a view of the dialog, unless a reload should not return to that view.
    pub fn of_view(view: StudioView, studio: &Studio) -> Option<Self> {
        let draft = studio.draft.as_ref().map(|&(number, _)| number);
        match view {
            StudioView::Home => Some(Self::Home),
            StudioView::AddTo => None,
            StudioView::Editor => draft.map(Self::Editor),
            StudioView::GiveOut => draft.map(Self::GiveOut),
            StudioView::Results => Some(Self::Results),
            StudioView::Answers => studio.class.spotlight.clone().map(Self::Answers),
            StudioView::Plan(id) => Some(Self::Plan(id)),
            StudioView::PlanHomework(id) => Some(Self::PlanHomework(id)),
        }
    }

    /// Reads the value of the key `teacher`.
    pub fn read(value: &str) -> Result<Self, Refusal> {
        let plan =
            |id| built_in::find(id).map(|found| found.file_id).filter(|id| built_in::is_plan(id));
        let place = match value.split('.').collect::<Vec<_>>()[..] {
            ["home"] => Some(Self::Home),
            ["edit", number] => number.parse().ok().map(Self::Editor),
            ["give", number] => number.parse().ok().map(Self::GiveOut),
            ["preview", number] => number.parse().ok().map(Self::Preview),
            ["results"] => Some(Self::Results),
            ["plan", id] => plan(id).map(Self::Plan),
            ["homework", id] => plan(id).map(Self::PlanHomework),
            [view @ ("answers" | "project"), activity, page] => page.parse().ok().map(|page| {
                Self::Answers(Spotlight {
                    activity: activity.into(),
                    page,
                    is_projected: view == "project",
                })
            }),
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
            Self::Plan(id) => write!(formatter, "plan.{id}"),
            Self::PlanHomework(id) => write!(formatter, "homework.{id}"),
            Self::Answers(Spotlight { activity, page, is_projected }) => {
                let view = if *is_projected { "project" } else { "answers" };
                write!(formatter, "{view}.{activity}.{page}")
            }
            Self::Review(activity, row) => write!(formatter, "review.{activity}.{row}"),
        }
    }
}

impl Studio {
    /// Returns to the place that a link names. `page` and `so_far` apply to a preview or a review.
    pub(crate) fn return_to(
        &mut self,
        place: TeacherPlace,
        page: usize,
        so_far: Option<AttemptRecord>,
        records: &mut Records,
    ) -> StudioNext {
        use TeacherPlace::{
            Answers, Editor, GiveOut, Home, Plan, PlanHomework, Preview, Results, Review,
        };
        (self.problem, self.has_forked) = (None, false);
        if let Editor(number) | GiveOut(number) | Preview(number) = place {
            self.open_draft(number, records);
        }
        match place {
            Home => self.show(StudioView::Home, records),
            Editor(_) => self.show(StudioView::Editor, records),
            GiveOut(_) => self.show(StudioView::GiveOut, records),
            Preview(_) => self.preview(page, so_far, records),
            Results => self.show(StudioView::Results, records),
            Answers(spotlight) => self.update_results(ResultsAction::Spotlight(spotlight), records),
            Plan(id) => self.show(StudioView::Plan(id), records),
            PlanHomework(id) => self.show(StudioView::PlanHomework(id), records),
            Review(activity, row) => {
                self.update_results(ResultsAction::Review { activity, row, page }, records)
            }
        }
    }
}
