//! The complete backtracking search for products. It fills the line with the fewest blanks first,
//! and cuts off a branch when a line's product so far does not divide the goal.

use zongheng_core::number::Number;
use zongheng_core::search::{Decision, Problem};

use super::Stock;
use crate::lines::Position;

/// The rough cost of one exact multiplication, in units of search effort.
const EFFORT_PER_PRODUCT: usize = 20;

/// `Products` is a partly filled board of products, as a search [`Problem`]. A decision puts a
/// number of the stock into a cell.
pub(super) struct Products {
    stock: Stock,
    numbers: Vec<Option<Number>>,
    lines: Vec<Vec<usize>>,
    /// The group of each line.
    groups: Vec<usize>,
    /// The common product of each group, if the task states or implies it.
    stated: Vec<Option<Number>>,
    /// Whether every number is whole, so that part of a line must divide the product.
    are_whole: bool,
}

impl Products {
    /// Sets up the search. Returns `None` if some line's product might overflow.
    pub fn new(position: &Position, stock: &Stock) -> Option<Self> {
        let height = |number: &Number| number.numerator().abs().max(number.denominator());
        let largest = stock.numbers.iter().map(height).max().unwrap_or(1);
        for line in &position.lines {
            let filled = line.cells.iter().filter_map(|&cell| position.numbers[cell]);
            let of_blanks = largest.checked_pow(line.blanks.len() as u32)?;
            filled.map(|number| height(&number)).try_fold(of_blanks, i64::checked_mul)?;
        }
        Some(Self {
            stock: stock.clone(),
            numbers: position.numbers.clone(),
            lines: position.lines.iter().map(|line| line.cells.clone()).collect(),
            groups: position.lines.iter().map(|line| line.group).collect(),
            stated: position.per_group(Position::required_sum),
            are_whole: position.pool.iter().flatten().all(|number| number.whole().is_some()),
        })
    }

    /// Returns each line's product so far, and how many blanks the line has.
    fn states(&self) -> Vec<(Number, usize)> {
        let take = |(product, blanks): (Number, usize), &cell: &usize| match self.numbers[cell] {
            Some(number) => (product.times(number).unwrap_or_default(), blanks),
            None => (product, blanks + 1),
        };
        self.lines.iter().map(|line| line.iter().fold((1.into(), 0), take)).collect()
    }

    /// Returns each line's goal, if the task or a settled line of the same group gives it.
    fn goals(&self, states: &[(Number, usize)]) -> Vec<Option<Number>> {
        let mut of_groups = self.stated.clone();
        for (&group, &(product, blanks)) in self.groups.iter().zip(states) {
            if blanks == 0 || product.is_zero() {
                of_groups[group].get_or_insert(product);
            }
        }
        self.groups.iter().map(|&group| of_groups[group]).collect()
    }

    /// Returns whether a line in this state might still reach the goal.
    fn can_reach(&self, goal: Number, (product, blanks): (Number, usize)) -> bool {
        if blanks == 0 || product.is_zero() {
            product == goal
        } else {
            !self.are_whole || goal.whole().is_some_and(|goal| goal % product.numerator() == 0)
        }
    }
}

impl Problem for Products {
    fn slots(&self) -> usize {
        self.numbers.len()
    }

    fn is_solved(&self) -> bool {
        !self.numbers.contains(&None) && {
            let states = self.states();
            states.iter().map(|&(product, _)| Some(product)).eq(self.goals(&states))
        }
    }

    fn branch(&mut self, choices: &mut Vec<Decision>) -> i64 {
        let work = self.lines.iter().map(Vec::len).sum::<usize>() + 2 * self.stock.numbers.len();
        let (effort, states) = ((EFFORT_PER_PRODUCT * work) as i64, self.states());
        let goals = self.goals(&states);
        let fits =
            |(line, state): (usize, _)| goals[line].is_none_or(|goal| self.can_reach(goal, state));
        let lines = || states.iter().copied().enumerate();
        let fullest =
            lines().filter(|(_, (_, blanks))| *blanks > 0).min_by_key(|(_, (_, blanks))| *blanks);
        let cell = fullest.and_then(|(line, _)| {
            self.lines[line].iter().find(|&&cell| self.numbers[cell].is_none())
        });
        let (Some(&cell), true) = (cell, lines().all(fits)) else { return effort };
        let through: Vec<_> =
            lines().filter(|&(line, _)| self.lines[line].contains(&cell)).collect();
        for (value, &number) in self.stock.numbers.iter().enumerate() {
            let after = |&(line, (product, blanks)): &(usize, (Number, usize))| {
                (line, (product.times(number).unwrap_or_default(), blanks - 1))
            };
            if self.stock.counts[value] > 0 && through.iter().map(after).all(fits) {
                choices.push(Decision { slot: cell as u32, value: value as u32 });
            }
        }
        effort
    }

    fn make(&mut self, Decision { slot, value }: Decision) {
        self.numbers[slot as usize] = Some(self.stock.numbers[value as usize]);
        self.stock.counts[value as usize] -= 1;
    }

    fn unmake(&mut self, Decision { slot, value }: Decision) {
        self.numbers[slot as usize] = None;
        self.stock.counts[value as usize] += 1;
    }
}
