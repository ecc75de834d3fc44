//! Solving, hints and making exercises, for any puzzle.

mod advice;
mod generate;
mod job;
mod rescue;
mod wire;

pub(crate) use advice::{advise, lead, mend};
pub use generate::Recipe;
pub(crate) use generate::pattern;
pub use job::{Job, JobResult, RunningJob};
pub use wire::topic_by_id;
