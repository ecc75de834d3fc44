//! The activities that come with the app. Results and stored work refer to pages by index, so a
//! released activity may be reworded or get more pages at its end, but must keep the pages and
//! the answers that it has.

use zongheng_core::Refusal;
use zongheng_core::notation::unreadable;
use zongheng_core::text::message;

use super::Activity;

/// A built-in activity's id, and the text of its file.
pub(crate) type BuiltIn = (&'static str, &'static str);

macro_rules! built_in {
    ($($id:literal),+) => {
        &[$(($id, include_str!(concat!("../../../../../static/activities/", $id, ".json")))),+]
    };
}

/// The activities of the course that a child can do alone.
pub const COURSE: &[BuiltIn] = built_in!("lo-shu", "queens", "even-orders");
/// The activities that a teacher presents to a class, in the order in which they are listed.
pub const LESSON_PLANS: &[BuiltIn] = built_in!(
    "lesson-lo-shu",
    "lesson-odd-orders",
    "lesson-figures",
    "lesson-coordinates",
    "lesson-repairs",
    "lesson-even-orders"
);
/// Plans that are not listed, but that released links and stored work name.
pub(super) const UNLISTED_PLANS: &[BuiltIn] =
    built_in!("plan-siamese", "plan-queens", "plan-order-six");

/// The end of the id of a plan's handout, after the plan's own id.
pub const HANDOUT: &str = "-handout";
/// The end of the id of a plan's homework, after the plan's own id.
pub const HOMEWORK: &str = "-homework";

/// A built-in activity, or the handout or the homework inside one.
#[derive(Clone, Copy)]
pub(super) struct Found {
    /// The id of the file.
    pub file_id: &'static str,
    file: &'static str,
    /// [`HANDOUT`], [`HOMEWORK`], or nothing for the file's own pages.
    pub part: &'static str,
}

/// Returns the built-in activity with this id, in any letter case.
pub(super) fn find(id: &str) -> Option<Found> {
    let plans =
        LESSON_PLANS.iter().flat_map(|plan| ["", HANDOUT, HOMEWORK].map(|part| (plan, part)));
    let all = COURSE.iter().chain(UNLISTED_PLANS).map(|whole| (whole, "")).chain(plans);
    all.map(|(&(file_id, file), part)| Found { file_id, file, part })
        .find(|found| found.id().eq_ignore_ascii_case(id))
}

/// Returns whether an id is that of a plan which a teacher presents.
pub(super) fn is_plan(id: &str) -> bool {
    LESSON_PLANS.iter().chain(UNLISTED_PLANS).any(|&(own, _)| own == id)
}

impl Found {
    /// Returns the id by which links and hand-ins name the activity.
    pub fn id(self) -> String {
        format!("{}{}", self.file_id, self.part)
    }

    /// Reads the activity. A part that its plan does not have is refused.
    pub fn read(self) -> Result<Activity, Refusal> {
        let whole = Activity::from_json(self.file)?;
        let part = match self.part {
            HANDOUT => whole.plan.and_then(|plan| plan.handout),
            HOMEWORK => whole.plan.and_then(|plan| plan.homework),
            _ => return Ok(whole),
        };
        part.map(|part| *part)
            .ok_or_else(|| unreadable(message!("activity-unknown", value = self.id())))
    }
}
