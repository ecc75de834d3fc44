//! Finds the symmetries of a task, by which solutions are counted apart from turns and flips.
//!
//! A symmetry is a permutation of the cells that keeps the lines, their groups and the givens. On a
//! board with a picture, it must also be a turn or a flip of that picture. The symmetries form a
//! group, so each class of solutions has exactly one member that no symmetry makes smaller.

use std::collections::BTreeSet;

use zongheng_core::number::Number;
use zongheng_core::search::Assignment;

use super::Position;

/// The most symmetries that are listed. Bare lines can have far more than could be tried.
const MOST_SYMMETRIES: usize = 50_000;
/// The most steps of the search for the symmetries of bare lines.
const MOST_STEPS: usize = 500_000;

/// A `Permutation` gives the cell to which each cell is moved.
type Permutation = Vec<usize>;

/// `Symmetries` are all the symmetries of one position.
pub(super) struct Symmetries(Vec<Permutation>);

impl Symmetries {
    /// Returns the symmetries of a position, or `None` if there are too many to find.
    pub fn of(position: &Position) -> Option<Self> {
        let (cells, area) = (&position.cells, position.cells.area());
        let mut all = match cells.network() {
            Some(network) if network.has_picture() => closure(network.turns_and_flips())?,
            Some(_) => Rearranger::all(position)?,
            None => {
                let turned = |turn| {
                    cells.spots().filter_map(move |spot| area.index_of(area.turned(spot, turn)))
                };
                area.symmetries().map(|turn| turned(turn).collect()).collect()
            }
        };
        let groups = moved_groups(position, &|cell| cell);
        all.retain(|to| {
            to.iter().enumerate().all(|(cell, &target)| are_alike(position, cell, target))
                && moved_groups(position, &|cell| to[cell]) == groups
        });
        Some(Self(all))
    }

    /// Returns whether a solution is the one that stands for all its turns and flips.
    pub fn is_representative(&self, solution: &Assignment) -> bool {
        self.0.iter().all(|to| solution.iter().le(to.iter().map(|&cell| &solution[cell])))
    }
}

/// Returns whether two cells hold the same number and the same label, or neither.
fn are_alike(position: &Position, one: usize, other: usize) -> bool {
    (position.numbers[one], position.label(one)) == (position.numbers[other], position.label(other))
}

/// Returns each group's stated sum and lines after the cells have moved, in a form that does not
/// depend on any order. Two groups with the same stated sum may thus trade places.
fn moved_groups(
    position: &Position,
    to: &dyn Fn(usize) -> usize,
) -> BTreeSet<(Option<Number>, BTreeSet<BTreeSet<usize>>)> {
    let group = |group| {
        let lines = position.lines.iter().filter(|line| line.group == group);
        let lines = lines.map(|line| line.cells.iter().map(|&cell| to(cell)).collect());
        (position.terms.sum_of(group), lines.collect())
    };
    (0..position.group_count()).map(group).collect()
}

/// Returns all that some permutations make when they are done one after another. A picture that is
/// only nearly regular may show some of its symmetries and just miss others.
fn closure(generators: Vec<Permutation>) -> Option<Vec<Permutation>> {
    let mut found: BTreeSet<_> = generators.iter().cloned().collect();
    let mut unvisited = generators.clone();
    while let Some(first) = unvisited.pop() {
        for second in &generators {
            let both: Permutation = first.iter().map(|&cell| second[cell]).collect();
            if found.insert(both.clone()) {
                unvisited.push(both);
            }
        }
        // No picture has more turns and flips than a regular polygon of its cells.
        if found.len() > 2 * first.len() {
            return None;
        }
    }
    Some(found.into_iter().collect())
}

/// A `Rearranger` is a backtracking search for the permutations under which any two cells share as
/// many lines as before. Every symmetry of the lines is among them.
struct Rearranger<'a> {
    position: &'a Position,
    /// For any two cells, the number of different lines through both.
    shared: Vec<Vec<usize>>,
    /// The targets of the first cells.
    start: Permutation,
    found: Vec<Permutation>,
    steps: usize,
}

impl<'a> Rearranger<'a> {
    fn all(position: &'a Position) -> Option<Vec<Permutation>> {
        let count = position.numbers.len();
        let mut shared = vec![vec![0; count]; count];
        for line in moved_groups(position, &|cell| cell).iter().flat_map(|(_, lines)| lines) {
            for &one in line {
                line.iter().for_each(|&other| shared[one][other] += 1);
            }
        }
        let mut search = Self { position, shared, start: Vec::new(), found: Vec::new(), steps: 0 };
        search.extend()?;
        Some(search.found)
    }

    /// Tries every target for the next cell. Returns `None` once a limit is passed.
    fn extend(&mut self) -> Option<()> {
        let (cell, count) = (self.start.len(), self.shared.len());
        self.steps += 1;
        if cell == count {
            self.found.push(self.start.clone());
            return (self.found.len() <= MOST_SYMMETRIES).then_some(());
        }
        for target in 0..count {
            self.start.push(target);
            let mut pairs = self.start.iter().enumerate();
            let fits = are_alike(self.position, cell, target)
                && !self.start[..cell].contains(&target)
                && pairs
                    .all(|(other, &moved)| self.shared[cell][other] == self.shared[target][moved]);
            if fits {
                self.extend()?;
            }
            self.start.pop();
        }
        (self.steps <= MOST_STEPS).then_some(())
    }
}
