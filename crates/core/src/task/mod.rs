//! A pupil's board with its task, for any puzzle.

mod analysis;
mod assumption;
mod cells;
mod exhibit;
mod forced;
mod label;
mod provenance;
mod question;
mod rules;
mod solver;
mod split;
mod wire;
mod work;

pub use analysis::{Analyser, Analysis, Enumeration, Values, Ways};
pub use assumption::Interpretation;
pub use cells::{Cells, Entry, Token, Turn};
pub use exhibit::{Exhibit, Level};
pub use label::Label;
pub use provenance::Provenance;
pub use question::Question;
pub use rules::{Aids, Kit, Review, Rules};
pub use solver::{Completion, SEED, Solver};
pub use split::{PupilWork, Task};
pub use wire::{TASK_KEYS, key_value, read_flag};
pub use work::{Letters, Work, WorkReading};
