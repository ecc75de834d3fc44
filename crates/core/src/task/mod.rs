//! A pupil's board with its task, for any puzzle.

mod assumption;
mod cells;
mod exhibit;
mod rules;
mod solver;
mod wire;
mod work;

pub use assumption::Interpretation;
pub use cells::{Cells, Entry, Token, Turn};
pub use exhibit::{Exhibit, Level};
pub use rules::{Aids, Kit, Review, Rules};
pub use solver::{Completion, SEED, Solver};
pub use wire::{TASK_KEYS, key_value};
pub use work::{Work, WorkReading};
