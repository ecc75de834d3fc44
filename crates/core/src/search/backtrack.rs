//! Depth-first search with its own stack, so that it can pause anywhere.

use fastrand::Rng;

use super::{Assignment, Scout, shuffle};

#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub slot: u32,
    pub value: u32,
}

pub trait Problem {
    fn slots(&self) -> usize;
    fn is_solved(&self) -> bool;
    /// Adds choices, of which every solution makes exactly one. Returns the effort spent.
    fn branch(&mut self, choices: &mut Vec<Decision>) -> i64;
    fn make(&mut self, choice: Decision);
    fn unmake(&mut self, choice: Decision);
}

pub enum Event {
    Solution(Assignment),
    Exhausted,
    Paused,
}

pub struct Backtrack {
    problem: Box<dyn Problem>,
    random: Rng,
    /// The choices not yet tried, each with its depth, deepest last.
    waiting: Vec<(Decision, usize)>,
    path: Vec<Decision>,
    /// Room for one position's choices.
    choices: Vec<Decision>,
    is_at_new_position: bool,
}

impl Backtrack {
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

/// Starts afresh now and then, since one bad early choice can hide every solution for ages.
pub struct Restarts {
    search: Backtrack,
    run: i64,
    left: i64,
}

impl Restarts {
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
