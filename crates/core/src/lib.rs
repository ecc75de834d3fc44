//! What all puzzles share. Nothing here knows a puzzle.

pub mod board;
pub mod choice;
pub mod diagram;
pub mod huge;
pub mod method;
pub mod number;
pub mod picture;
pub mod reasoning;
pub mod refusal;
pub mod search;
pub mod text;
pub mod trace;

pub use refusal::Refusal;
