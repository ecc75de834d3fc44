//! The puzzles, one folder each, and the registry through which the app reaches them.

pub mod figure;
mod lines;
pub mod magic;
pub mod queens;

use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::{Reason, Refusal};

/// Every puzzle, in the order of the header. A link that names none opens the first.
pub static TOPICS: &[Topic] = &[queens::TOPIC, magic::TOPIC, figure::TOPIC];

/// The puzzle with a public id.
pub fn read_topic(id: &str) -> Result<Topic, Refusal> {
    TOPICS.iter().copied().find(|topic| topic.id().eq_ignore_ascii_case(id)).ok_or_else(|| {
        let allowed = TOPICS.iter().map(|topic| topic.id()).collect::<Vec<_>>().join(", ");
        Reason::BadValue { key: "topic", value: id.into(), allowed }.into()
    })
}
