//! A backtracking search that fills a figure once the counting argument has chosen the line sum. It
//! fills the shared cells first, and then completes one line at a time.

use super::argument::Overlap;

impl Overlap {
    /// Returns the number of each cell in a filling whose shared cells total `shared` and whose
    /// lines each add up to `sum`.
    ///
    /// The search abandons a choice of shared cells after `patience` steps, so `None` proves that
    /// no filling exists only if the patience never ran out.
    pub fn fill(&self, shared: i32, sum: i32, patience: u64) -> Option<Vec<i32>> {
        let numbers = vec![0; self.n as usize];
        let mut search = Search {
            overlap: self,
            numbers,
            left: (1..=self.n).collect(),
            sum,
            steps: 0,
            patience,
        };
        search.choose_shared(&self.shared, shared).then_some(search.numbers)
    }
}

/// A `Search` is the state of one call of [`Overlap::fill`].
struct Search<'a> {
    overlap: &'a Overlap,
    /// The number in each cell, or 0 for a blank.
    numbers: Vec<i32>,
    /// The numbers that are not yet placed, in ascending order.
    left: Vec<i32>,
    sum: i32,
    /// The steps spent on the current choice of shared cells.
    steps: u64,
    patience: u64,
}

impl Search<'_> {
    /// Fills the shared `cells` so that they total `lack`, and then the lines. Returns whether that
    /// succeeded.
    fn choose_shared(&mut self, cells: &[usize], lack: i32) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            self.steps = 0;
            return lack == 0 && self.fill_line(0);
        };
        let most = self.left.partition_point(|&number| number <= lack);
        (0..most).any(|index| {
            self.with(cell, index, &|search, number| search.choose_shared(rest, lack - number))
        })
    }

    /// Completes the line with this index and all later lines. Returns whether that succeeded.
    fn fill_line(&mut self, line: usize) -> bool {
        let Some(own) = self.overlap.network.lines().get(line) else { return true };
        let blanks: Vec<_> =
            own.cells.iter().copied().filter(|&cell| self.numbers[cell] == 0).collect();
        let has: i32 = own.cells.iter().map(|&cell| self.numbers[cell]).sum();
        self.fill_cells(line, &blanks, self.sum - has, self.left.len())
    }

    /// Fills `cells` so that they total `lack`, using the first `among` unplaced numbers, and goes
    /// on to the next line. Trying the largest number first leaves middling numbers, which are the
    /// easiest to share out.
    fn fill_cells(&mut self, line: usize, cells: &[usize], lack: i32, among: usize) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            return lack == 0 && self.fill_line(line + 1);
        };
        self.steps += 1;
        (rest.len()..among).rev().any(|index| {
            let least: i32 = self.left[..rest.len()].iter().sum();
            let most: i32 = self.left[index - rest.len()..index].iter().sum();
            self.steps <= self.patience
                && (least..=most).contains(&(lack - self.left[index]))
                && self.with(cell, index, &|search, number| {
                    search.fill_cells(line, rest, lack - number, index)
                })
        })
    }

    /// Puts `left[index]` into a cell, and takes the number back unless `then` succeeds.
    fn with(&mut self, cell: usize, index: usize, then: &dyn Fn(&mut Self, i32) -> bool) -> bool {
        let number = self.left.remove(index);
        self.numbers[cell] = number;
        let has_succeeded = then(self, number);
        if !has_succeeded {
            self.numbers[cell] = 0;
            self.left.insert(index, number);
        }
        has_succeeded
    }
}
