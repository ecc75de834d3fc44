//! Who made each move of a task, which decides whether finishing it was the pupil's own work.

use std::collections::BTreeMap;
use std::fmt;

use zongheng_core::task::Work;

/// The maker of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Pupil,
    /// The move came from "Show me", a hint's "Do it", or "Finish it".
    App,
}

/// The maker of each move that stands, by the index of its cell in Play or by its step in Try.
///
/// As text it has one character for each index: `p` for the pupil, `a` for the app, and `.` for
/// no move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contribution(BTreeMap<usize, Mover>);

impl Contribution {
    /// Returns the makers of the changes that a board in Play has over its task.
    pub(crate) fn of(work: &Work) -> Self {
        let mover = |cell| if work.hinted.contains(&cell) { Mover::App } else { Mover::Pupil };
        Self(work.changed_cells().into_iter().map(|cell| (cell, mover(cell))).collect())
    }

    pub(crate) fn read(text: &str) -> Self {
        let mover = |(index, character)| match character {
            'p' => Some((index, Mover::Pupil)),
            'a' => Some((index, Mover::App)),
            _ => None,
        };
        Self(text.chars().enumerate().filter_map(mover).collect())
    }

    pub(crate) fn record(&mut self, index: usize, mover: Mover) {
        self.0.insert(index, mover);
    }

    pub(crate) fn contains(&self, index: usize) -> bool {
        self.0.contains_key(&index)
    }

    /// Returns the indices of the moves that `mover` made.
    pub(crate) fn moves_by(&self, mover: Mover) -> impl Iterator<Item = usize> {
        self.0.iter().filter(move |&(_, &own)| own == mover).map(|(&index, _)| index)
    }

    /// Returns the same counts of moves without their indices, which makes the text short.
    pub(crate) fn without_indices(&self) -> Self {
        let all = |mover| self.moves_by(mover).map(move |_| mover);
        Self(all(Mover::Pupil).chain(all(Mover::App)).enumerate().collect())
    }

    /// Returns whether the app made more of the moves than the pupil did.
    pub(crate) fn is_mostly_apps(&self) -> bool {
        self.moves_by(Mover::App).count() > self.moves_by(Mover::Pupil).count()
    }

    /// Returns whether the pupil made some move, and at least half of them.
    pub(crate) fn is_pupils_own(&self) -> bool {
        !self.0.is_empty() && !self.is_mostly_apps()
    }
}

impl fmt::Display for Contribution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.0.last_key_value().map_or(0, |(last, _)| last + 1);
        (0..length).try_for_each(|index| {
            formatter.write_str(match self.0.get(&index) {
                Some(Mover::Pupil) => "p",
                Some(Mover::App) => "a",
                None => ".",
            })
        })
    }
}
