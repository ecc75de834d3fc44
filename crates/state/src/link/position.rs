//! The keys that say where in a replay or a lesson a link opens, and how fast it plays.

use std::ops::RangeInclusive;

use zongheng_core::Key;
use zongheng_core::text::message;

use super::own_table::OwnTable;
use super::values::{Reader, read_step};

/// The speeds in the menu. A link may give any speed between the first and the last.
pub const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
/// The range of speeds that a link may give.
pub(crate) const SPEED_RANGE: RangeInclusive<f64> = SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1];

/// The default speed of playback.
pub(crate) const USUAL_SPEED: f64 = 1.0;

/// The steps that a replay or a lesson is kept to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepRange {
    pub from: usize,
    /// The last step of the range. `usize::MAX` means the end, however many steps there are.
    pub to: usize,
}

impl Default for StepRange {
    fn default() -> Self {
        Self { from: 0, to: usize::MAX }
    }
}

impl StepRange {
    /// Returns the first and the last step of the range, with neither past `last_step`.
    pub fn within(self, last_step: usize) -> (usize, usize) {
        let last = self.to.min(last_step);
        (self.from.min(last), last)
    }
}

/// The position within a replay or a lesson at which a link opens.
#[derive(Debug)]
pub(crate) struct Position {
    /// The solution that a search runs up to.
    pub solution: usize,
    /// The id of a second method to show beside the first.
    pub beside: Option<String>,
    pub range: StepRange,
    pub step: usize,
    /// In Try, the steps that were made before their turn.
    pub ahead: Vec<usize>,
    /// In Try, the table of values that the pupil is filling in.
    pub table: OwnTable,
    pub autoplays: bool,
}

impl Position {
    /// Reads the position from its keys. A range that runs backwards gets a notice and loses its
    /// end.
    pub(super) fn read(reader: &mut Reader) -> Self {
        let usual = StepRange::default();
        let from = reader.step(Key::From).unwrap_or(usual.from);
        let mut to = reader.step(Key::To).unwrap_or(usual.to);
        if from > to {
            let shown = if from == usize::MAX { "end".into() } else { from.to_string() };
            let notice = message!("backward-range", from = shown, to);
            reader.note(Key::To, notice);
            to = usual.to;
        }
        let read_steps =
            |list: &str| list.split(',').map(|step| read_step(Key::Ahead, step)).collect();
        Self {
            solution: reader.step(Key::Solution).unwrap_or(1).max(1),
            beside: reader.keys.get(Key::Beside).map(String::from),
            range: StepRange { from, to },
            step: reader.step(Key::Step).unwrap_or(0),
            ahead: reader.read(Key::Ahead, read_steps).unwrap_or_default(),
            table: reader.read(Key::Table, OwnTable::read).unwrap_or_default(),
            autoplays: reader.flag(Key::Autoplay).unwrap_or(false),
        }
    }
}
