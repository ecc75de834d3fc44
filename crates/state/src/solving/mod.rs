//! Solving, hints and generating puzzles, for any topic.
//!
//! `job` defines the computations that run in the worker, and `wire` serializes their boards.
//! `rescue` and `generate` are two of those computations. `advice` turns a result into a hint.

mod advice;
mod generate;
mod job;
mod rescue;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use advice::{advise, lead, mend};
pub use generate::Recipe;
pub(crate) use generate::pattern;
pub use job::{Job, JobResult, RunningJob};
pub use wire::topic_by_id;
