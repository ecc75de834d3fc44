//! Defines the layout of a magic figure: round cells at any positions, joined by straight or round
//! lines. The submodules route the lines, position their sums, and write a network in a link.

mod badges;
mod detour;
mod polyline;
mod sum_places;
mod symmetry;
mod text;

use std::cell::OnceCell;
use std::rc::Rc;

use crate::Point;
use crate::board::{Area, Spot};
use crate::layout::Layout;
use crate::refusal::{Reason, Refusal};
use crate::text::{Message, id, message};

pub use sum_places::SumPlace;

/// The number of spots in the side of a grid's cell. A network's positions are this much finer than
/// a grid's.
pub const SCALE: i32 = 20;
/// The radius of a network's cell, in spots.
pub const RADIUS: i32 = 9;
/// The largest number of cells that a user's network may have.
pub const MOST_CELLS: usize = 100;
/// The largest number of lines that a user's network may have.
pub(crate) const MOST_LINES: usize = 100;
/// The largest number of groups of lines, each of which is named by a letter.
pub const MOST_GROUPS: usize = 26;

/// A `Network` is a [`Layout`] that is not a grid. Two networks are equal if their cells and lines
/// are.
#[derive(Clone, Debug)]
pub struct Network {
    cells: Vec<Spot>,
    lines: Vec<NetworkLine>,
    /// The name that links use for the network, if it is ready-made.
    name: Option<String>,
    /// Whether the positions of the cells mean anything. They do not if only the lines were given.
    has_picture: bool,
    /// The position of each line's sum. These are slow to find, and are needed only for drawing.
    sum_places: OnceCell<Vec<SumPlace>>,
    /// The path of each line. Finding its detours compares every piece of it with every cell.
    polylines: OnceCell<Vec<Vec<Point>>>,
}

/// A `NetworkLine` is a set of a network's cells that must have the common sum of its group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NetworkLine {
    /// The indices of the cells, in the order in which the line passes them.
    pub cells: Vec<usize>,
    /// Whether the line is drawn as a closed curve, and not as straight segments.
    pub is_round: bool,
    /// The group, from 0, whose lines share one sum. Most figures have only the first group.
    pub group: usize,
}

impl NetworkLine {
    /// Returns a line that joins these cells with straight segments.
    pub fn straight(cells: impl IntoIterator<Item = usize>) -> Self {
        Self { cells: cells.into_iter().collect(), is_round: false, group: 0 }
    }

    /// Returns a line that passes through these cells as a closed curve.
    pub fn round(cells: impl IntoIterator<Item = usize>) -> Self {
        Self { is_round: true, ..Self::straight(cells) }
    }
}

impl Network {
    /// Returns a network, or refuses one that is empty, is too large, has overlapping cells, or has
    /// a line that names a cell wrongly. The network may still be unfinished, as it is while a user
    /// draws it: see [`Network::check`].
    pub fn new(cells: Vec<Spot>, lines: Vec<NetworkLine>) -> Result<Self, Refusal> {
        check_limits(cells.len(), lines.len())?;
        match flaw(&cells, &lines) {
            Some(cause) => Err(Reason::Unreadable(cause).into()),
            None => Ok(Self::unchecked(cells, lines, None)),
        }
    }

    /// Returns a named network that the program itself has laid out. Only debug builds validate it.
    pub fn ready_made(name: String, cells: Vec<Spot>, lines: Vec<NetworkLine>) -> Self {
        debug_assert_eq!(flaw(&cells, &lines), None, "{name}");
        Self::unchecked(cells, lines, Some(name))
    }

    const fn unchecked(cells: Vec<Spot>, lines: Vec<NetworkLine>, name: Option<String>) -> Self {
        Self {
            cells,
            lines,
            name,
            has_picture: true,
            sum_places: OnceCell::new(),
            polylines: OnceCell::new(),
        }
    }

    /// Returns a network of `count` cells in rows of ten, for lines that come with no positions for
    /// their cells.
    pub fn in_rows(count: usize, lines: Vec<NetworkLine>) -> Result<Self, Refusal> {
        let place = |cell: i32| Spot::new(cell / 10 * 2 * SCALE, cell % 10 * 2 * SCALE);
        check_limits(count, lines.len())?;
        let network = Self::new((0..count as i32).map(place).collect(), lines)?;
        Ok(Self { has_picture: false, ..network })
    }

    /// Returns whether the cells have positions of their own, as opposed to [`Self::in_rows`].
    pub const fn has_picture(&self) -> bool {
        self.has_picture
    }

    /// Returns whether any line is outside the first group.
    pub fn has_groups(&self) -> bool {
        self.lines.iter().any(|line| line.group > 0)
    }

    /// Returns the centre of each cell, in index order.
    pub fn cells(&self) -> &[Spot] {
        &self.cells
    }

    /// Returns the lines, in index order.
    pub fn lines(&self) -> &[NetworkLine] {
        &self.lines
    }

    /// Returns the indices of the lines that pass through a cell.
    pub fn lines_of(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.lines.len()).filter(move |&line| self.lines[line].cells.contains(&cell))
    }

    /// Refuses an unfinished network: one with a line of fewer than two cells, or a cell on no
    /// line.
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

    /// Returns a network with the same lines, in which the function has moved each cell.
    pub(crate) fn moved(&self, place: &dyn Fn(Spot) -> Spot) -> Self {
        let cells = self.cells.iter().copied().map(place).collect();
        Self::unchecked(cells, self.lines.clone(), None)
    }

    /// Returns where each line's sum is written, in the order of the lines.
    pub fn sum_places(&self) -> &[SumPlace] {
        self.sum_places.get_or_init(|| sum_places::find(self))
    }

    /// Returns the area that the cells and lines cover, including the sums if `has_sums` is true.
    pub fn bounds(&self, has_sums: bool) -> Area {
        let round = |spot: Spot| Area::from(spot).inset(-RADIUS - 1);
        let sums = if has_sums { self.sum_places() } else { &[] };
        let cells = self.cells.iter().copied().chain(sums.iter().map(|place| place.at)).map(round);
        let lines = (0..self.lines.len()).flat_map(|line| self.polyline(line));
        cells.chain(lines.map(|point| point.spot().into())).reduce(Area::join).unwrap_or_default()
    }
}

/// Returns the capital letter that names a group of lines.
pub fn group_letter(group: usize) -> char {
    ('A'..='Z').nth(group).unwrap_or('?')
}

/// Returns whether two cells at these positions would touch.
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

/// Returns the first reason why these cells and lines do not make a network, if there is one.
fn flaw(cells: &[Spot], lines: &[NetworkLine]) -> Option<Message> {
    for (line, number) in lines.iter().zip(1_usize..) {
        for (index, &cell) in line.cells.iter().enumerate() {
            if cell >= cells.len() {
                let last = cells.len().saturating_sub(1);
                return Some(message!("figure-no-such-cell", line = number, cell, last));
            } else if line.cells[..index].contains(&cell) {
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
        (&self.cells, &self.lines, self.has_picture)
            == (&other.cells, &other.lines, other.has_picture)
    }
}

impl Eq for Network {}
