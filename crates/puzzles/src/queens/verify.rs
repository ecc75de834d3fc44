//! Checks queens against the rules alone. It shares no code with the constructions.

use std::mem::replace;

use super::{Line, LineKind, Placement, Queen};

/// Two or more queens on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The line that they share.
    pub line: Line,
    /// All the queens on it, in the order given.
    pub queens: Vec<Queen>,
}

/// A placement in which no queen attacks another. Only [`Placement::verify`] makes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Placement);

impl Solution {
    /// The queens.
    pub fn placement(&self) -> &Placement {
        &self.0
    }
}

impl Placement {
    /// Checks that x, y, x + y and x − y never repeat.
    ///
    /// # Errors
    ///
    /// Every line that holds more than one queen, in the order met from the left.
    pub fn verify(self) -> Result<Solution, Vec<Clash>> {
        let found = clashes(self.n(), self.queens());
        if found.is_empty() { Ok(Solution(self)) } else { Err(found) }
    }

    /// The verdict alone, without the cost of listing millions of clashes.
    pub fn is_solution(&self) -> bool {
        /// A browser optimises a function only between calls, so one long loop would stay slow.
        const STRETCH: usize = 4096;
        let n = self.ys.len();
        let mut taken = vec![false; 5 * n];
        let mut stretches = self.ys.chunks(STRETCH).zip((1..).step_by(STRETCH));
        stretches.all(|(ys, x)| take_lines(ys, x, n, &mut taken))
    }
}

/// Takes the y, x + y and x − y of the queens from column `x` on. False if one was taken already.
#[inline(never)]
fn take_lines(ys: &[i32], x: usize, n: usize, taken: &mut [bool]) -> bool {
    let (sums, differences) = (n + x, 4 * n + x);
    let (mut place, mut is_repeat) = (0, false);
    // Built for size, an iterator would stay a call.
    while place < ys.len() {
        let y = ys[place] as usize;
        is_repeat |= replace(&mut taken[y], true)
            | replace(&mut taken[sums + place + y], true)
            | replace(&mut taken[differences + place - y], true);
        place += 1;
    }
    !is_repeat
}

/// The clashes among any queens on an n × n board, in the order in which they arise.
pub(crate) fn clashes(n: i32, queens: impl Iterator<Item = Queen> + Clone) -> Vec<Clash> {
    let mut found = Vec::new();
    // For each value and measure, the clash's place in `found`.
    let mut places = Vec::new();
    for line in repeats(n, queens.clone()) {
        places.resize(3 * n as usize + 1, [None; 4]);
        places[(line.value() + n) as usize][line.measure() as usize].get_or_insert_with(|| {
            found.push(Clash { line, queens: Vec::new() });
            found.len() as u32 - 1
        });
    }
    if found.is_empty() {
        return found;
    }
    for queen in queens {
        for line in LineKind::ALL.map(|measure| measure.line_through(queen)) {
            if let Some(place) = places[(line.value() + n) as usize][line.measure() as usize] {
                found[place as usize].queens.push(queen);
            }
        }
    }
    found
}

/// Each line on which a queen finds an earlier one.
fn repeats(n: i32, queens: impl Iterator<Item = Queen>) -> impl Iterator<Item = Line> {
    // Values lie between −n and 2n. Each has one bit for each measure.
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
        // Every way to put one queen in each column of a 5 × 5 board.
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
