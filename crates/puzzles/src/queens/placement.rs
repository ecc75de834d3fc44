//! Queens on a board, not yet checked.

use zongheng_core::board::Spot;
use zongheng_core::huge::Construction;
use zongheng_core::survey::Fault;
use zongheng_core::text::{Argument, id, with_minus};

use super::{LineKind, clashes};

/// Where a queen stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queen {
    /// The column, from 1 at the left.
    pub x: i32,
    /// The row, from 1 at the bottom.
    pub y: i32,
}

impl Queen {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn on(spot: Spot, n: i32) -> Self {
        Self::new(spot.column + 1, n - spot.row)
    }

    pub(crate) const fn spot(self, n: i32) -> Spot {
        Spot::new(n - self.y, self.x - 1)
    }
}

impl From<Queen> for Argument {
    fn from(queen: Queen) -> Self {
        Self::Formula(with_minus(format_args!("({}, {})", queen.x, queen.y)))
    }
}

/// Queens in neighbouring columns, on a straight line.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub first: Queen,
    /// 1 to the right, or −1 to the left.
    pub direction: i32,
    /// From one queen to the next.
    pub rise: i32,
    pub length: i32,
}

impl Run {
    pub const fn queen(self, place: i32) -> Queen {
        Queen::new(self.first.x + place * self.direction, self.first.y + place * self.rise)
    }
}

/// One queen in each column of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub(super) ys: Vec<i32>,
}

impl Placement {
    pub(super) fn blank(n: i32) -> Self {
        Self { ys: vec![0; n as usize] }
    }

    #[inline(never)]
    pub(super) fn lay(
        &mut self,
        Run { first: Queen { mut x, mut y }, direction, rise, length }: Run,
    ) {
        let (ys, end) = (&mut self.ys[..], x + length * direction);
        // Built for size, an iterator would stay a call.
        while x != end {
            ys[x as usize - 1] = y;
            (x, y) = (x + direction, y + rise);
        }
    }

    /// The row of the queen in each column, from the left.
    pub fn ys(&self) -> &[i32] {
        &self.ys
    }

    pub(crate) fn n(&self) -> i32 {
        self.ys.len() as i32
    }

    pub(crate) fn queens(&self) -> impl Iterator<Item = Queen> + Clone {
        self.ys.iter().zip(1..).map(|(&y, x)| Queen::new(x, y))
    }
}

impl Construction for Placement {
    fn numbers(&self) -> &[i32] {
        &self.ys
    }

    fn is_valid(&self) -> bool {
        self.is_solution()
    }

    fn fault_kinds(&self) -> Vec<Fault> {
        let found = clashes(self.n(), self.queens());
        let kinds = [
            (LineKind::Y, Fault { sign: "y", name: id!("fault-y") }),
            (LineKind::Sum, Fault { sign: "+", name: id!("fault-sum") }),
            (LineKind::Difference, Fault { sign: "−", name: id!("fault-difference") }),
        ];
        let repeats = |measure| found.iter().any(|clash| clash.line.measure() == measure);
        kinds.into_iter().filter_map(|(measure, fault)| repeats(measure).then_some(fault)).collect()
    }
}
