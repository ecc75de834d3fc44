//! Explains a wrong tap in the Try view, where the pupil carries out a method. The likely mistakes
//! in each method are told apart by where the pupil tapped.

use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_core::trace::{Ask, Diagnosis, Miss};

use super::{Queen, backtrack, line, mirror, own};

/// Returns the likely cause of a wrong tap, or `None` if there is nothing more particular to say
/// than the step's rule.
pub(super) fn diagnose(miss: &Miss) -> Option<Diagnosis> {
    let (n, rule, side) = (miss.n, miss.step().rule?, miss.step().stage.area.rows);
    let tapped = Queen::on(miss.tapped, n);
    let wanted = match miss.ask {
        Ask::Place { at, .. } => Queen::on(at, n),
        Ask::Remove { at } => return Some(message!("slip-newest", x = Queen::on(at, n).x).into()),
        _ => return None,
    };
    let previous = standing(miss).find(|queen| queen.x == wanted.x - 1);
    let remark = match rule {
        mirror::TURN => message!("slip-half-turn", total = side + 1),
        _ if !goes_by_columns(rule) => return None,
        _ if tapped.x != wanted.x => message!("slip-column", x = wanted.x),
        backtrack::PLACE => in_a_search(miss, tapped, wanted),
        mirror::WRAP if tapped.y >= 1 => message!("slip-wrap-down", y = previous?.y - 2, side),
        line::CARRY_ON => message!("slip-climb", previous = previous?),
        own::WORK_OUT => about_clause(miss, id!("slip-own-formula"), wanted),
        own::WRAP => about_clause(miss, id!("slip-own-wrap"), wanted),
        _ => return None,
    };
    Some(remark.into())
}

/// Returns the message `id` with the arguments of the step's caption, which include the clause that
/// applies.
fn about_clause(miss: &Miss, id: MessageId, wanted: Queen) -> Message {
    Message { id, ..miss.step().caption.clone() }.with("x", wanted.x).with("n", miss.n)
}

/// Returns the queens that are already on the board.
fn standing(miss: &Miss) -> impl Iterator<Item = Queen> {
    miss.pieces().map(|piece| Queen::on(piece.at, miss.n))
}

/// Returns whether a rule places its queen in the next column from the left.
fn goes_by_columns(rule: MessageId) -> bool {
    [backtrack::PLACE, mirror::DESCEND, mirror::WRAP, own::WORK_OUT, own::WRAP].contains(&rule)
        || line::DOUBLE_RULES.contains(&rule)
        || line::ODD_LINE_RULES.contains(&rule)
}

/// Says why a tapped square is not the square that backtracking takes next.
fn in_a_search(miss: &Miss, tapped: Queen, wanted: Queen) -> Message {
    match standing(miss).find(|&other| tapped.line_to(other).is_some()) {
        Some(other) => message!("slip-attacked", other),
        None if tapped.y < wanted.y => message!("slip-tried"),
        None => message!("slip-not-lowest"),
    }
}
