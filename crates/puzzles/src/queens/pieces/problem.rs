//! States a task about pieces, and checks an arrangement against it. The checks use the moves
//! directly, and share nothing else with the solver.

use zongheng_core::board::{Area, PieceKind, Spot};
use zongheng_core::task::Goal;

use super::moves::Ray;

/// A `Problem` is a piece, a board and a goal, with whatever already stands on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The kind of all the pieces.
    pub piece: PieceKind,
    /// The board, whose top left square is row 0 and column 0.
    pub area: Area,
    /// Whether opposite edges are joined.
    pub is_torus: bool,
    /// What the pieces must achieve.
    pub goal: Goal,
    /// The number of pieces in all, or `None` for the best number.
    pub pieces: Option<usize>,
    /// The squares of the board on which a piece stands already.
    pub placed: Vec<Spot>,
    /// The squares of the board on which no piece may stand. They must still be guarded.
    pub blocked: Vec<Spot>,
}

/// An `Attack` is a piece's attack on another.
pub(super) struct Attack {
    pub from: Spot,
    pub to: Spot,
    /// The way from one piece to the other, which ends at `to`.
    pub ray: Ray,
}

impl Problem {
    /// Returns the problem of the best number of pieces on an empty board with ordinary edges.
    pub fn new(piece: PieceKind, area: Area, goal: Goal) -> Self {
        let (placed, blocked) = (Vec::new(), Vec::new());
        Self { piece, area, is_torus: false, goal, pieces: None, placed, blocked }
    }

    /// Returns whether the placed pieces achieve the goal, however many they are.
    pub fn meets_goal(&self) -> bool {
        self.is_legal() && (!self.goal.guards() || self.unguarded().is_empty())
    }

    /// Returns whether no piece is on a blocked square, or attacks another where that is forbidden.
    pub(super) fn is_legal(&self) -> bool {
        self.trespasser().is_none() && self.clashes().is_empty()
    }

    /// Returns a blocked square on which a piece stands.
    pub(super) fn trespasser(&self) -> Option<Spot> {
        self.placed.iter().copied().find(|spot| self.blocked.contains(spot))
    }

    /// Returns the attacks that the goal forbids, by the shortest way and once for each pair. Along
    /// a line only neighbours are listed.
    pub(super) fn clashes(&self) -> Vec<Attack> {
        let mut is_taken = vec![false; self.square_count()];
        self.placed.iter().for_each(|&spot| is_taken[self.index_of(spot)] = true);
        let mut attacks = Vec::new();
        for &from in self.placed.iter().filter(|_| self.goal.keeps_apart()) {
            for mut ray in self.rays(from) {
                let hit = ray.spots.iter().position(|&spot| is_taken[self.index_of(spot)]);
                if let Some(hit) = hit.filter(|&hit| from < ray.spots[hit]) {
                    ray.spots.truncate(hit + 1);
                    attacks.push(Attack { from, to: ray.spots[hit], ray });
                }
            }
        }
        attacks.sort_by_key(|attack| (attack.from, attack.to, attack.ray.spots.len()));
        attacks.dedup_by_key(|attack| (attack.from, attack.to));
        attacks
    }

    /// Returns the squares that are neither occupied nor attacked, in reading order.
    pub(super) fn unguarded(&self) -> Vec<Spot> {
        let mut is_guarded = vec![false; self.square_count()];
        for &from in &self.placed {
            for spot in self.attacked_from(from).into_iter().chain([from]) {
                is_guarded[self.index_of(spot)] = true;
            }
        }
        self.area.spots().filter(|&spot| !is_guarded[self.index_of(spot)]).collect()
    }

    /// Returns the squares on which one more piece may stand, in reading order.
    pub(super) fn free_squares(&self) -> Vec<Spot> {
        let mut free =
            if self.goal.keeps_apart() { self.unguarded() } else { self.area.spots().collect() };
        free.retain(|spot| !self.blocked.contains(spot) && !self.placed.contains(spot));
        free
    }

    pub(super) const fn square_count(&self) -> usize {
        (self.area.rows * self.area.columns) as usize
    }

    /// Returns a square's index in reading order.
    pub(super) const fn index_of(&self, spot: Spot) -> usize {
        (spot.row * self.area.columns + spot.column) as usize
    }

    /// Returns the square with an index in reading order.
    pub(super) const fn spot_at(&self, index: usize) -> Spot {
        Spot::new(index as i32 / self.area.columns, index as i32 % self.area.columns)
    }
}
