//! Puts the counting argument for a figure into the numbers that a replay is writing.
//!
//! The argument is made on the ranks 1 to n. All the lines of a figure that has a method are equally
//! long, so it holds for any arithmetic progression.

use zongheng_core::lesson::abridged;
use zongheng_core::number::Number;
use zongheng_core::sequence::{Sequence, addition, in_prose, operand};
use zongheng_core::text::{Argument, Message, MessageId, message, with_minus};

use super::argument::Overlap;

/// A `Narrator` is a figure together with the numbers that its ranks stand for.
pub(super) struct Narrator<'a> {
    pub overlap: &'a Overlap,
    pub numbers: Sequence,
}

impl Narrator<'_> {
    /// Returns the sum of all the numbers.
    pub fn total(&self) -> Number {
        self.numbers.total(1..=self.overlap.n)
    }

    /// Returns the line sum whose ranks add up to `sum`.
    pub fn line_sum(&self, sum: i32) -> Number {
        let length = self.overlap.network.lines().first().map_or(0, |line| line.cells.len());
        self.numbers.total_for(length as i32, sum.into())
    }

    /// Returns the total of the shared cells whose ranks add up to `shared`.
    fn shared_total(&self, shared: i32) -> Number {
        self.numbers.total_for(self.overlap.shared.len() as i32, shared.into())
    }

    /// Returns the message `id` with the figure's numbers as arguments.
    pub fn message(&self, id: MessageId) -> Message {
        let Overlap { n, extra, .. } = *self.overlap;
        let (shared, lines) = (self.overlap.shared_name(), self.overlap.lines());
        let (numbers, total) = (self.numbers.span(1, n), in_prose(self.total()));
        message!(id, shared, lines, numbers, total, n, extra, times = extra + 1)
    }

    /// Returns the totals of the shared cells that the argument allows, as a list.
    pub fn candidates(&self) -> Argument {
        let totals =
            self.overlap.candidates().map(|(shared, _)| with_minus(self.shared_total(shared)));
        Argument::Formula(abridged(totals.collect(), 7).join(", "))
    }

    /// Returns the numbers of some ranks as a sum with its result, such as `2 + 3 = 5`.
    pub fn written_sum(&self, ranks: &[i32]) -> Argument {
        let numbers: Vec<_> = ranks.iter().map(|&rank| self.numbers.term(rank)).collect();
        let total = with_minus(self.numbers.total(ranks.iter().copied()));
        Argument::Formula(if ranks.len() > 1 {
            format!("{} = {total}", addition(&numbers))
        } else {
            total
        })
    }

    /// Returns the calculation of the line sum, such as `(21 + 6) ÷ 3 = 9`.
    pub fn working(&self, shared: i32, sum: i32) -> Argument {
        let Overlap { extra, .. } = *self.overlap;
        let times = if extra == 1 { String::new() } else { format!("{extra} × ") };
        let (total, shared) = (with_minus(self.total()), operand(self.shared_total(shared)));
        let (lines, sum) = (self.overlap.lines(), with_minus(self.line_sum(sum)));
        Argument::Formula(format!("({total} + {times}{shared}) ÷ {lines} = {sum}"))
    }
}
