//! A pupil's queens: whether they are right, how to finish them, and what to say of them.

use std::rc::Rc;

use serde_json::{Value, json};
use zongheng_core::Refusal;
use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::judgement::Mood;
use zongheng_core::picture::Picture;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::search::{Assignment, Count};
use zongheng_core::task::{Aids, Cells, Completion, Review, Rules, Token};
use zongheng_core::text::{Argument, Message, id, message};

use super::{Queen, Safety, clashes, complete, judge, reasons};

/// A task adds nothing to them but its givens.
#[derive(Debug)]
pub(super) struct QueensRules;

/// From the left.
pub(super) fn queens_on(cells: &Cells) -> Vec<Queen> {
    let mut queens: Vec<_> = cells.entries().map(|(spot, _)| Queen::on(spot, cells.n())).collect();
    queens.sort_unstable();
    queens
}

impl Rules for QueensRules {
    fn with_key(&self, _cells: &Cells, _key: &str, _value: &str) -> Result<Rc<dyn Rules>, Refusal> {
        Ok(Rc::new(Self))
    }

    fn is_solved(&self, cells: &Cells) -> bool {
        let queens = queens_on(cells);
        queens.len() == cells.n() as usize && clashes(cells.n(), queens.into_iter()).is_empty()
    }

    fn complete(&self, cells: &Cells, seed: u64, patience: i64) -> Completion {
        let (n, queens, start) = (cells.n(), queens_on(cells).into_iter(), cells.clone());
        if !clashes(n, queens.clone()).is_empty() {
            return Completion::Settled(Count::None, None);
        }
        let fill = move |ys: &Assignment| {
            let mut cells = start.clone();
            for (x, y) in (0..).zip(ys).filter_map(|(x, &y)| Some((x, y? as i32))) {
                cells.put(Queen::new(x, y).spot(n), Some(Token::Queen));
            }
            cells
        };
        let search = complete::search(&Safety::new(n, queens), seed, patience);
        Completion::Searching(Box::new(search), Box::new(fill))
    }

    fn deduce(&self, cells: &Cells, depth: Depth) -> Option<Reasoning> {
        reasons::deduce(cells.n(), &queens_on(cells), depth)
    }

    fn contradiction(&self, cells: &Cells) -> Option<Reasoning> {
        reasons::contradiction(cells.n(), &queens_on(cells))
    }

    fn mendings(&self, cells: &Cells) -> Vec<Reasoning> {
        reasons::mendings(cells.n(), &queens_on(cells))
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
        vec![message!(id, n = cells.n())]
    }

    fn review(&self, cells: &Cells, picture: &mut Picture, aids: Aids) -> Review {
        let (n, queens) = (cells.n(), queens_on(cells));
        if aids.shades_attacks {
            let safety = Safety::new(n, queens.iter().copied());
            let is_attacked = |&spot: &Spot| !safety.is_safe(Queen::on(spot, n));
            let spots: Vec<_> = cells.blanks().filter(is_attacked).collect();
            picture.marks.push(Mark::shade_spots(spots.clone(), Tone::Chosen));
            picture.marks.push(Mark::Dots { spots, tone: Tone::Chosen });
        }
        let (mut judgement, mut caption) = (judge::judge(picture), self.instruction(cells));
        match clashes(n, queens.iter().copied()).last() {
            None if judgement.mood == Mood::Good => caption = vec![message!("well-done")],
            None => judgement.text = message!("queens-placed", count = queens.len(), n),
            Some(_) if cells.is_mending() => {}
            Some(clash) => {
                let (one, other) = (clash.queens[0], clash.queens[1]);
                caption =
                    vec![message!("play-clash", one, other, fact = judge::equation(clash.line))];
            }
        }
        Review { caption, judgement, kit: None, blames_assumption: false }
    }

    fn report(&self, cells: &Cells) -> Result<Value, Refusal> {
        let (queens, pair) = (queens_on(cells), |queen: &Queen| [queen.x, queen.y]);
        let mut conflicts = Vec::new();
        for clash in clashes(cells.n(), queens.iter().copied()) {
            for (place, second) in clash.queens.iter().enumerate() {
                conflicts
                    .extend(clash.queens[..place].iter().map(|first| [first, second].map(pair)));
            }
        }
        let verdict = if !conflicts.is_empty() {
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
