//! Counts solutions, and their classes under the turns and flips that keep the task as it is.
//!
//! By Burnside's lemma, the number of classes is the mean number of solutions that a symmetry
//! leaves unchanged. No solution therefore has to be stored.

use zongheng_core::board::{Area, Spot};

/// A `SolutionTally` is given each solution of a task once.
pub(super) struct SolutionTally {
    /// For each symmetry of the task but the identity, the square to which each square moves.
    symmetries: Vec<Vec<usize>>,
    /// For each square, the number of the latest solution that had a piece there.
    last_used: Vec<u64>,
    count: u64,
    /// The number of solutions that a symmetry leaves unchanged, summed over `symmetries`.
    unmoved: u64,
}

impl SolutionTally {
    /// Returns an empty tally for a board with these given pieces and blocked squares.
    pub fn new(area: Area, placed: &[Spot], blocked: &[Spot]) -> Self {
        let keeps = |turn, spots: &[Spot]| {
            spots.iter().all(|&spot| spots.contains(&area.turned(spot, turn)))
        };
        let images =
            |turn| area.spots().filter_map(|spot| area.index_of(area.turned(spot, turn))).collect();
        let turns = area.symmetries().skip(1);
        let turns = turns.filter(|&turn| keeps(turn, placed) && keeps(turn, blocked));
        let last_used = vec![0; area.spots().count()];
        Self { symmetries: turns.map(images).collect(), last_used, count: 0, unmoved: 0 }
    }

    /// Counts the solution that adds pieces on these squares, which are indices in reading order.
    /// Returns the effort spent.
    pub fn add(&mut self, added: &[usize]) -> i64 {
        self.count += 1;
        for &square in added {
            self.last_used[square] = self.count;
        }
        for images in &self.symmetries {
            let is_kept = |&square: &usize| self.last_used[images[square]] == self.count;
            self.unmoved += u64::from(added.iter().all(is_kept));
        }
        (2 * added.len() + 10 * self.symmetries.len()) as i64
    }

    pub const fn count(&self) -> u64 {
        self.count
    }

    /// Returns the number of classes, which is right once every solution has been added.
    pub fn unique(&self) -> u64 {
        (self.count + self.unmoved) / (self.symmetries.len() as u64 + 1)
    }
}
