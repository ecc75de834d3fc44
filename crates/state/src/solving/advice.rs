//! Chooses the hint for a board in Play.
//!
//! A hint that a pupil could have reasoned out teaches more than a fact from the solver, so the
//! sources are tried in that order. [`lead`] and [`mend`] need no search: they point towards the
//! answer to a question, or correct a full board. Otherwise [`advise`] takes the result of a
//! search. If the board can be finished, the hint is a forced move with its reason, then a usual
//! opening move, and only then one entry of the solution. If it cannot, the hint shows the
//! contradiction and names an entry to take back. If the task itself is impossible, the hints lead
//! the pupil to the contradiction that proves so.

use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::search::Count;
use zongheng_core::task::{Question, Token, Work};
use zongheng_core::text::{Message, MessageId, id, message};

use super::JobResult;

/// Returns the ways to correct a full board that has a mistake in it.
pub(super) fn mendings(work: &Work) -> Vec<Reasoning> {
    let mut mendings = work.rules.mendings(&work.cells);
    mendings.retain(|mending| allows(work, mending));
    mendings
}

/// Returns whether a hint's moves leave the givens alone, and use only numbers that fit a cell.
fn allows(work: &Work, reasoning: &Reasoning) -> bool {
    reasoning.moves.iter().all(|&(spot, token)| {
        !work.cells.is_given(spot) && token.and_then(Token::number).is_none_or(Number::fits_a_cell)
    })
}

/// Returns a forced move, or else the puzzle's usual opening move.
fn next_move(work: &Work) -> Option<Reasoning> {
    let forced = work.rules.deduce(&work.cells, Depth::Algebra);
    forced
        .or_else(|| work.rules.opening_move(&work.cells))
        .filter(|reasoning| allows(work, reasoning))
}

/// Returns a hint towards the answer to a task's question, if that helps more than a next move
/// would.
pub(crate) fn lead(work: &Work) -> Option<Reasoning> {
    let question = work.question.as_deref()?;
    if work.contradiction().is_some() {
        return None;
    }
    let plain = |id| Reasoning::new(Message::new(id), []);
    // `forced` gets only those of the pupil's entries that the task forces. An entry that he chose
    // freely says nothing about the other solutions.
    let mut forced = work.as_set();
    let is_made = |reasoning: &Reasoning| {
        reasoning.moves.iter().all(|&(spot, token)| work.cells.token_at(spot) == token)
    };
    while let Some(reasoning) = forced.rules.deduce(&forced.cells, Depth::Algebra).filter(is_made) {
        forced.follow(&reasoning);
    }
    let is_stuck = || work.rules.deduce(&work.cells, Depth::Algebra).is_none();
    let own = work.rules.lead(&work.cells, question);
    match question {
        _ if own.is_some() && work.rules.lead(&forced.cells, question) == own => own,
        Question::Ways | Question::DifferentWays if is_stuck() => {
            Some(plain(id!("hint-count-cases")))
        }
        // The value in this one solution need not be the whole answer.
        _ if work.is_solved() => Some(plain(id!("hint-one-of-many"))),
        _ => None,
    }
}

/// Returns the message `id` about the entry in a cell.
fn about(work: &Work, spot: Spot, id: MessageId) -> Message {
    message!(id, topic = work.wording(), item = work.rules.name_entry(&work.cells, spot))
}

/// Returns the first step in correcting a full board, and the solution that such steps lead to.
/// Returns `None` if they do not reach a solution.
pub(crate) fn mend(work: &Work) -> Option<(Reasoning, Work)> {
    let first = mendings(work).into_iter().next()?;
    let mut mended = work.clone();
    mended.follow(&first);
    for _ in 0..work.n() {
        let Some(next) = mendings(&mended).into_iter().next() else { break };
        mended.follow(&next);
    }
    mended.is_solved().then_some((first, mended))
}

/// Returns the hint for a board, given the result of a [`Job::Rescue`](super::Job::Rescue) on it.
pub(crate) fn advise(work: &Work, result: &JobResult) -> Reasoning {
    let plain = |id| Reasoning::new(Message::new(id), []);
    match (&result.work, result.count) {
        (Some(solution), Count::None) => take_back(work, solution),
        (Some(solution), _) => next_move(work)
            .or_else(|| peek(work, solution))
            .unwrap_or_else(|| plain(id!("hint-done"))),
        // The task itself is impossible, and following the reasons is how a pupil shows that.
        (None, Count::None) if result.task_count == Some(Count::None) => {
            let Some(mut contradiction) = work.contradiction() else {
                return next_move(work).unwrap_or_else(|| plain(id!("hint-search-none")));
            };
            let has_chosen = !work.cells.own_spots().is_empty();
            let id =
                if has_chosen { id!("hint-task-impossible") } else { id!("hint-so-impossible") };
            contradiction.text.push(Message::new(id));
            contradiction
        }
        (None, Count::None) => work.contradiction().unwrap_or_else(|| plain(id!("found-none"))),
        (None, _) => work
            .contradiction()
            .or_else(|| next_move(work))
            .unwrap_or_else(|| plain(id!("found-gave-up"))),
    }
}

/// Returns a hint that reveals one entry of the solution, with a reason to look there if the puzzle
/// has one.
fn peek(work: &Work, solution: &Work) -> Option<Reasoning> {
    let (spot, entry) =
        solution.cells.entries().find(|&(spot, _)| work.cells.at(spot).is_none())?;
    let found = about(solution, spot, id!("hint-search"));
    let is_added =
        |spot: &Spot| work.cells.at(*spot).is_none() && solution.cells.at(*spot).is_some();
    let insight = work.rules.insight(&work.cells);
    let place =
        insight.as_ref().and_then(|insight| insight.evidence.iter().copied().find(is_added));
    let Some((insight, spot)) = insight.zip(place) else {
        return Some(Reasoning::new(found, []).placing(spot, entry.token));
    };
    let mut reasoning = insight.placing(spot, solution.cells.token_at(spot)?);
    reasoning.text.push(about(solution, spot, id!("hint-try")));
    Some(reasoning)
}

/// Returns a hint that says why the board is stuck, and names an entry that `solution` does not
/// have.
fn take_back(work: &Work, solution: &Work) -> Reasoning {
    let mut reasoning = work
        .contradiction()
        .unwrap_or_else(|| Reasoning::new(message!("hint-search-dead-end"), []));
    let wrong: Vec<_> = work
        .cells
        .own_spots()
        .into_iter()
        .filter(|&spot| work.cells.at(spot) != solution.cells.at(spot))
        .collect();
    // The best entry to name is one whose removal visibly ends the contradiction.
    let clears_it_up = |&&spot: &&Spot| {
        let mut without = work.clone();
        without.cells.put(spot, None);
        without.contradiction().is_none()
    };
    let involved = || wrong.iter().filter(|spot| reasoning.evidence.contains(spot));
    match involved().find(clears_it_up).or(involved().next()).or(wrong.last()) {
        Some(&spot) => {
            reasoning.text.push(about(work, spot, id!("hint-take-back")));
            reasoning.emptying(spot)
        }
        None => reasoning,
    }
}
