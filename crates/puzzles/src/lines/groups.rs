//! Lines in groups, each of which has a sum of its own, such as the rows and the columns of a
//! rectangle.
//!
//! One group by itself is an ordinary [`Position`], in which all the lines share one sum. Whatever
//! follows from that position holds for the whole board, so the hints need no arguments of their
//! own for groups.

use std::borrow::Cow;

use zongheng_core::choice::Choice;
use zongheng_core::network::group_letter;
use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::task::Cells;
use zongheng_core::text::{Message, id, message};

use super::Position;

impl Position {
    /// Returns whether any line is outside the first group.
    pub fn has_groups(&self) -> bool {
        self.lines.iter().any(|line| line.group > 0)
    }

    /// Returns one more than the index of the last group. An earlier group may have no lines.
    pub fn group_count(&self) -> usize {
        self.lines.iter().map(|line| line.group + 1).max().unwrap_or(1)
    }

    /// Returns the position with only one group's lines, or `None` if that group has none.
    pub fn group(&self, group: usize) -> Option<Cow<'_, Self>> {
        if !self.has_groups() {
            return (group == 0).then_some(Cow::Borrowed(self));
        }
        let mut own = self.clone();
        own.lines.retain(|line| line.group == group);
        own.lines.iter_mut().for_each(|line| line.group = 0);
        (own.terms.sum, own.terms.later_sums) = (self.terms.sum_of(group), Vec::new());
        (!own.lines.is_empty()).then_some(Cow::Owned(own))
    }

    /// Returns each group that has lines, with its index.
    pub fn groups(&self) -> impl Iterator<Item = (usize, Cow<'_, Self>)> {
        (0..self.group_count()).filter_map(|group| Some((group, self.group(group)?)))
    }

    /// Returns what `sum` gives for each group, by the group's index.
    pub fn per_group(&self, sum: fn(&Self) -> Option<Number>) -> Vec<Option<Number>> {
        (0..self.group_count()).map(|group| sum(&*self.group(group)?)).collect()
    }

    /// Returns the index of the first group that has lines, to which "the line sum" belongs.
    pub fn first_group(&self) -> usize {
        self.lines.iter().map(|line| line.group).min().unwrap_or(0)
    }

    /// Returns the first reasoning that `reason` finds in any one group. Where there are several
    /// groups, it begins by saying which one is meant.
    pub(super) fn in_any_group(
        &self,
        reason: &dyn Fn(&Self) -> Option<Reasoning>,
    ) -> Option<Reasoning> {
        self.groups().find_map(|(index, group)| {
            let reasoning = reason(&group)?;
            let opening = message!("group-look", lines = name(&self.cells, index));
            Some(if self.has_groups() { reasoning.after(opening) } else { reasoning })
        })
    }
}

/// Returns what the lines of a group are called, such as "the rows".
pub(super) fn name(cells: &Cells, group: usize) -> Message {
    let kind = match group {
        _ if cells.network().is_some() => "marked",
        0 => "rows",
        _ => "columns",
    };
    message!("group-name", kind, letter = group_letter(group))
}

/// Returns a sentence for each group, which says what its lines must make.
pub(super) fn instruction(position: &Position) -> Vec<Message> {
    let sentence = |(index, group): (usize, Cow<Position>)| {
        let lines = name(&position.cells, index);
        match group.terms.sum {
            Some(sum) => position.message(id!("group-sum")).with("lines", lines).with("sum", sum),
            None => message!("group-same", operation = group.terms.operation.id(), lines),
        }
    };
    position.groups().map(sentence).collect()
}

/// Returns a clause that gives the sum of each group, if the lines of every group agree.
pub(super) fn agreed_sums(position: &Position) -> Option<Message> {
    let clause = |(index, group): (usize, Cow<Position>)| {
        Some(message!(
            "group-makes",
            lines = name(&position.cells, index),
            sum = group.common_sum()?
        ))
    };
    let clauses = position.groups().map(clause).collect::<Option<Vec<_>>>()?;
    clauses.into_iter().reduce(|one, other| message!("group-and", one, other))
}
