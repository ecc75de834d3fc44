//! The types and algorithms that all of Zongheng's puzzles share.
//!
//! This crate knows the kinds of piece and paper, queens among them, but no puzzle's rules. Each
//! puzzle implements [`puzzle::Puzzle`] and [`task::Rules`] in the `puzzles` crate.
//!
//! A construction is a [`method`], which is recorded as a [`trace`] for replay. A pupil's board is
//! a [`task::Work`], which a [`search`] can finish. A [`lesson`] explains a method. Each of these
//! is shown as a [`picture::Picture`] with messages from [`text`].

#![warn(missing_docs)]

pub mod board;
pub mod choice;
pub mod diagram;
pub mod expression;
pub mod fill_in;
pub mod huge;
pub mod judgement;
mod key;
pub mod layout;
pub mod lesson;
pub mod method;
pub mod network;
pub mod notation;
pub mod number;
pub mod own_rule;
pub mod picture;
mod point;
pub mod puzzle;
pub mod reasoning;
pub mod refusal;
pub mod search;
pub mod sequence;
pub mod survey;
pub mod table;
pub mod task;
pub mod text;
pub mod theorem;
pub mod trace;

pub use key::Key;
pub use point::Point;
pub use refusal::Refusal;
