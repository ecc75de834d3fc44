//! Describes what has been proved about a method at every size.
//!
//! A puzzle that has a [`Prover`] turns a method into a [`Theorem`]. The lessons, the report and
//! the script API read only that result. The arguments themselves stay with the puzzle.

use std::fmt;
use std::rc::Rc;

use num_integer::lcm;
use serde::{Deserialize, Serialize};

use crate::lesson::abridged;
use crate::text::{Argument, Message, grouped, message};

/// The most classes of sizes that a proof may have.
pub const MOST_CLASSES: usize = 5040;
/// The largest size from which a theorem's pattern may begin.
pub const LATEST_START: i64 = 10_000;
/// The longest period with which classes of sizes are compared, one remainder at a time.
pub const LONGEST_PERIOD: i64 = 1_000_000;
/// The most numbers that a sentence lists in full.
const MOST_LISTED: usize = 24;

/// A `SizeClass` is the sizes n = `modulus` × k + `remainder`, for k = 0, 1, 2 and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SizeClass {
    /// The distance between neighbouring sizes, which is positive.
    pub modulus: i64,
    /// The size for k = 0, which is less than the modulus.
    pub remainder: i64,
}

impl SizeClass {
    /// The class of all sizes.
    pub const ALL: Self = Self { modulus: 1, remainder: 0 };

    /// Returns the size for a value of k.
    pub const fn size(self, k: i64) -> i64 {
        self.modulus * k + self.remainder
    }

    /// Returns whether a size is in the class.
    pub const fn contains(self, n: i64) -> bool {
        n % self.modulus == self.remainder
    }

    /// Returns the sizes of the class that are less than `end`, in increasing order.
    pub fn sizes_below(self, end: i64) -> impl Iterator<Item = i64> {
        (0..).map(move |k| self.size(k)).take_while(move |&n| n < end)
    }

    /// Divides the class into `parts` finer classes.
    pub fn split(self, parts: i64) -> impl Iterator<Item = Self> {
        (0..parts).map(move |k| Self { modulus: self.modulus * parts, remainder: self.size(k) })
    }
}

/// Writes the class as a formula in k, such as `6k + 2`.
impl fmt::Display for SizeClass {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.modulus, self.remainder) {
            (1, _) => formatter.write_str("k"),
            (modulus, 0) => write!(formatter, "{modulus}k"),
            (modulus, remainder) => write!(formatter, "{modulus}k + {remainder}"),
        }
    }
}

/// A `SizeSet` is a set of sizes that follows a pattern of remainders from some size on.
///
/// ```
/// use zongheng_core::theorem::SizeSet;
///
/// let sizes = SizeSet::new(12, 100, |n| n == 1 || n > 3 && n % 2 == 0);
/// assert_eq!((sizes.modulus, sizes.remainders, sizes.from, sizes.below), (2, vec![0], 3, vec![1]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SizeSet {
    /// The least period of the pattern.
    pub modulus: i64,
    /// The remainders of the sizes in the set, in increasing order.
    pub remainders: Vec<i64>,
    /// The least size from which the pattern holds.
    pub from: i64,
    /// The sizes in the set that are less than `from`, in increasing order.
    pub below: Vec<i64>,
}

impl SizeSet {
    /// Returns the sizes that pass a test. From `settled` on, the test must repeat with `period`.
    pub fn new(period: i64, settled: i64, contains: impl Fn(i64) -> bool) -> Self {
        let start = (settled / period + 1) * period;
        let pattern: Vec<_> = (start..start + period).map(&contains).collect();
        let repeats_after = |&shift: &usize| {
            pattern.len() % shift == 0 && pattern[shift..] == pattern[..pattern.len() - shift]
        };
        let modulus = (1..pattern.len()).find(repeats_after).map_or(period, |least| least as i64);
        let predicted = |n: i64| pattern[(n % modulus) as usize];
        let from = (1..settled).rfind(|&n| contains(n) != predicted(n)).map_or(1, |last| last + 1);
        let remainders = (0..modulus).filter(|&remainder| predicted(remainder)).collect();
        Self { modulus, remainders, from, below: (1..from).filter(|&n| contains(n)).collect() }
    }

    /// Returns whether a size is in the set.
    pub fn contains(&self, n: i64) -> bool {
        let found = if n < self.from {
            self.below.binary_search(&n)
        } else {
            self.remainders.binary_search(&(n % self.modulus))
        };
        found.is_ok()
    }

    /// Returns the pattern in a few words, without the small sizes that break it.
    pub fn summary(&self) -> Message {
        let class = |&remainder: &i64| SizeClass { modulus: self.modulus, remainder };
        let classes: Vec<_> = self.remainders.iter().map(class).collect();
        let pattern = match classes[..] {
            [] => message!("summary-none"),
            [SizeClass::ALL] => message!("summary-all"),
            [_] | [_, _] => message!("working", working = in_a_list(&classes)),
            _ => message!(
                "summary-remainders",
                modulus = self.modulus,
                remainders = in_a_list(&self.remainders)
            ),
        };
        match self.from {
            1 => pattern,
            from => message!("summary-from", pattern, from),
        }
    }

    /// Returns sentences which say that a method works on exactly these sizes.
    pub fn statement(&self) -> Vec<Message> {
        let (modulus, from) = (self.modulus, grouped(self.from));
        let pattern = match self.remainders.len() {
            0 => message!("sizes-none"),
            _ if modulus == 1 => message!("sizes-all"),
            _ => message!("sizes-remainders", modulus, remainders = either_of(&self.remainders)),
        };
        if self.from == 1 {
            return vec![message!("sizes-always", pattern)];
        }
        let (count, sizes) = (self.below.len(), in_a_list(&self.below));
        vec![
            message!("sizes-from", from = from.as_str(), pattern),
            message!("sizes-below", from, count, sizes),
        ]
    }
}

/// Returns the least common multiple of some periods, or `None` if it is past [`LONGEST_PERIOD`].
pub fn common_period(periods: impl IntoIterator<Item = i64>) -> Option<i64> {
    let widen = |common, period| Some(lcm(common, period)).filter(|&own| own <= LONGEST_PERIOD);
    periods.into_iter().try_fold(1, widen)
}

/// Returns items with commas between them, as text that may break across lines. A very long list is
/// abridged.
pub fn in_a_list(items: &[impl ToString]) -> String {
    abridged(items.iter().map(ToString::to_string).collect(), MOST_LISTED).join(", ")
}

/// Returns numbers as alternatives, such as "1, 4 or 5".
pub(crate) fn either_of(numbers: &[i64]) -> Argument {
    match numbers {
        [others @ .., last] if !others.is_empty() => {
            message!("one-or-other", one = in_a_list(others), other = *last).into()
        }
        _ => in_a_list(numbers).into(),
    }
}

/// A `Theorem` says at exactly which sizes a method gives a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Theorem {
    /// The sizes at which the method works.
    pub sizes: SizeSet,
    /// The cases of the proof, which between them hold every size. Failing cases may overlap.
    pub cases: Vec<CaseOutline>,
}

/// A `CaseOutline` is the result for one class of sizes, without its argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseOutline {
    /// The sizes that the case is about.
    pub class: SizeClass,
    /// The least size for which the argument holds. Smaller sizes were checked one by one.
    pub first_size: i64,
    /// Whether the method works from that size on.
    pub works: bool,
}

/// `Unproved` is the reason why a method is beyond the prover's reach. It says nothing about
/// whether the method works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unproved {
    /// The method is not given by a formula.
    NoFormula,
    /// The rule multiplies or divides by a letter, or has one in a power.
    NotLinear,
    /// The proof would need more than [`MOST_CLASSES`] classes of sizes.
    TooManyClasses,
    /// The pattern does not begin by [`LATEST_START`], as far as the prover can tell.
    StartsTooLate,
    /// The rule's numbers are too large, or the proof is too long.
    TooLarge,
}

impl Unproved {
    /// Returns the reason as a sentence.
    pub fn message(self) -> Message {
        match self {
            Self::NoFormula => message!("unproved-no-formula"),
            Self::NotLinear => message!("unproved-not-linear"),
            Self::TooManyClasses => {
                message!("unproved-classes", limit = grouped(MOST_CLASSES as i64))
            }
            Self::StartsTooLate => message!("unproved-late", limit = grouped(LATEST_START)),
            Self::TooLarge => message!("unproved-large"),
        }
    }
}

/// A `ProofResult` is a theorem, or the reason why none was proved.
pub type ProofResult = Result<Rc<Theorem>, Unproved>;

/// A `Prover` is a proof in progress. It works in short steps, so that it can be cancelled.
pub trait Prover {
    /// Does one step, and returns the result if that was the last.
    fn advance(&mut self) -> Option<ProofResult>;

    /// Returns the work done so far. The unit is about the cost of placing and checking one piece.
    fn work(&self) -> u64;

    /// Carries on until there is a result, or until the work done is past `patience`.
    fn run(&mut self, patience: u64) -> Option<ProofResult> {
        while self.work() <= patience {
            if let Some(result) = self.advance() {
                return Some(result);
            }
        }
        None
    }
}

/// A reason for not proving a method is a prover that has already finished.
impl Prover for Unproved {
    fn advance(&mut self) -> Option<ProofResult> {
        Some(Err(*self))
    }

    fn work(&self) -> u64 {
        0
    }
}
