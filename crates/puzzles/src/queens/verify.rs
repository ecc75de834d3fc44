//! Checks queens against the rules of the puzzle. The verifier shares no code with the
//! constructions, so that a mistake in a method cannot hide itself.

use std::mem::replace;

use super::{Line, LineKind, Placement, Queen};

/// A `Clash` is a line that holds two or more queens.
///
/// ```
/// use zongheng_puzzles::queens::{Clash, Queen, construct};
///
/// let clashes: Vec<Clash> = construct("double", 8)?.verify().unwrap_err();
/// assert_eq!(clashes[0].queens, [Queen { x: 2, y: 4 }, Queen { x: 5, y: 1 }]);
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The line that the queens share.
    pub line: Line,
    /// All the queens on the line, in the order in which they were given.
    pub queens: Vec<Queen>,
}

/// A `Solution` is a placement in which no queen attacks another. Only [`Placement::verify`] makes
/// one.
///
/// ```
/// use zongheng_puzzles::queens::{Solution, construct};
///
/// let solution: Solution = construct("auto", 4)?.verify().unwrap();
/// assert_eq!(solution.placement().ys(), [2, 4, 1, 3]);
/// # Ok::<(), zongheng_core::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Placement);

impl Solution {
    /// Returns the verified placement.
    pub fn placement(&self) -> &Placement {
        &self.0
    }
}

impl Placement {
    /// Checks that x, y, x + y and x − y never repeat.
    ///
    /// # Errors
    ///
    /// Returns every line that holds more than one queen, in the order in which the clashes arise
    /// from the left.
    pub fn verify(self) -> Result<Solution, Vec<Clash>> {
        let found = clashes(self.n(), self.queens());
        if found.is_empty() { Ok(Solution(self)) } else { Err(found) }
    }

    /// Returns each queen whose value of `measure` leaves the same remainder by n as an earlier
    /// queen's, after that earlier queen. On a torus, two such queens attack each other.
    pub(crate) fn torus_repeats(&self, measure: LineKind) -> impl Iterator<Item = [Queen; 2]> {
        let mut latest = vec![None; self.ys.len()];
        self.queens().filter_map(move |queen| {
            let line = measure.line_through(queen).value().rem_euclid(self.n());
            Some([latest[line as usize].replace(queen)?, queen])
        })
    }

    /// Returns whether no two queens attack each other, without the cost of listing what may be
    /// millions of clashes.
    pub fn is_solution(&self) -> bool {
        /// The number of columns checked in one call. A browser optimises a function only between
        /// calls, so one long loop would stay slow.
        const STRETCH: usize = 4096;
        let n = self.ys.len();
        let mut taken = vec![false; 5 * n];
        let mut stretches = self.ys.chunks(STRETCH).zip((1..).step_by(STRETCH));
        stretches.all(|(ys, x)| take_lines(ys, x, n, &mut taken))
    }
}

/// Flags the y, x + y and x − y of the queens from column `x` on. Returns false if any of those
/// lines was flagged already.
#[inline(never)]
fn take_lines(ys: &[i32], x: usize, n: usize, taken: &mut [bool]) -> bool {
    let (sums, differences) = (n + x, 4 * n + x);
    let (mut index, mut is_repeat) = (0, false);
    // The loop uses `while`, because a build that is optimised for size does not inline iterators.
    while index < ys.len() {
        let y = ys[index] as usize;
        is_repeat |= replace(&mut taken[y], true)
            | replace(&mut taken[sums + index + y], true)
            | replace(&mut taken[differences + index - y], true);
        index += 1;
    }
    !is_repeat
}

/// Returns the clashes among any queens on an n × n board, in the order in which they arise.
pub(crate) fn clashes(n: i32, queens: impl Iterator<Item = Queen> + Clone) -> Vec<Clash> {
    let mut found = Vec::new();
    // For each value and kind of line, this table holds the index of the clash in `found`.
    let mut indices = Vec::new();
    for line in repeats(n, queens.clone()) {
        indices.resize(3 * n as usize + 1, [None; 4]);
        indices[(line.value() + n) as usize][line.measure() as usize].get_or_insert_with(|| {
            found.push(Clash { line, queens: Vec::new() });
            found.len() as u32 - 1
        });
    }
    if found.is_empty() {
        return found;
    }
    for queen in queens {
        for line in LineKind::ALL.map(|measure| measure.line_through(queen)) {
            if let Some(index) = indices[(line.value() + n) as usize][line.measure() as usize] {
                found[index as usize].queens.push(queen);
            }
        }
    }
    found
}

/// Returns a line each time that a queen stands on it after an earlier queen.
fn repeats(n: i32, queens: impl Iterator<Item = Queen>) -> impl Iterator<Item = Line> {
    // Values lie between −n and 2n. Each value has one bit for each kind of line.
    let mut seen = vec![0_u8; 3 * n as usize + 1];
    queens
        .flat_map(|queen| LineKind::ALL.map(|measure| (measure, measure.line_through(queen))))
        .filter_map(move |(measure, line)| {
            let bits = &mut seen[(line.value() + n) as usize];
            let bit = 1 << measure as u8;
            let is_repeat = *bits & bit != 0;
            *bits |= bit;
            is_repeat.then_some(line)
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clashes_are_exactly_the_attacking_pairs() {
        // The codes run through every way to put one queen in each column of a 5 × 5 board.
        for code in 0..5_i32.pow(5) {
            let ys = (0..5).map(|column| code / 5_i32.pow(column) % 5 + 1).collect();
            let placement = Placement { ys };
            let found = clashes(5, placement.queens());
            for a in placement.queens() {
                for b in placement.queens().filter(|b| b.x > a.x) {
                    let attack = a.y == b.y || (a.y - b.y).abs() == b.x - a.x;
                    let listed =
                        |clash: &Clash| clash.queens.contains(&a) && clash.queens.contains(&b);
                    assert_eq!(found.iter().any(listed), attack, "{placement:?}");
                }
            }
            assert_eq!(placement.is_solution(), found.is_empty());
        }
    }
}
