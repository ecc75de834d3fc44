//! What stands in each cell of a layout.

use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

use super::Label;
use crate::board::{Area, Face, Spot};
use crate::expression::Linear;
use crate::layout::Layout;
use crate::network::Network;
use crate::number::Number;

/// What a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Queen,
    Number(Number),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub token: Token,
    /// Part of the task, and so locked.
    pub is_given: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    LeftRight,
    TopBottom,
    /// x and y trade places.
    Transpose,
}

#[derive(Clone, Debug)]
pub struct Cells {
    layout: Rc<dyn Layout>,
    entries: Vec<Option<Entry>>,
    /// By cell. They are part of the task.
    labels: Rc<BTreeMap<usize, Label>>,
    /// If the task is to find a mistake: the board as it was set, which has no givens to go back to.
    original: Option<Rc<Self>>,
}

impl Token {
    pub const fn number(self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(number),
            Self::Queen => None,
        }
    }

    pub const fn face(self) -> Face {
        match self {
            Self::Number(number) => Face::Exact(number),
            Self::Queen => Face::Queen,
        }
    }

    /// `None` for a letter, which is no part of a pupil's board.
    pub fn of_face(face: Face) -> Option<Self> {
        if face == Face::Queen { Some(Self::Queen) } else { face.value().map(Self::Number) }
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
            Self::Queen => formatter.write_str("Q"),
        }
    }
}

impl Cells {
    pub fn new(layout: impl Layout + 'static) -> Self {
        Self::on(Rc::new(layout))
    }

    pub fn on(layout: Rc<dyn Layout>) -> Self {
        let entries = vec![None; layout.cell_count()];
        Self { layout, entries, labels: Rc::default(), original: None }
    }

    /// The same on another layout, where `source` gives the cell that each one was.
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

    /// The layout with nothing on it.
    pub fn cleared(&self) -> Self {
        Self::on(self.layout.clone())
    }

    pub fn network(&self) -> Option<Rc<Network>> {
        self.layout.clone().network()
    }

    pub fn labels(&self) -> &BTreeMap<usize, Label> {
        &self.labels
    }

    pub fn label_at(&self, spot: Spot) -> Option<&Label> {
        self.labels.get(&self.layout.cell_at(spot)?)
    }

    pub fn set_label(&mut self, spot: Spot, label: Option<Label>) {
        let Some(cell) = self.layout.cell_at(spot) else { return };
        match label {
            Some(label) => Rc::make_mut(&mut self.labels).insert(cell, label),
            None => Rc::make_mut(&mut self.labels).remove(&cell),
        };
    }

    pub fn layout(&self) -> &dyn Layout {
        &*self.layout
    }

    pub fn n(&self) -> i32 {
        self.layout.size()
    }

    /// Every cell, in the layout's order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + Clone {
        (0..self.entries.len()).map(|cell| self.layout.place(cell))
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.layout.cell_at(spot).is_some()
    }

    pub fn at(&self, spot: Spot) -> Option<Entry> {
        self.entries[self.layout.cell_at(spot)?]
    }

    pub fn token_at(&self, spot: Spot) -> Option<Token> {
        self.at(spot).map(|entry| entry.token)
    }

    pub fn is_given(&self, spot: Spot) -> bool {
        self.at(spot).is_some_and(|entry| entry.is_given)
    }

    pub fn set(&mut self, spot: Spot, entry: Option<Entry>) {
        if let Some(cell) = self.layout.cell_at(spot) {
            self.entries[cell] = entry;
        }
    }

    /// Fills or empties a cell, unless it is given.
    pub fn put(&mut self, spot: Spot, token: Option<Token>) {
        if !self.is_given(spot) {
            self.set(spot, token.map(|token| Entry { token, is_given: false }));
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (Spot, Entry)> + Clone {
        let cells = self.entries.iter().enumerate();
        cells.filter_map(|(cell, entry)| entry.map(|entry| (self.layout.place(cell), entry)))
    }

    pub fn blanks(&self) -> impl Iterator<Item = Spot> + Clone {
        self.spots().filter(|&spot| self.at(spot).is_none())
    }

    /// The cells that the pupil has filled.
    pub fn own_spots(&self) -> Vec<Spot> {
        self.entries().filter(|(_, entry)| !entry.is_given).map(|(spot, _)| spot).collect()
    }

    /// Each cell's number, in the layout's order.
    pub fn numbers(&self) -> Vec<Option<Number>> {
        self.entries.iter().map(|&entry| entry?.token.number()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.iter().all(Option::is_none)
    }

    pub fn is_full(&self) -> bool {
        self.entries.iter().all(Option::is_some)
    }

    pub fn has_givens(&self) -> bool {
        self.entries.iter().flatten().any(|entry| entry.is_given)
    }

    /// Whether the task is to find what is wrong in a full board.
    pub const fn is_mending(&self) -> bool {
        self.original.is_some()
    }

    pub fn original(&self) -> Option<&Self> {
        self.original.as_deref()
    }

    /// Makes the task one of finding the mistake in `original`, or with `None` no longer that.
    pub fn set_original(&mut self, original: Option<Self>) {
        self.original = original.map(|cells| Rc::new(self.with_entries(cells.entries)));
    }

    /// The board as its task was set.
    pub fn as_set(&self) -> Self {
        match self.original() {
            Some(original) => Self { entries: original.entries.clone(), ..self.clone() },
            None => self.givens(),
        }
    }

    /// The givens alone.
    pub fn givens(&self) -> Self {
        let entries = self.entries.iter().map(|entry| entry.filter(|entry| entry.is_given));
        self.with_entries(entries.collect())
    }

    /// Makes every entry a given, or none.
    pub fn locked(&self, is_given: bool) -> Self {
        let entries = self.entries.iter().map(|&entry| Some(Entry { is_given, ..entry? }));
        self.with_entries(entries.collect())
    }

    fn with_entries(&self, entries: Vec<Option<Entry>>) -> Self {
        Self { layout: self.layout.clone(), entries, labels: self.labels.clone(), original: None }
    }

    /// A network turns as a whole. On a grid, what is in the cells moves.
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
        let mut sources = vec![None; self.entries.len()];
        for (cell, spot) in self.spots().enumerate() {
            if let Some(target) = self.layout.cell_at(to(Area::board(self.n()), spot)) {
                sources[target] = Some(cell);
            }
        }
        self.laid_out(self.layout.clone(), &|cell| sources[cell])
    }

    /// Every number and expression times `factor`, plus `addend`. `None` if one grows too large.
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

/// Cells are compared within one puzzle, where the size settles a grid.
impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        (&self.entries, &self.labels, &self.original)
            == (&other.entries, &other.labels, &other.original)
            && self.network() == other.network()
    }
}
