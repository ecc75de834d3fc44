//! Tests of the solvers, the hints and the puzzle generator.

mod puzzles;
mod solving;
mod textbook;
