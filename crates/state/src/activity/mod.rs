//! Activities: a sequence of pages that a teacher makes, a pupil does, and the teacher collects.

mod built_in;
mod drafts;
mod format;
mod goal;
mod json;
pub(crate) mod marking;
pub(crate) mod pack;
mod pages;
pub(crate) mod paper;
mod record;
mod results;
mod run;
pub mod scorm;
mod studio;
mod tracking;

pub use built_in::{COURSE, LESSON_PLANS};
pub use drafts::DraftEdit;
pub use format::{Activity, ActivityPage, LONGEST_TEXT, MOST_PAGES, PageQuestion, Text};
pub use marking::{MarkedPage, MarkedPupil, Marks};
pub use record::{LONGEST_NAME, PageOutcome, PageRecord, Progress, Record};
pub use results::ClassResults;
pub use run::{Purpose, Run, RunAction};
pub use studio::{Studio, StudioAction, StudioView};
