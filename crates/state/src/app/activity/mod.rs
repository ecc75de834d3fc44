//! Activities: a sequence of pages that a teacher makes, a pupil does, and the teacher collects.
//!
//! An [`Activity`] is the teacher's half, and a pupil never changes it. His half is a [`AttemptRecord`]
//! of what he did on each page, from which every outcome is computed. A [`Run`] joins the two while
//! the activity is open. The [`Studio`] is the teacher's dialog, for drafts and for results.

mod built_in;
mod choices;
mod collection;
mod drafts;
mod format;
mod goal;
mod hand_ins;
mod json;
pub(crate) mod marking;
mod opening;
mod pages;
pub(crate) mod paper;
mod pupils;
mod question;
mod results;
mod run;
pub mod scorm;
mod studio;
mod teacher_place;
#[cfg(test)]
mod tests;
mod tracking;

use crate::storage::attempt::PupilEvent;
pub use crate::storage::attempt::{
    AttemptRecord, LONGEST_NAME, MOST_PAGES, PageOutcome, PageRecord,
};
pub use built_in::{COURSE, LESSON_PLANS};
pub use choices::{ChoiceEdit, MOST_CHOICES, MultipleChoice};
pub use collection::Collection;
pub use drafts::{DraftEdit, StoredDraft};
pub use format::{Activity, ActivityPage, LONGEST_TEXT, Text};
pub use hand_ins::{Delivered, action_for_text};
pub use marking::{MarkedPage, MarkedPupil, Marks};
pub(crate) use opening::ActivityLink;
pub(crate) use pupils::migrate_attempts;
pub use pupils::{Homework, KnownPupil, Pupils};
pub use question::{PageQuestion, QuestionKind};
pub use results::{ClassResults, ResultsAction, ResultsTable};
pub use run::{Purpose, Run, RunAction};
pub(crate) use run::{RunContext, RunEvent, open_alone};
pub use studio::{Studio, StudioAction, StudioView};
pub(crate) use studio::{StudioContext, StudioNext};
pub(crate) use teacher_place::TeacherPlace;
