//! Tests of the Try view.

mod attempts;
mod own_table;
