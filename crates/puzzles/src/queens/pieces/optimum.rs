//! Finds the best number of pieces, by trying to beat the record until that is proved impossible.
//!
//! What has been found out about recent tasks is cached, because Play asks after every move, and a
//! hint solves many boards of one task.

use std::cell::RefCell;
use std::rc::Rc;

use zongheng_core::board::Spot;
use zongheng_core::search::PATIENCE;
use zongheng_core::task::{Goal, SEED};

use super::Problem;
use super::finder::{Finder, Sighting};
use super::graph::Graph;
use super::search::Wanted;

/// The effort with which a record is judged on the page, where the pupil is waiting.
const QUICK_PATIENCE: i64 = PATIENCE / 50;
/// The number of verdicts that are cached.
const MOST_CACHED: usize = 32;

thread_local! {
    /// Recent verdicts, newest first: a task, a number of pieces, and whether it is proved best.
    static VERDICTS: RefCell<Vec<(Problem, usize, bool)>> = RefCell::default();
}

fn remember(task: &Problem, pieces: usize, is_best: bool) {
    VERDICTS.with_borrow_mut(|verdicts| {
        verdicts.insert(0, (task.clone(), pieces, is_best));
        verdicts.truncate(MOST_CACHED);
    });
}

/// Returns whether a number of pieces, which is known to achieve the task's goal, is quickly proved
/// to be the best.
pub(super) fn is_quickly_proved_best(task: &Problem, pieces: usize) -> bool {
    let cached = VERDICTS.with_borrow(|verdicts| {
        let verdict = verdicts.iter().find(|(own, count, _)| (own, *count) == (task, pieces));
        verdict.map(|&(.., is_best)| is_best)
    });
    cached.unwrap_or_else(|| {
        let mut challenger = Challenger::new(&Graph::new(task.clone()).into(), Some(pieces));
        let mut patience = QUICK_PATIENCE;
        let outcome = std::iter::repeat_with(|| challenger.advance(&mut patience)).flatten().next();
        let is_best = matches!(outcome, Some(Outcome::Unbeatable));
        remember(task, pieces, is_best);
        is_best
    })
}

/// An `Outcome` is the result of trying to beat a record.
pub(super) enum Outcome {
    /// The squares of a better arrangement.
    Beaten(Vec<Spot>),
    Unbeatable,
    GaveUp,
}

/// A `Challenger` looks for an arrangement that beats a record.
pub(super) struct Challenger {
    graph: Rc<Graph>,
    /// The search, or `None` if the outcome is clear without one.
    finder: Option<Finder>,
    /// A better arrangement that needed no search.
    guess: Option<Vec<usize>>,
}

impl Challenger {
    /// Returns a challenger of a number of pieces in all. If there is no record yet, any
    /// arrangement that achieves the goal will do.
    pub fn new(graph: &Rc<Graph>, record: Option<usize>) -> Self {
        let record = record.map(|pieces| pieces.saturating_sub(graph.problem.placed.len()));
        let finder = |wanted, ambition| Finder::new(graph, wanted, ambition, SEED);
        let (finder, guess) = if graph.problem.goal == Goal::Most {
            let wanted = record.map_or(0, |added| added + 1);
            let ambition = Wanted::Exactly(graph.room().max(wanted));
            let guess = Some(graph.first_guess()).filter(|guess| guess.len() >= wanted);
            (Some(finder(Wanted::Exactly(wanted), ambition)), guess)
        } else {
            let most = record.map_or(Some(graph.free.len()), |added| added.checked_sub(1));
            (most.map(Wanted::AtMost).map(|wanted| finder(wanted, wanted)), None)
        };
        Self { graph: graph.clone(), finder, guess }
    }

    /// Does one slice of work. Returns the outcome, or `None` if there is more to do.
    pub fn advance(&mut self, patience: &mut i64) -> Option<Outcome> {
        let sighting = match (self.guess.take(), &mut self.finder) {
            (Some(guess), _) => Sighting::Solution(guess),
            (None, Some(finder)) => finder.advance(patience),
            (None, None) => Sighting::Exhausted,
        };
        match sighting {
            Sighting::Solution(added) => Some(Outcome::Beaten(self.graph.arrangement(&added))),
            Sighting::Exhausted => Some(Outcome::Unbeatable),
            Sighting::Nothing => (*patience <= 0).then_some(Outcome::GaveUp),
        }
    }
}

/// A `Target` is the number of pieces that a task's solutions have.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Pieces(usize),
    /// No number of pieces achieves the goal.
    Impossible,
    Unproved,
}

/// An `Optimiser` works out a task's [`Target`].
pub(super) enum Optimiser {
    Settled(Target),
    Searching { challenger: Box<Challenger>, record: Option<usize> },
}

impl Optimiser {
    pub fn new(task: &Problem) -> Self {
        let cached = VERDICTS.with_borrow(|verdicts| {
            let verdict = verdicts.iter().find(|(own, _, is_best)| *is_best && own == task);
            verdict.map(|&(_, pieces, _)| pieces)
        });
        match task.pieces.or(cached) {
            Some(pieces) => Self::Settled(Target::Pieces(pieces)),
            None if !task.is_legal() => Self::Settled(Target::Impossible),
            None => {
                let challenger = Challenger::new(&Graph::new(task.clone()).into(), None).into();
                Self::Searching { challenger, record: None }
            }
        }
    }

    /// Does one slice of work. Returns the target from then on, or `None` if there is more to do.
    pub fn advance(&mut self, patience: &mut i64) -> Option<Target> {
        let (challenger, record) = match self {
            Self::Settled(target) => return Some(*target),
            Self::Searching { challenger, record } => (challenger, record),
        };
        let target = match (challenger.advance(patience)?, *record) {
            (Outcome::Beaten(spots), _) => {
                *record = Some(spots.len());
                **challenger = Challenger::new(&challenger.graph, *record);
                return None;
            }
            (Outcome::Unbeatable, Some(pieces)) => {
                remember(&challenger.graph.problem, pieces, true);
                Target::Pieces(pieces)
            }
            (Outcome::Unbeatable, None) => Target::Impossible,
            (Outcome::GaveUp, _) => Target::Unproved,
        };
        *self = Self::Settled(target);
        Some(target)
    }
}
