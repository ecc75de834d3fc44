//! Which squares are still safe.

use super::Queen;

#[derive(Clone)]
pub(crate) struct Safety {
    pub n: i32,
    /// How many queens stand on each line, for x, y, x + y and x − y + n.
    counts: Vec<[u16; 4]>,
    pub queens: i32,
    /// For each square, unless none is blocked.
    blocked: Vec<bool>,
}

impl Safety {
    pub fn new(n: i32, queens: impl Iterator<Item = Queen>) -> Self {
        let mut safety =
            Self { n, counts: vec![[0; 4]; 2 * n as usize + 1], queens: 0, blocked: Vec::new() };
        queens.for_each(|queen| safety.add(queen));
        safety
    }

    /// With no queen allowed on these squares.
    pub fn blocking(mut self, squares: &[Queen]) -> Self {
        for &square in squares {
            let place = self.place(square);
            self.blocked.resize((self.n * self.n) as usize, false);
            self.blocked[place] = true;
        }
        self
    }

    const fn place(&self, Queen { x, y }: Queen) -> usize {
        ((x - 1) * self.n + y - 1) as usize
    }

    pub fn add(&mut self, queen: Queen) {
        self.queens += 1;
        for (measure, line) in self.lines(queen).into_iter().enumerate() {
            self.counts[line][measure] += 1;
        }
    }

    pub fn remove(&mut self, queen: Queen) {
        self.queens -= 1;
        for (measure, line) in self.lines(queen).into_iter().enumerate() {
            self.counts[line][measure] -= 1;
        }
    }

    #[inline(always)]
    pub fn is_safe(&self, square: Queen) -> bool {
        let [x, y, sum, difference] = self.lines(square);
        self.counts[sum][2] | self.counts[difference][3] | self.counts[x][0] | self.counts[y][1]
            == 0
            && (self.blocked.is_empty() || !self.blocked[self.place(square)])
    }

    /// The columns with no queen, and the rows with none.
    pub fn open_lines(&self) -> [Vec<i32>; 2] {
        [0, 1].map(|measure| {
            (1..=self.n).filter(|&line| self.counts[line as usize][measure] == 0).collect()
        })
    }

    #[inline(always)]
    const fn lines(&self, Queen { x, y }: Queen) -> [usize; 4] {
        [x as usize, y as usize, (x + y) as usize, (x - y + self.n) as usize]
    }
}
