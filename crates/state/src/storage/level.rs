//! The stored facts about a pupil's work on a ladder, from which her stars are computed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use zongheng_core::puzzle::Topic;

use super::keys::{PUPIL_PREFIX, RecordKey};

/// The number of stars that a level earns when it is solved with no help.
pub const MOST_STARS: u8 = 3;
/// The most hints with which a level still earns two stars.
const FEW_HINTS: u32 = 2;

/// `HelpUsed` is the help that a pupil took during one try. Less help compares as smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HelpUsed {
    /// Whether the app gave the solution or the answer away.
    pub was_shown: bool,
    pub hints: u32,
}

impl HelpUsed {
    /// Returns the stars that a finished try earns with this much help.
    pub const fn stars(self) -> u8 {
        match self {
            Self { was_shown: false, hints: 0 } => MOST_STARS,
            Self { was_shown: false, hints: ..=FEW_HINTS } => 2,
            _ => 1,
        }
    }
}

/// A `LevelRecord` holds a pupil's latest try at one puzzle, and the help that her best try took.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRecord {
    /// The board with its task, as link keys. It is empty until there is something to keep.
    pub board: String,
    /// The indices of the squares that have been rightly tapped in a drill.
    pub taps: BTreeSet<usize>,
    pub help: HelpUsed,
    /// Whether a hint has been counted since the last move, so that asking again costs nothing.
    pub is_hint_counted: bool,
    pub is_finished: bool,
    /// The least help with which the puzzle has ever been finished.
    pub best: Option<HelpUsed>,
}

/// The key of a [`LevelRecord`]. It holds the part of the name that identifies the puzzle.
pub(crate) struct LevelKey(pub String);

impl RecordKey for LevelKey {
    type Value = LevelRecord;

    fn name(&self) -> String {
        format!("{PUPIL_PREFIX}level/{}", self.0)
    }

    fn decode(&self, text: &str) -> Option<LevelRecord> {
        serde_json::from_str(text).ok()
    }

    fn encode(record: &LevelRecord) -> String {
        serde_json::json!(record).to_string()
    }
}

/// A `Rung` is a pupil's place on the ladder of generated puzzles that came before the levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rung {
    /// The index of the rung that she had reached.
    pub index: usize,
    /// The number of puzzles that she had solved herself.
    pub solved: u32,
}

/// The key of a topic's [`Rung`], which is only ever read.
pub(crate) struct RungKey(pub Topic);

impl RecordKey for RungKey {
    type Value = Rung;

    fn name(&self) -> String {
        format!("{PUPIL_PREFIX}puzzles/{}", self.0.id())
    }

    fn decode(&self, text: &str) -> Option<Rung> {
        let (index, solved) = text.split_once(' ')?;
        Some(Rung { index: index.parse().ok()?, solved: solved.parse().ok()? })
    }

    fn encode(rung: &Rung) -> String {
        format!("{} {}", rung.index, rung.solved)
    }
}
