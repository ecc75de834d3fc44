//! Searches for the numbers of a figure, once its argument has chosen the line sum.

use super::argument::Overlap;

impl Overlap {
    /// The cells of a filling in which the shared ones come to `shared` and each line to `sum`.
    /// It tries every way, but gives up a choice of shared cells after `patience` steps.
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

struct Search<'a> {
    overlap: &'a Overlap,
    /// 0 for a blank.
    numbers: Vec<i32>,
    /// Ascending.
    left: Vec<i32>,
    sum: i32,
    steps: u64,
    patience: u64,
}

impl Search<'_> {
    fn choose_shared(&mut self, cells: &[usize], lack: i32) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            self.steps = 0;
            return lack == 0 && self.fill_line(0);
        };
        let most = self.left.partition_point(|&number| number <= lack);
        (0..most).any(|place| {
            self.with(cell, place, &|search, number| search.choose_shared(rest, lack - number))
        })
    }

    fn fill_line(&mut self, line: usize) -> bool {
        let Some(own) = self.overlap.network.lines().get(line) else { return true };
        let blanks: Vec<_> =
            own.cells.iter().copied().filter(|&cell| self.numbers[cell] == 0).collect();
        let has: i32 = own.cells.iter().map(|&cell| self.numbers[cell]).sum();
        self.fill_cells(line, &blanks, self.sum - has, self.left.len())
    }

    /// From the first `among` numbers left, largest first. That leaves middling ones, which are
    /// the easiest to share out.
    fn fill_cells(&mut self, line: usize, cells: &[usize], lack: i32, among: usize) -> bool {
        let Some((&cell, rest)) = cells.split_first() else {
            return lack == 0 && self.fill_line(line + 1);
        };
        self.steps += 1;
        (rest.len()..among).rev().any(|place| {
            let least: i32 = self.left[..rest.len()].iter().sum();
            let most: i32 = self.left[place - rest.len()..place].iter().sum();
            self.steps <= self.patience
                && (least..=most).contains(&(lack - self.left[place]))
                && self.with(cell, place, &|search, number| {
                    search.fill_cells(line, rest, lack - number, place)
                })
        })
    }

    /// Puts the number at a place in `left` into a cell, and takes it back unless `then` succeeds.
    fn with(&mut self, cell: usize, place: usize, then: &dyn Fn(&mut Self, i32) -> bool) -> bool {
        let number = self.left.remove(place);
        self.numbers[cell] = number;
        let has_succeeded = then(self, number);
        if !has_succeeded {
            self.numbers[cell] = 0;
            self.left.insert(place, number);
        }
        has_succeeded
    }
}
