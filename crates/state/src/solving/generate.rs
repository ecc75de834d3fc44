//! Makes puzzles that have exactly one solution.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use zongheng_core::board::Spot;
use zongheng_core::puzzle::Topic;
use zongheng_core::reasoning::Depth;
use zongheng_core::search::{Count, PATIENCE, below, shuffle};
use zongheng_core::task::{Entry, Level, Solver, Work};

use crate::solving::advice::mendings;

/// The same recipe always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    #[serde(with = "super::topic_by_id")]
    pub topic: Topic,
    pub n: i32,
    pub level: Level,
    pub seed: u32,
}

/// A given stays if this much effort does not prove that the solution is still the only one.
const PROOF_PATIENCE: i64 = PATIENCE / 1000;

/// Some boards have no slip that only one change puts right.
const MOST_SLIPS: u32 = 2000;

/// The empty board on which a puzzle is to be made, if `work` has one that a size does not describe.
pub fn pattern(work: &Work, topic: Topic) -> Option<Work> {
    let rules = work.with_stated_numbers().rules;
    (work.topic == topic && work.cells.network().is_some())
        .then(|| Work::new(topic, work.cells.cleared(), rules))
}

/// Finds a random solution, then takes givens away one at a time for as long as the level allows.
pub(super) struct Generator {
    recipe: Recipe,
    random: Rng,
    solver: Solver,
    puzzle: Option<Work>,
    /// The givens that were taken away.
    removed: Vec<(Spot, Entry)>,
    untried: Vec<Spot>,
    slips: u32,
}

impl Generator {
    pub fn new(recipe: Recipe, pattern: Option<Work>) -> Self {
        let sizes = &recipe.topic.profile().exercise_sizes;
        let recipe = Recipe { n: recipe.n.clamp(*sizes.start(), *sizes.end()), ..recipe };
        let mut random = Rng::with_seed(recipe.seed.into());
        let solver = match pattern {
            Some(pattern) => Solver::new(&pattern, random.u64(..), PATIENCE),
            None => Solver::new(&recipe.topic.blank(recipe.n), random.u64(..), i64::MAX),
        };
        Self {
            recipe,
            random,
            solver,
            puzzle: None,
            removed: Vec::new(),
            untried: Vec::new(),
            slips: 0,
        }
    }

    /// Does a little work. In the end it gives the solved puzzle, of which [`Work::as_set`] is the
    /// task, or `None` if there is no such puzzle.
    pub fn advance(&mut self) -> Option<Option<Work>> {
        let Some(puzzle) = self.puzzle.clone() else {
            let Some(solution) = self.solver.advance()?.1 else { return Some(None) };
            self.begin(solution);
            return None;
        };
        if self.recipe.level == Level::Mistake {
            self.slips += 1;
            return if self.slips > MOST_SLIPS { Some(None) } else { self.spoil(puzzle).map(Some) };
        }
        let mut fewer = puzzle;
        let Some(spot) = self.untried.pop() else {
            self.removed.iter().for_each(|&(spot, entry)| fewer.cells.put(spot, Some(entry.token)));
            return Some(Some(fewer));
        };
        let entry = fewer.cells.at(spot)?;
        fewer.cells.set(spot, None);
        if self.is_fair(&fewer) {
            self.puzzle = Some(fewer);
            self.removed.push((spot, entry));
        }
        None
    }

    fn begin(&mut self, solution: Work) {
        let Recipe { topic, level, .. } = self.recipe;
        let puzzle = topic.disguise(solution.with_stated_numbers(), level, &mut self.random);
        self.untried = puzzle.cells.own_spots();
        shuffle(&mut self.untried, &mut self.random);
        if level == Level::Easy {
            self.untried.truncate(self.untried.len().div_ceil(2));
        }
        self.puzzle = Some(puzzle.locked(level != Level::Mistake));
    }

    /// A chain of forced moves to the end also proves that the solution is the only one.
    fn is_fair(&self, puzzle: &Work) -> bool {
        let depth = match self.recipe.level {
            Level::Easy => Depth::Glance,
            Level::Medium => Depth::OneAhead,
            Level::Hard | Level::Mistake => {
                return Solver::new(puzzle, 0, PROOF_PATIENCE).finish().0 == Count::One;
            }
        };
        let mut work = puzzle.clone();
        while let Some(reasoning) = work.rules.deduce(&work.cells, depth) {
            work.follow(&reasoning);
        }
        work.is_solved()
    }

    /// Makes one slip, and keeps it if exactly one change puts it right.
    fn spoil(&mut self, mut work: Work) -> Option<Work> {
        let spot = self.untried[below(self.untried.len(), &mut self.random)];
        work.topic.spoil(&mut work.cells, spot, &mut self.random);
        work.cells.set_original(Some(work.cells.clone()));
        (mendings(&work).len() == 1).then_some(work)
    }
}
