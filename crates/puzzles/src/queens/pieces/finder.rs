//! Looks for solutions with two searches that take turns.
//!
//! Only a complete search proves that there are no more solutions, but one bad early choice can
//! hold it up for a very long time. The second search keeps starting afresh in a random order.

use std::rc::Rc;

use fastrand::Rng;
use zongheng_core::board::Spot;
use zongheng_core::search::{Count, SLICE};
use zongheng_core::task::Goal;

use super::graph::Graph;
use super::search::{Event, Search, Wanted};

/// A `Sighting` is the result of one turn of a [`Finder`].
pub(super) enum Sighting {
    /// The added pieces of a solution, which may have been seen before.
    Solution(Vec<usize>),
    Exhausted,
    Nothing,
}

/// A `Finder` is a complete search together with a scout.
pub(super) struct Finder {
    graph: Rc<Graph>,
    prover: Search,
    scout: Search,
    /// What the scout looks for in its runs, by turns.
    aims: [Wanted; 2],
    random: Rng,
    /// The effort that the scout's current run is allowed, and how much of it remains.
    run: (i64, i64),
}

impl Finder {
    /// Returns a finder for `wanted` pieces. Every other run of its scout looks for `ambition`.
    pub fn new(graph: &Rc<Graph>, wanted: Wanted, ambition: Wanted, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        // The first run gets enough effort to fill the board a few times over.
        let run = SLICE + graph.free.cost() * graph.free.len().pow(2) as i64;
        Self {
            graph: graph.clone(),
            prover: Search::new(graph, wanted, None),
            scout: Search::new(graph, ambition, Some(random.fork())),
            aims: [ambition, wanted],
            random,
            run: (run, run),
        }
    }

    /// Gives each search a turn, and subtracts the work done from `patience`.
    pub fn advance(&mut self, patience: &mut i64) -> Sighting {
        let mut effort = SLICE * 3 / 4;
        let event = self.prover.advance(&mut effort);
        *patience -= SLICE - effort;
        match event {
            Event::Solution => return Sighting::Solution(self.prover.added.clone()),
            Event::Exhausted => return Sighting::Exhausted,
            Event::Paused => {}
        }
        let (length, left) = &mut self.run;
        if *left <= 0 {
            *length += *length / 16;
            *left = *length;
            self.aims.reverse();
            self.scout = Search::new(&self.graph, self.aims[0], Some(self.random.fork()));
        }
        let mut effort = SLICE / 4;
        let event = self.scout.advance(&mut effort);
        *left -= SLICE / 4 - effort;
        match event {
            Event::Solution => return Sighting::Solution(self.scout.added.clone()),
            Event::Exhausted => *left = 0,
            Event::Paused => {}
        }
        Sighting::Nothing
    }
}

/// A `Completer` finds out whether a board can be finished in no way, one way or many.
pub(super) struct Completer {
    finder: Finder,
    /// The pieces of the first solution that was found.
    pub found: Option<Vec<Spot>>,
}

impl Completer {
    /// Returns a search for the ways to add exactly `wanted` pieces.
    pub fn new(graph: &Rc<Graph>, wanted: usize, seed: u64) -> Self {
        let guess = (graph.problem.goal == Goal::Most).then(|| graph.first_guess());
        let found = guess.and_then(|guess| Some(graph.arrangement(guess.get(..wanted)?)));
        let wanted = Wanted::Exactly(wanted);
        Self { finder: Finder::new(graph, wanted, wanted, seed), found }
    }

    /// Does one slice of work. Returns the result, or `None` if there is more to do.
    pub fn advance(&mut self, patience: &mut i64) -> Option<Count> {
        match self.finder.advance(patience) {
            Sighting::Solution(added) => {
                let solution = self.finder.graph.arrangement(&added);
                (*self.found.get_or_insert_with(|| solution.clone()) != solution)
                    .then_some(Count::Many)
            }
            Sighting::Exhausted if self.found.is_some() => Some(Count::One),
            Sighting::Exhausted => Some(Count::None),
            Sighting::Nothing if *patience > 0 => None,
            Sighting::Nothing if self.found.is_some() => Some(Count::AtLeastOne),
            Sighting::Nothing => Some(Count::GaveUp),
        }
    }
}
