//! A backtracking search for the ways to add a number of pieces, which can pause anywhere.
//!
//! At each position the search lists some squares, and tries a piece on each in turn. A square that
//! has been tried is no longer free for the later tries, so each arrangement is reached once.
//!
//! While a square is unguarded, the list is the places from which the hardest such square can be
//! guarded. Otherwise it is the smallest clique of the tightest cover. If that cover has cliques to
//! spare, the search afterwards goes on with the clique left empty.

use std::rc::Rc;

use fastrand::Rng;
use zongheng_core::search::shuffle;

use super::graph::Graph;
use super::squares::Squares;

/// The effort that is charged for placing a piece, besides the operations on sets.
const EFFORT_PER_PIECE: i64 = 40;

/// `Wanted` says how many pieces a search is to add.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Exactly(usize),
    /// The search stops adding pieces as soon as the board is guarded.
    AtMost(usize),
}

/// An `Event` is the reason why a [`Search`] stopped advancing.
pub(super) enum Event {
    /// [`Search::added`] holds a solution, and the search can go on to the next.
    Solution,
    Exhausted,
    Paused,
}

/// A `Position` is the state of the board after some pieces have been added.
#[derive(Clone)]
struct Position {
    free: Squares,
    unguarded: Squares,
    /// The squares that are still to be tried, with the next one last.
    untried: Vec<usize>,
    /// Whether there may be solutions that use none of the listed squares.
    has_more: bool,
}

/// A `Search` goes through the solutions of a graph's problem.
pub(super) struct Search {
    graph: Rc<Graph>,
    wanted: Wanted,
    /// The position after each number of added pieces. Deeper entries are kept to be reused.
    positions: Vec<Position>,
    /// The squares of the pieces that have been added.
    pub added: Vec<usize>,
    is_at_new_position: bool,
    /// The source of a random order. Without one, squares are tried in reading order.
    random: Option<Rng>,
}

impl Search {
    pub fn new(graph: &Rc<Graph>, wanted: Wanted, random: Option<Rng>) -> Self {
        let (free, unguarded) = (graph.free.clone(), graph.unguarded.clone());
        Self {
            graph: graph.clone(),
            wanted,
            positions: vec![Position { free, unguarded, untried: Vec::new(), has_more: false }],
            added: Vec::new(),
            is_at_new_position: true,
            random,
        }
    }

    /// Searches until the next [`Event`], and subtracts the work done from `effort`.
    pub fn advance(&mut self, effort: &mut i64) -> Event {
        let (Wanted::Exactly(wanted) | Wanted::AtMost(wanted)) = self.wanted;
        let cost = self.graph.free.cost();
        while *effort > 0 {
            let left = wanted - self.added.len();
            let position = &mut self.positions[self.added.len()];
            if std::mem::take(&mut self.is_at_new_position) {
                let has_enough = left == 0 || matches!(self.wanted, Wanted::AtMost(_));
                let is_solved = has_enough && position.unguarded.is_empty();
                position.has_more = left > 0 && !is_solved;
                if is_solved {
                    return Event::Solution;
                }
            }
            if let Some(square) = position.untried.pop() {
                self.add(square);
                *effort -= EFFORT_PER_PIECE + 5 * cost;
            } else if std::mem::take(&mut position.has_more) {
                *effort -= cost * position.branch(&self.graph, left, &mut self.random) as i64;
            } else if self.added.pop().is_none() {
                return Event::Exhausted;
            }
        }
        Event::Paused
    }

    fn add(&mut self, square: usize) {
        self.added.push(square);
        let depth = self.added.len();
        if depth == self.positions.len() {
            self.positions.push(Position { untried: Vec::new(), ..self.positions[0].clone() });
        }
        let (earlier, later) = self.positions.split_at_mut(depth);
        let (before, after) = (&mut earlier[depth - 1], &mut later[0]);
        let reach = &self.graph.reach[square];
        before.free.remove(square);
        after.free.copy_from(&before.free);
        if self.graph.problem.goal.keeps_apart() {
            after.free.remove_all(reach);
        }
        after.unguarded.copy_from(&before.unguarded);
        after.unguarded.remove_all(reach);
        self.is_at_new_position = true;
    }
}

/// Each of these methods lists the squares to try when `left` pieces are still to be added, and
/// lists none at a dead end. It returns the number of operations on sets that it made.
impl Position {
    fn branch(&mut self, graph: &Graph, left: usize, random: &mut Option<Rng>) -> usize {
        if !self.unguarded.is_empty() {
            return match left {
                1 => self.list_last_guards(graph),
                _ => self.list_guards(graph, left, random),
            };
        }
        let operations = if graph.problem.goal.keeps_apart() {
            self.list_clique(graph, left)
        } else {
            self.list_spare_guards(left)
        };
        if let Some(random) = random {
            shuffle(&mut self.untried, random);
        }
        operations
    }

    fn list_clique(&mut self, graph: &Graph, left: usize) -> usize {
        let (mut tightest, mut operations) = (None, 0);
        for cover in &graph.covers {
            let (cliques, mut room, mut smallest) = (&cover.0[..], 0, (usize::MAX, 0));
            let mut index = 0;
            // The loop uses `while` for the same reason as those of `Squares`.
            while index < cliques.len() {
                let size = cliques[index].common(&self.free);
                room += usize::from(size > 0);
                if size > 0 && size < smallest.0 {
                    smallest = (size, index);
                }
                index += 1;
            }
            operations += cliques.len();
            if room < left {
                return operations;
            }
            if tightest.is_none_or(|(least, size, _)| (room, smallest.0) < (least, size)) {
                tightest = Some((room, smallest.0, &cliques[smallest.1]));
            }
        }
        if let Some((room, _, clique)) = tightest {
            clique.list_common(&self.free, &mut self.untried);
            self.has_more = room > left;
        }
        operations
    }

    /// Lists every free square, because on a guarded board the remaining pieces may go anywhere.
    fn list_spare_guards(&mut self, left: usize) -> usize {
        if self.free.len() >= left {
            self.free.list_common(&self.free, &mut self.untried);
        }
        self.untried.len()
    }

    /// Lists the squares from which one piece guards all that is left.
    fn list_last_guards(&mut self, graph: &Graph) -> usize {
        let mut guards = self.free.clone();
        let unguarded = self.unguarded.to_vec();
        for &square in &unguarded {
            guards.keep_only(&graph.reach[square]);
        }
        guards.list_common(&guards, &mut self.untried);
        unguarded.len() + 30
    }

    /// Lists the guards of the square that has the fewest, with those that guard most tried first.
    fn list_guards(&mut self, graph: &Graph, left: usize, random: &mut Option<Rng>) -> usize {
        let (unguarded, free) = (self.unguarded.to_vec(), self.free.to_vec());
        let operations = 4 * (unguarded.len() + free.len());
        let guards_of = |&square: &usize| graph.reach[square].common(&self.free);
        let hardest = unguarded.iter().copied().min_by_key(guards_of);
        let Some(hardest) = hardest.filter(|_| self.guards_needed(graph, &unguarded) <= left)
        else {
            return operations;
        };
        let gain = |&square: &usize| graph.reach[square].common(&self.unguarded);
        let mut gains: Vec<_> = free.iter().map(gain).collect();
        gains.sort_unstable();
        let gain_of_others: usize = gains.iter().rev().take(left - 1).sum();
        graph.reach[hardest].list_common(&self.free, &mut self.untried);
        self.untried.retain(|square| gain(square) + gain_of_others >= unguarded.len());
        if let Some(random) = random {
            shuffle(&mut self.untried, random);
        }
        self.untried.sort_by_key(gain);
        operations
    }

    /// Returns a number of pieces that guarding these squares takes at least.
    fn guards_needed(&self, graph: &Graph, unguarded: &[usize]) -> usize {
        if graph.is_straight {
            // With fewer rooks, one of these rows and one of these columns would both stay empty.
            let lines = |direction: usize| graph.covers[direction].room(&self.unguarded);
            return lines(0).min(lines(1));
        }
        // Squares that have no possible guard in common need a piece each.
        let (mut unclaimed, mut needed) = (self.free.clone(), 0);
        for reach in unguarded.iter().map(|&square| &graph.reach[square]) {
            if reach.common(&unclaimed) == reach.common(&self.free) {
                unclaimed.remove_all(reach);
                needed += 1;
            }
        }
        needed
    }
}
