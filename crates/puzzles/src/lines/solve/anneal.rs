//! The scout: fills the blanks anyhow, then swaps numbers until every line is right.
//! It succeeds on open boards, where the complete search is too slow.

use fastrand::Rng;
use zongheng_core::search::{Assignment, Scout, below, shuffle};

use super::sums::Sums;

const EFFORT_PER_SWAP: i64 = 40;

pub(super) struct Anneal {
    lines: Sums,
    random: Rng,
    /// For each number to place, ascending: its index among the values, and its cell.
    /// Those that are left over share a cell that is in no line.
    numbers: Vec<usize>,
    cells: Vec<usize>,
    /// How far all the lines together are from right.
    error: i64,
    /// The usual gap between neighbouring values.
    gap: i64,
    swaps: usize,
}

impl Anneal {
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

    /// Adds to a cell, and returns how much that adds to the error.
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

    /// With no line sum given, aims at that of some line, unless that is much worse.
    fn try_other_goal(&mut self) {
        let by = self.lines.lacks[below(self.lines.lacks.len(), &mut self.random)];
        let error = self
            .lines
            .lacks
            .iter()
            .fold(0_i64, |error, lack| error.saturating_add((lack - by).abs()));
        if error <= self.error.saturating_add(self.gap) {
            self.lines.lacks.iter_mut().for_each(|lack| *lack -= by);
            self.error = error;
        }
    }

    fn try_swap(&mut self, coldness: i64) {
        let count = self.numbers.len();
        // Mostly numbers that are close, since they disturb the lines least.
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
            // It cools and is reheated over and over, since no one temperature suits every board.
            self.try_swap(2 + (self.swaps / (12 * count * count) % 6) as i64);
            if !self.lines.has_goal && self.swaps.is_multiple_of(self.lines.lacks.len()) {
                self.try_other_goal();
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
