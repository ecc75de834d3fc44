//! Tests that cross every layer. The tests of one layer or feature are beside its code.

mod format_one;
mod random;
mod safety;
mod sentences;
