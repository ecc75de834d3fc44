//! A layout that is no grid: round cells in any places, joined by straight or round lines.

mod detour;
mod polyline;
mod sum_places;
mod text;

use std::cell::OnceCell;
use std::rc::Rc;

use crate::Point;
use crate::board::{Area, Spot};
use crate::layout::Layout;
use crate::refusal::{Reason, Refusal};
use crate::text::{Message, id, message};

pub use sum_places::SumPlace;

/// Spots are much finer here than on a grid: this many make the side of a grid's cell.
pub const SCALE: i32 = 20;
/// Of a cell, in spots.
pub const RADIUS: i32 = 9;
pub const MOST_CELLS: usize = 100;
pub const MOST_LINES: usize = 100;

#[derive(Clone, Debug)]
pub struct Network {
    cells: Vec<Spot>,
    lines: Vec<NetworkLine>,
    /// What links call it, if it is ready-made.
    name: Option<String>,
    /// Slow to find, and needed only for drawing.
    sum_places: OnceCell<Vec<SumPlace>>,
    /// The path of each line. Finding its detours compares every piece of it with every cell.
    polylines: OnceCell<Vec<Vec<Point>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkLine {
    /// In the order in which it passes them.
    pub cells: Vec<usize>,
    pub is_round: bool,
}

impl NetworkLine {
    pub fn straight(cells: impl IntoIterator<Item = usize>) -> Self {
        Self { cells: cells.into_iter().collect(), is_round: false }
    }

    pub fn round(cells: impl IntoIterator<Item = usize>) -> Self {
        Self { is_round: true, ..Self::straight(cells) }
    }
}

impl Network {
    /// It may be unfinished, as while it is being drawn: see [`Network::check`].
    pub fn new(cells: Vec<Spot>, lines: Vec<NetworkLine>) -> Result<Self, Refusal> {
        check_limits(cells.len(), lines.len())?;
        match flaw(&cells, &lines) {
            Some(cause) => Err(Reason::Unreadable(cause).into()),
            None => Ok(Self::unchecked(cells, lines, None)),
        }
    }

    /// For cells and lines that the program itself has laid out.
    pub fn ready_made(name: String, cells: Vec<Spot>, lines: Vec<NetworkLine>) -> Self {
        debug_assert_eq!(flaw(&cells, &lines), None, "{name}");
        Self::unchecked(cells, lines, Some(name))
    }

    const fn unchecked(cells: Vec<Spot>, lines: Vec<NetworkLine>, name: Option<String>) -> Self {
        Self { cells, lines, name, sum_places: OnceCell::new(), polylines: OnceCell::new() }
    }

    /// For lines that come with no places for their cells.
    pub fn in_rows(count: usize, lines: Vec<NetworkLine>) -> Result<Self, Refusal> {
        let place = |cell: i32| Spot::new(cell / 10 * 2 * SCALE, cell % 10 * 2 * SCALE);
        check_limits(count, lines.len())?;
        Self::new((0..count as i32).map(place).collect(), lines)
    }

    pub fn cells(&self) -> &[Spot] {
        &self.cells
    }

    pub fn lines(&self) -> &[NetworkLine] {
        &self.lines
    }

    /// The lines through a cell.
    pub fn lines_of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.lines.len()).filter(move |&line| self.lines[line].cells.contains(&cell))
    }

    /// Refuses a figure that is not finished.
    pub fn check(&self) -> Result<(), Refusal> {
        let short = self.lines.iter().position(|line| line.cells.len() < 2);
        let loose = (0..self.cells.len()).find(|&cell| self.lines_of(cell).next().is_none());
        let cause = match (short, loose) {
            (Some(line), _) => message!("figure-short-line", line = line + 1),
            (None, Some(cell)) => message!("figure-loose-cell", cell = cell + 1),
            (None, None) => return Ok(()),
        };
        Err(Reason::Unreadable(cause).into())
    }

    /// The same lines, with each cell in another place.
    pub fn moved(&self, place: &dyn Fn(Spot) -> Spot) -> Self {
        let cells = self.cells.iter().copied().map(place).collect();
        Self::unchecked(cells, self.lines.clone(), None)
    }

    /// Where each line's sum is written.
    pub fn sum_places(&self) -> &[SumPlace] {
        self.sum_places.get_or_init(|| sum_places::find(self))
    }

    /// The room for its cells and lines, and for its sums if it is to have them.
    pub fn bounds(&self, has_sums: bool) -> Area {
        let round = |spot: Spot| Area::from(spot).inset(-RADIUS - 1);
        let sums = if has_sums { self.sum_places() } else { &[] };
        let cells = self.cells.iter().copied().chain(sums.iter().map(|place| place.at)).map(round);
        let lines = (0..self.lines.len()).flat_map(|line| self.polyline(line));
        cells.chain(lines.map(|point| point.spot().into())).reduce(Area::join).unwrap_or_default()
    }
}

/// Whether two cells in these places would touch.
pub fn are_too_close(one: Spot, other: Spot) -> bool {
    Point::from(one).distance(other.into()) <= f64::from(2 * RADIUS)
}

fn check_limits(cells: usize, lines: usize) -> Result<(), Refusal> {
    let (id, count, limit) = match (cells > MOST_CELLS, lines > MOST_LINES) {
        (true, _) => (id!("figure-many-cells"), cells, MOST_CELLS),
        (_, true) => (id!("figure-many-lines"), lines, MOST_LINES),
        _ => return Ok(()),
    };
    Err(Reason::PastLimit(message!(id, count, limit)).into())
}

fn flaw(cells: &[Spot], lines: &[NetworkLine]) -> Option<Message> {
    for (line, number) in lines.iter().zip(1_usize..) {
        for (place, &cell) in line.cells.iter().enumerate() {
            if cell >= cells.len() {
                let last = cells.len().saturating_sub(1);
                return Some(message!("figure-no-such-cell", line = number, cell, last));
            } else if line.cells[..place].contains(&cell) {
                return Some(message!("figure-cell-twice", line = number));
            }
        }
    }
    let is_crowded =
        |cell: &usize| cells[..*cell].iter().any(|&other| are_too_close(cells[*cell], other));
    match (0..cells.len()).find(is_crowded) {
        Some(cell) => Some(message!("figure-overlap", cell = cell + 1)),
        None => cells.is_empty().then(|| message!("figure-no-cell")),
    }
}

impl Layout for Network {
    fn size(&self) -> i32 {
        self.cells.len() as i32
    }

    fn cell_count(&self) -> usize {
        self.cells.len()
    }

    fn place(&self, cell: usize) -> Spot {
        self.cells[cell]
    }

    fn cell_at(&self, spot: Spot) -> Option<usize> {
        self.cells.iter().position(|&cell| cell == spot)
    }

    fn lines_through(&self, spot: Spot) -> Vec<Vec<Spot>> {
        let lines = self.cell_at(spot).into_iter().flat_map(|cell| self.lines_of(cell));
        lines
            .map(|line| self.lines[line].cells.iter().map(|&cell| self.cells[cell]).collect())
            .collect()
    }

    fn network(self: Rc<Self>) -> Option<Rc<Network>> {
        Some(self)
    }
}

impl PartialEq for Network {
    fn eq(&self, other: &Self) -> bool {
        (&self.cells, &self.lines) == (&other.cells, &other.lines)
    }
}

impl Eq for Network {}
