//! The numbers that a construction writes in place of 1, 2, 3…
//!
//! A method places ranks, which count from 1. A [`Sequence`] says which number each rank stands
//! for. In an arithmetic progression, lines that are equal in their ranks are equal in their
//! numbers too, so a method needs no arithmetic of its own for them.

use std::rc::Rc;

use crate::board::Face;
use crate::lesson::abridged;
use crate::notation::{read_numbers, unreadable, without_open_end, write_numbers};
use crate::number::Number;
use crate::refusal::{Reason, Refusal};
use crate::text::{Argument, MessageId, message, with_minus};

/// The most numbers that a sentence lists before it leaves some out.
const MOST_NAMED: usize = 5;

/// A `Sequence` gives a number for each rank, from 1. The default is 1, 2, 3…
///
/// ```
/// use zongheng_core::sequence::Sequence;
///
/// let (evens, count) = Sequence::read("2, 4, …, 18")?;
/// assert_eq!((evens.term(5), count), (10.into(), Some(9)));
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequence {
    /// An arithmetic progression, which goes on as far as the board needs.
    Even {
        /// The number that is written where a method would otherwise write 1.
        first: Number,
        /// The common difference, which is negative if the numbers fall.
        step: Number,
    },
    /// Numbers that are not evenly spaced. Few methods can use them: see [`Sequence::check`].
    Listed(Rc<[Number]>),
}

impl Default for Sequence {
    fn default() -> Self {
        Self::Even { first: 1.into(), step: 1.into() }
    }
}

impl Sequence {
    /// Reads a list, and returns it with its length. A list with an open end, such as `2, 4, …`,
    /// has no length. Numbers that only need sorting to be of use are sorted.
    pub fn read(text: &str) -> Result<(Self, Option<usize>), Refusal> {
        let open = without_open_end(text);
        let mut numbers = read_numbers(open.unwrap_or(text))?;
        let is_decimal = numbers.iter().any(|number| number.is_decimal);
        numbers.iter_mut().for_each(|number| number.is_decimal = is_decimal);
        if first_uneven(&numbers).is_some() && !are_in_even_rows(&numbers) {
            numbers.sort_unstable();
        }
        let count = open.is_none().then_some(numbers.len());
        let sequence = match numbers[..] {
            [first] => Self::Even { first, step: 1.into() },
            [first, second, ..] if first_uneven(&numbers).is_none() => {
                Self::Even { first, step: second.minus(first).ok_or(Reason::Inexact)? }
            }
            _ => Self::Listed(numbers.into()),
        };
        Ok((sequence, count))
    }

    /// Writes the sequence for a link: its first `count` numbers or, without a count, with an open
    /// end.
    pub fn write(&self, count: Option<usize>) -> String {
        match (self, count) {
            (Self::Listed(numbers), _) => write_numbers(numbers),
            (Self::Even { .. }, Some(count @ 2..)) if self.is_exact(count) => {
                write_numbers(&self.terms(count))
            }
            (Self::Even { .. }, _) => format!("{},...", write_numbers(&self.terms(2))),
        }
    }

    /// Returns whether the numbers are 1, 2, 3…
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// Returns whether the second number is less than the first.
    pub fn is_falling(&self) -> bool {
        self.term(2) < self.term(1)
    }

    /// Returns the number of a rank. It is exact for the ranks that [`Sequence::check`] accepted.
    pub fn term(&self, rank: i32) -> Number {
        self.exact_term(rank).unwrap_or_default()
    }

    fn exact_term(&self, rank: i32) -> Option<Number> {
        match self {
            Self::Even { first, step } => first.plus(step.times((rank - 1).into())?),
            Self::Listed(numbers) => numbers.get(usize::try_from(rank - 1).ok()?).copied(),
        }
    }

    /// Returns the first `count` numbers.
    pub fn terms(&self, count: usize) -> Vec<Number> {
        (1..=count as i32).map(|rank| self.term(rank)).collect()
    }

    /// Returns the total of the numbers of these ranks.
    pub fn total(&self, ranks: impl IntoIterator<Item = i32>) -> Number {
        sum_of(ranks.into_iter().map(|rank| self.term(rank)))
    }

    /// Returns the total of `count` numbers of a progression whose ranks add up to `ranks`. With a
    /// count of 0, that is the difference that a difference of ranks stands for.
    pub fn total_for(&self, count: i32, ranks: i64) -> Number {
        let exact = || {
            let step = self.term(2).minus(self.term(1))?;
            let steps = Number::fraction((ranks - i64::from(count)).into(), 1)?;
            self.term(1).times(count.into())?.plus(step.times(steps)?)
        };
        exact().unwrap_or_default()
    }

    /// Returns how far apart two totals are whose ranks differ by `ranks`, as a positive number.
    pub fn distance(&self, ranks: i64) -> Number {
        let difference = self.total_for(0, ranks);
        difference.max(difference.negated())
    }

    /// Returns the face that shows a rank's number. Any face but a rank is returned as it is.
    pub fn face(&self, face: Face) -> Face {
        match face {
            Face::Number(rank) if !self.is_usual() => Face::Exact(self.term(rank)),
            _ => face,
        }
    }

    /// Returns a rank's number for a sentence.
    pub fn name(&self, rank: i32) -> Argument {
        in_prose(self.term(rank))
    }

    /// Returns the numbers from one rank to another for a sentence: "1 to 9" or "2, 4, …, 18".
    pub fn span(&self, from: i32, to: i32) -> Argument {
        match self {
            Self::Even { first, step } if first.whole().is_some() && *step == 1.into() => {
                message!("numbers-range", first = self.name(from), last = self.name(to)).into()
            }
            _ => {
                let words = (from..=to).map(|rank| with_minus(self.term(rank)));
                abridged(words.collect(), MOST_NAMED).join(", ").into()
            }
        }
    }

    /// Refuses numbers with which the method called `method` cannot fill `count` cells. With
    /// `takes_rows`, the method also accepts n rows of n numbers that have one step along the rows
    /// and another between them, such as a block of a calendar.
    pub fn check(&self, method: MessageId, count: usize, takes_rows: bool) -> Result<(), Refusal> {
        if let Self::Listed(numbers) = self
            && numbers.len() != count
        {
            return Err(unreadable(message!(
                "sequence-count",
                count = numbers.len(),
                cells = count
            )));
        }
        if self.is_usual() {
            return Ok(());
        } else if !self.is_exact(count) {
            return Err(Reason::Inexact.into());
        }
        let numbers = self.terms(count);
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(unreadable(message!("sequence-repeats", number = pair[0])));
        }
        match first_uneven(&numbers) {
            Some([a, b, c]) if !(takes_rows && are_in_even_rows(&numbers)) => {
                let gap = |from: Number, to: Number| to.minus(from).ok_or(Reason::Inexact);
                let (one, other) = (gap(a, b)?, gap(b, c)?);
                Err(unreadable(message!("sequence-uneven", method, a, b, c, one, other)))
            }
            _ => Ok(()),
        }
    }

    /// Returns whether the first `count` numbers fit in cells, and leave room for every total that
    /// a caption works out from them.
    fn is_exact(&self, count: usize) -> bool {
        let height = || {
            let (mut unit, mut largest) = (1_i64, 1_i64);
            for rank in 1..=count as i32 {
                let number = self.exact_term(rank).filter(|number| number.fits_a_cell())?;
                unit = unit.checked_mul(
                    number.denominator() / num_integer::gcd(unit, number.denominator()),
                )?;
                largest = largest.max(number.numerator().abs() / number.denominator() + 1);
            }
            unit.checked_mul(largest)?.checked_mul(8 * count as i64)
        };
        height().is_some()
    }
}

/// Returns the sum of numbers that come from a checked [`Sequence`], which cannot overflow.
pub fn sum_of(numbers: impl IntoIterator<Item = Number>) -> Number {
    numbers.into_iter().try_fold(Number::default(), Number::plus).unwrap_or_default()
}

/// Returns a number for a sentence, in the style of the words around it.
pub fn in_prose(number: Number) -> Argument {
    number.whole().map_or_else(|| with_minus(number).into(), Argument::Number)
}

/// Writes a number that follows an operator, in brackets if it is negative.
pub fn operand(number: Number) -> String {
    if number < Number::default() {
        format!("({})", with_minus(number))
    } else {
        number.to_string()
    }
}

/// Writes an addition without its result, such as `3 + (−5)`. A long one is abridged.
pub fn addition(numbers: &[Number]) -> String {
    let words = numbers.iter().enumerate();
    let words = words.map(|(index, &own)| if index == 0 { with_minus(own) } else { operand(own) });
    abridged(words.collect(), 7).join(" + ")
}

/// Returns the first three neighbours whose two steps differ.
fn first_uneven(numbers: &[Number]) -> Option<[Number; 3]> {
    let mut triples = numbers.windows(3).map(|three| [three[0], three[1], three[2]]);
    triples.find(|&[a, b, c]| b.minus(a).is_none() || b.minus(a) != c.minus(b))
}

/// Returns whether the numbers make a square block with one step along its rows and one step down
/// its columns.
fn are_in_even_rows(numbers: &[Number]) -> bool {
    let n = numbers.len().isqrt();
    let column = |column| numbers.iter().copied().skip(column).step_by(n).collect::<Vec<_>>();
    n * n == numbers.len()
        && numbers.chunks(n).all(|row| first_uneven(row).is_none())
        && (0..n).all(|index| first_uneven(&column(index)).is_none())
        && (n < 2 || numbers[1].minus(numbers[0]) == numbers[n + 1].minus(numbers[n]))
}
