//! What a task says of a square: its numbers and its line sum.

use zongheng_core::notation::{read_numbers, write_numbers};
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::Cells;
use zongheng_core::text::message;

use crate::magic::Square;

#[derive(Clone, Debug, Default)]
pub(in crate::magic) struct MagicRules {
    pub(super) pool: Pool,
    /// The line sum, if the task states it.
    pub(super) sum: Option<Number>,
}

/// Which numbers a square is to be made of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Pool {
    /// 1…n² if the givens fit that and no sum is stated, and otherwise any.
    #[default]
    Unstated,
    Any,
    /// Whole numbers, each one more than the last. The line sum settles which.
    Consecutive,
    Listed(Vec<Number>),
}

impl Pool {
    /// 1…n².
    pub fn normal(n: i32) -> Self {
        Self::Listed((1..=n * n).map(Number::from).collect())
    }

    /// A list must have a number for each of the `cells`.
    pub fn from_key(value: &str, cells: usize) -> Result<Self, Refusal> {
        match value {
            "" => Ok(Self::Unstated),
            "any" => Ok(Self::Any),
            "consecutive" => Ok(Self::Consecutive),
            list => match read_numbers(list)? {
                numbers if numbers.len() == cells => Ok(Self::Listed(numbers)),
                numbers => {
                    let cause = message!("wrong-count", count = numbers.len(), cells);
                    Err(Reason::Unreadable(cause).into())
                }
            },
        }
    }

    pub fn to_key(&self) -> Option<String> {
        match self {
            Self::Unstated => None,
            Self::Any => Some("any".into()),
            Self::Consecutive => Some("consecutive".into()),
            Self::Listed(numbers) => Some(write_numbers(numbers)),
        }
    }
}

impl MagicRules {
    pub(super) fn square(&self, cells: &Cells) -> Result<Square, Refusal> {
        Square::new(cells.n(), &cells.numbers(), self.numbers(cells).as_deref(), self.sum)
    }

    /// The numbers to be used, if they are settled.
    pub(super) fn numbers(&self, cells: &Cells) -> Option<Vec<Number>> {
        let first = match &self.pool {
            Pool::Listed(numbers) => return Some(numbers.clone()),
            Pool::Consecutive => self.first_consecutive(cells.n())?.whole()?,
            Pool::Unstated if self.sum.is_none() && fits_usual_numbers(cells) => 1,
            Pool::Unstated | Pool::Any => return None,
        };
        let numbers = (i128::from(first)..).take(cells.layout().cell_count());
        numbers.map(|number| Number::fraction(number, 1)).collect()
    }

    /// Where numbers that go up in ones would have to start, to give the line sum.
    fn first_consecutive(&self, n: i32) -> Option<Number> {
        let half_span = Number::fraction((n * n - 1).into(), 2)?;
        self.sum?.over(n.into())?.minus(half_span)
    }

    /// If no consecutive numbers give the line sum, the nearest sums below and above that some do.
    pub(super) fn missed_consecutive_sums(&self, n: i32) -> Option<[Number; 2]> {
        let first = self.first_consecutive(n)?;
        if self.pool != Pool::Consecutive || first.whole().is_some() {
            return None;
        }
        let remainder = first.above().rem_euclid(first.below());
        let excess = Number::fraction(remainder.into(), first.below().into())?;
        let lower = self.sum?.minus(excess.times(n.into())?)?;
        Some([lower, lower.plus(n.into())?])
    }
}

/// Whether nothing speaks against 1…n². With nothing locked, all that is on the board counts.
fn fits_usual_numbers(cells: &Cells) -> bool {
    let (n, has_givens) = (cells.n(), cells.has_givens());
    if cells.is_full() && !has_givens && !cells.is_mending() {
        return Square::new(n, &cells.numbers(), None, None).is_ok_and(|square| square.is_normal());
    }
    let is_usual = |whole: i64| (1..=i64::from(n * n)).contains(&whole);
    let mut givens = cells.entries().filter(|(_, entry)| entry.is_given || !has_givens);
    givens.all(|(_, entry)| entry.token.number().and_then(Number::whole).is_some_and(is_usual))
}
