//! Typing a number into a cell.

use zongheng_core::board::Spot;
use zongheng_core::notation::read_number;
use zongheng_core::task::Token;
use zongheng_core::text::message;

use crate::{Effect, Play, UndoHistory};

/// Longer than any number that a cell takes.
const LONGEST_DRAFT: usize = 40;

impl Play {
    /// The board follows each keystroke that leaves a number, so nothing waits to be confirmed.
    pub(super) fn set_draft(&mut self, draft: &str, effects: &mut Vec<Effect>) {
        let mut work = self.work().clone();
        let first_blank = work.cells.blanks().next();
        let (Some(spot), true) = (self.chosen.or(first_blank), work.topic.takes_numbers()) else {
            return;
        };
        self.chosen = Some(spot);
        if work.cells.is_given(spot) {
            self.say(message!("locked", topic = work.topic));
            return;
        }
        let number = read_number(draft);
        // Such as "-" or "1/", which one more digit would make a number.
        let is_on_the_way = || draft.is_empty() || read_number(&format!("{draft}1")).is_ok();
        if let Err(refusal) = &number
            && !is_on_the_way()
        {
            self.retract_draft(effects);
            self.settle();
            self.say(refusal.message());
        } else {
            let was_entered = self.is_draft_entered;
            self.settle();
            if number.is_ok() || draft.is_empty() {
                work.cells.put(spot, number.ok().map(Token::Number));
            }
            self.is_draft_entered = was_entered || work != *self.work();
            if work != *self.work() {
                self.contribution.by_pupil += usize::from(!was_entered);
                self.credit_if_solved(&work, effects);
                let enter = if was_entered { UndoHistory::amend } else { UndoHistory::push };
                self.change_history(effects, |history| enter(history, work));
            }
        }
        self.draft = draft.chars().take(LONGEST_DRAFT).collect();
    }

    /// If the draft is not a number, says why and gives the cell back what it held.
    fn reject_unfinished_draft(&mut self, effects: &mut Vec<Effect>) -> bool {
        match read_number(&self.draft) {
            Err(refusal) if !self.draft.is_empty() => {
                self.retract_draft(effects);
                self.say(refusal.message());
                true
            }
            _ => false,
        }
    }

    pub(super) fn retract_draft(&mut self, effects: &mut Vec<Effect>) {
        if std::mem::take(&mut self.is_draft_entered) {
            self.change_history(effects, UndoHistory::retract);
        }
    }

    pub(super) fn end_draft(&mut self) {
        self.draft.clear();
        self.is_draft_entered = false;
    }

    /// Ends the number, and goes on to the next blank.
    pub(super) fn enter(&mut self, effects: &mut Vec<Effect>) {
        if !self.reject_unfinished_draft(effects) {
            let cells = &self.work().cells;
            let next =
                cells.blanks().find(|&spot| Some(spot) > self.chosen).or(cells.blanks().next());
            self.point_at(next.or(self.chosen), effects);
        }
    }

    pub(super) fn point_at(&mut self, spot: Option<Spot>, effects: &mut Vec<Effect>) {
        self.reject_unfinished_draft(effects);
        self.end_draft();
        self.also_chosen.clear();
        self.chosen = spot;
    }
}
