//! Generates puzzles that have exactly one solution.
//!
//! The generator finds a random solution and makes every entry a given. It then visits the givens
//! in random order, and removes each one if the puzzle stays fair for the level. An easy or medium
//! puzzle is fair if deductions of the level's depth solve it, which also proves that the solution
//! is unique. A hard puzzle is fair if a short search proves that. For an easy puzzle only half of
//! the givens are visited. For the level "find the mistake", the generator instead spoils the
//! solution at random until exactly one correction exists. The kinds that textbooks set are made
//! like medium puzzles, with the extra steps in `textbook`. All randomness comes from the recipe's
//! seed.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::puzzle::Topic;
use zongheng_core::reasoning::Depth;
use zongheng_core::search::{Count, PATIENCE, below, shuffle};
use zongheng_core::task::{Entry, Level, Provenance, Question, Solver, Work};

use super::advice::mendings;
use super::textbook;

/// A `Recipe` describes a puzzle to generate. The same recipe always gives the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// The kind of puzzle.
    #[serde(with = "super::topic_by_id")]
    pub topic: Topic,
    /// The size, which the generator clamps to the topic's sizes for exercises.
    pub n: i32,
    /// The difficulty or the kind.
    pub level: Level,
    /// The seed of the random choices.
    pub seed: u32,
}

/// The search effort for proving that a solution is unique. A given stays if that is not enough.
const PROOF_PATIENCE: i64 = PATIENCE / 1000;

/// The most mistakes that are tried. Some boards have no mistake with exactly one correction.
const MOST_MISTAKES: u32 = 2000;

/// The most times that givens are removed afresh because a puzzle gave its answer away. Some small
/// figures allow nothing better, so the last attempt stands.
const MOST_ATTEMPTS: u32 = 12;

/// Returns the recipe for a puzzle of the same size and kind as `work`, with the board whose figure
/// it is to be made on.
pub(crate) fn another_like(work: &Work, seed: u32) -> (Recipe, Work) {
    let level = match (work.provenance, work.question.as_deref()) {
        (Provenance::Generated(level), _) => level,
        (_, Some(Question::Value(_))) => Level::FindX,
        (_, Some(question)) if question.is_about_sum() => Level::FindSum,
        _ if work.cells.is_mending() => Level::Mistake,
        _ if work.rules.multiplies() && Level::Product.is_offered_by(work.topic) => Level::Product,
        _ => Level::Medium,
    };
    let takes_any_numbers = work.task_key(Key::Numbers).is_some_and(|numbers| numbers == "any");
    let board = if takes_any_numbers { work.cleared() } else { work.clone() };
    (Recipe { topic: work.topic, n: work.n(), level, seed }, board)
}

/// Returns the empty figure to make a puzzle on, if `work` is a figure of this topic. A plain grid
/// needs no pattern, because its size describes it.
pub(crate) fn pattern(work: &Work, topic: Topic) -> Option<Work> {
    let rules = work.with_stated_numbers().rules;
    (work.topic == topic && work.cells.network().is_some())
        .then(|| Work::new(topic, work.cells.cleared(), rules))
}

/// A `Generator` makes one puzzle, a little at a time.
pub(super) struct Generator {
    recipe: Recipe,
    random: Rng,
    solver: Solver,
    /// The puzzle so far. It is `None` until the first solution has been found.
    puzzle: Option<Work>,
    /// The givens that were taken away.
    removed: Vec<(Spot, Entry)>,
    /// The givens whose removal has yet to be tried.
    untried: Vec<Spot>,
    /// The number of mistakes, or of whole puzzles, that have been tried.
    attempts: u32,
}

impl Generator {
    /// Starts a puzzle on `pattern`, or on the plain board of the recipe's size.
    pub fn new(recipe: Recipe, pattern: Option<Work>) -> Self {
        let sizes = recipe.level.sizes(recipe.topic);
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
            attempts: 0,
        }
    }

    /// Does a little work, and returns `None` while there is more to do. The final value is the
    /// solved puzzle, whose task is [`Work::as_set`], or `Some(None)` if there is no such puzzle.
    pub fn advance(&mut self) -> Option<Option<Work>> {
        let Some(puzzle) = self.puzzle.clone() else {
            let solution = self.solver.advance()?.1.and_then(|solution| self.prepare(solution));
            let Some(solution) = solution else { return Some(None) };
            self.begin(&solution);
            return None;
        };
        if self.recipe.level == Level::Mistake {
            self.attempts += 1;
            return if self.attempts > MOST_MISTAKES {
                Some(None)
            } else {
                self.spoil(puzzle).map(Some)
            };
        }
        let mut fewer = puzzle;
        let Some(spot) = self.untried.pop() else { return self.finish(&fewer) };
        let entry = fewer.cells.at(spot)?;
        fewer.cells.set(spot, None);
        if self.is_fair(&fewer) {
            self.puzzle = Some(fewer);
            self.removed.push((spot, entry));
        }
        None
    }

    /// Returns the solved board that the recipe's kind of puzzle is made from, or `None` if the
    /// topic has no such kind.
    fn prepare(&mut self, solution: Work) -> Option<Work> {
        let Recipe { topic, level, .. } = self.recipe;
        let disguised = topic.disguise(solution.with_stated_numbers(), level, &mut self.random);
        level.is_offered_by(topic).then(|| textbook::prepare(disguised, level, &mut self.random))?
    }

    /// Returns what [`Generator::advance`] returns once no more givens can go from `task`.
    fn finish(&mut self, task: &Work) -> Option<Option<Work>> {
        let mut solved = task.clone();
        self.removed.drain(..).for_each(|(spot, entry)| solved.cells.put(spot, Some(entry.token)));
        self.attempts += 1;
        if textbook::gives_answer_away(task, self.recipe.level) && self.attempts < MOST_ATTEMPTS {
            self.begin(&solved.locked(false));
            return None;
        }
        Some(textbook::ask(solved, self.recipe.level))
    }

    /// Starts removing givens from a solved board.
    fn begin(&mut self, puzzle: &Work) {
        let level = self.recipe.level;
        self.untried = puzzle.cells.own_spots();
        shuffle(&mut self.untried, &mut self.random);
        if level == Level::Easy {
            self.untried.truncate(self.untried.len().div_ceil(2));
        }
        self.puzzle = Some(puzzle.locked(level != Level::Mistake));
    }

    /// Returns whether a puzzle has one solution that can be reached at the recipe's level. A chain
    /// of forced moves to the end also proves that the solution is unique.
    fn is_fair(&self, puzzle: &Work) -> bool {
        let depth = match self.recipe.level {
            Level::Easy => Depth::Glance,
            Level::Medium | Level::FindX | Level::FindSum | Level::Product => Depth::OneAhead,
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

    /// Makes one mistake, and returns the board if exactly one change corrects it.
    fn spoil(&mut self, mut work: Work) -> Option<Work> {
        let spot = self.untried[below(self.untried.len(), &mut self.random)];
        work.topic.spoil(&mut work.cells, spot, &mut self.random);
        work.cells.set_original(Some(work.cells.clone()));
        (mendings(&work).len() == 1).then_some(work)
    }
}
