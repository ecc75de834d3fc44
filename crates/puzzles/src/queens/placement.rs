//! Defines [`Queen`], a square of the board, and [`Placement`], the result of a construction.

use zongheng_core::board::Spot;
use zongheng_core::huge::Construction;
use zongheng_core::survey::Fault;
use zongheng_core::text::{Argument, id, with_minus};

use super::{LineKind, clashes};

/// A `Queen` is the square on which a queen stands, or could stand.
///
/// ```
/// use zongheng_puzzles::queens::{Queen, construct};
///
/// let placement = construct("double", 4)?;
/// let first = Queen { x: 1, y: placement.ys()[0] };
/// assert_eq!(first, Queen { x: 1, y: 2 });
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queen {
    /// The column, from 1 at the left.
    pub x: i32,
    /// The row, from 1 at the bottom.
    pub y: i32,
}

impl Queen {
    /// Returns the square in column `x` and row `y`.
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Converts a spot, which counts from 0 at the top left, to a square of a board of size `n`.
    pub(crate) const fn on(spot: Spot, n: i32) -> Self {
        Self::new(spot.column + 1, n - spot.row)
    }

    /// Converts the square to a spot on a board of size `n`.
    pub(crate) const fn spot(self, n: i32) -> Spot {
        Spot::new(n - self.y, self.x - 1)
    }
}

impl From<Queen> for Argument {
    fn from(queen: Queen) -> Self {
        Self::Formula(with_minus(format_args!("({}, {})", queen.x, queen.y)))
    }
}

/// A `Run` is a sequence of queens in neighbouring columns, on a straight line.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub first: Queen,
    /// The change in x from one queen to the next: 1 to the right, or −1 to the left.
    pub direction: i32,
    /// The change in y from one queen to the next.
    pub rise: i32,
    pub length: i32,
}

impl Run {
    /// Returns the run's queen at `index`, counted from 0.
    pub const fn queen(self, index: i32) -> Queen {
        Queen::new(self.first.x + index * self.direction, self.first.y + index * self.rise)
    }
}

/// A `Placement` is a board with one queen in each column. It has not been checked, so queens may
/// attack each other.
///
/// ```
/// let placement = zongheng_puzzles::queens::construct("double", 5)?;
/// assert_eq!(placement.ys(), [2, 4, 1, 3, 5]);
/// assert!(placement.is_solution());
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The row of each column's queen, or 0 while a method has not yet placed it.
    pub(super) ys: Vec<i32>,
}

impl Placement {
    /// Returns a board of size `n` on which no queen is placed yet.
    pub(super) fn blank(n: i32) -> Self {
        Self { ys: vec![0; n as usize] }
    }

    /// Places every queen of a run.
    #[inline(never)]
    pub(super) fn lay(
        &mut self,
        Run { first: Queen { mut x, mut y }, direction, rise, length }: Run,
    ) {
        let (ys, end) = (&mut self.ys[..], x + length * direction);
        // The loop uses `while`, because a build that is optimised for size does not inline
        // iterators.
        while x != end {
            ys[x as usize - 1] = y;
            (x, y) = (x + direction, y + rise);
        }
    }

    /// Returns the row of the queen in each column, from the left.
    pub fn ys(&self) -> &[i32] {
        &self.ys
    }

    /// Returns the size of the board.
    pub(crate) fn n(&self) -> i32 {
        self.ys.len() as i32
    }

    /// Returns the queens from the left.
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
        faults_of(|measure| found.iter().any(|clash| clash.line.measure() == measure))
    }

    fn torus_fault_kinds(&self) -> Vec<Fault> {
        faults_of(|measure| self.torus_repeats(measure).next().is_some())
    }
}

/// Returns the fault for each of y, x + y and x − y that `repeats`.
fn faults_of(repeats: impl Fn(LineKind) -> bool) -> Vec<Fault> {
    let kinds = [
        (LineKind::Y, Fault { sign: "y", name: id!("fault-y") }),
        (LineKind::Sum, Fault { sign: "+", name: id!("fault-sum") }),
        (LineKind::Difference, Fault { sign: "−", name: id!("fault-difference") }),
    ];
    kinds.into_iter().filter_map(|(measure, fault)| repeats(measure).then_some(fault)).collect()
}
