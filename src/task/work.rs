//! What is on a pupil's board, and what is asked.

use serde::{Deserialize, Serialize};
use zongheng_core::board::{Area, Spot};
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::message;

use crate::magic::Square;
use crate::queens::reasons::queen_value;
use crate::queens::{Queen, clashes};
use crate::topic::Topic;

/// Each pair of queens may clash, and every clash is drawn and listed.
const MOST_QUEENS: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Work {
    pub topic: Topic,
    pub n: i32,
    /// In reading order.
    pub cells: Vec<Option<Entry>>,
    pub pool: Pool,
    /// The line sum, if the task states it.
    pub sum: Option<Number>,
    /// The task is to find what is wrong in a full board.
    pub is_mending: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub value: Number,
    /// Part of the task, and so locked.
    pub is_given: bool,
}

/// Which numbers a square is to be made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pool {
    /// 1…n² if the givens fit that and no sum is stated, and otherwise any.
    Unstated,
    Any,
    /// Whole numbers, each one more than the last. The line sum settles which.
    Consecutive,
    Listed(Vec<Number>),
}

impl Work {
    pub fn blank(topic: Topic, n: i32) -> Self {
        Self {
            topic,
            n,
            cells: vec![None; (n * n) as usize],
            pool: Pool::Unstated,
            sum: None,
            is_mending: false,
        }
    }

    pub fn with_queens(n: i32, queens: &[Queen]) -> Self {
        let mut work = Self::blank(Topic::Queens, n);
        queens.iter().for_each(|queen| work.put(queen.spot(n), Some(queen_value())));
        work
    }

    pub fn with_numbers(n: i32, numbers: impl IntoIterator<Item = Option<Number>>) -> Self {
        let mut work = Self::blank(Topic::Magic, n);
        work.area().spots().zip(numbers).for_each(|(spot, number)| work.put(spot, number));
        work
    }

    /// Refuses a board from outside that has far too many queens.
    pub(super) fn within_limits(self) -> Result<Self, Refusal> {
        let count = self.entries().count();
        if self.topic == Topic::Queens && count > MOST_QUEENS {
            return Err(
                Reason::PastLimit(message!("too-many-queens", count, limit = MOST_QUEENS)).into()
            );
        }
        Ok(self)
    }

    pub const fn area(&self) -> Area {
        Area::board(self.n)
    }

    pub fn at(&self, spot: Spot) -> Option<Entry> {
        self.cells[self.area().index_of(spot)?]
    }

    pub fn is_given(&self, spot: Spot) -> bool {
        self.at(spot).is_some_and(|entry| entry.is_given)
    }

    pub fn set(&mut self, spot: Spot, entry: Option<Entry>) {
        if let Some(place) = self.area().index_of(spot) {
            self.cells[place] = entry;
        }
    }

    /// Fills or empties a cell, unless it is given.
    pub fn put(&mut self, spot: Spot, value: Option<Number>) {
        if !self.is_given(spot) {
            self.set(spot, value.map(|value| Entry { value, is_given: false }));
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (Spot, Entry)> + Clone {
        let spot = |place: usize| Spot::new(place as i32 / self.n, place as i32 % self.n);
        self.cells
            .iter()
            .enumerate()
            .filter_map(move |(place, cell)| cell.map(|entry| (spot(place), entry)))
    }

    /// The cells that the pupil has filled.
    pub fn own_spots(&self) -> Vec<Spot> {
        self.entries().filter(|(_, entry)| !entry.is_given).map(|(spot, _)| spot).collect()
    }

    pub fn has_givens(&self) -> bool {
        self.cells.iter().flatten().any(|entry| entry.is_given)
    }

    /// Whether someone has set a task, rather than just playing.
    pub fn is_task(&self) -> bool {
        self.has_givens()
            || self.is_mending
            || self.sum.is_some()
            || !matches!(self.pool, Pool::Unstated | Pool::Any)
    }

    /// Makes every entry a given, or none.
    pub fn locked(mut self, is_given: bool) -> Self {
        self.cells.iter_mut().flatten().for_each(|entry| entry.is_given = is_given);
        self
    }

    /// The task without the pupil's entries.
    pub fn cleared(mut self) -> Self {
        self.cells.iter_mut().for_each(|cell| *cell = cell.filter(|entry| entry.is_given));
        self.is_mending = false;
        self
    }

    /// The board as its task was set. A mistake to find has no givens to go back to.
    pub fn as_set(&self) -> Self {
        if self.is_mending { self.clone() } else { self.clone().cleared() }
    }

    /// From the left.
    pub fn queens(&self) -> Vec<Queen> {
        let squares = (1..=self.n).flat_map(|x| (1..=self.n).map(move |y| Queen::new(x, y)));
        squares.filter(|square| self.at(square.spot(self.n)).is_some()).collect()
    }

    pub fn numbers(&self) -> Vec<Option<Number>> {
        self.cells.iter().map(|cell| cell.map(|entry| entry.value)).collect()
    }

    /// The numbers to be used, if they are settled.
    pub fn pool_numbers(&self) -> Option<Vec<Number>> {
        let count = self.n * self.n;
        let from = |first: Number| (0..count).map(|step| first.plus(step.into())).collect();
        match &self.pool {
            Pool::Any => None,
            Pool::Listed(numbers) => Some(numbers.clone()),
            Pool::Consecutive => {
                from(self.first_consecutive().filter(|first| first.whole().is_some())?)
            }
            Pool::Unstated => {
                // With nothing locked, all that is on the board counts as given.
                let has_givens = self.has_givens();
                let mut givens =
                    self.cells.iter().flatten().filter(|entry| entry.is_given || !has_givens);
                let fits = |entry: &Entry| {
                    entry.value.whole().is_some_and(|whole| (1..=count.into()).contains(&whole))
                };
                let is_full = !self.cells.contains(&None) && !has_givens && !self.is_mending;
                let is_normal = || {
                    Square::new(self.n, &self.numbers(), None, None)
                        .is_ok_and(|square| square.is_normal())
                };
                (self.sum.is_none() && givens.all(fits) && (!is_full || is_normal()))
                    .then(|| from(1.into()))?
            }
        }
    }

    /// Where numbers that go up in ones would have to start, to give the line sum.
    fn first_consecutive(&self) -> Option<Number> {
        let half_span = Number::fraction((self.n * self.n - 1).into(), 2)?;
        self.sum?.over(self.n.into())?.minus(half_span)
    }

    /// If no consecutive numbers give the line sum, the nearest sums below and above that some do.
    pub(super) fn missed_consecutive_sums(&self) -> Option<[Number; 2]> {
        let first = self.first_consecutive()?;
        if self.pool != Pool::Consecutive || first.whole().is_some() {
            return None;
        }
        let excess =
            Number::fraction(first.above().rem_euclid(first.below()).into(), first.below().into())?;
        let lower = self.sum?.minus(excess.times(self.n.into())?)?;
        Some([lower, lower.plus(self.n.into())?])
    }

    pub fn square(&self) -> Result<Square, Refusal> {
        Square::new(self.n, &self.numbers(), self.pool_numbers().as_deref(), self.sum)
    }

    /// Any answer that meets the stated task counts.
    pub fn is_solved(&self) -> bool {
        match self.topic {
            Topic::Queens => {
                let queens = self.queens();
                queens.len() == self.n as usize && clashes(self.n, queens.into_iter()).is_empty()
            }
            Topic::Magic => self.square().is_ok_and(|square| {
                square.verdict().has_equal_lines()
                    && square.misfits().is_empty()
                    && square.sum.is_none_or(|sum| square.line_totals()[0].sum == sum)
                    && self.missed_consecutive_sums().is_none()
            }),
        }
    }
}
