//! The ladders, which give each topic a map of levels to climb, and the puzzle of the day.
//!
//! `levels` reads the data files, and a [`Challenge`] names one puzzle. A [`LevelRun`] is a puzzle
//! that is open, and `drill` runs the first levels, which teach the rules. A [`LadderMap`] is
//! computed from the stored records.

mod challenge;
mod date;
mod drill;
mod levels;
mod map;
mod run;
#[cfg(test)]
mod tests;

pub use challenge::Challenge;
pub use date::Date;
pub use map::{LadderMap, LevelStanding, StageMap};
pub use run::LevelRun;
