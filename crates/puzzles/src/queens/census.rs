//! Lists all the solutions of a small board for the galleries, grouped into classes of rotations
//! and reflections. A "turn" is the index of one of the eight symmetries of the board.
//!
//! Links name a class by its index, so the order of the list must never change.

use std::cell::RefCell;
use std::rc::Rc;

use zongheng_core::board::{Area, Spot, TURNS};

use crate::queens::Queen;

/// The largest board whose solutions are listed.
pub const MOST_LISTED: i32 = 12;

/// `Rows` holds the y of each column's queen, and 0 past the last column.
type Rows = [u8; MOST_LISTED as usize];

/// A `Class` is a solution together with its rotations and reflections. It is stored as the member
/// that comes first in dictionary order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class {
    n: i32,
    rows: Rows,
    /// For each turn, the first turn that gives the same board.
    pub(crate) twins: [u8; TURNS],
}

impl Class {
    /// Returns the queens' spots after a turn. Each queen keeps its index through every turn.
    pub fn spots(self, turn: usize) -> impl Iterator<Item = Spot> + Clone {
        let queens = (1..=self.n).map(move |x| Queen::new(x, self.rows[x as usize - 1].into()));
        queens.map(move |queen| Area::board(self.n).turned(queen.spot(self.n), turn))
    }

    /// Returns one turn for each distinct solution in the class.
    pub fn members(self) -> impl Iterator<Item = usize> {
        (0..TURNS).filter(move |&turn| usize::from(self.twins[turn]) == turn)
    }

    fn rows_after(self, turn: usize) -> Rows {
        let mut rows = Rows::default();
        self.spots(turn).for_each(|spot| rows[spot.column as usize] = (self.n - spot.row) as u8);
        rows
    }

    /// Returns the class of a solution, or `None` if another member comes first in dictionary
    /// order.
    fn led_by(rows: Rows, n: i32) -> Option<Self> {
        let mut class = Self { n, rows, twins: [0; TURNS] };
        let mut images = [rows; TURNS];
        for turn in 1..TURNS {
            images[turn] = Some(class.rows_after(turn)).filter(|&image| image >= rows)?;
            class.twins[turn] = images.iter().position(|&image| image == images[turn])? as u8;
        }
        Some(class)
    }
}

/// Returns every class of solutions for size `n`, or none above [`MOST_LISTED`]. The latest list is
/// cached.
pub fn classes(n: i32) -> Rc<[Class]> {
    thread_local! {
        static LATEST: RefCell<(i32, Rc<[Class]>)> = RefCell::default();
    }
    LATEST.with_borrow_mut(|latest| {
        if latest.0 != n {
            let mut found = Vec::new();
            if n <= MOST_LISTED {
                extend(n, &mut Rows::default(), 0, [0; 3], &mut found);
            }
            *latest = (n, found.into());
        }
        latest.1.clone()
    })
}

/// Fills the board from `column` on in every possible way. The three masks in `taken` have a bit
/// for each square of that column that is attacked along a row, a rising diagonal and a falling
/// diagonal.
fn extend(n: i32, rows: &mut Rows, column: usize, taken: [u32; 3], found: &mut Vec<Class>) {
    if column == n as usize {
        found.extend(Class::led_by(*rows, n));
        return;
    }
    // The first member of a class starts in the lower half, or its reflection would come before it.
    let height = if column == 0 { (n + 1) / 2 } else { n };
    let mut free = ((1 << height) - 1) & !(taken[0] | taken[1] | taken[2]);
    while free != 0 {
        let bit = 1 << free.trailing_zeros();
        rows[column] = free.trailing_zeros() as u8 + 1;
        free ^= bit;
        extend(
            n,
            rows,
            column + 1,
            [taken[0] | bit, (taken[1] | bit) << 1, (taken[2] | bit) >> 1],
            found,
        );
    }
}
