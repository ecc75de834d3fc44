//! Defines [`Position`], the view of a board on which the solver, the hints and the verdicts work.

use zongheng_core::board::Spot;
use zongheng_core::choice::Choice;
use zongheng_core::expression::Linear;
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::Cells;
use zongheng_core::text::{Message, MessageId, message};

use super::equations::System;
use super::{Operation, Scale, Terms};

/// A `Position` is a board together with the terms of its task and the running total of each line.
/// Cells are named by their index in the layout's order.
///
/// The methods about "the line sum" return `None` where the lines are in groups. Ask each group's
/// own position, from [`Position::group`], instead.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub cells: Cells,
    /// The number in each cell, or `None` for a blank.
    pub numbers: Vec<Option<Number>>,
    pub lines: Vec<LineState>,
    /// The numbers that may be used, in ascending order, or `None` if any numbers may be used.
    pub pool: Option<Vec<Number>>,
    pub terms: Terms,
    pub scale: Scale,
}

/// A `LineState` is one line of a position: its cells, and those of them that are blank.
#[derive(Clone, Debug)]
pub(crate) struct LineState {
    pub cells: Vec<usize>,
    /// The group, from 0, whose lines share one sum.
    pub group: usize,
    pub blanks: Vec<usize>,
    /// The sum or product of the numbers that the line has so far.
    pub total: Number,
}

/// A `Cover` is a set of lines that together contain every cell equally often, such as the rows of
/// a square.
#[derive(Clone, Copy)]
pub(crate) struct Cover {
    /// The number of lines in the set.
    pub lines: usize,
    /// The number of those lines that pass through each cell.
    pub times: usize,
}

impl Position {
    /// Works out the position of a board whose `lines` are each a group and a list of cell indices.
    /// Refuses numbers that are too large to calculate with exactly.
    pub fn new(
        cells: &Cells,
        lines: Vec<(usize, Vec<usize>)>,
        terms: &Terms,
    ) -> Result<Self, Refusal> {
        let (mut numbers, mut pool, mut terms) =
            (cells.numbers(), terms.numbers(cells), terms.clone());
        let all = numbers.iter().flatten().chain(pool.iter().flatten()).chain(&terms.sum);
        let all = all.chain(terms.later_sums.iter().flatten());
        let scale = Scale::of(all.copied(), numbers.len())?;
        // If any number is written as a decimal, all are, and so are the results worked out from
        // them.
        let all =
            numbers.iter_mut().flatten().chain(pool.iter_mut().flatten()).chain(&mut terms.sum);
        let all = all.chain(terms.later_sums.iter_mut().flatten());
        all.for_each(|number| number.is_decimal = scale.is_decimal);
        if let Some(pool) = &mut pool {
            pool.sort_unstable();
            pool.dedup_by(|one, other| terms.repeats && one == other);
        }
        let state = |(group, cells): (usize, Vec<usize>)| {
            let total = terms.operation.total(cells.iter().filter_map(|&cell| numbers[cell]))?;
            let blanks = cells.iter().copied().filter(|&cell| numbers[cell].is_none()).collect();
            Some(LineState { cells, group, blanks, total })
        };
        let lines = lines.into_iter().map(state).collect::<Option<_>>().ok_or(Reason::Inexact)?;
        Ok(Self { cells: cells.clone(), numbers, lines, pool, terms, scale })
    }

    /// Returns where a cell is drawn.
    pub fn spot(&self, cell: usize) -> Spot {
        self.cells.layout().place(cell)
    }

    /// Returns where each of these cells is drawn.
    pub fn spots(&self, cells: &[usize]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.spot(cell)).collect()
    }

    /// Returns the indices of the blank cells.
    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.numbers.len()).filter(|&cell| self.numbers[cell].is_none())
    }

    /// Returns the expression, such as `2x + 1`, with which a cell is labelled.
    pub fn label(&self, cell: usize) -> Option<&Linear> {
        self.cells.labels().get(&cell)?.expression()
    }

    /// Returns whether any cell has a label.
    pub fn has_labels(&self) -> bool {
        !self.cells.labels().is_empty()
    }

    /// Returns whether the lines are added rather than multiplied.
    pub fn adds(&self) -> bool {
        self.terms.operation == Operation::Sum
    }

    /// Returns the message `id` with the argument `$operation`, which says "sum" or "product".
    pub fn message(&self, id: MessageId) -> Message {
        message!(id, operation = self.terms.operation.id())
    }

    /// Returns how many lines pass through each cell.
    pub fn line_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.numbers.len()];
        self.lines.iter().flat_map(|line| &line.cells).for_each(|&cell| counts[cell] += 1);
        counts
    }

    /// Returns the numbers on the board in ascending order.
    pub fn placed(&self) -> Vec<Number> {
        let mut placed: Vec<_> = self.numbers.iter().flatten().copied().collect();
        placed.sort_unstable();
        placed
    }

    /// Returns the numbers that the pool has left, and the numbers on the board that the pool
    /// cannot supply. Returns `None` if there is no pool.
    fn unused_and_foreign(&self) -> Option<(Vec<Number>, Vec<Number>)> {
        let (mut unused, mut foreign) = (self.pool.clone()?, Vec::new());
        for number in self.placed() {
            match unused.binary_search(&number) {
                Ok(_) if self.terms.repeats => {}
                Ok(index) => drop(unused.remove(index)),
                Err(_) => foreign.push(number),
            }
        }
        Some((unused, foreign))
    }

    /// Returns the numbers that may still be placed, in ascending order, or `None` if there is no
    /// pool.
    pub fn unused(&self) -> Option<Vec<Number>> {
        self.unused_and_foreign().map(|(unused, _)| unused)
    }

    /// Returns the verdict that `Zongheng.check` reports, going by the task's own lines and
    /// operation.
    pub fn verdict(&self) -> &'static str {
        let has_repeats = self.placed().windows(2).any(|pair| pair[0] == pair[1]);
        match self.groups().all(|(_, group)| group.common_sum().is_some()) {
            _ if !self.cells.is_full() => "incomplete",
            true if has_repeats => "magic-with-repeats",
            true => "magic",
            false => "not-magic",
        }
    }

    /// Returns the numbers on the board that are not in the pool or are used too often.
    pub fn misfits(&self) -> Vec<Number> {
        if let Some((_, foreign)) = self.unused_and_foreign() {
            return foreign;
        }
        let placed = self.placed();
        let repeated = placed.windows(2).filter(|pair| !self.terms.repeats && pair[0] == pair[1]);
        let foreign = placed.iter().copied().filter(|&number| self.is_foreign(number));
        foreign.chain(repeated.map(|pair| pair[0])).collect()
    }

    /// Returns whether the task does not allow a number at all.
    pub fn is_foreign(&self, number: Number) -> bool {
        match &self.pool {
            Some(pool) => pool.binary_search(&number).is_err(),
            None => self.terms.endless().is_some_and(|endless| !endless.contains(number)),
        }
    }

    /// Returns a function that tells whether a number may still go into a blank.
    pub fn availability(&self) -> impl Fn(Number) -> bool {
        let (unused, placed) = (self.unused(), self.placed());
        move |number| match &unused {
            Some(unused) => unused.binary_search(&number).is_ok(),
            None if self.is_foreign(number) => false,
            None => self.terms.repeats || placed.binary_search(&number).is_err(),
        }
    }

    /// Returns the sum or product of all the cells, which is known if every number of the pool must
    /// be used exactly once.
    pub fn grand_total(&self) -> Option<Number> {
        let pool = self
            .pool
            .as_ref()
            .filter(|pool| pool.len() == self.numbers.len() && !self.terms.repeats)?;
        self.terms.operation.total(pool.iter().copied())
    }

    /// Looks for a cover. Disjoint lines that contain every cell are preferred. Otherwise all the
    /// lines are a cover if every cell lies on equally many.
    pub fn cover(&self) -> Option<Cover> {
        if self.has_groups() {
            return None;
        }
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

    /// Returns the line sum that follows from sharing the grand total among the lines of a cover.
    pub fn share_of_total(&self) -> Option<Number> {
        let (total, Cover { lines, times }) = (self.grand_total()?, self.cover()?);
        let is_positive = |number: &Number| number.numerator() > 0;
        if !self.adds() && !self.pool.iter().flatten().all(is_positive) {
            return None;
        }
        let operation = self.terms.operation;
        operation.share(operation.total(vec![total; times])?, lines)
    }

    /// Returns the line sum that the task states or implies. An implied sum is left out if it is a
    /// finer fraction than the numbers can make.
    pub fn required_sum(&self) -> Option<Number> {
        let is_within_reach = |&share: &Number| !self.adds() || self.scale.value(share).is_some();
        let sum = self.terms.sum.or_else(|| self.share_of_total().filter(is_within_reach));
        sum.filter(|_| !self.has_groups())
    }

    /// Returns the sum that the lines should have: the required sum, or else the commonest sum
    /// among the full lines.
    pub fn goal(&self) -> Option<Number> {
        if self.has_groups() {
            return None;
        }
        self.required_sum().or_else(|| {
            let full =
                self.lines.iter().filter(|line| line.blanks.is_empty()).map(|line| line.total);
            full.clone().rev().max_by_key(|&sum| full.clone().filter(|&other| other == sum).count())
        })
    }

    /// Returns the sum of the lines, if all of them are full and agree.
    pub fn common_sum(&self) -> Option<Number> {
        let sum = self.lines.first().filter(|_| !self.has_groups())?.total;
        self.lines.iter().all(|line| line.blanks.is_empty() && line.total == sum).then_some(sum)
    }

    /// Returns whether the board is full and meets every term of the task, including its labels.
    pub fn is_solved(&self) -> bool {
        let is_right = |group: &Self| {
            group.common_sum().is_some_and(|sum| group.terms.sum.is_none_or(|stated| stated == sum))
        };
        self.groups().all(|(_, group)| is_right(&group))
            && self.misfits().is_empty()
            && self.terms.missed_consecutive_sums(&self.cells).is_none()
            && System::of_labels(self).is_ok()
    }

    /// Returns whether the common product could be 0, in which case no argument may divide by it.
    pub fn may_vanish(&self) -> bool {
        if self.adds() {
            return false;
        }
        let zeros = match &self.pool {
            Some(pool) => pool.iter().filter(|number| number.is_zero()).count(),
            None => usize::from(self.terms.endless().is_none()),
        };
        let reaches_every_line =
            zeros > 1 || self.terms.repeats || self.line_counts().contains(&self.lines.len());
        zeros > 0 && reaches_every_line && self.goal().is_none_or(Number::is_zero)
    }
}
