//! Restricts a search to the fillings in which each letter has the same value in every cell where
//! it appears.

use zongheng_core::number::Number;
use zongheng_core::search::{Count, Decision, Problem};

use super::Stock;
use crate::lines::Position;
use crate::lines::equations::{Formula, System};

const EFFORT_PER_RELATION: usize = 40;

/// `WithLetters` wraps a search problem, and cuts off the branches that contradict the cells'
/// labels.
pub(super) struct WithLetters {
    lines: Box<dyn Problem>,
    /// Each blank that the labels fix or tie to other cells, with its formula.
    relations: Vec<(usize, Formula)>,
    /// The numbers of the stock, which a decision names by index.
    numbers: Vec<Number>,
    /// The number that the search has put into each cell.
    placed: Vec<Option<Number>>,
}

impl WithLetters {
    /// Wraps the problem `lines`. Fails with [`Count::None`] if the labels already clash, or with
    /// [`Count::GaveUp`] if a relation could overflow.
    pub fn new(lines: Box<dyn Problem>, position: &Position, stock: &Stock) -> Result<Self, Count> {
        let system = System::of_labels(position)?;
        let relations: Vec<_> =
            system.dependent_cells().map(|(cell, formula)| (cell, formula.clone())).collect();
        // With overflow ruled out, a relation lacks a value only while one of its cells is blank.
        for (_, Formula { constant, terms }) in &relations {
            let numbers = terms.iter().map(|term| term.1).chain([*constant]);
            let of_stock = stock.numbers.iter().copied();
            let bound = height(numbers)?.checked_mul(height(of_stock)?);
            bound
                .and_then(|bound| bound.checked_mul(terms.len() as i64 + 1))
                .ok_or(Count::GaveUp)?;
        }
        Ok(Self {
            lines,
            relations,
            numbers: stock.numbers.clone(),
            placed: vec![None; position.numbers.len()],
        })
    }

    fn is_consistent(&self) -> bool {
        self.relations.iter().all(|(cell, formula)| {
            let both = self.placed[*cell].zip(formula.value(&|other| self.placed[other]));
            both.is_none_or(|(placed, due)| placed == due)
        })
    }
}

/// Returns a bound on the numerators and the denominator when the numbers are put over a common
/// denominator.
fn height(mut numbers: impl Iterator<Item = Number> + Clone) -> Result<i64, Count> {
    let largest = numbers.clone().map(|number| number.numerator().abs()).max().unwrap_or(0).max(1);
    let denominator = numbers.try_fold(1_i64, |all, number| {
        all.checked_mul(number.denominator() / num_integer::gcd(all, number.denominator()))
    });
    denominator.and_then(|denominator| denominator.checked_mul(largest)).ok_or(Count::GaveUp)
}

impl Problem for WithLetters {
    fn slots(&self) -> usize {
        self.lines.slots()
    }

    fn is_solved(&self) -> bool {
        self.lines.is_solved() && self.is_consistent()
    }

    fn branch(&mut self, choices: &mut Vec<Decision>) -> i64 {
        let effort = (EFFORT_PER_RELATION * (self.relations.len() + 1)) as i64;
        if self.is_consistent() { effort + self.lines.branch(choices) } else { effort }
    }

    fn make(&mut self, choice: Decision) {
        self.placed[choice.slot as usize] = Some(self.numbers[choice.value as usize]);
        self.lines.make(choice);
    }

    fn unmake(&mut self, choice: Decision) {
        self.placed[choice.slot as usize] = None;
        self.lines.unmake(choice);
    }
}
