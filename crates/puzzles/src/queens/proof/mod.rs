//! Decides at exactly which sizes a linear rule places the queens safely.
//!
//! The prover takes one class of sizes at a time, n = Mk + r, and starts with the class of all
//! sizes. Within a class, every quantity is a [`Term`] pk + q.
//!
//! 1. `cutting` cuts the columns into straight [`Run`]s, on each of which one piece of the rule
//!    applies and wraps the same number of times. Their number does not depend on k.
//! 2. Along a run, y, x + y and x − y are arithmetic progressions. For each two runs, `pairs` finds
//!    either a reason why they share no value, or two queens that do.
//! 3. Whenever a quotient or a remainder would depend on k, the class is split into finer ones, and
//!    each of those is tried afresh.
//! 4. Terms are compared as they stand for large k, and a [`Case`] records from which k all of its
//!    comparisons hold. `prover` gives the smaller sizes to the verifier, one by one.
//!
//! On a torus, sums and differences count only by their remainders on division by n. A run then also
//! ends wherever one of them wraps, and the rest of the method is the same.
//!
//! Before that last step, `merging` replaces many failing classes by a few, for the reader's sake.
//! The tests have a separate checker, which compares each [`Case`] with real boards.

mod case;
#[cfg(test)]
mod checker;
mod cutting;
mod evaluation;
mod merging;
mod pairs;
mod prover;
mod run;
mod term;
#[cfg(test)]
mod tests;

use num_integer::gcd;
use zongheng_core::survey::{Surface, Trial};
use zongheng_core::theorem::Unproved;

use super::methods::Rule;

pub(super) use case::{Case, Verdict};
pub(super) use evaluation::Gap;
pub(super) use pairs::{Apart, Attack, MEASURES, Reason};
pub(super) use prover::start;
pub(super) use run::Run;
pub(super) use term::Term;

/// A `Claim` is what is to be decided: that a rule places the queens safely on a surface.
pub(super) struct Claim {
    rule: Rule,
    surface: Surface,
}

impl Claim {
    /// Returns the claim about a method, or `None` if the method cannot be written as a rule.
    pub fn of(trial: Trial) -> Option<Self> {
        Some(Self { rule: Rule::of_method(trial.method)?, surface: trial.surface })
    }
}

/// An `Obstacle` is the reason why a class of sizes has no single argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// The argument depends on the remainder of k on division by this prime.
    Split(i64),
    /// No finer class would help.
    Unproved(Unproved),
}

impl Obstacle {
    /// Fails unless `multiple` × k is divisible by `divisor` for every k. The split that is asked
    /// for is the least that brings the class closer to that.
    fn unless_divisible(multiple: i64, divisor: i64) -> Result<(), Self> {
        match divisor / gcd(multiple, divisor) {
            1 => Ok(()),
            rest => {
                let prime = (2..=rest.isqrt()).find(|factor| rest % factor == 0);
                Err(Self::Split(prime.unwrap_or(rest)))
            }
        }
    }
}
