//! What all puzzles share. It knows the kinds of piece and paper, queens among them, but no puzzle's rules.

pub mod board;
pub mod choice;
pub mod diagram;
pub mod expression;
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
pub mod survey;
pub mod table;
pub mod task;
pub mod text;
pub mod trace;

pub use key::Key;
pub use point::Point;
pub use refusal::Refusal;
