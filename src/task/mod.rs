//! A pupil's board with its task: editing, links, solving, hints and puzzles, for both topics.

mod advice;
mod assumption;
mod gallery;
mod generate;
mod job;
mod puzzle;
mod rescue;
mod solve;
mod text;
mod transform;
mod wire;
mod work;

pub(crate) use advice::{advise, mend};
pub(crate) use assumption::Interpretation;
pub(crate) use gallery::{Exhibit, FAMOUS, TEXTBOOK};
pub(crate) use generate::{Level, Recipe};
pub(crate) use job::{Answer, Job, Running};
pub(crate) use puzzle::Puzzle;
pub(crate) use transform::Turn;
pub(crate) use wire::WORK_KEYS;
pub(crate) use work::{Entry, Pool, Work};
