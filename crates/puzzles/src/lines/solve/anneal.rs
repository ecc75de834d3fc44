//! A simulated annealing search for sums. It fills the blanks at random, and then swaps numbers
//! until every line is right.
//!
//! It runs beside the complete search as a `Scout`. It succeeds on nearly empty boards, where the
//! complete search is too slow, but it can never prove that there is no solution.

use fastrand::Rng;
use zongheng_core::search::{Assignment, Scout, below, shuffle};

use super::sums::Sums;

const EFFORT_PER_SWAP: i64 = 40;

/// An `Anneal` is the state of the annealing search: a full board whose lines may be wrong.
pub(super) struct Anneal {
    lines: Sums,
    random: Rng,
    /// Each number to place, in ascending order, as an index into `lines.values`.
    numbers: Vec<usize>,
    /// The cell that holds each of `numbers`. Spare numbers share a dummy cell that is in no line.
    cells: Vec<usize>,
    /// The total distance of all the lines from the goal.
    error: i64,
    /// The smallest gap between neighbouring values, which is the unit of the temperature.
    gap: i64,
    swaps: usize,
}

impl Anneal {
    /// Deals the available numbers into the blanks at random.
    pub fn new(mut lines: Sums, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let stock = lines.stock.iter().enumerate();
        let numbers: Vec<_> =
            stock.flat_map(|(index, &count)| std::iter::repeat_n(index, count as usize)).collect();
        let mut cells: Vec<_> =
            (0..lines.through.len()).filter(|&cell| !lines.through[cell].is_empty()).collect();
        cells.resize(numbers.len().max(cells.len()), lines.through.len());
        lines.through.push(Vec::new());
        shuffle(&mut cells, &mut random);
        for (&number, &cell) in numbers.iter().zip(&cells) {
            lines.through[cell].iter().for_each(|&line| lines.lacks[line] -= lines.values[number]);
        }
        let error = lines.lacks.iter().fold(0_i64, |error, lack| error.wrapping_add(lack.abs()));
        let gap = lines.values.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
        Self { lines, random, numbers, cells, error, gap, swaps: 0 }
    }

    /// Adds `by` to a cell, and returns how much the error grows.
    #[inline(always)]
    fn raise(&mut self, cell: usize, by: i64) -> i64 {
        let mut change = 0;
        for &line in &self.lines.through[cell] {
            let lack = &mut self.lines.lacks[line];
            change += (*lack - by).abs() - lack.abs();
            *lack -= by;
        }
        change
    }

    /// Tries the sum of a random line as the new goal of one of the groups whose sum is unknown,
    /// and keeps it unless it is much worse.
    fn try_other_goal(&mut self, group: usize) {
        let Sums { open_groups, lacks, .. } = &mut self.lines;
        let lines = &open_groups[group];
        let by = lacks[lines[below(lines.len(), &mut self.random)]];
        let error = lines.iter().fold(self.error, |error, &line| {
            error.saturating_add((lacks[line] - by).abs() - lacks[line].abs())
        });
        if error <= self.error.saturating_add(self.gap) {
            lines.iter().for_each(|&line| lacks[line] -= by);
            self.error = error;
        }
    }

    /// Swaps two numbers, and undoes the swap if it raises the error by more than `coldness`
    /// allows.
    fn try_swap(&mut self, coldness: i64) {
        let count = self.numbers.len();
        // Most swaps are between close numbers, since those disturb the lines least.
        let reach = (count >> below(count.ilog2() as usize + 1, &mut self.random)).max(3);
        let low = below(count, &mut self.random);
        let high = low + 1 + below(reach, &mut self.random);
        if high >= count {
            return;
        }
        let by = self.lines.values[self.numbers[high]] - self.lines.values[self.numbers[low]];
        let (one, other) = (self.cells[low], self.cells[high]);
        let change = self.raise(one, by) + self.raise(other, -by);
        // A step uphill is taken with a chance that halves as it grows.
        let allowed = i64::from(self.random.u32(..).leading_zeros());
        if change <= 0 || (change / self.gap).saturating_mul(coldness) <= 2 * allowed {
            self.cells.swap(low, high);
            self.error = self.error.wrapping_add(change);
        } else {
            self.raise(one, -by);
            self.raise(other, by);
        }
    }
}

impl Scout for Anneal {
    fn advance(&mut self, effort: i64) -> Option<Assignment> {
        let count = self.numbers.len();
        if count < 2 {
            return None;
        }
        for _ in 0..effort / EFFORT_PER_SWAP {
            self.swaps = self.swaps.wrapping_add(1);
            // The search cools and reheats over and over, since no one temperature suits every
            // board.
            self.try_swap(2 + (self.swaps / (12 * count * count) % 6) as i64);
            let open_groups = self.lines.open_groups.len();
            if open_groups > 0 && self.swaps.is_multiple_of(self.lines.lacks.len()) {
                (0..open_groups).for_each(|group| self.try_other_goal(group));
            }
            if self.error == 0 && self.lines.are_even() {
                let mut assignment = vec![None; self.lines.through.len()];
                self.numbers
                    .iter()
                    .zip(&self.cells)
                    .for_each(|(&number, &cell)| assignment[cell] = Some(number as u32));
                assignment.pop();
                return Some(assignment);
            }
        }
        None
    }
}
