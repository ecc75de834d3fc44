//! Add all the lines: they make the total of 1 to n, and the shared cells again.
//!
//! It holds for a figure in which each cell is on one line, or on as many as any other shared cell.

use std::ops::RangeInclusive;
use std::rc::Rc;

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::network::Network;
use zongheng_core::text::{Argument, Message, MessageId, message};

pub(super) struct Overlap {
    pub network: Rc<Network>,
    /// The cells that are on more than one line.
    pub shared: Vec<usize>,
    /// How many more times than once each of those is taken.
    extra: i32,
    n: i32,
}

impl Overlap {
    pub fn of(network: Network) -> Self {
        let extra = |cell| network.lines_of(cell).count() as i32 - 1;
        let shared: Vec<_> = (0..network.cells().len()).filter(|&cell| extra(cell) > 0).collect();
        let (extra, n) =
            (shared.first().map_or(0, |&cell| extra(cell)), network.cells().len() as i32);
        Self { network: network.into(), shared, extra, n }
    }

    pub fn lines(&self) -> i32 {
        self.network.lines().len() as i32
    }

    pub const fn total(&self) -> i32 {
        self.n * (self.n + 1) / 2
    }

    /// What the shared cells come to, from the smallest numbers to the largest.
    pub fn shared_range(&self) -> RangeInclusive<i32> {
        let count = self.shared.len() as i32;
        count * (count + 1) / 2..=count * (2 * self.n - count + 1) / 2
    }

    /// Each total of the shared cells that leaves a whole line sum, with that sum.
    pub fn candidates(&self) -> impl Iterator<Item = (i32, i32)> + Clone {
        let all_lines = |shared| self.total() + self.extra * shared;
        let whole =
            self.shared_range().filter(move |&shared| all_lines(shared) % self.lines() == 0);
        whole.map(move |shared| (shared, all_lines(shared) / self.lines()))
    }

    pub fn spots(&self, cells: &[usize]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.network.cells()[cell]).collect()
    }

    /// How often each cell has been taken by the first `lines`.
    pub fn counts(&self, lines: usize) -> Vec<Mark> {
        let mark = |(cell, &at): (usize, &Spot)| {
            let count = self.network.lines_of(cell).filter(|&line| line < lines).count();
            (count > 0).then_some(Mark::Count {
                at,
                count,
                tone: if count > 1 { Tone::Focus } else { Tone::Given },
            })
        };
        self.network.cells().iter().enumerate().filter_map(mark).collect()
    }

    pub fn shading(&self) -> Mark {
        Mark::shade_spots(self.spots(&self.shared), Tone::Focus)
    }

    /// A message whose sentence selects on `$shared`: what the shared cells are called.
    pub fn message(&self, id: MessageId) -> Message {
        let shared = match self.shared.len() {
            1 => "centre",
            2 => "crossings",
            _ => "corners",
        };
        let (lines, total) = (self.lines(), self.total());
        message!(id, shared, lines, total, n = self.n, extra = self.extra, times = self.extra + 1)
    }

    /// As in `(21 + 6) ÷ 3 = 9`.
    pub fn working(&self, shared: i32, sum: i32) -> Argument {
        let times = if self.extra == 1 { String::new() } else { format!("{} × ", self.extra) };
        Argument::Formula(format!(
            "({} + {times}{shared}) ÷ {} = {sum}",
            self.total(),
            self.lines()
        ))
    }

    /// The cells of a filling in which the shared ones come to `shared` and each line to `sum`.
    /// It tries every way, but gives up a choice of shared cells after `patience` steps.
    pub fn fill(&self, shared: i32, sum: i32, patience: u64) -> Option<Vec<i32>> {
        let numbers = vec![0; self.n as usize];
        let mut search = Search {
            overlap: self,
            numbers,
            left: (1..=self.n).collect(),
            sum,
            steps: 0,
            patience,
        };
        search.choose_shared(&self.shared, shared).then_some(search.numbers)
    }
}

struct Search<'a> {
    overlap: &'a Overlap,
    /// 0 for a blank.
    numbers: Vec<i32>,
    /// Ascending.
    left: Vec<i32>,
    sum: i32,
    steps: u64,
    patience: u64,
}

impl Search<'_> {
    fn choose_shared(&mut self, cells: &[usize], lack: i32) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            self.steps = 0;
            return lack == 0 && self.fill_line(0);
        };
        let most = self.left.partition_point(|&number| number <= lack);
        (0..most).any(|place| {
            self.with(cell, place, &|search, number| search.choose_shared(rest, lack - number))
        })
    }

    fn fill_line(&mut self, line: usize) -> bool {
        let Some(own) = self.overlap.network.lines().get(line) else { return true };
        let blanks: Vec<_> =
            own.cells.iter().copied().filter(|&cell| self.numbers[cell] == 0).collect();
        let has: i32 = own.cells.iter().map(|&cell| self.numbers[cell]).sum();
        self.fill_cells(line, &blanks, self.sum - has, self.left.len())
    }

    /// From the first `among` numbers left, largest first. That leaves middling ones, which are
    /// the easiest to share out.
    fn fill_cells(&mut self, line: usize, cells: &[usize], lack: i32, among: usize) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            return lack == 0 && self.fill_line(line + 1);
        };
        self.steps += 1;
        (rest.len()..among).rev().any(|place| {
            let least: i32 = self.left[..rest.len()].iter().sum();
            let most: i32 = self.left[place - rest.len()..place].iter().sum();
            self.steps <= self.patience
                && (least..=most).contains(&(lack - self.left[place]))
                && self.with(cell, place, &|search, number| {
                    search.fill_cells(line, rest, lack - number, place)
                })
        })
    }

    /// Puts the number at a place in `left` into a cell, and takes it back unless `then` succeeds.
    fn with(&mut self, cell: usize, place: usize, then: &dyn Fn(&mut Self, i32) -> bool) -> bool {
        let number = self.left.remove(place);
        self.numbers[cell] = number;
        let has_succeeded = then(self, number);
        if !has_succeeded {
            self.numbers[cell] = 0;
            self.left.insert(place, number);
        }
        has_succeeded
    }
}
