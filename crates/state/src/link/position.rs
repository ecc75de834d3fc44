//! The keys that say where in a replay or a lesson a link opens, and how fast it plays.

use std::ops::RangeInclusive;

use zongheng_core::Key;
use zongheng_core::text::message;

use super::values::{Reader, read_step};

/// The speeds in the menu. A link may give any speed between the first and the last.
pub const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
pub(crate) const SPEED_RANGE: RangeInclusive<f64> = SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1];

pub(crate) const USUAL_SPEED: f64 = 1.0;

/// The steps that a replay or a lesson is kept to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepRange {
    pub from: usize,
    /// `usize::MAX` is the end.
    pub to: usize,
}

impl Default for StepRange {
    fn default() -> Self {
        Self { from: 0, to: usize::MAX }
    }
}

impl StepRange {
    /// Its first and last step among those that there are.
    pub fn within(self, last_step: usize) -> (usize, usize) {
        let last = self.to.min(last_step);
        (self.from.min(last), last)
    }
}

/// A place within a replay or a lesson.
#[derive(Debug)]
pub(crate) struct Position {
    /// The solution that a search runs up to.
    pub solution: usize,
    pub beside: Option<String>,
    pub range: StepRange,
    pub step: usize,
    /// In Try, the steps that were made before their turn.
    pub ahead: Vec<usize>,
    pub autoplays: bool,
}

impl Position {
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
            autoplays: reader.flag(Key::Autoplay).unwrap_or(false),
        }
    }
}
