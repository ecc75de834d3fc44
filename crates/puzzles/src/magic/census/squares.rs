//! Lists all magic squares of order 3 or 4 by backtracking, with one square for each class of
//! rotations and reflections.

use std::cell::OnceCell;
use std::rc::Rc;

use zongheng_core::board::Area;

use crate::magic::{Line, line_sum};

/// Returns one square of each class, as its numbers in reading order. The list is cached, and is
/// empty unless `n` is 3 or 4.
pub fn squares(n: i32) -> Rc<[Vec<i32>]> {
    thread_local! {
        static LISTS: [OnceCell<Rc<[Vec<i32>]>>; 2] = Default::default();
    }
    LISTS.with(|lists| match n {
        3 | 4 => lists[n as usize - 3].get_or_init(|| SquareSearch::all(n).into()).clone(),
        _ => Rc::default(),
    })
}

/// A `Slot` is one cell for the search to fill, with the lines that the cell completes.
struct Slot {
    cell: usize,
    completes: Vec<Vec<usize>>,
    /// A corner that must hold a smaller number than this cell. The condition picks one square from
    /// each class of eight.
    smaller_corner: Option<usize>,
}

/// A `SquareSearch` holds the square that is being filled, and the squares found so far.
struct SquareSearch {
    sum: i32,
    cells: Vec<i32>,
    found: Vec<Vec<i32>>,
}

impl SquareSearch {
    fn all(n: i32) -> Vec<Vec<i32>> {
        let mut filling =
            Self { sum: line_sum(n) as i32, cells: vec![0; (n * n) as usize], found: Vec::new() };
        filling.fill(&slots(n), 0);
        filling.found
    }

    /// Fills the remaining slots in every possible way. `used` has a bit for each placed number.
    fn fill(&mut self, slots: &[Slot], used: u32) {
        let Some((slot, rest)) = slots.split_first() else {
            self.found.push(self.cells.clone());
            return;
        };
        let (mut least, mut most) =
            (slot.smaller_corner.map_or(1, |corner| self.cells[corner]), self.cells.len() as i32);
        for line in &slot.completes {
            let needed = self.sum - line.iter().map(|&cell| self.cells[cell]).sum::<i32>();
            (least, most) = (least.max(needed), most.min(needed));
        }
        for number in (least..most + 1).filter(|number| used & 1 << number == 0) {
            self.cells[slot.cell] = number;
            self.fill(rest, used | 1 << number);
        }
        self.cells[slot.cell] = 0;
    }
}

/// Returns the cells in the order of filling. The diagonals come first, since after them most cells
/// are forced.
fn slots(n: i32) -> Vec<Slot> {
    let board = Area::board(n);
    let cells_of =
        |line: Line| line.spots(board).filter_map(|spot| board.index_of(spot)).collect::<Vec<_>>();
    let (last, top_right) = ((n * n - 1) as usize, n as usize - 1);
    let mut slots: Vec<Slot> = Vec::new();
    for cell in
        [cells_of(Line::FallingDiagonal), cells_of(Line::RisingDiagonal), (0..=last).collect()]
            .concat()
    {
        let is_filled = |other: &usize| slots.iter().any(|slot| slot.cell == *other);
        if !is_filled(&cell) {
            let is_completed = |line: &Vec<usize>| {
                line.contains(&cell) && line.iter().all(|other| *other == cell || is_filled(other))
            };
            let completes = Line::all(n).map(cells_of).filter(is_completed).collect();
            let bottom_left = last - top_right;
            let smaller_corner = if cell == top_right {
                Some(bottom_left)
            } else {
                (cell == last || cell == bottom_left).then_some(0)
            };
            slots.push(Slot { cell, completes, smaller_corner });
        }
    }
    slots
}
