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
    pub n: i32,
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
}
