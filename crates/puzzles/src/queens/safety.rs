//! Tracks which squares are safe while queens are added and removed. The solver, the hints and the
//! backtracking method all use it.

use super::Queen;

/// A `Safety` counts the queens on every line of a board, so that testing a square takes constant
/// time.
#[derive(Clone)]
pub(crate) struct Safety {
    pub n: i32,
    /// How many queens stand on each line. The outer index is the line's value, and the inner index
    /// says whether that value is x, y, x + y or x − y + n.
    counts: Vec<[u16; 4]>,
    /// The number of queens on the board.
    pub queens: i32,
    /// Whether each square is blocked. The list is empty if no square is.
    blocked: Vec<bool>,
}

impl Safety {
    /// Returns the counts for a board of size `n` with these queens.
    pub fn new(n: i32, queens: impl Iterator<Item = Queen>) -> Self {
        let mut safety =
            Self { n, counts: vec![[0; 4]; 2 * n as usize + 1], queens: 0, blocked: Vec::new() };
        queens.for_each(|queen| safety.add(queen));
        safety
    }

    /// Blocks these squares, so that they are never safe.
    pub fn blocking(mut self, squares: &[Queen]) -> Self {
        for &square in squares {
            let index = self.index_of(square);
            self.blocked.resize((self.n * self.n) as usize, false);
            self.blocked[index] = true;
        }
        self
    }

    const fn index_of(&self, Queen { x, y }: Queen) -> usize {
        ((x - 1) * self.n + y - 1) as usize
    }

    /// Adds a queen, whether or not its square is safe.
    pub fn add(&mut self, queen: Queen) {
        self.queens += 1;
        for (measure, line) in self.lines(queen).into_iter().enumerate() {
            self.counts[line][measure] += 1;
        }
    }

    /// Removes a queen that was added earlier.
    pub fn remove(&mut self, queen: Queen) {
        self.queens -= 1;
        for (measure, line) in self.lines(queen).into_iter().enumerate() {
            self.counts[line][measure] -= 1;
        }
    }

    /// Returns whether a square is not blocked and shares no line with a queen.
    #[inline(always)]
    pub fn is_safe(&self, square: Queen) -> bool {
        let [x, y, sum, difference] = self.lines(square);
        self.counts[sum][2] | self.counts[difference][3] | self.counts[x][0] | self.counts[y][1]
            == 0
            && (self.blocked.is_empty() || !self.blocked[self.index_of(square)])
    }

    /// Returns the x of each empty column, and the y of each empty row.
    pub fn open_lines(&self) -> [Vec<i32>; 2] {
        [0, 1].map(|measure| {
            (1..=self.n).filter(|&line| self.counts[line as usize][measure] == 0).collect()
        })
    }

    /// Returns the outer indices in `counts` of the four lines through a square.
    #[inline(always)]
    const fn lines(&self, Queen { x, y }: Queen) -> [usize; 4] {
        [x as usize, y as usize, (x + y) as usize, (x - y + self.n) as usize]
    }
}
