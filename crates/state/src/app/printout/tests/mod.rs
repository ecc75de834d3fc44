//! Tests of printouts.

mod printing;
