//! Typing a number into a cell.

use zongheng_core::text::message;

use crate::notation::read_number;
use crate::state::State;
use crate::topic::Topic;

/// Longer than any number that a cell takes.
const LONGEST_DRAFT: usize = 40;

impl State {
    /// The board follows each keystroke that leaves a number, so nothing waits to be confirmed.
    pub(super) fn set_draft(&mut self, draft: String) {
        let mut work = self.work().clone();
        let first_blank = work.area().spots().find(|&spot| work.at(spot).is_none());
        let Some(spot) = self.chosen.or(first_blank).filter(|_| work.topic == Topic::Magic) else {
            return;
        };
        self.chosen = Some(spot);
        if work.is_given(spot) {
            return self.remark(message!("locked", topic = work.topic));
        }
        let number = read_number(&draft);
        // Such as "-" or "1/", which one more digit would make a number.
        let is_on_the_way = || draft.is_empty() || read_number(&format!("{draft}1")).is_ok();
        if let Some(refusal) = number.as_ref().err().filter(|_| !is_on_the_way()) {
            self.retract_draft();
            self.play.settle();
            self.play.draft = draft.chars().take(LONGEST_DRAFT).collect();
            return self.remark(refusal.message());
        }
        let was_entered = self.play.is_draft_entered;
        self.play.settle();
        if number.is_ok() || draft.is_empty() {
            work.put(spot, number.ok());
        }
        let changes = work != *self.work();
        self.play.contribution.by_pupil += usize::from(changes && !was_entered);
        self.count_if_solved(&work);
        if was_entered {
            self.desk_mut().amend(work)
        } else {
            self.desk_mut().replace(work)
        }
        self.play.is_draft_entered = was_entered || changes;
        self.play.draft = draft.chars().take(LONGEST_DRAFT).collect();
    }

    /// If the draft is not a number, says why and gives the cell back what it held.
    pub(super) fn reject_unfinished_draft(&mut self) -> bool {
        let Some(refusal) =
            read_number(&self.play.draft).err().filter(|_| !self.play.draft.is_empty())
        else {
            return false;
        };
        self.retract_draft();
        self.remark(refusal.message());
        true
    }

    pub(super) fn retract_draft(&mut self) {
        if std::mem::take(&mut self.play.is_draft_entered) {
            self.desk_mut().retract();
        }
    }

    pub(super) fn enter(&mut self) {
        if !self.reject_unfinished_draft() {
            let work = self.work();
            let blanks = work.area().spots().filter(|&spot| work.at(spot).is_none());
            let next =
                blanks.clone().find(|&spot| Some(spot) > self.chosen).or(blanks.clone().next());
            self.point_at(next.or(self.chosen));
        }
    }
}
