//! Solving, hints and generating puzzles, for any topic.
//!
//! `job` defines the computations that run in the worker, and `wire` serializes their boards.
//! `rescue` and `generate` are two of those computations, and `textbook` adds kinds of puzzle to
//! the generator. `pattern` takes the empty figure that
//! new puzzles are made on from a board, and `topic_by_id` serializes a topic as its id.
//!
//! `advice` makes hints: from a search result (`advise`), towards the answer to a task's question
//! (`lead`), or for correcting a full board (`mend`).

mod advice;
mod generate;
mod job;
mod rescue;
#[cfg(test)]
mod tests;
mod textbook;
mod wire;

pub(crate) use advice::{advise, lead, mend};
pub use generate::Recipe;
pub(crate) use generate::{another_like, pattern};
pub use job::{Job, JobResult, RunningJob};
pub use wire::topic_by_id;
