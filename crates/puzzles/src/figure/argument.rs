//! The counting argument that limits the line sum of a figure.
//!
//! Adding up all the lines gives the total of 1 to n, plus the shared cells once more for each
//! further line through them. The result must be a multiple of the number of lines, which leaves
//! only a few line sums. The construction and the lesson both use this argument. It assumes that
//! every shared cell lies on the same number of lines.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::network::Network;
use zongheng_core::text::{Argument, Message, MessageId, message};

/// An `Overlap` is a figure together with the facts about how its lines share cells.
pub(super) struct Overlap {
    pub network: Rc<Network>,
    /// The indices of the cells that lie on more than one line.
    pub shared: Vec<usize>,
    /// The number of lines through each shared cell, minus one.
    pub extra: i32,
    /// The number of cells, which is also the largest number to place.
    pub n: i32,
}

impl Overlap {
    /// Finds the shared cells of a figure.
    pub fn of(network: Network) -> Self {
        let extra = |cell| network.lines_of(cell).count() as i32 - 1;
        let shared: Vec<_> = (0..network.cells().len()).filter(|&cell| extra(cell) > 0).collect();
        let (extra, n) =
            (shared.first().map_or(0, |&cell| extra(cell)), network.cells().len() as i32);
        Self { network: network.into(), shared, extra, n }
    }

    /// Returns the number of lines.
    pub fn lines(&self) -> i32 {
        self.network.lines().len() as i32
    }

    /// Returns the sum of the numbers 1 to n.
    pub const fn total(&self) -> i32 {
        self.n * (self.n + 1) / 2
    }

    /// Returns the range of the shared cells' total, from holding the smallest numbers to holding
    /// the largest.
    pub fn shared_range(&self) -> RangeInclusive<i32> {
        let count = self.shared.len() as i32;
        count * (count + 1) / 2..=count * (2 * self.n - count + 1) / 2
    }

    /// Returns each total of the shared cells that gives a whole line sum, paired with that sum.
    pub fn candidates(&self) -> impl Iterator<Item = (i32, i32)> + Clone {
        let all_lines = |shared| self.total() + self.extra * shared;
        let whole =
            self.shared_range().filter(move |&shared| all_lines(shared) % self.lines() == 0);
        whole.map(move |shared| (shared, all_lines(shared) / self.lines()))
    }

    /// Returns where the cells with these indices are drawn.
    pub fn spots(&self, cells: &[usize]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.network.cells()[cell]).collect()
    }

    /// Returns marks that show how many of the first `lines` lines pass through each cell.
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

    /// Returns a mark that shades the shared cells.
    pub fn shading(&self) -> Mark {
        Mark::shade_spots(self.spots(&self.shared), Tone::Focus)
    }

    /// Returns the word by which a sentence selects its name for the shared cells.
    pub const fn shared_name(&self) -> &'static str {
        match self.shared.len() {
            1 => "centre",
            2 => "crossings",
            _ => "corners",
        }
    }

    /// Returns the message `id` with the figure's numbers as arguments. The argument `$shared` says
    /// what the shared cells are called.
    pub fn message(&self, id: MessageId) -> Message {
        let shared = self.shared_name();
        let (lines, total) = (self.lines(), self.total());
        message!(id, shared, lines, total, n = self.n, extra = self.extra, times = self.extra + 1)
    }

    /// Returns the equation between the line sum s and the shared cells' total c, such as
    /// `3 × s = 21 + c`.
    pub fn equation(&self) -> Argument {
        Argument::Formula(format!("{} × s = {}", self.lines(), self.all_lines("c")))
    }

    /// Returns the calculation of the line sum, such as `(21 + 6) ÷ 3 = 9`.
    pub fn working(&self, shared: i32, sum: i32) -> Argument {
        Argument::Formula(format!("({}) ÷ {} = {sum}", self.all_lines(shared), self.lines()))
    }

    /// Writes the total of all the lines, given the total of the shared cells.
    fn all_lines(&self, shared: impl Display) -> String {
        let times = if self.extra == 1 { String::new() } else { format!("{} × ", self.extra) };
        format!("{} + {times}{shared}", self.total())
    }
}
