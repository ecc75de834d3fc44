//! The complete search: the fullest line first, cut off by bounds on every line's sum.

use zongheng_core::search::{Choice, Problem};

use crate::magic::Square;

#[derive(Clone)]
pub(super) struct Lines {
    /// The distinct values that were unused at the start, ascending, and how many of each are left.
    pub values: Vec<i64>,
    pub stock: Vec<u32>,
    /// For each line: what it lacks, how many blanks it has, and the cells that began blank.
    pub lacks: Vec<i64>,
    blanks: Vec<usize>,
    cells: Vec<Vec<usize>>,
    /// For each cell that began blank, the lines through it.
    pub through: Vec<Vec<usize>>,
    is_blank: Vec<bool>,
    blanks_in_all: usize,
    /// The least and the most that k of the values left add up to.
    least: Vec<i64>,
    most: Vec<i64>,
}

impl Lines {
    pub fn new(square: &Square) -> Option<Self> {
        let (unused, foreign) = square.unused_and_foreign()?;
        let (sum, line_totals) = (square.required_sum()?, square.line_totals());
        let total: i64 = square.pool.iter().flatten().sum();
        let is_wrong = line_totals.iter().any(|total| total.blanks.is_empty() && total.sum != sum);
        if is_wrong || !foreign.is_empty() || total != sum * i64::from(square.n) {
            return None;
        }
        let place = |spot| square.area().index_of(spot);
        let cells: Vec<Vec<_>> = line_totals
            .iter()
            .map(|total| total.blanks.iter().copied().filter_map(place).collect())
            .collect();
        let mut through = vec![Vec::new(); square.cells.len()];
        for (line, cells) in cells.iter().enumerate() {
            cells.iter().for_each(|&cell| through[cell].push(line));
        }
        let runs = || unused.chunk_by(i64::eq);
        Some(Self {
            values: runs().map(|run| run[0]).collect(),
            stock: runs().map(|run| run.len() as u32).collect(),
            lacks: line_totals.iter().map(|total| sum - total.sum).collect(),
            blanks: cells.iter().map(Vec::len).collect(),
            cells,
            through,
            is_blank: square.cells.iter().map(Option::is_none).collect(),
            blanks_in_all: unused.len(),
            least: vec![0; square.n as usize + 1],
            most: vec![0; square.n as usize + 1],
        })
    }

    fn update_bounds(&mut self) {
        let last = self.values.len() - 1;
        for (bounds, is_from_top) in [(&mut self.least, false), (&mut self.most, true)] {
            let (mut taken, mut step) = (1, 0);
            while step <= last && taken < bounds.len() {
                let index = if is_from_top { last - step } else { step };
                let mut left = self.stock[index];
                while left > 0 && taken < bounds.len() {
                    bounds[taken] = bounds[taken - 1] + self.values[index];
                    (taken, left) = (taken + 1, left - 1);
                }
                step += 1;
            }
        }
    }

    /// The line with the fewest blanks and then the least room. `None` if some line cannot be made.
    fn tightest_line(&self) -> Option<usize> {
        let mut best = (usize::MAX, 0, 0);
        for line in 0..self.lacks.len() {
            let (blanks, lack) = (self.blanks[line], self.lacks[line]);
            let room = (lack - self.least[blanks]).min(self.most[blanks] - lack);
            if room < 0 {
                return None;
            }
            if blanks > 0 && (blanks < best.0 || blanks == best.0 && room < best.1) {
                best = (blanks, room, line);
            }
        }
        Some(best.2)
    }

    /// Whether a line with two blanks can be finished once the value at `index` has taken one.
    fn has_partner(&self, line: usize, index: usize) -> bool {
        let partner = self.values.binary_search(&(self.lacks[line] - self.values[index]));
        partner.is_ok_and(|partner| self.stock[partner] > u32::from(partner == index))
    }
}

impl Problem for Lines {
    fn slots(&self) -> usize {
        self.is_blank.len()
    }

    fn is_solved(&self) -> bool {
        self.blanks_in_all == 0
    }

    fn branch(&mut self, choices: &mut Vec<Choice>) -> i64 {
        let effort = (8 * self.lacks.len() + 2 * self.values.len()) as i64;
        self.update_bounds();
        let Some(line) = self.tightest_line() else { return effort };
        // The cell that does most to fill other lines.
        let pressure = |&cell: &usize| {
            self.through[cell].iter().map(|&line| 1000 / self.blanks[line]).sum::<usize>()
        };
        let blanks = self.cells[line].iter().copied().filter(|&cell| self.is_blank[cell]);
        let Some(cell) = blanks.max_by_key(pressure) else { return effort };

        let (mut low, mut high) = (i64::MIN, i64::MAX);
        for &line in &self.through[cell] {
            low = low.max(self.lacks[line] - self.most[self.blanks[line] - 1]);
            high = high.min(self.lacks[line] - self.least[self.blanks[line] - 1]);
        }
        let mut index = self.values.partition_point(|&value| value < low);
        while index < self.values.len() && self.values[index] <= high {
            let fits = |&line: &usize| self.blanks[line] != 2 || self.has_partner(line, index);
            if self.stock[index] > 0 && self.through[cell].iter().all(fits) {
                choices.push(Choice { slot: cell as u32, value: index as u32 });
            }
            index += 1;
        }
        2 * effort
    }

    fn make(&mut self, Choice { slot, value }: Choice) {
        self.is_blank[slot as usize] = false;
        self.blanks_in_all -= 1;
        self.stock[value as usize] -= 1;
        for &line in &self.through[slot as usize] {
            self.lacks[line] -= self.values[value as usize];
            self.blanks[line] -= 1;
        }
    }

    fn unmake(&mut self, Choice { slot, value }: Choice) {
        self.is_blank[slot as usize] = true;
        self.blanks_in_all += 1;
        self.stock[value as usize] += 1;
        for &line in &self.through[slot as usize] {
            self.lacks[line] += self.values[value as usize];
            self.blanks[line] += 1;
        }
    }
}
