//! Models a pupil's board and the task on it, for any puzzle.
//!
//! A [`Work`] combines the [`Cells`] of a board with the [`Rules`] that the puzzle supplies, and
//! perhaps a [`Question`]. A [`Solver`] finishes a board, and an [`Analyser`] goes through all its
//! solutions. A board is saved and shared as the keys of a link.

mod analysis;
mod assumption;
mod cells;
mod exhibit;
mod forced;
mod goal;
mod label;
mod least_sum;
mod provenance;
mod question;
mod rectangle;
mod rules;
mod solver;
mod split;
mod wire;
mod work;

pub use analysis::{Analyser, Analysis, Enumeration, Values, Ways};
pub use assumption::Interpretation;
pub use cells::{Cells, Entry, Token, Turn};
pub use exhibit::{Exhibit, Level};
pub use goal::Goal;
pub use label::Label;
pub use provenance::Provenance;
pub use question::Question;
pub use rectangle::read_rows;
pub use rules::{Aids, Kit, Review, Rules};
pub use solver::{Completion, SEED, Slices, Solver};
pub use split::{PupilWork, Task};
pub use wire::{TASK_KEYS, key_value, read_flag};
pub use work::{Letters, Work, WorkReading};
