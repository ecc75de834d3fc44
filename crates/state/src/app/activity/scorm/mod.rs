//! An activity in a course system, by SCORM 1.2.
//!
//! [`package`] makes the file to upload. Inside the course system, a [`Connection`] reads what the
//! system holds and reports the pupil's results to it.

mod connection;
mod package;
mod values;

pub use connection::{Connection, Delivery, Held, Runtime};
pub use package::package;
