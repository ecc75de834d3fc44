//! Tests of the connection to a course system.

mod course_system;
