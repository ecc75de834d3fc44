//! Finds the smallest line sum of a task that allows endlessly many numbers, such as the primes.
//!
//! Such a task's solutions cannot all be visited. But a stated sum bounds the numbers, so the sums
//! are tried in turn, and the first that has a solution is proved to be the smallest.

use super::{SEED, Solver, Values, Work};
use crate::search::{Count, SLICE};

/// A `LeastSum` is the search for the smallest line sum, which runs in slices.
pub(super) struct LeastSum {
    task: Work,
    /// The sum that is being tried.
    sum: i32,
    solver: Solver,
    /// The effort that remains for all the sums together.
    patience: i64,
}

impl LeastSum {
    /// Returns the search, or `None` if the task's sums cannot be tried in turn.
    pub fn new(task: &Work, patience: i64) -> Option<Self> {
        task.rules.with_trial_sum(1)?;
        Some(Self { task: task.clone(), sum: 0, solver: Solver::hopeless(task), patience })
    }

    /// Does one slice of work. Returns the smallest sum, or `None` if there is more to do.
    pub fn advance(&mut self) -> Option<Values> {
        self.patience -= SLICE;
        match self.solver.advance() {
            Some((_, Some(_))) => return Some(Values::of(Some(self.sum.into()))),
            Some((Count::None, _)) => self.try_next_sum(),
            Some(_) => return Some(Values::Unknown),
            None => {}
        }
        (self.patience <= 0).then_some(Values::Unknown)
    }

    fn try_next_sum(&mut self) {
        /// Setting up a search costs about this much effort for each number that it may use.
        const EFFORT_PER_NUMBER: i64 = 500;
        self.sum += 1;
        self.patience -= EFFORT_PER_NUMBER * i64::from(self.sum);
        let rules =
            self.task.rules.with_trial_sum(self.sum).unwrap_or_else(|| self.task.rules.clone());
        let trial = Work { rules, ..self.task.clone() };
        self.solver = match trial.contradiction() {
            Some(_) => Solver::hopeless(&trial),
            None => Solver::new(&trial, SEED, self.patience),
        };
    }
}
