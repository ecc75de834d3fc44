//! The complete backtracking search for sums.
//!
//! The search fills the line with the fewest blanks first. A line with k blanks must lack at least
//! the total of the k smallest unused numbers, and at most the total of the k largest. Those bounds
//! cut off most branches, and also narrow the line sum when the task does not give it.

use zongheng_core::search::{Decision, Problem};

use super::Stock;
use crate::lines::Position;

/// A stand-in for infinity that is beyond any sum, and can still be added to a sum without
/// overflow.
const FAR: i64 = i64::MAX / 2;

/// `Sums` is a partly filled board of sums, as a search [`Problem`]. A decision puts one of
/// `values` into a cell.
#[derive(Clone)]
pub(super) struct Sums {
    /// The numbers of the stock as whole values on the position's scale, in ascending order.
    pub values: Vec<i64>,
    /// How many copies of each value are left.
    pub stock: Vec<u32>,
    /// The lines of each group whose sum is not known. Their `lacks` are measured against a goal
    /// of 0.
    pub open_groups: Vec<Vec<usize>>,
    /// For each line, the least and the most by which its sum may exceed the goal of `lacks`.
    leeway: Vec<[i64; 2]>,
    /// For each line, the goal minus the line's total so far.
    pub lacks: Vec<i64>,
    /// How many blanks each line has now.
    blanks: Vec<usize>,
    /// The cells of each line that were blank at the start.
    cells: Vec<Vec<usize>>,
    /// For each cell that began blank, the lines through it.
    pub through: Vec<Vec<usize>>,
    is_blank: Vec<bool>,
    blanks_in_all: usize,
    /// `least[k]` and `most[k]` are the smallest and the largest total of k unused values.
    least: Vec<i64>,
    most: Vec<i64>,
}

impl Sums {
    /// Sets up the search. Returns `None` if a number does not fit the position's scale.
    pub fn new(position: &Position, stock: &Stock) -> Option<Self> {
        let (goals, lines) = (position.per_group(Position::required_sum), &position.lines);
        let value = |number| position.scale.value(number);
        let lines_of =
            |group| (0..lines.len()).filter(|&line| lines[line].group == group).collect::<Vec<_>>();
        let open_groups = (0..goals.len()).filter(|&group| goals[group].is_none()).map(lines_of);
        let mut through = vec![Vec::new(); position.numbers.len()];
        for (index, line) in lines.iter().enumerate() {
            line.blanks.iter().for_each(|&cell| through[cell].push(index));
        }
        let longest = lines.iter().map(|line| line.blanks.len()).max()?;
        Some(Self {
            values: stock.numbers.iter().copied().map(value).collect::<Option<_>>()?,
            stock: stock.counts.clone(),
            open_groups: open_groups.filter(|lines| !lines.is_empty()).collect(),
            leeway: vec![[0, 0]; lines.len()],
            lacks: lines
                .iter()
                .map(|line| {
                    Some(value(goals[line.group].unwrap_or_default())? - value(line.total)?)
                })
                .collect::<Option<_>>()?,
            blanks: lines.iter().map(|line| line.blanks.len()).collect(),
            cells: lines.iter().map(|line| line.blanks.clone()).collect(),
            through,
            is_blank: position.numbers.iter().map(Option::is_none).collect(),
            blanks_in_all: position.blanks().count(),
            least: vec![0; longest + 1],
            most: vec![0; longest + 1],
        })
    }

    /// Returns whether the lines agree, once every cell is filled.
    pub fn are_even(&self) -> bool {
        let mut due = vec![0; self.lacks.len()];
        for lines in &self.open_groups {
            lines.iter().for_each(|&line| due[line] = self.lacks[lines[0]]);
        }
        self.lacks == due
    }

    /// Recomputes `least` and `most` from the values that are left.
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

    /// Recomputes `leeway` for the groups whose sum is not known.
    fn update_leeway(&mut self) {
        for lines in &self.open_groups {
            let leeway = lines.iter().fold([-FAR, FAR], |[low, high], &line| {
                let (lack, blanks) = (self.lacks[line], self.blanks[line]);
                [low.max(self.least[blanks] - lack), high.min(self.most[blanks] - lack)]
            });
            lines.iter().for_each(|&line| self.leeway[line] = leeway);
        }
    }

    /// Returns the line with the fewest blanks, breaking ties by the least slack. Returns `None` if
    /// some line can no longer be made.
    fn tightest_line(&self) -> Option<usize> {
        let mut best = (usize::MAX, 0, 0);
        for line in 0..self.lacks.len() {
            let (blanks, lack, [low, high]) =
                (self.blanks[line], self.lacks[line], self.leeway[line]);
            let room = (lack + high - self.least[blanks]).min(self.most[blanks] - lack - low);
            if room < 0 {
                return None;
            }
            if blanks > 0 && (blanks < best.0 || blanks == best.0 && room < best.1) {
                best = (blanks, room, line);
            }
        }
        Some(best.2)
    }

    /// Returns whether two blanks can make up `lack` when one of them takes the value at `index`.
    fn has_partner(&self, lack: i64, index: usize) -> bool {
        let partner = self.values.binary_search(&(lack - self.values[index]));
        partner.is_ok_and(|partner| self.stock[partner] > u32::from(partner == index))
    }
}

impl Problem for Sums {
    fn slots(&self) -> usize {
        self.is_blank.len()
    }

    fn is_solved(&self) -> bool {
        self.blanks_in_all == 0 && self.are_even()
    }

    fn branch(&mut self, choices: &mut Vec<Decision>) -> i64 {
        let effort = (8 * self.lacks.len() + 2 * self.values.len()) as i64;
        if self.blanks_in_all == 0 || self.values.is_empty() {
            return effort;
        }
        self.update_bounds();
        self.update_leeway();
        let Some(line) = self.tightest_line() else { return effort };
        // The search branches on the cell whose lines are nearest to being full.
        let pressure = |&cell: &usize| {
            self.through[cell].iter().map(|&line| 1000 / self.blanks[line]).sum::<usize>()
        };
        let blanks = self.cells[line].iter().copied().filter(|&cell| self.is_blank[cell]);
        let Some(cell) = blanks.max_by_key(pressure) else { return effort };

        let (mut low, mut high) = (i64::MIN, i64::MAX);
        for &line in &self.through[cell] {
            let [under, over] = self.leeway[line];
            low = low.max(self.lacks[line] + under - self.most[self.blanks[line] - 1]);
            high = high.min(self.lacks[line] + over - self.least[self.blanks[line] - 1]);
        }
        let mut index = self.values.partition_point(|&value| value < low);
        while index < self.values.len() && self.values[index] <= high {
            let fits = |&line: &usize| {
                let [under, over] = self.leeway[line];
                self.blanks[line] != 2
                    || under != over
                    || self.has_partner(self.lacks[line] + over, index)
            };
            if self.stock[index] > 0 && self.through[cell].iter().all(fits) {
                choices.push(Decision { slot: cell as u32, value: index as u32 });
            }
            index += 1;
        }
        2 * effort
    }

    fn make(&mut self, Decision { slot, value }: Decision) {
        self.is_blank[slot as usize] = false;
        self.blanks_in_all -= 1;
        self.stock[value as usize] -= 1;
        for &line in &self.through[slot as usize] {
            self.lacks[line] -= self.values[value as usize];
            self.blanks[line] -= 1;
        }
    }

    fn unmake(&mut self, Decision { slot, value }: Decision) {
        self.is_blank[slot as usize] = true;
        self.blanks_in_all += 1;
        self.stock[value as usize] += 1;
        for &line in &self.through[slot as usize] {
            self.lacks[line] += self.values[value as usize];
            self.blanks[line] += 1;
        }
    }
}
