//! Tests of the Try view.

mod attempts;
