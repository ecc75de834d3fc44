//! Stores what stands in each cell of a pupil's board, for any puzzle and any layout.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use super::Label;
use crate::board::{Area, Face, PieceKind, Spot};
use crate::expression::Linear;
use crate::layout::Layout;
use crate::network::Network;
use crate::number::Number;

/// A `Token` is what a pupil or a task can put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A chess piece, which has no value. The task's rules say which kind it is.
    Piece,
    /// An exact number, which may be negative or a fraction.
    Number(Number),
}

/// An `Entry` is the content of a filled cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The piece or number in the cell.
    pub token: Token,
    /// Whether the entry is part of the task, and is therefore locked.
    pub is_given: bool,
}

/// A `Turn` is a rotation or a reflection of a whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn clockwise.
    Clockwise,
    /// A reflection that swaps left and right.
    LeftRight,
    /// A reflection that swaps top and bottom.
    TopBottom,
    /// A reflection in the rising diagonal, which swaps x and y.
    Transpose,
}

/// `Cells` is a layout together with the entry and the label of each of its cells.
#[derive(Clone, Debug)]
pub struct Cells {
    layout: Rc<dyn Layout>,
    entries: Vec<Option<Entry>>,
    /// The labels by cell index. They are part of the task.
    labels: Rc<BTreeMap<usize, Label>>,
    /// The board as it was set, if the task is to find a mistake. Such a task has no givens to go
    /// back to.
    original: Option<Rc<Self>>,
}

impl Token {
    /// Returns the token's number, or `None` for a chess piece.
    pub const fn number(self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(number),
            Self::Piece => None,
        }
    }

    /// Returns the face with which the token is drawn, in a task whose pieces are of this kind.
    pub const fn face(self, kind: PieceKind) -> Face {
        match self {
            Self::Number(number) => Face::Exact(number),
            Self::Piece => Face::Chess(kind),
        }
    }

    /// Returns the token that a face shows, or `None` for a letter, which is no part of a pupil's
    /// board.
    pub(crate) fn of_face(face: Face) -> Option<Self> {
        if let Face::Chess(_) = face { Some(Self::Piece) } else { face.value().map(Self::Number) }
    }
}

impl From<Number> for Token {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Piece => formatter.write_str("Q"),
        }
    }
}

impl Cells {
    /// Returns empty cells on a layout.
    pub fn new(layout: impl Layout + 'static) -> Self {
        Self::on(Rc::new(layout))
    }

    /// Returns empty cells on a layout that is shared.
    pub fn on(layout: Rc<dyn Layout>) -> Self {
        let entries = vec![None; layout.cell_count()];
        Self { layout, entries, labels: Rc::default(), original: None }
    }

    /// Returns the same contents on another layout. For the index of each new cell, `source` gives
    /// the index of the old cell to copy, or `None` to leave the cell empty.
    pub fn laid_out(
        &self,
        layout: Rc<dyn Layout>,
        source: &dyn Fn(usize) -> Option<usize>,
    ) -> Self {
        let sources = || (0..layout.cell_count()).map(source);
        let label =
            |(cell, source): (_, Option<_>)| Some((cell, self.labels.get(&source?)?.clone()));
        Self {
            entries: sources().map(|source| *self.entries.get(source?)?).collect(),
            labels: Rc::new(sources().enumerate().filter_map(label).collect()),
            original: self.original().map(|cells| Rc::new(cells.laid_out(layout.clone(), source))),
            layout,
        }
    }

    /// Returns the same layout with no entries and no labels.
    pub fn cleared(&self) -> Self {
        Self::on(self.layout.clone())
    }

    /// Returns the layout as a network, or `None` for a grid.
    pub fn network(&self) -> Option<Rc<Network>> {
        self.layout.clone().network()
    }

    /// Returns the labels by cell index.
    pub fn labels(&self) -> &BTreeMap<usize, Label> {
        &self.labels
    }

    /// Returns the label of the cell at `spot`, if it has one.
    pub fn label_at(&self, spot: Spot) -> Option<&Label> {
        self.labels.get(&self.layout.cell_at(spot)?)
    }

    /// Sets or removes a cell's label. A spot that is not a cell is ignored.
    pub fn set_label(&mut self, spot: Spot, label: Option<Label>) {
        let Some(cell) = self.layout.cell_at(spot) else { return };
        match label {
            Some(label) => Rc::make_mut(&mut self.labels).insert(cell, label),
            None => Rc::make_mut(&mut self.labels).remove(&cell),
        };
    }

    /// Returns the positions and lines of the cells.
    pub fn layout(&self) -> &dyn Layout {
        &*self.layout
    }

    /// Returns the board's size: the width of a grid, or the number of cells in a network.
    pub fn n(&self) -> i32 {
        self.layout.size()
    }

    /// Returns the height of a grid. For a network it equals [`Self::n`].
    pub fn rows(&self) -> i32 {
        self.layout.rows()
    }

    /// Returns all the cells of a grid.
    pub fn area(&self) -> Area {
        Area::rectangle(self.n(), self.rows())
    }

    /// Returns whether the board is a grid whose height differs from its width.
    pub fn is_oblong(&self) -> bool {
        self.n() != self.rows()
    }

    /// Returns the position of every cell, in the layout's order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.entries.len()).map(|cell| self.layout.place(cell))
    }

    /// Returns whether the layout has a cell at `spot`.
    pub fn contains(&self, spot: Spot) -> bool {
        self.layout.cell_at(spot).is_some()
    }

    /// Returns the entry at `spot`, or `None` if the spot is blank or is not a cell.
    pub fn at(&self, spot: Spot) -> Option<Entry> {
        self.entries[self.layout.cell_at(spot)?]
    }

    /// Returns the token at `spot`, or `None` if the spot is blank or is not a cell.
    pub fn token_at(&self, spot: Spot) -> Option<Token> {
        self.at(spot).map(|entry| entry.token)
    }

    /// Returns whether `spot` holds an entry that is part of the task.
    pub fn is_given(&self, spot: Spot) -> bool {
        self.at(spot).is_some_and(|entry| entry.is_given)
    }

    /// Fills or empties a cell, even one that is given. A spot that is not a cell is ignored.
    pub fn set(&mut self, spot: Spot, entry: Option<Entry>) {
        if let Some(cell) = self.layout.cell_at(spot) {
            self.entries[cell] = entry;
        }
    }

    /// Fills or empties a cell as a pupil would, which leaves a given cell unchanged.
    pub fn put(&mut self, spot: Spot, token: Option<Token>) {
        if !self.is_given(spot) {
            self.set(spot, token.map(|token| Entry { token, is_given: false }));
        }
    }

    /// Returns every filled cell with its entry, in the layout's order.
    pub fn entries(&self) -> impl Iterator<Item = (Spot, Entry)> + Clone {
        let cells = self.entries.iter().enumerate();
        cells.filter_map(|(cell, entry)| entry.map(|entry| (self.layout.place(cell), entry)))
    }

    /// Returns the empty cells, in the layout's order.
    pub fn blanks(&self) -> impl Iterator<Item = Spot> + Clone {
        self.spots().filter(|&spot| self.at(spot).is_none())
    }

    /// Returns the filled cells that are not givens.
    pub fn own_spots(&self) -> Vec<Spot> {
        self.entries().filter(|(_, entry)| !entry.is_given).map(|(spot, _)| spot).collect()
    }

    /// Returns each cell's number in the layout's order, with `None` for a cell that has no number.
    pub fn numbers(&self) -> Vec<Option<Number>> {
        self.entries.iter().map(|&entry| entry?.token.number()).collect()
    }

    /// Returns whether no cell has an entry. Labels do not count.
    pub fn is_empty(&self) -> bool {
        self.entries.iter().all(Option::is_none)
    }

    /// Returns whether every cell has an entry.
    pub fn is_full(&self) -> bool {
        self.entries.iter().all(Option::is_some)
    }

    /// Returns whether any entry is part of the task.
    pub fn has_givens(&self) -> bool {
        self.entries.iter().flatten().any(|entry| entry.is_given)
    }

    /// Returns whether the task is to find and mend a mistake in a finished board.
    pub const fn is_mending(&self) -> bool {
        self.original.is_some()
    }

    /// Returns the board as it was set, if the task is to find a mistake.
    pub fn original(&self) -> Option<&Self> {
        self.original.as_deref()
    }

    /// Makes the task one of finding the mistake in `original`. `None` ends such a task.
    pub fn set_original(&mut self, original: Option<Self>) {
        self.original = original.map(|cells| Rc::new(self.with_entries(cells.entries)));
    }

    /// Returns the board as its task was set: the original of a mistake to find, or else the
    /// givens.
    pub(crate) fn as_set(&self) -> Self {
        match self.original() {
            Some(original) => Self { entries: original.entries.clone(), ..self.clone() },
            None => self.givens(),
        }
    }

    /// Returns the board with only its givens and labels.
    pub fn givens(&self) -> Self {
        let entries = self.entries.iter().map(|entry| entry.filter(|entry| entry.is_given));
        self.with_entries(entries.collect())
    }

    /// Returns a copy in which every entry is a given or, if `is_given` is false, none is.
    pub fn locked(&self, is_given: bool) -> Self {
        let entries = self.entries.iter().map(|&entry| Some(Entry { is_given, ..entry? }));
        self.with_entries(entries.collect())
    }

    fn with_entries(&self, entries: Vec<Option<Entry>>) -> Self {
        Self { layout: self.layout.clone(), entries, labels: self.labels.clone(), original: None }
    }

    /// Returns the board turned or flipped. A network moves as a whole, and on a grid the contents
    /// move from cell to cell.
    pub fn turned(&self, turn: Turn) -> Self {
        let to = |area: Area, spot: Spot| {
            let mirrored = Spot::new(spot.column, spot.row);
            match turn {
                Turn::Clockwise => area.flip_left_right(mirrored),
                Turn::LeftRight => area.flip_left_right(spot),
                Turn::TopBottom => area.flip_top_bottom(spot),
                Turn::Transpose => area.opposite(mirrored),
            }
        };
        if let Some(network) = self.network() {
            return self.laid_out(Rc::new(network.moved(&|spot| to(Area::board(1), spot))), &Some);
        }
        let area = match turn {
            Turn::Clockwise | Turn::Transpose => Area::rectangle(self.rows(), self.n()),
            Turn::LeftRight | Turn::TopBottom => self.area(),
        };
        self.moved_to(area, &|spot| to(area, spot))
    }

    /// Returns the contents on the grid `area`, each at the spot that `to` gives. Whatever lands
    /// outside that grid is dropped. A network is returned unchanged.
    pub(super) fn moved_to(&self, area: Area, to: &dyn Fn(Spot) -> Spot) -> Self {
        let Some(layout) = self.layout.resized(area.columns, area.rows) else {
            return self.clone();
        };
        let mut sources = vec![None; layout.cell_count()];
        for (cell, spot) in self.spots().enumerate() {
            if let Some(target) = layout.cell_at(to(spot)) {
                sources[target] = Some(cell);
            }
        }
        self.laid_out(layout, &|cell| sources[cell])
    }

    /// Returns the board with every number and expression multiplied by `factor` and then increased
    /// by `addend`. The result is `None` if a number grows too large for a cell.
    pub fn scaled(&self, factor: Number, addend: Number) -> Option<Self> {
        let change = |number: Number| {
            number.times(factor)?.plus(addend).filter(|number| number.fits_a_cell())
        };
        let mut changed = self.clone();
        for (cell, linear) in self.expressions() {
            let scaled = Linear::from(addend).plus(factor, linear).filter(Linear::fits_a_cell)?;
            let label = (!scaled.terms().is_empty()).then(|| Label::Expression(scaled.into()));
            changed.set_label(self.layout.place(cell), label);
        }
        for entry in changed.entries.iter_mut().flatten() {
            if let Token::Number(number) = &mut entry.token {
                *number = change(*number)?;
            }
        }
        if let Some(original) = self.original() {
            changed.set_original(Some(original.scaled(factor, addend)?));
        }
        Some(changed)
    }
}

/// Cells are only compared within one puzzle, where its width and height determine a grid's layout.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        (&self.entries, &self.labels, &self.original)
            == (&other.entries, &other.labels, &other.original)
            && (self.area(), self.network()) == (other.area(), other.network())
    }
}
