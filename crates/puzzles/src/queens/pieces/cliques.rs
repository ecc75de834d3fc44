//! Covers the board with cliques, which are sets of squares that all attack each other.
//!
//! A clique holds at most one of the pieces that keep apart, so a cover of k cliques proves that at
//! most k fit. That is the pupil's own argument: one rook in each row, one king in each 2 × 2 block,
//! and one knight in each pair. Here the covers are derived from the moves.

use super::Problem;
use super::moves::Moves;
use super::squares::Squares;

/// A `Cover` is a list of cliques that between them contain every free square.
pub(super) struct Cover(pub Vec<Squares>);

impl Cover {
    /// Returns the number of cliques that contain any of these squares.
    pub fn room(&self, squares: &Squares) -> usize {
        self.0.iter().filter(|clique| clique.common(squares) > 0).count()
    }
}

/// Returns the covers that are worth checking, starting with one for each direction of sliding.
pub(super) fn covers(problem: &Problem, reach: &[Squares], free: &Squares) -> Vec<Cover> {
    let along =
        |&step| Cover(problem.lines(step).iter().map(|line| problem.set_of(line)).collect());
    let mut covers: Vec<_> = Moves::of(problem.piece).slides.iter().map(along).collect();
    let extra = match &covers[..] {
        [] => {
            let whole = Squares::new(reach.len(), 0..reach.len());
            let tries = [greedy(reach, &whole), greedy(reach, free), pairs(problem, reach, free)];
            tries.into_iter().min_by_key(|cover| cover.room(free))
        }
        [one, other] => Some(fewest_lines(one, other, free)),
        _ => None,
    };
    covers.extend(extra);
    covers
}

/// Grows each clique from the first square that is left, in reading order.
fn greedy(reach: &[Squares], squares: &Squares) -> Cover {
    let (mut left, mut cliques) = (squares.clone(), Vec::new());
    while !left.is_empty() {
        let (mut fitting, mut clique) = (left.clone(), Vec::new());
        while let Some(&square) = fitting.to_vec().first() {
            fitting.keep_only(&reach[square]);
            fitting.remove(square);
            left.remove(square);
            clique.push(square);
        }
        cliques.push(Squares::new(reach.len(), clique));
    }
    Cover(cliques)
}

/// Pairs as many light squares as possible with dark squares that they attack.
fn pairs(problem: &Problem, reach: &[Squares], free: &Squares) -> Cover {
    let is_light = |square: usize| {
        let spot = problem.spot_at(square);
        (spot.row + spot.column) % 2 == 0
    };
    let partners = |square: usize| {
        let mut partners = Vec::new();
        if is_light(square) && free.contains(square) {
            reach[square].list_common(free, &mut partners);
        }
        partners.retain(|&other| !is_light(other));
        partners
    };
    let matching = Matching::largest((0..reach.len()).map(partners).collect(), reach.len());
    let clique = |square: usize| {
        let members = [square].into_iter().chain(matching.partners[square]);
        (!matching.partners.contains(&Some(square))).then(|| Squares::new(reach.len(), members))
    };
    Cover(free.to_vec().into_iter().filter_map(clique).collect())
}

/// Returns the fewest lines of two directions that cover the free squares. By König's theorem that
/// many rooks or bishops also fit, so this bound is exact.
fn fewest_lines(Cover(one): &Cover, Cover(other): &Cover, free: &Squares) -> Cover {
    let crossings = |line: &Squares| {
        let mut line = line.clone();
        line.keep_only(free);
        (0..other.len()).filter(|&index| other[index].common(&line) > 0).collect()
    };
    let mut matching = Matching::largest(one.iter().map(crossings).collect(), other.len());
    let mut is_reached = vec![false; other.len()];
    for line in 0..one.len() {
        if !matching.partners.contains(&Some(line)) {
            matching.augment(line, &mut is_reached);
        }
    }
    let chosen = |(index, partner): (usize, &Option<usize>)| {
        partner.map(|line| if is_reached[index] { &other[index] } else { &one[line] }.clone())
    };
    Cover(matching.partners.iter().enumerate().filter_map(chosen).collect())
}

/// A `Matching` pairs the left vertices of a bipartite graph with right vertices.
struct Matching {
    /// For each left vertex, the right vertices that it is joined to.
    edges: Vec<Vec<usize>>,
    /// For each right vertex, the left vertex that it is paired with.
    partners: Vec<Option<usize>>,
}

impl Matching {
    /// Returns a maximum matching, found by augmenting paths.
    fn largest(edges: Vec<Vec<usize>>, right_count: usize) -> Self {
        let mut matching = Self { edges, partners: vec![None; right_count] };
        for left in 0..matching.edges.len() {
            matching.augment(left, &mut vec![false; right_count]);
        }
        matching
    }

    /// Tries to pair `left` by moving other pairs along, and flags the right vertices that it meets.
    fn augment(&mut self, left: usize, is_reached: &mut [bool]) -> bool {
        for index in 0..self.edges[left].len() {
            let right = self.edges[left][index];
            if !std::mem::replace(&mut is_reached[right], true)
                && self.partners[right].is_none_or(|other| self.augment(other, is_reached))
            {
                self.partners[right] = Some(left);
                return true;
            }
        }
        false
    }
}
