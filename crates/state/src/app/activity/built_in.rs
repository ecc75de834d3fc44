//! The activities that come with the app. Results and stored work refer to pages by index, so a
//! released activity may be reworded, but must keep its pages and its answers.

/// A built-in activity's id, and the text of its file.
pub(crate) type BuiltIn = (&'static str, &'static str);

macro_rules! built_in {
    ($($id:literal),+) => {
        &[$(($id, include_str!(concat!("../../../../../static/activities/", $id, ".json")))),+]
    };
}

/// The activities of the course that a child can do alone.
pub const COURSE: &[BuiltIn] = built_in!("lo-shu", "queens", "even-orders");
/// The activities that a teacher presents to a class.
pub const LESSON_PLANS: &[BuiltIn] = built_in!("plan-siamese", "plan-queens", "plan-order-six");

/// Returns the built-in activity with this id, in any letter case.
pub(super) fn find(id: &str) -> Option<BuiltIn> {
    COURSE.iter().chain(LESSON_PLANS).copied().find(|(own, _)| own.eq_ignore_ascii_case(id))
}
