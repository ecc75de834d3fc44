//! A board as it stands under the terms of its task.

use zongheng_core::board::Spot;
use zongheng_core::choice::Choice;
use zongheng_core::expression::Linear;
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::Cells;
use zongheng_core::text::{Message, MessageId, message};

use super::equations::System;
use super::{Operation, Scale, Terms};

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub cells: Cells,
    /// Each cell's, in the layout's order.
    pub numbers: Vec<Option<Number>>,
    pub lines: Vec<LineState>,
    /// The numbers that may be used, ascending, if the task says.
    pub pool: Option<Vec<Number>>,
    pub terms: Terms,
    pub scale: Scale,
}

#[derive(Clone, Debug)]
pub(crate) struct LineState {
    pub cells: Vec<usize>,
    pub blanks: Vec<usize>,
    /// Of the numbers that it has so far.
    pub total: Number,
}

/// Lines that between them take every cell equally often.
#[derive(Clone, Copy)]
pub(crate) struct Cover {
    pub lines: usize,
    pub times: usize,
}

impl Position {
    pub fn new(cells: &Cells, lines: Vec<Vec<usize>>, terms: &Terms) -> Result<Self, Refusal> {
        let (mut numbers, mut pool, mut terms) =
            (cells.numbers(), terms.numbers(cells), terms.clone());
        let all = numbers.iter().flatten().chain(pool.iter().flatten()).chain(&terms.sum);
        let scale = Scale::of(all.copied(), numbers.len())?;
        // What is worked out from them is then written as they are.
        let all =
            numbers.iter_mut().flatten().chain(pool.iter_mut().flatten()).chain(&mut terms.sum);
        all.for_each(|number| number.is_decimal = scale.is_decimal);
        if let Some(pool) = &mut pool {
            pool.sort_unstable();
            pool.dedup_by(|one, other| terms.repeats && one == other);
        }
        let state = |cells: Vec<usize>| {
            let total = terms.operation.total(cells.iter().filter_map(|&cell| numbers[cell]))?;
            let blanks = cells.iter().copied().filter(|&cell| numbers[cell].is_none()).collect();
            Some(LineState { cells, blanks, total })
        };
        let lines = lines.into_iter().map(state).collect::<Option<_>>().ok_or(Reason::Inexact)?;
        Ok(Self { cells: cells.clone(), numbers, lines, pool, terms, scale })
    }

    pub fn spot(&self, cell: usize) -> Spot {
        self.cells.layout().place(cell)
    }

    pub fn spots(&self, cells: &[usize]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.spot(cell)).collect()
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.numbers.len()).filter(|&cell| self.numbers[cell].is_none())
    }

    pub fn label(&self, cell: usize) -> Option<&Linear> {
        self.cells.labels().get(&cell)?.expression()
    }

    pub fn has_labels(&self) -> bool {
        !self.cells.labels().is_empty()
    }

    pub fn adds(&self) -> bool {
        self.terms.operation == Operation::Sum
    }

    /// A message whose sentence selects on `$operation`.
    pub fn message(&self, id: MessageId) -> Message {
        message!(id, operation = self.terms.operation.id())
    }

    /// How many lines pass through each cell.
    pub fn line_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.numbers.len()];
        self.lines.iter().flat_map(|line| &line.cells).for_each(|&cell| counts[cell] += 1);
        counts
    }

    /// The numbers on the board, ascending.
    fn placed(&self) -> Vec<Number> {
        let mut placed: Vec<_> = self.numbers.iter().flatten().copied().collect();
        placed.sort_unstable();
        placed
    }

    /// What the pool has left, and the numbers on the board that it lacks.
    fn unused_and_foreign(&self) -> Option<(Vec<Number>, Vec<Number>)> {
        let (mut unused, mut foreign) = (self.pool.clone()?, Vec::new());
        for number in self.placed() {
            match unused.binary_search(&number) {
                Ok(_) if self.terms.repeats => {}
                Ok(place) => drop(unused.remove(place)),
                Err(_) => foreign.push(number),
            }
        }
        Some((unused, foreign))
    }

    /// The numbers that may still be placed, ascending, if the task says which.
    pub fn unused(&self) -> Option<Vec<Number>> {
        self.unused_and_foreign().map(|(unused, _)| unused)
    }

    /// What `Zongheng.check` calls the board, going by the task's own lines and operation.
    pub fn verdict(&self) -> &'static str {
        let has_repeats = self.placed().windows(2).any(|pair| pair[0] == pair[1]);
        match self.common_sum() {
            _ if !self.cells.is_full() => "incomplete",
            Some(_) if has_repeats => "magic-with-repeats",
            Some(_) => "magic",
            None => "not-magic",
        }
    }

    /// The numbers that may not be there: not in the pool, or else repeated.
    pub fn misfits(&self) -> Vec<Number> {
        match self.unused_and_foreign() {
            Some((_, foreign)) => foreign,
            None if self.terms.repeats => Vec::new(),
            None => self
                .placed()
                .windows(2)
                .filter(|pair| pair[0] == pair[1])
                .map(|pair| pair[0])
                .collect(),
        }
    }

    /// Tells whether a number may go into a blank.
    pub fn availability(&self) -> impl Fn(Number) -> bool {
        let (unused, placed) = (self.unused(), self.placed());
        move |number| match &unused {
            Some(unused) => unused.binary_search(&number).is_ok(),
            None => self.terms.repeats || placed.binary_search(&number).is_err(),
        }
    }

    /// Of all the cells, if every number of the pool must be used.
    pub fn grand_total(&self) -> Option<Number> {
        let pool = self
            .pool
            .as_ref()
            .filter(|pool| pool.len() == self.numbers.len() && !self.terms.repeats)?;
        self.terms.operation.total(pool.iter().copied())
    }

    /// Lines side by side that take each cell once, or else all the lines, if each cell is on equally many.
    pub fn cover(&self) -> Option<Cover> {
        let side_by_side = |first: usize| {
            let (mut is_taken, mut lines) = (vec![false; self.numbers.len()], 0);
            for line in &self.lines[first..] {
                if line.cells.iter().all(|&cell| !is_taken[cell]) {
                    line.cells.iter().for_each(|&cell| is_taken[cell] = true);
                    lines += 1;
                }
            }
            (!is_taken.contains(&false)).then_some(Cover { lines, times: 1 })
        };
        (0..self.lines.len()).find_map(side_by_side).or_else(|| {
            let counts = self.line_counts();
            let is_even = counts.iter().all(|&count| count == counts[0]);
            is_even.then_some(Cover { lines: self.lines.len(), times: counts[0] })
        })
    }

    /// What each line must come to, because of the total of all the numbers.
    pub fn share_of_total(&self) -> Option<Number> {
        let (total, Cover { lines, times }) = (self.grand_total()?, self.cover()?);
        let is_positive = |number: &Number| number.numerator() > 0;
        if !self.adds() && !self.pool.iter().flatten().all(is_positive) {
            return None;
        }
        let operation = self.terms.operation;
        operation.share(operation.total(vec![total; times])?, lines)
    }

    /// The line sum that the task implies, unless the numbers plainly cannot make it.
    pub fn required_sum(&self) -> Option<Number> {
        let is_within_reach = |&share: &Number| !self.adds() || self.scale.value(share).is_some();
        self.terms.sum.or_else(|| self.share_of_total().filter(is_within_reach))
    }

    /// What the lines should come to: what the task implies, else what most full lines do.
    pub fn goal(&self) -> Option<Number> {
        self.required_sum().or_else(|| {
            let full =
                self.lines.iter().filter(|line| line.blanks.is_empty()).map(|line| line.total);
            full.clone().rev().max_by_key(|&sum| full.clone().filter(|&other| other == sum).count())
        })
    }

    /// The sum of every line, if the board is full and they agree.
    pub fn common_sum(&self) -> Option<Number> {
        let sum = self.lines.first()?.total;
        self.lines.iter().all(|line| line.blanks.is_empty() && line.total == sum).then_some(sum)
    }

    pub fn is_solved(&self) -> bool {
        self.common_sum().is_some_and(|sum| self.terms.sum.is_none_or(|stated| stated == sum))
            && self.misfits().is_empty()
            && self.terms.missed_consecutive_sums(&self.cells).is_none()
            && System::of_labels(self).is_ok()
    }

    /// Whether a line's product could be 0, so that nothing may be divided by it.
    pub fn may_vanish(&self) -> bool {
        if self.adds() {
            return false;
        }
        let zeros = match &self.pool {
            Some(pool) => pool.iter().filter(|number| number.is_zero()).count(),
            None => 1,
        };
        let reaches_every_line =
            zeros > 1 || self.terms.repeats || self.line_counts().contains(&self.lines.len());
        zeros > 0 && reaches_every_line && self.goal().is_none_or(Number::is_zero)
    }
}
