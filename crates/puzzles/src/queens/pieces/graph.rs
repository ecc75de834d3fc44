//! Turns a problem into the sets of squares that the search works with.

use zongheng_core::board::Spot;
use zongheng_core::task::Goal;

use super::Problem;
use super::cliques::{self, Cover};
use super::moves::Moves;
use super::squares::Squares;

/// A `Graph` says which squares attack which, and what the placed pieces leave to be done.
pub(super) struct Graph {
    pub problem: Problem,
    /// For each square, itself and the squares that a piece there attacks. Attacks are mutual, so
    /// these are also the squares from which it can be guarded.
    pub reach: Vec<Squares>,
    /// The squares on which a piece may be added.
    pub free: Squares,
    /// The squares that have yet to be guarded. It is empty if the goal does not ask for guards.
    pub unguarded: Squares,
    /// Covers of the free squares, each of which limits how many pieces can keep apart.
    pub covers: Vec<Cover>,
    /// Whether the first two covers are the rows and the columns, and there are no other attacks.
    pub is_straight: bool,
}

impl Graph {
    pub fn new(problem: Problem) -> Self {
        let set = |spots: Vec<Spot>| problem.set_of(&spots);
        let reach = |from| set([problem.attacked_from(from), vec![from]].concat());
        let reach: Vec<_> = problem.area.spots().map(reach).collect();
        let free = set(problem.free_squares());
        Self {
            unguarded: set(if problem.goal.guards() { problem.unguarded() } else { Vec::new() }),
            covers: cliques::covers(&problem, &reach, &free),
            is_straight: Moves::of(problem.piece).are_straight(),
            reach,
            free,
            problem,
        }
    }

    /// Returns a number of added pieces that no arrangement which keeps apart can exceed.
    pub fn room(&self) -> usize {
        self.covers.iter().map(|cover| cover.room(&self.free)).min().unwrap_or(0)
    }

    /// Returns many pieces that keep apart, found without a search. The goal must be `most`.
    ///
    /// Each try fills the board in reading order, after first following a straight line that wraps
    /// round. Such lines solve large boards of queens on which a search would get nowhere.
    pub fn first_guess(&self) -> Vec<usize> {
        debug_assert_eq!(self.problem.goal, Goal::Most);
        let area = self.problem.area;
        let fill = |slope: i32| {
            let line = (0..area.columns).map(|x| area.wrapped(Spot::new(slope * x, x)));
            let (mut free, mut chosen) = (self.free.clone(), Vec::new());
            for square in line.chain(area.spots()).map(|spot| self.problem.index_of(spot)) {
                if free.contains(square) {
                    free.remove_all(&self.reach[square]);
                    chosen.push(square);
                }
            }
            chosen
        };
        (0..area.rows).map(fill).max_by_key(Vec::len).unwrap_or_default()
    }

    /// Returns the placed pieces together with the added ones, in reading order.
    pub fn arrangement(&self, added: &[usize]) -> Vec<Spot> {
        let added = added.iter().map(|&square| self.problem.spot_at(square));
        let mut spots: Vec<_> = added.chain(self.problem.placed.iter().copied()).collect();
        spots.sort_unstable();
        spots
    }
}

impl Problem {
    /// Returns some of the board's squares as a set.
    pub(super) fn set_of(&self, spots: &[Spot]) -> Squares {
        Squares::new(self.square_count(), spots.iter().map(|&spot| self.index_of(spot)))
    }
}
