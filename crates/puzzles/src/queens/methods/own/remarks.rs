//! What the editor points out about a rule that can be read, but may not do what the pupil means.

use zongheng_core::method::{Method, MethodCall};
use zongheng_core::number::Number;
use zongheng_core::text::{Message, message};

use super::rule::{Clause, Rule};
use super::{OWN, StraightLine};
use crate::queens::Placement;
use crate::queens::methods::{CATALOGUE, line};

/// The conditions of a rule's clauses are tried on every board up to this size.
const LAST_SIZE_TRIED: i32 = 60;

/// The built-in methods that are named after a line, with that line.
static NAMED_LINES: [(&Method<Placement>, StraightLine); 2] = [
    (&line::DOUBLE, StraightLine { slope: 2, offset: 0 }),
    (&line::ODD_LINE, StraightLine { slope: 2, offset: -1 }),
];

/// Returns the remarks on a rule while a board of size `n` is on show.
pub(super) fn about(text: &str, n: i32) -> Vec<Message> {
    let Ok(rule) = Rule::read(text) else { return Vec::new() };
    unused_piece(&rule.clauses, n).into_iter().chain(different_wrap(text, n)).collect()
}

/// Names the first clause that never applies, and says why. Messages call a clause a "piece".
///
/// Only a clause that follows a clause with no condition is known to be unused at every size. For
/// any other clause, the sentence names the sizes that were tried.
fn unused_piece(clauses: &[Clause], n: i32) -> Option<Message> {
    let last = if n <= CATALOGUE.step_limit { n.max(LAST_SIZE_TRIED) } else { LAST_SIZE_TRIED };
    let columns = || (1..=last).flat_map(|n| (1..=n).map(move |x| (x, n)));
    clauses.iter().enumerate().find_map(|(index, clause)| {
        let (piece, earlier) = (index + 1, &clauses[..index]);
        if let Some(catch_all) = earlier.iter().position(|other| other.condition.is_none()) {
            return Some(message!("own-piece-unreachable", piece, earlier = catch_all + 1));
        }
        // A condition that cannot be worked out gets its own message, so here it counts as used.
        let mut fitting = columns().filter(|&(x, n)| fits(clause, x, n) != Some(false)).peekable();
        if fitting.peek().is_none() {
            return Some(message!("own-piece-never-true", piece, last));
        }
        let is_taken = |(x, n)| earlier.iter().any(|other| fits(other, x, n) == Some(true));
        fitting.all(is_taken).then(|| message!("own-piece-shadowed", piece, last))
    })
}

/// Returns whether a clause's condition holds for column `x`, or `None` if it cannot be worked out.
fn fits(clause: &Clause, x: i32, n: i32) -> Option<bool> {
    let values = |letter| Some(Number::from(if letter == 'x' { x } else { n }));
    clause.condition.as_ref().map_or(Some(true), |condition| condition.holds(&values).ok())
}

/// Explains why the pupil's line gives a different board from the built-in method of the same name.
///
/// The pupil's rule always wraps by n. On an even board that leads back to rows that are taken, so
/// the built-in method wraps by another amount.
fn different_wrap(text: &str, n: i32) -> Option<Message> {
    let line = StraightLine::read(text).filter(|_| n <= CATALOGUE.step_limit)?;
    let (method, _) = NAMED_LINES.iter().find(|(_, named)| *named == line)?;
    let construct = |id| CATALOGUE.construct(MethodCall { id, rule: text }, n.unsigned_abs()).ok();
    let (own, built_in) = (construct(OWN.language.outline.id)?, construct(method.outline.id)?);
    let (queen, other) = own.queens().zip(built_in.queens()).find(|(own, other)| own != other)?;
    Some(message!(
        "own-wraps-differently",
        n,
        x = queen.x,
        row = queen.y,
        method = method.outline.name,
        drop = line.slope * queen.x + line.offset - other.y,
        other = other.y,
        outcome = if built_in.verify().is_ok() { "works" } else { "fails" },
    ))
}
