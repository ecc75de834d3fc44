//! The backtracking method. It fills the columns from the left, tries the lowest safe row first,
//! and takes the last queen back at a dead end.

use zongheng_core::board::{Area, Face, Mark, Spot, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::text::{MessageId, id, message};
use zongheng_core::trace::{NodeKind, Recorder};

use super::{Placement, Queen, Sheet};
use crate::queens::Safety;

pub(super) const PLACE: MessageId = id!("backtrack-rule-place");
const DEAD_END: MessageId = id!("backtrack-rule-dead-end");
const BACK: MessageId = id!("backtrack-rule-back");
const SOLVED: MessageId = id!("backtrack-rule-solved");

/// The most placements in a replay, which keeps every step. This is enough for the first solution
/// up to n = 17.
const MOST_KEPT: usize = 12_000;
/// The most placements when no replay is recorded. This many are quick enough for a call that
/// blocks the page.
const MOST_UNKEPT: usize = 500_000;
/// From this size on, the first solution lies millions of placements away, so `construct` gives up
/// at once.
const HOPELESS: i32 = 30;

/// The backtracking method, as the catalogue lists it.
pub(super) static BACKTRACK: Method<Placement> = Method {
    outline: Outline {
        id: "backtrack",
        name: id!("backtrack-name"),
        sizes: Sizes::ANY,
        rules: &[PLACE, DEAD_END, BACK, SOLVED],
    },
    build,
};

/// Leaves the first solution on the board, if the search gets that far. A replay instead goes on
/// through the later solutions.
fn build(sheet: &mut Sheet) {
    let (n, is_replay) = (sheet.n, sheet.is_recording());
    sheet.narrate(|replay| replay.introduce(message!("backtrack-intro")));
    if !is_replay && n >= HOPELESS {
        return;
    }
    let mut search = Search::new(n);
    let mut solutions = 0;
    while search.placements < if is_replay { MOST_KEPT } else { MOST_UNKEPT } {
        let Some(turn) = search.advance() else {
            let caption = message!("backtrack-exhausted", solutions, count = search.placements);
            sheet.narrate(|replay| replay.step(BACK, caption));
            return;
        };
        sheet.narrate(|replay| explain(replay, &search, turn));
        if search.ys.len() == n as usize {
            solutions += 1;
            if !is_replay {
                sheet.board.ys = search.ys;
                return;
            }
        }
    }
    sheet.narrate(|replay| replay.step(PLACE, message!("backtrack-cut-off", count = MOST_KEPT)));
}

/// A `SearchMove` is one step of the search.
#[derive(Clone, Copy)]
enum SearchMove {
    Place(Queen),
    /// The queen is taken back. The number is the row from which the next column was searched in
    /// vain.
    TakeBack(Queen, i32),
}

/// A `Search` is the state of the backtracking, with a queen in each of the leftmost columns.
struct Search {
    safety: Safety,
    ys: Vec<i32>,
    /// The lowest row of the next column that has not been tried.
    untried: i32,
    placements: usize,
}

impl Search {
    fn new(n: i32) -> Self {
        Self { safety: Safety::new(n, [].into_iter()), ys: Vec::new(), untried: 1, placements: 0 }
    }

    /// Returns the lowest safe square of the next column that has not been tried.
    fn next_square(&self) -> Option<Queen> {
        let (n, x) = (self.safety.n, self.ys.len() as i32 + 1);
        let rows = self.untried..if x <= n { n + 1 } else { 0 };
        rows.map(|y| Queen::new(x, y)).find(|&square| self.safety.is_safe(square))
    }

    /// Places or takes back one queen. Returns `None` once everything has been tried.
    fn advance(&mut self) -> Option<SearchMove> {
        if let Some(queen) = self.next_square() {
            self.safety.add(queen);
            self.ys.push(queen.y);
            (self.untried, self.placements) = (1, self.placements + 1);
            return Some(SearchMove::Place(queen));
        }
        let queen = Queen::new(self.ys.len() as i32, self.ys.pop()?);
        self.safety.remove(queen);
        Some(SearchMove::TakeBack(queen, std::mem::replace(&mut self.untried, queen.y + 1)))
    }
}

/// Records the replay step for a move that the search has just made.
fn explain(replay: &mut Recorder, search: &Search, turn: SearchMove) {
    let n = search.safety.n;
    match turn {
        SearchMove::Place(queen) => {
            let (outcome, caption) = match search.next_square() {
                _ if queen.x == n => (NodeKind::Solution, id!("backtrack-solved")),
                None => (NodeKind::DeadEnd, id!("backtrack-dead-end")),
                Some(_) => (NodeKind::Onwards, id!("backtrack-place")),
            };
            if queen.x == 1 {
                replay.phase(message!("backtrack-phase", queen));
            }
            if outcome == NodeKind::DeadEnd {
                replay.mark(Mark::shade(
                    Area::board(n).column_through(Spot::new(0, queen.x)),
                    Tone::Fault,
                ));
            }
            replay.add(queen.spot(n), Face::QUEEN, Tone::First);
            replay.choose(queen.y, outcome);
            replay.step(PLACE, message!(caption, queen, x = queen.x, next = queen.x + 1));
        }
        SearchMove::TakeBack(queen, from_row) => {
            let (why, rule) = match from_row {
                _ if queen.x == n => ("solved", SOLVED),
                1 => ("blocked", DEAD_END),
                _ => ("tried", BACK),
            };
            replay.remove(queen.spot(n));
            replay.unchoose();
            replay.mark(Mark::Ghost { area: queen.spot(n).into(), face: Face::QUEEN });
            replay.step(rule, message!("backtrack-back", why, queen, next = queen.x + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Search;

    /// The test drives the search directly, because some cases lie beyond the end of a replay.
    #[test]
    fn the_first_solution_takes_as_many_placements_as_in_the_cases() {
        let data = include_str!("../../../../../tests/data/queens.json");
        let data: serde_json::Value = serde_json::from_str(data).unwrap();
        for case in data["backtrack"].as_array().unwrap() {
            let n = case["n"].as_u64().unwrap() as usize;
            let mut search = Search::new(n as i32);
            while search.ys.len() < n {
                search.advance().unwrap();
            }
            assert_eq!(case["placements"], search.placements, "n = {n}");
        }
    }
}
