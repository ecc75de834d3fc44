//! Finds the best number of pieces for a problem, and counts the ways to place them.

use std::rc::Rc;

use zongheng_core::board::Spot;
use zongheng_core::search::SLICE;

use super::Problem;
use super::graph::Graph;
use super::optimum::{Optimiser, Target};
use super::search::{Event, Search, Wanted};
use crate::queens::symmetry::SolutionTally;

/// `Findings` are the results of a [`Study`]. Whatever was not proved is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The number of pieces: the one that the problem states, or else the best.
    pub pieces: Option<usize>,
    /// The number of ways to place that many.
    pub count: Option<u64>,
    /// The number of ways when turns and flips of one way are taken as the same.
    pub unique: Option<u64>,
    /// One of the ways, in reading order.
    pub example: Option<Vec<Spot>>,
}

/// A `Study` works on a [`Problem`] in slices. To cancel it, stop calling it.
///
/// ```
/// use zongheng_core::board::{Area, PieceKind};
/// use zongheng_core::search::PATIENCE;
/// use zongheng_core::task::Goal;
/// use zongheng_puzzles::queens::pieces::{Problem, Study};
///
/// let kings = Problem::new(PieceKind::King, Area::board(4), Goal::Most);
/// let found = Study::new(kings, PATIENCE).finish();
/// assert_eq!((found.pieces, found.count, found.unique), (Some(4), Some(79), Some(14)));
/// ```
pub struct Study {
    problem: Problem,
    optimiser: Optimiser,
    counting: Option<(Rc<Graph>, Search, SolutionTally)>,
    findings: Findings,
    patience: i64,
}

impl Study {
    /// Returns a study that gives up after the effort `patience`.
    pub fn new(problem: Problem, patience: i64) -> Self {
        Self::within(&problem.clone(), problem, patience)
    }

    /// Returns a study of the ways to finish `problem` with as many pieces as `task` calls for.
    pub(super) fn within(task: &Problem, problem: Problem, patience: i64) -> Self {
        let (optimiser, findings) = (Optimiser::new(task), Findings::default());
        Self { problem, optimiser, counting: None, findings, patience }
    }

    /// Does one slice of work. Returns the findings, or `None` if there is more to do.
    pub fn advance(&mut self) -> Option<Findings> {
        let Some((graph, search, tally)) = &mut self.counting else {
            let target = self.optimiser.advance(&mut self.patience)?;
            return self.start_counting(target);
        };
        let mut effort = SLICE;
        loop {
            match search.advance(&mut effort) {
                Event::Solution => {
                    self.findings.example.get_or_insert_with(|| graph.arrangement(&search.added));
                    effort -= tally.add(&search.added);
                }
                Event::Exhausted => {
                    let (count, unique) = (Some(tally.count()), Some(tally.unique()));
                    return Some(Findings { count, unique, ..self.findings.clone() });
                }
                Event::Paused => break,
            }
        }
        self.patience -= SLICE - effort;
        (self.patience <= 0).then(|| self.findings.clone())
    }

    /// Runs the study to its end.
    pub fn finish(mut self) -> Findings {
        loop {
            if let Some(findings) = self.advance() {
                return findings;
            }
        }
    }

    /// Prepares the count, or returns the findings if there is nothing to count.
    fn start_counting(&mut self, target: Target) -> Option<Findings> {
        let problem = &self.problem;
        self.findings.pieces = match target {
            Target::Pieces(pieces) => Some(pieces),
            Target::Impossible => None,
            Target::Unproved => return Some(Findings::default()),
        };
        let wanted = self.findings.pieces.and_then(|all| all.checked_sub(problem.placed.len()));
        let Some(wanted) = wanted.filter(|_| problem.is_legal()) else {
            return Some(Findings { count: Some(0), unique: Some(0), ..self.findings.clone() });
        };
        let graph = Rc::new(Graph::new(problem.clone()));
        let search = Search::new(&graph, Wanted::Exactly(wanted), None);
        let tally = SolutionTally::new(problem.area, &problem.placed, &problem.blocked);
        self.counting = Some((graph, search, tally));
        None
    }
}
