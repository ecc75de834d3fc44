//! The puzzles of Zongheng: N-Queens ([`queens`]), magic squares ([`magic`]) and number figures
//! ([`figure`]).
//!
//! Each puzzle has a folder with its construction methods, its verifier and its lessons, and
//! implements the `Puzzle` trait of `zongheng-core`. The app finds the puzzles in [`TOPICS`]. Magic
//! squares and figures share one solver and one hint engine, in the private module `lines`.

#![warn(missing_docs)]

pub mod figure;
mod lines;
pub mod magic;
pub mod queens;

use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal};

/// Every puzzle, in the order of the app's header. A link that names no puzzle opens the first.
pub static TOPICS: &[Topic] = &[queens::TOPIC, magic::TOPIC, figure::TOPIC];

/// Returns the puzzle whose public id is `id`, ignoring case, or a refusal that lists the valid
/// ids.
pub fn read_topic(id: &str) -> Result<Topic, Refusal> {
    TOPICS.iter().copied().find(|topic| topic.id().eq_ignore_ascii_case(id)).ok_or_else(|| {
        let allowed = TOPICS.iter().map(|topic| topic.id()).collect::<Vec<_>>().join(", ");
        Reason::BadValue { key: "topic", value: id.into(), allowed }.into()
    })
}
