//! The activities that come with the app. Results and stored work name their pages by place, so a
//! released one may be reworded, but must keep its pages and its answers.

/// An id, and the file.
pub type BuiltIn = (&'static str, &'static str);

macro_rules! built_in {
    ($($id:literal),+) => {
        &[$(($id, include_str!(concat!("../../../../../static/activities/", $id, ".json")))),+]
    };
}

/// For a child alone.
pub const COURSE: &[BuiltIn] = built_in!("lo-shu", "queens", "even-orders");
/// For a teacher to present.
pub const LESSON_PLANS: &[BuiltIn] = built_in!("plan-siamese", "plan-queens", "plan-order-six");

pub(super) fn find(id: &str) -> Option<BuiltIn> {
    COURSE.iter().chain(LESSON_PLANS).copied().find(|(own, _)| own.eq_ignore_ascii_case(id))
}
