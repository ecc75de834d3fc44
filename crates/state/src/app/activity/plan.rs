//! The parts of a lesson plan that only its teacher needs.

use zongheng_core::choice_enum;
use zongheng_core::notation::unreadable;
use zongheng_core::refusal::Refusal;
use zongheng_core::text::message;

use super::{Activity, Text};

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
