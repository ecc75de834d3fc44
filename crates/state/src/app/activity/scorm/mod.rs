//! Runs an activity in a course system (an LMS), by the standard SCORM 1.2.
//!
//! [`package()`] makes the file to upload. Inside the course system, a [`Connection`] reads what
//! the system holds and reports the pupil's results to it.

mod connection;
mod package;
#[cfg(test)]
mod tests;
mod values;

pub use connection::{Connection, Delivery, Held, Runtime};
pub use package::package;
