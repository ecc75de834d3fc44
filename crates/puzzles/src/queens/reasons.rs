//! The hint engine for queens. It finds moves that a pupil could work out and explain.
//!
//! Every row and every column needs a queen. So a line with no safe square is a contradiction, and
//! a line with one safe square forces a move. Failing that, the engine looks one move ahead: in a
//! line with few safe squares it tries each square, and if all but one leave some other line with
//! no safe square, the remaining square is forced. When no argument applies, the app falls back on
//! the solver, and says so.

use zongheng_core::board::{PieceKind, Spot};
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::task::Token;
use zongheng_core::text::{Message, MessageId, id, message};

use super::{Line, Queen, Safety, clashes};

/// The most safe squares of a line that a hint tries. Trying more would be a search, not an
/// argument.
const MOST_TRIED: usize = 3;

/// Returns the message `id` about a row or a column.
fn about(line: Line, id: MessageId) -> Message {
    message!(
        id,
        line = if matches!(line, Line::Column(_)) { "column" } else { "row" },
        index = line.value()
    )
}

/// Returns the sentence about a queen on a blocked square.
pub(super) fn on_blocked(square: Queen) -> Message {
    message!("hint-blocked", piece = PieceKind::Queen.noun(1), square)
}

fn spots(line: Line, n: i32) -> impl Iterator<Item = Spot> {
    line.squares(n).map(move |square| square.spot(n))
}

/// Returns a visible reason why the board cannot be finished. `None` does not prove that it can be.
pub(crate) fn contradiction(n: i32, queens: &[Queen], blocked: &[Queen]) -> Option<Reasoning> {
    if let Some(&queen) = queens.iter().find(|queen| blocked.contains(queen)) {
        return Some(Reasoning::new(on_blocked(queen), [queen.spot(n)]));
    }
    if let Some(clash) = clashes(n, queens.iter().copied()).first() {
        let text = message!("hint-clash", one = clash.queens[0], other = clash.queens[1]);
        return Some(Reasoning::new(text, clash.queens.iter().map(|queen| queen.spot(n))));
    }
    let (line, safe) = Safety::new(n, queens.iter().copied()).blocking(blocked).tightest_line()?;
    safe.is_empty().then(|| Reasoning::new(about(line, id!("hint-no-safe-square")), spots(line, n)))
}

/// Returns a move that places a queen which every solution has. `Depth::Glance` does not look
/// ahead.
pub(crate) fn deduce(
    n: i32,
    queens: &[Queen],
    blocked: &[Queen],
    depth: Depth,
) -> Option<Reasoning> {
    let mut safety = Safety::new(n, queens.iter().copied()).blocking(blocked);
    let place = |line, text: Message, queen: Queen| {
        Reasoning::new(text.with("queen", queen), spots(line, n))
            .placing(queen.spot(n), Token::Piece)
    };
    if let (line, [only]) =
        safety.tightest_line().as_ref().map(|(line, safe)| (*line, &safe[..]))?
    {
        return Some(place(line, about(line, id!("hint-one-safe-square")), *only));
    }
    let [xs, ys] = safety.open_lines();
    let mut lines = xs.into_iter().map(Line::Column).chain(ys.into_iter().map(Line::Row));
    lines.find_map(|line| {
        let safe = safety.safe_squares(line);
        if depth == Depth::Glance || safe.len() > MOST_TRIED {
            return None;
        }
        let mut leaves_room = |square: &&Queen| {
            safety.add(**square);
            let is_stuck = safety.tightest_line().is_some_and(|(_, safe)| safe.is_empty());
            safety.remove(**square);
            !is_stuck
        };
        match safe.iter().filter(&mut leaves_room).collect::<Vec<_>>()[..] {
            [&only] => Some(place(
                line,
                about(line, id!("hint-others-block")).with("count", safe.len()),
                only,
            )),
            _ => None,
        }
    })
}

/// Returns every way to turn a full board with a clash into a solution by moving one queen.
pub(crate) fn mendings(n: i32, queens: &[Queen], blocked: &[Queen]) -> Vec<Reasoning> {
    if queens.len() != n as usize {
        return Vec::new();
    }
    let found = clashes(n, queens.iter().copied());
    let Some(first) = found.first() else {
        return Vec::new();
    };
    let mending = |&wrong: &Queen| {
        let others = queens.iter().copied().filter(move |&queen| queen != wrong);
        let (_, safe) = Safety::new(n, others.clone()).blocking(blocked).tightest_line()?;
        if !clashes(n, others).is_empty() {
            return None;
        }
        let &right = safe.first()?;
        let reasoning = Reasoning::new(message!("hint-mend-queen", wrong, right), [wrong.spot(n)]);
        Some(reasoning.emptying(wrong.spot(n)).placing(right.spot(n), Token::Piece))
    };
    first.queens.iter().filter_map(mending).collect()
}
