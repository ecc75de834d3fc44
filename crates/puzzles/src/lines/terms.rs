//! What a task says of its cells and lines.

use zongheng_core::Key;
use zongheng_core::choice::Choice;
use zongheng_core::notation::{read_number, read_numbers, unreadable, write_numbers};
use zongheng_core::number::Number;
use zongheng_core::refusal::Refusal;
use zongheng_core::task::{Cells, read_flag};
use zongheng_core::text::message;

use super::Operation;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub pool: Pool,
    /// The line sum, if the task states it.
    pub sum: Option<Number>,
    /// Whether a number may stand in any number of cells.
    pub repeats: bool,
    pub operation: Operation,
    /// Whether a square's diagonals are lines.
    pub has_diagonals: bool,
}

/// Which numbers a board is to be made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pool {
    /// One for each cell, from 1, if nothing in the task speaks against that, and otherwise any.
    Unstated,
    Any,
    /// For a square: whole numbers, each one more than the last. The line sum settles which.
    Consecutive,
    Listed(Vec<Number>),
}

impl Terms {
    pub const USUAL: Self = Self {
        pool: Pool::Unstated,
        sum: None,
        repeats: false,
        operation: Operation::Sum,
        has_diagonals: true,
    };

    /// Whether they say no more than which numbers to use, and their sum.
    pub fn have_usual_rules(&self) -> bool {
        !self.repeats && self.operation == Operation::Sum && self.has_diagonals
    }

    pub fn keys(&self) -> Vec<(Key, String)> {
        let numbers = match &self.pool {
            Pool::Unstated => None,
            Pool::Any => Some("any".into()),
            Pool::Consecutive => Some("consecutive".into()),
            Pool::Listed(numbers) => Some(write_numbers(numbers)),
        };
        let keys = [
            (Key::Numbers, numbers),
            (Key::Sum, self.sum.map(|sum| sum.to_string())),
            (
                Key::Operation,
                (self.operation != Operation::Sum).then(|| self.operation.id().into()),
            ),
            (Key::Diagonals, (!self.has_diagonals).then(|| "0".into())),
            (Key::Repeats, self.repeats.then(|| "1".into())),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    pub fn set(&mut self, cells: &Cells, key: Key, value: &str) -> Result<(), Refusal> {
        match (key, value) {
            (Key::Numbers, "") => self.pool = Pool::Unstated,
            (Key::Numbers, "any") => self.pool = Pool::Any,
            (Key::Numbers, "consecutive") => self.pool = Pool::Consecutive,
            (Key::Numbers, list) => {
                self.pool = Pool::Listed(read_numbers(list)?);
                self.check_count(cells)?;
            }
            (Key::Sum, "") => self.sum = None,
            (Key::Sum, _) => self.sum = Some(read_number(value)?),
            (Key::Operation, "") => self.operation = Operation::Sum,
            (Key::Operation, _) => self.operation = Operation::read(value)?,
            (Key::Diagonals, _) => {
                self.has_diagonals = read_flag(Key::Diagonals, value)?.unwrap_or(true)
            }
            (Key::Repeats, _) => self.repeats = read_flag(Key::Repeats, value)?.unwrap_or(false),
            _ => {}
        }
        Ok(())
    }

    pub fn check(&self, cells: &Cells) -> Result<(), Refusal> {
        match self.pool {
            Pool::Consecutive if !self.settle_a_run(cells) => {
                Err(unreadable(message!("consecutive-needs-square")))
            }
            Pool::Consecutive if self.sum.is_none() => {
                Err(unreadable(message!("consecutive-needs-sum")))
            }
            _ => self.check_count(cells),
        }
    }

    fn check_count(&self, cells: &Cells) -> Result<(), Refusal> {
        let cells = cells.layout().cell_count();
        match &self.pool {
            Pool::Listed(numbers) if numbers.len() < cells && !self.repeats => {
                Err(unreadable(message!("wrong-count", count = numbers.len(), cells)))
            }
            _ => Ok(()),
        }
    }

    /// The numbers to be used, if they are settled.
    pub fn numbers(&self, cells: &Cells) -> Option<Vec<Number>> {
        let may_assume = self.sum.is_none() && !self.repeats && self.operation == Operation::Sum;
        let first = match &self.pool {
            Pool::Listed(numbers) => return Some(numbers.clone()),
            Pool::Consecutive => self.first_consecutive(cells)?.whole()?,
            Pool::Unstated if may_assume && fits_usual_numbers(cells) => 1,
            Pool::Unstated | Pool::Any => return None,
        };
        let numbers = (i128::from(first)..).take(cells.layout().cell_count());
        numbers.map(|number| Number::fraction(number, 1)).collect()
    }

    /// If the board is held to 1…k although nobody has said so, that k.
    pub fn assumed_last(&self, cells: &Cells) -> Option<i32> {
        let is_assumed = self.pool == Pool::Unstated && self.numbers(cells).is_some();
        is_assumed.then(|| cells.layout().cell_count() as i32)
    }

    /// Whether the line sum says which consecutive numbers are meant.
    fn settle_a_run(&self, cells: &Cells) -> bool {
        cells.network().is_none() && self.operation == Operation::Sum && !self.repeats
    }

    /// Where numbers that go up in ones would have to start, to give the line sum.
    fn first_consecutive(&self, cells: &Cells) -> Option<Number> {
        let n = self.settle_a_run(cells).then(|| cells.n())?;
        self.sum?.over(n.into())?.minus(Number::fraction((n * n - 1).into(), 2)?)
    }

    /// If no consecutive numbers give the line sum, the nearest sums below and above that some do.
    pub fn missed_consecutive_sums(&self, cells: &Cells) -> Option<[Number; 2]> {
        let (first, n) = (self.first_consecutive(cells)?, cells.n());
        if self.pool != Pool::Consecutive || first.whole().is_some() {
            return None;
        }
        let remainder = first.numerator().rem_euclid(first.denominator());
        let excess = Number::fraction(remainder.into(), first.denominator().into())?;
        let lower = self.sum?.minus(excess.times(n.into())?)?;
        Some([lower, lower.plus(n.into())?])
    }
}

/// Whether nothing speaks against one number for each cell, from 1. With nothing locked, all that
/// is on the board counts, and a full board must have each once.
fn fits_usual_numbers(cells: &Cells) -> bool {
    let has_givens = cells.has_givens();
    let is_finished = cells.is_full() && !has_givens && !cells.is_mending();
    let mut is_seen = vec![false; cells.layout().cell_count()];
    let mut givens = cells.entries().filter(|(_, entry)| entry.is_given || !has_givens);
    givens.all(|(_, entry)| {
        let whole = entry.token.number().and_then(Number::whole);
        let slot = whole.and_then(|whole| is_seen.get_mut(usize::try_from(whole - 1).ok()?));
        slot.is_some_and(|is_seen| !(std::mem::replace(is_seen, true) && is_finished))
    })
}
