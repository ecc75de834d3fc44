//! The sets of numbers that a task may allow without naming a largest.

use zongheng_core::notation::{read_numbers, without_open_end};
use zongheng_core::number::Number;

/// An `Endless` is a set of positive whole numbers that has no largest member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Endless {
    /// The whole numbers from 1.
    Whole,
    /// The prime numbers.
    Primes,
}

impl Endless {
    /// Returns the set's value for the key `numbers`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Whole => "whole",
            Self::Primes => "primes",
        }
    }

    /// Returns the set that a value of `numbers` names, or begins to list, as `2, 3, 5, …` does.
    pub fn read(text: &str) -> Option<Self> {
        let start = without_open_end(text).and_then(|list| read_numbers(list).ok());
        let begins = |set: Self, start: &Vec<Number>| {
            // "2, 3, …" could be either set, so the primes need three numbers.
            let least = if set == Self::Whole { 2 } else { 3 };
            start.len() >= least
                && set.members().zip(start).all(|(own, &other)| other == own.into())
        };
        [Self::Whole, Self::Primes].into_iter().find(|&set| {
            set.id().eq_ignore_ascii_case(text) || start.iter().any(|start| begins(set, start))
        })
    }

    /// Returns whether a number belongs to the set.
    pub fn contains(self, number: Number) -> bool {
        let positive = number.whole().filter(|&whole| whole > 0).map(i64::unsigned_abs);
        positive.is_some_and(|whole| self == Self::Whole || primal_check::miller_rabin(whole))
    }

    /// Returns the members in ascending order.
    pub fn members(self) -> impl Iterator<Item = i32> {
        (1..).filter(move |&whole: &i32| self.contains(whole.into()))
    }
}
