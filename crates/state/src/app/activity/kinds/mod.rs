//! The kinds of question whose answer is more than one number or one choice. Each is marked by
//! computation.

mod cells;
mod rule;
mod table;

pub use cells::CellSet;
pub use rule::RuleQuestion;
pub use table::{TableQuestion, TableRow};
