//! Points out one thing that is wrong on a pupil's board of numbers, in plain words and by shading.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::number::Number;
use zongheng_core::picture::Picture;
use zongheng_core::task::Aids;
use zongheng_core::text::{Message, id, message};

use super::Position;
use super::position::LineState;

/// Returns a sentence about a number that may not be used, or else about a line with the wrong
/// total, which it also shades. In a mistake to find, that would be the answer, so there is none.
pub(super) fn point_out(position: &Position, picture: &mut Picture, aids: Aids) -> Option<Message> {
    if position.cells.is_mending() {
        return None;
    }
    misfit(position).or_else(|| wrong_line(position, picture, aids))
}

/// Returns whether a line that has blanks has already reached the goal, although every number that
/// could go into a blank would add more.
pub(super) fn is_overfull(position: &Position, line: &LineState, goal: Number) -> bool {
    let least = position.pool.as_ref().and_then(|pool| pool.first());
    let are_positive =
        position.terms.endless().is_some() || least.is_some_and(|&least| least > Number::default());
    position.adds() && !line.blanks.is_empty() && line.total >= goal && are_positive
}

fn misfit(position: &Position) -> Option<Message> {
    let &number = position.misfits().first()?;
    let is_foreign = position.is_foreign(number);
    Some(message!(if is_foreign { id!("hint-foreign") } else { id!("hint-repeated") }, number))
}

/// Shades the first wrong line that has a number of the pupil's, and returns what is wrong with it.
/// It says nothing that the margins have been told to hide.
fn wrong_line(position: &Position, picture: &mut Picture, aids: Aids) -> Option<Message> {
    if !aids.shows_sums || !aids.shows_goal {
        return None;
    }
    let (goals, own) = (position.per_group(Position::goal), position.cells.own_spots());
    let required = position.per_group(Position::required_sum);
    let is_wrong = |line: &LineState| match (&line.blanks[..], required[line.group]) {
        ([], _) => goals[line.group].is_some_and(|goal| line.total != goal),
        (_, sum) => aids.shows_lacks && sum.is_some_and(|sum| is_overfull(position, line, sum)),
    };
    let mut wrong = position.lines.iter().enumerate().filter(|(_, line)| is_wrong(line));
    let (index, line) = wrong
        .find(|(_, line)| line.cells.iter().any(|&cell| own.contains(&position.spot(cell))))?;

    let (goal, is_required) = (goals[line.group]?, required[line.group].is_some());
    let spots = position.spots(&line.cells);
    let (name, mark) = match picture.network {
        Some(_) => (
            message!("fault-line-name", kind = "line", index),
            Mark::Band { line: index, tone: Tone::Fault },
        ),
        None => (name_on_grid(&spots), Mark::shade_spots(spots, Tone::Fault)),
    };
    picture.marks.push(mark);
    let id = match line.blanks[..] {
        [] if is_required => id!("fault-line-total"),
        [] => id!("fault-line-differs"),
        _ => id!("fault-line-too-much"),
    };
    Some(position.message(id).with("line", name).with("total", line.total).with("goal", goal))
}

/// Returns the name of the row, column or diagonal through these cells.
fn name_on_grid(spots: &[Spot]) -> Message {
    let (kind, index) = match *spots {
        [first, .., last] if first.row == last.row => ("row", first.row + 1),
        [first, .., last] if first.column == last.column => ("column", first.column + 1),
        [_, _, ..] => ("diagonal", 0),
        _ => ("line", 0),
    };
    message!("fault-line-name", kind, index)
}
