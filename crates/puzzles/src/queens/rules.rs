//! Implements the core's `Rules` trait for a pupil's board of queens. It connects the verifier, the
//! solver and the hints, and writes the instruction and the review.

use std::rc::Rc;

use serde_json::{Value, json};
use zongheng_core::Key;
use zongheng_core::Refusal;
use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::expression::Expression;
use zongheng_core::judgement::Mood;
use zongheng_core::picture::Picture;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::search::{Assignment, Backtrack, Count, Event, PATIENCE, SLICE};
use zongheng_core::task::{
    Aids, Analysis, Cells, Completion, Enumeration, Review, Rules, SEED, Token,
};
use zongheng_core::text::{Argument, Message, id, message};

use super::pieces::Terms;
use super::symmetry::SolutionTally;
use super::{Clash, Line, Queen, Safety, clashes, complete, judge, reasons};

/// `QueensRules` are the rules of n queens on an n × n board. They hold no data, because a task's givens and
/// blocked squares are stored in the cells.
#[derive(Debug)]
pub(super) struct QueensRules;

/// Returns the queens on a board, from the left.
pub(super) fn queens_on(cells: &Cells) -> Vec<Queen> {
    let mut queens: Vec<_> =
        cells.entries().map(|(spot, _)| Queen::on(spot, cells.rows())).collect();
    queens.sort_unstable();
    queens
}

/// Returns the queens that a search has added.
fn added_queens(ys: &Assignment) -> impl Iterator<Item = Queen> {
    (0..).zip(ys).filter_map(|(x, &y)| Some(Queen::new(x, y? as i32)))
}

fn blocked_on(cells: &Cells) -> Vec<Queen> {
    cells.blocked().map(|spot| Queen::on(spot, cells.n())).collect()
}

/// Returns the safe squares of a board, or `None` if a queen clashes or stands on a blocked square.
fn safety_of(cells: &Cells) -> Option<Safety> {
    let (n, queens) = (cells.n(), queens_on(cells).into_iter());
    let is_legal = clashes(n, queens.clone()).is_empty()
        && cells.blocked().all(|spot| cells.at(spot).is_none());
    is_legal.then(|| Safety::new(n, queens).blocking(&blocked_on(cells)))
}

/// Returns what is wrong with a board that has these clashes, in words that need no coordinates.
fn in_plain_words(found: &[Clash]) -> Option<Message> {
    let kind = |clash: &Clash| match clash.line {
        Line::Column(_) => "column",
        Line::Row(_) => "row",
        Line::Sum(_) | Line::Difference(_) => "diagonal",
    };
    let line = kind(found.first()?);
    Some(match found {
        [only] if only.queens.len() == 2 => message!("play-clash", line),
        _ if found.iter().all(|clash| kind(clash) == line) => message!("play-clashes-alike", line),
        _ => message!("play-clashes"),
    })
}

impl Rules for QueensRules {
    fn with_key(&self, cells: &Cells, key: Key, value: &str) -> Result<Rc<dyn Rules>, Refusal> {
        Terms::PLAIN.with_key(cells, key, value)
    }

    fn pieces_needed(&self, cells: &Cells) -> Option<usize> {
        Some(cells.n() as usize)
    }

    fn is_solved(&self, cells: &Cells) -> bool {
        cells.entries().count() == cells.n() as usize && safety_of(cells).is_some()
    }

    fn complete(&self, cells: &Cells, seed: u64, patience: i64) -> Completion {
        let (n, start) = (cells.n(), cells.clone());
        let Some(safety) = safety_of(cells) else { return Completion::Settled(Count::None, None) };
        let fill = move |ys: &Assignment| {
            let mut cells = start.clone();
            added_queens(ys).for_each(|queen| cells.put(queen.spot(n), Some(Token::Piece)));
            cells
        };
        let search = complete::search(&safety, seed, patience);
        Completion::Searching(Box::new(search), Box::new(fill))
    }

    fn enumerate(&self, cells: &Cells, _asked: Option<&Expression>) -> Enumeration {
        let Some(safety) = safety_of(cells) else { return Enumeration::Settled(Analysis::NONE) };
        let (area, blocked) = (cells.area(), Vec::from_iter(cells.blocked()));
        let placed: Vec<_> = cells.entries().map(|(spot, _)| spot).collect();
        let mut tally = SolutionTally::new(area, &placed, &blocked);
        let (mut search, mut patience) = (Backtrack::new(Box::new(safety), SEED), PATIENCE);
        Enumeration::Counting(Box::new(move || {
            let mut effort = SLICE;
            loop {
                match search.advance(&mut effort) {
                    Event::Solution(ys) => {
                        let added = added_queens(&ys).map(|queen| queen.spot(area.rows));
                        effort -= tally
                            .add(&Vec::from_iter(added.filter_map(|spot| area.index_of(spot))));
                    }
                    Event::Exhausted => {
                        return Some(Analysis::of_counts(
                            Some(tally.count()),
                            Some(tally.unique()),
                        ));
                    }
                    Event::Paused => break,
                }
            }
            patience -= SLICE - effort;
            (patience <= 0).then_some(Analysis::UNKNOWN)
        }))
    }

    fn deduce(&self, cells: &Cells, depth: Depth) -> Option<Reasoning> {
        reasons::deduce(cells.n(), &queens_on(cells), &blocked_on(cells), depth)
    }

    fn contradiction(&self, cells: &Cells) -> Option<Reasoning> {
        reasons::contradiction(cells.n(), &queens_on(cells), &blocked_on(cells))
    }

    fn mendings(&self, cells: &Cells) -> Vec<Reasoning> {
        reasons::mendings(cells.n(), &queens_on(cells), &blocked_on(cells))
    }

    fn name_entry(&self, cells: &Cells, spot: Spot) -> Argument {
        Queen::on(spot, cells.n()).into()
    }

    fn instruction(&self, cells: &Cells) -> Vec<Message> {
        let id = if cells.is_mending() {
            id!("task-mend-queens")
        } else if cells.has_givens() {
            id!("task-finish-queens")
        } else {
            id!("task-queens")
        };
        let blocked = cells.blocked().next().map(|_| message!("task-blocked"));
        [message!(id, n = cells.n())].into_iter().chain(blocked).collect()
    }

    fn review(&self, cells: &Cells, picture: &mut Picture, aids: Aids) -> Review {
        let (n, queens) = (cells.n(), queens_on(cells));
        if aids.shades_attacks {
            let safety = Safety::new(n, queens.iter().copied());
            let is_attacked = |&spot: &Spot| {
                !safety.is_safe(Queen::on(spot, n)) && cells.label_at(spot).is_none()
            };
            picture.marks.push(Mark::attacked(cells.blanks().filter(is_attacked)));
        }
        let (mut judgement, mut caption) = (judge::judge(picture), self.instruction(cells));
        // The instruction is also printed on paper, so how to use the screen is a separate
        // sentence.
        if !cells.is_mending() && !cells.has_givens() {
            caption.push(message!("how-to-place", n));
        }
        let found = clashes(n, queens.iter().copied());
        match in_plain_words(&found) {
            None if judgement.mood == Mood::Good => caption = Review::solved_caption(cells),
            None => judgement.text = message!("queens-placed", count = queens.len(), n),
            Some(text) => judgement.text = text,
        }
        // A given queen keeps its look, since it is not the one to move.
        for shown in picture.pieces.iter_mut().filter(|shown| shown.piece.tone == Tone::Own) {
            let queen = Queen::on(shown.piece.at, n);
            if found.iter().any(|clash| clash.queens.contains(&queen)) {
                shown.piece.tone = Tone::Fault;
            }
        }
        if let Some(at) = cells.blocked().find(|&spot| cells.at(spot).is_some()) {
            picture.marks.push(Mark::Ring { at, tone: Tone::Fault });
            caption = self.instruction(cells);
            (judgement.mood, judgement.text) = (Mood::Bad, reasons::on_blocked(Queen::on(at, n)));
        }
        Review { caption, judgement, kit: None, blames_assumption: false }
    }

    fn report(&self, cells: &Cells) -> Result<Value, Refusal> {
        let (queens, pair) = (queens_on(cells), |queen: &Queen| [queen.x, queen.y]);
        let mut conflicts = Vec::new();
        for clash in clashes(cells.n(), queens.iter().copied()) {
            for (index, second) in clash.queens.iter().enumerate() {
                conflicts
                    .extend(clash.queens[..index].iter().map(|first| [first, second].map(pair)));
            }
        }
        let verdict = if safety_of(cells).is_none() {
            "conflict"
        } else if self.is_solved(cells) {
            "solved"
        } else {
            "incomplete"
        };
        let queens: Vec<_> = queens.iter().map(pair).collect();
        Ok(json!({ "queens": queens, "verdict": verdict, "conflicts": conflicts }))
    }

    fn report_solution(&self, cells: &Cells) -> Value {
        queens_on(cells).iter().map(|queen| queen.y).collect()
    }
}
