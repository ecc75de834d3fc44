//! A depth-first search that keeps its own stack, so that it can pause and resume anywhere.
//!
//! At each position, the [`Problem`] lists some decisions of which every solution makes exactly
//! one. The search shuffles them, and pushes them on a stack with the current depth. It then pops a
//! decision, undoes its path back to that decision's depth, and makes the decision. Every solution
//! is therefore reached exactly once, and an empty stack proves that there are no more.

use fastrand::Rng;

use super::{Assignment, Scout, shuffle};

/// A `Decision` gives a value to one slot of a problem. The problem defines what the numbers mean.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    /// The index of the unknown, such as a cell or a column.
    pub slot: u32,
    /// The value for that unknown, such as the index of a number or a row.
    pub value: u32,
}

/// A `Problem` is a partly solved puzzle, which a search changes by making and undoing decisions.
pub trait Problem {
    /// Returns the number of slots, which is the length of an [`Assignment`].
    fn slots(&self) -> usize;
    /// Returns whether the decisions made so far form a solution.
    fn is_solved(&self) -> bool;
    /// Adds decisions to `choices`, such that every solution from this position makes exactly one
    /// of them. A dead end adds none. Returns the effort spent.
    fn branch(&mut self, choices: &mut Vec<Decision>) -> i64;
    /// Applies a decision.
    fn make(&mut self, choice: Decision);
    /// Undoes the latest decision that still stands, which is `choice`.
    fn unmake(&mut self, choice: Decision);
}

/// An `Event` is the reason why a [`Backtrack`] stopped advancing.
pub enum Event {
    /// The search found a solution, and can go on to the next.
    Solution(Assignment),
    /// The search has tried everything, so there are no more solutions.
    Exhausted,
    /// The search has used up its effort, and can be resumed.
    Paused,
}

/// A `Backtrack` is a complete search through the solutions of a [`Problem`].
pub struct Backtrack {
    problem: Box<dyn Problem>,
    random: Rng,
    /// The choices not yet tried, each with its depth, deepest last.
    waiting: Vec<(Decision, usize)>,
    /// The decisions that lead to the current position, in the order made.
    path: Vec<Decision>,
    /// A buffer for one position's choices, which is reused to avoid allocation.
    choices: Vec<Decision>,
    /// Whether the current position has yet to be tested and branched on.
    is_at_new_position: bool,
}

impl Backtrack {
    /// Returns a search at its start. The seed fixes the order in which choices are tried.
    pub fn new(problem: Box<dyn Problem>, seed: u64) -> Self {
        Self {
            problem,
            random: Rng::with_seed(seed),
            waiting: Vec::new(),
            path: Vec::new(),
            choices: Vec::new(),
            is_at_new_position: true,
        }
    }

    /// Searches until the next [`Event`], and subtracts the work done from `effort`.
    pub fn advance(&mut self, effort: &mut i64) -> Event {
        while *effort > 0 {
            if std::mem::take(&mut self.is_at_new_position) {
                if self.problem.is_solved() {
                    return Event::Solution(self.assignment());
                }
                *effort -= self.problem.branch(&mut self.choices);
                shuffle(&mut self.choices, &mut self.random);
                self.waiting.extend(self.choices.drain(..).map(|choice| (choice, self.path.len())));
            }
            let Some((choice, depth)) = self.waiting.pop() else { return Event::Exhausted };
            self.retreat_to(depth);
            self.problem.make(choice);
            self.path.push(choice);
            self.is_at_new_position = true;
        }
        Event::Paused
    }

    /// Undoes decisions until only `depth` of them remain.
    fn retreat_to(&mut self, depth: usize) {
        for choice in self.path.drain(depth..).rev() {
            self.problem.unmake(choice);
        }
    }

    fn assignment(&self) -> Assignment {
        let mut values = vec![None; self.problem.slots()];
        for choice in &self.path {
            values[choice.slot as usize] = Some(choice.value);
        }
        values
    }
}

/// `Restarts` is a [`Scout`] that starts a backtracking search afresh now and then, because one bad
/// early choice can hide every solution for a very long time. Each run is an eighth longer than the
/// last.
pub struct Restarts {
    search: Backtrack,
    /// The effort that the current run is allowed.
    run: i64,
    /// The effort that remains in the current run.
    left: i64,
}

impl Restarts {
    /// Returns a scout that first restarts after the effort `first_run`.
    pub const fn new(search: Backtrack, first_run: i64) -> Self {
        Self { search, run: first_run, left: first_run }
    }
}

impl Scout for Restarts {
    fn advance(&mut self, mut effort: i64) -> Option<Assignment> {
        if self.left <= 0 {
            self.run += self.run / 8;
            self.left = self.run;
            self.search.retreat_to(0);
            self.search.waiting.clear();
            self.search.is_at_new_position = true;
        }
        self.left -= effort;
        match self.search.advance(&mut effort) {
            Event::Solution(solution) => Some(solution),
            Event::Exhausted | Event::Paused => None,
        }
    }
}
