//! The parts of a lesson plan that only its teacher needs.

use zongheng_core::choice_enum;
use zongheng_core::notation::unreadable;
use zongheng_core::refusal::Refusal;
use zongheng_core::text::{Language, message};

use super::{
    Activity, ActivityPage, HANDOUT, PageQuestion, Purpose, Run, StudioAction, StudioView, Text,
    built_in,
};
use crate::{PrintoutKind, State};

choice_enum!(
    /// The part that a page plays in a lesson: a guess before anything is shown, work in pairs, or
    /// the question that each pupil answers before leaving.
    PageRole, "role", { Guess = "guess", Pair = "pair", Exit = "exit" }
);

/// A `LessonPlan` holds what a teacher needs besides the pages that she presents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonPlan {
    /// The ages or school years that the lesson suits.
    pub audience: Text,
    /// What the pupils should be able to do afterwards.
    pub aims: Vec<Text>,
    /// What the pupils need to know first.
    pub prerequisites: Vec<Text>,
    /// The sheet that the pupils work on in class.
    pub handout: Option<Box<Activity>>,
    /// The activity that the pupils do at home.
    pub homework: Option<Box<Activity>>,
}

impl LessonPlan {
    /// Returns an error if the handout or the homework could not be done. The error names which.
    pub(super) fn check(&self) -> Result<(), Refusal> {
        for (part, activity) in [("handout", &self.handout), ("homework", &self.homework)] {
            if let Some(Err(refusal)) = activity.as_deref().map(Activity::check) {
                return Err(in_part(part, &refusal));
            }
        }
        Ok(())
    }
}

/// Adds to a refusal the name of the plan's field that it is about.
pub(super) fn in_part(part: &str, refusal: &Refusal) -> Refusal {
    unreadable(message!("plan-in-part", part, cause = refusal.message()))
}

impl Activity {
    /// Returns the time that all the pages should take, in minutes.
    pub fn minutes(&self) -> u32 {
        self.pages.iter().filter_map(|page| page.minutes).fold(0, u32::saturating_add)
    }

    /// Returns the activity without its plan, notes, timings and roles. Every link, package and
    /// file for pupils is made from this copy.
    pub fn for_pupils(&self) -> Self {
        let mut copy = Self { plan: None, ..self.clone() };
        for page in &mut copy.pages {
            (page.notes, page.minutes, page.role) = (Text::default(), None, None);
        }
        copy
    }
}

impl ActivityPage {
    /// Returns the right answer to the page's question as people read it, if it has one. For a
    /// question in words, that is the model answer.
    pub fn key_in_words(&self, language: Language) -> Option<String> {
        let question = self.asked()?;
        let key = match question {
            PageQuestion::Words => self.feedback.explanation.get(language).into(),
            _ => self.answer_in_words(&question.right_answer(), language),
        };
        Some(key).filter(|key| !key.is_empty())
    }
}

impl Run {
    /// Returns the view of the teacher's dialog from which this run is printed as a plan or as a
    /// plan's handout.
    fn view_that_prints(&self, kind: PrintoutKind) -> Option<StudioView> {
        if self.purpose == Purpose::Preview {
            return (kind == PrintoutKind::Plan).then_some(StudioView::Editor);
        }
        let found =
            built_in::find(&self.source).filter(|found| built_in::is_plan(found.file_id))?;
        (kind == PrintoutKind::Plan || found.part == HANDOUT)
            .then_some(StudioView::Plan(found.file_id))
    }
}

impl State {
    fn view_behind_printout(&self) -> Option<StudioView> {
        self.run.as_ref()?.view_that_prints(self.printing.shown.as_ref()?.kind)
    }

    /// Returns whether a plan or its handout is laid out for printing.
    pub(in crate::app) fn is_printing_plan(&self) -> bool {
        self.view_behind_printout().is_some()
    }

    /// Closes a printed plan or handout, and returns to the view that it was printed from.
    pub(in crate::app) fn close_printed_plan(&mut self) {
        if let Some(view) = self.view_behind_printout() {
            self.leave_run();
            self.update_studio(StudioAction::Show(view));
        }
    }
}
