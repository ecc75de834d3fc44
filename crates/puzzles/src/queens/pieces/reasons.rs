//! The hint engine for other pieces. It finds the arguments that a pupil could make.
//!
//! Pieces that keep apart are limited by groups of squares that hold one piece at most. Guards are
//! led by the square that can be guarded from the fewest places. No argument uses a best number
//! that the task has not stated, since finding that number is the task.

use zongheng_core::board::Spot;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::task::Token;
use zongheng_core::text::{id, message};

use super::Problem;
use super::graph::Graph;
use super::squares::Squares;

/// Returns the number of pieces that are still to be placed, if the task states how many it wants.
fn pieces_left(problem: &Problem) -> Option<usize> {
    problem.pieces.map(|pieces| pieces.saturating_sub(problem.placed.len()))
}

impl Graph {
    /// Returns the free squares of a set.
    fn free_in(&self, squares: &Squares) -> Vec<Spot> {
        let free = squares.to_vec().into_iter().filter(|&square| self.free.contains(square));
        free.map(|square| self.problem.spot_at(square)).collect()
    }

    /// Returns the unguarded square that has the fewest possible guards, and their squares.
    fn hardest_to_guard(&self) -> Option<(Spot, Vec<Spot>)> {
        let guards = |&square: &usize| self.reach[square].common(&self.free);
        let square = self.unguarded.to_vec().into_iter().min_by_key(guards)?;
        Some((self.problem.spot_at(square), self.free_in(&self.reach[square])))
    }

    /// Returns the group with the fewest free squares, among the covers that have the fewest groups.
    fn tightest_group(&self) -> Option<&Squares> {
        let room = self.room();
        let covers = self.covers.iter().filter(|cover| cover.room(&self.free) == room);
        let groups = covers.flat_map(|cover| &cover.0).filter(|group| group.common(&self.free) > 0);
        groups.min_by_key(|group| group.common(&self.free))
    }

    fn spots(&self, squares: &Squares) -> Vec<Spot> {
        squares.to_vec().into_iter().map(|square| self.problem.spot_at(square)).collect()
    }
}

/// Returns a visible reason why the board cannot be finished. `None` does not prove that it can be.
pub(super) fn contradiction(problem: &Problem) -> Option<Reasoning> {
    let (count, name) = (problem.placed.len(), |spot| problem.name(spot));
    if let Some(spot) = problem.trespasser() {
        let text = problem.say(id!("hint-blocked")).with("square", name(spot));
        return Some(Reasoning::new(text, [spot]));
    }
    if let Some(attack) = problem.clashes().first() {
        let text = message!("hint-clash", one = name(attack.from), other = name(attack.to));
        return Some(Reasoning::new(text, [attack.from, attack.to]));
    }
    if let Some(n) = problem.pieces.filter(|&n| count > n) {
        return Some(Reasoning::new(message!("pieces-too-many", count, n), []));
    }
    let (graph, left) = (Graph::new(problem.clone()), pieces_left(problem));
    if let Some((spot, guards)) = graph.hardest_to_guard()
        && (guards.is_empty() || left == Some(0))
    {
        return Some(Reasoning::new(message!("pieces-no-guard", square = name(spot)), [spot]));
    }
    let room = graph.room();
    let left = left.filter(|&left| problem.goal.keeps_apart() && room < left)?;
    Some(Reasoning::new(message!("pieces-no-room", room, left), graph.spots(&graph.free)))
}

/// Returns a move that places a piece which every solution has.
pub(super) fn deduce(problem: &Problem) -> Option<Reasoning> {
    if contradiction(problem).is_some() {
        return None;
    }
    let graph = Graph::new(problem.clone());
    if let Some((spot, guards)) = graph.hardest_to_guard() {
        let [only] = guards[..] else { return None };
        let text =
            message!("pieces-one-guard", square = problem.name(spot), only = problem.name(only));
        return Some(Reasoning::new(text, [spot]).placing(only, Token::Piece));
    }
    let is_tight = problem.goal.keeps_apart() && pieces_left(problem) == Some(graph.room());
    let group = graph.tightest_group().filter(|_| is_tight)?;
    let [only] = graph.free_in(group)[..] else { return None };
    let text = problem.say(id!("pieces-one-place")).with("only", problem.name(only));
    Some(Reasoning::new(text, graph.spots(group)).placing(only, Token::Piece))
}

/// Returns a few squares among which to choose next, and why.
pub(super) fn insight(problem: &Problem) -> Option<Reasoning> {
    let graph = Graph::new(problem.clone());
    if let Some((spot, guards)) = graph.hardest_to_guard() {
        return Some(Reasoning::new(
            message!("pieces-guards", square = problem.name(spot)),
            guards,
        ));
    }
    let group = graph.spots(graph.tightest_group()?);
    (problem.goal.keeps_apart() && group.len() > 1)
        .then(|| Reasoning::new(problem.say(id!("pieces-group")), group))
}
