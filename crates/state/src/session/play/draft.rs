//! Typing a number, or an expression in letters, into a cell.

use zongheng_core::board::Spot;
use zongheng_core::notation::{narrow, read_cell_number, unreadable};
use zongheng_core::number::Number;
use zongheng_core::refusal::{Refusal, excerpt};
use zongheng_core::task::{Label, Token, Work};
use zongheng_core::text::message;

use super::edit::put_by;
use crate::storage::contribution::Mover;
use crate::{Event, Play, UndoHistory};

/// Longer than any number that a cell takes.
const LONGEST_DRAFT: usize = 40;

/// What a cell then holds, and what is written on it.
type Typed = (Option<Number>, Option<Label>);

impl Play {
    /// Whether pasted text is for the chosen cell, and not a board.
    pub fn takes_pasted(&self, text: &str) -> bool {
        let is_one_line = text.len() <= LONGEST_DRAFT && !text.trim().contains(['\n', '\t']);
        self.chosen.is_some()
            && is_one_line
            && self.read_draft(text.trim()).is_ok_and(|(number, label)| {
                if number.is_some() {
                    self.work().cells.network().is_some()
                } else {
                    label.is_some() && !text.trim().is_empty()
                }
            })
    }

    fn read_draft(&self, draft: &str) -> Result<Typed, Refusal> {
        let has_letter = draft.contains(|sign| narrow(sign).is_ascii_alphabetic());
        match read_cell_number(draft) {
            _ if draft.is_empty() => Ok((None, self.label_before_draft.clone())),
            Ok(number) => Ok((Some(number), self.label_before_draft.clone())),
            Err(refusal) if !has_letter => Err(refusal),
            Err(_) if !self.is_writing_task() => {
                if self.chosen.is_some_and(|spot| self.work().cells.label_at(spot).is_some()) {
                    return Err(unreadable(message!("label-locked", value = excerpt(draft))));
                }
                Ok((None, Some(Label::read(draft)?)))
            }
            Err(_) => {
                let label = Label::read(draft)?;
                let mut cells = self.work().cells.clone();
                self.chosen.into_iter().for_each(|spot| cells.set_label(spot, Some(label.clone())));
                cells.check_label_count().map(|()| (None, Some(label)))
            }
        }
    }
    /// The board follows each keystroke that leaves a number, so nothing waits to be confirmed.
    pub(super) fn set_draft(&mut self, draft: &str, events: &mut Vec<Event>) {
        let mut work = self.work().clone();
        let first_blank = work.cells.blanks().next();
        let takes_typing = work.topic.takes_numbers() && self.sketch.is_none();
        let (Some(spot), true) = (self.chosen.or(first_blank), takes_typing) else {
            return;
        };
        self.chosen = Some(spot);
        if work.cells.is_given(spot) {
            self.say(message!("locked", topic = work.topic));
            return;
        }
        if !self.is_draft_entered {
            self.label_before_draft = self.own_letters_at(spot);
            self.was_full_before_draft = work.cells.is_full();
        }
        let typed = self.read_draft(draft);
        // Such as "-", "1/" or "x+", which one more digit would finish.
        let is_on_the_way = || self.read_draft(&format!("{draft}1")).is_ok();
        if let Err(refusal) = &typed
            && !is_on_the_way()
        {
            self.retract_draft(events);
            self.settle();
            self.say(refusal.message());
        } else {
            let was_entered = self.is_draft_entered;
            self.settle();
            if let Ok((number, label)) = typed {
                put_by(Mover::Pupil, &mut work, spot, number.map(Token::Number));
                self.write_letters(&mut work, spot, label);
            }
            let work = self.edited(work);
            self.is_draft_entered = was_entered || work != *self.work();
            if work != *self.work() {
                self.credit_if_solved(&work, events);
                let enter = if was_entered { UndoHistory::amend } else { UndoHistory::push };
                self.change_history(events, |history| enter(history, work));
            }
        }
        self.draft = draft.chars().take(LONGEST_DRAFT).collect();
    }

    /// Returns the letters in a cell that the reader may change or erase.
    pub(super) fn own_letters_at(&self, spot: Spot) -> Option<Label> {
        let work = self.work();
        if self.is_writing_task() {
            return work.cells.label_at(spot).cloned();
        }
        work.working.get(&work.cells.layout().cell_at(spot)?).cloned().map(Label::Expression)
    }

    /// Writes letters in a cell of `work`, or erases them. On a task they are the pupil's working.
    pub(super) fn write_letters(&self, work: &mut Work, spot: Spot, label: Option<Label>) {
        match (work.cells.layout().cell_at(spot), label) {
            (_, label) if self.is_writing_task() => work.cells.set_label(spot, label),
            (Some(cell), Some(Label::Expression(linear))) => {
                drop(work.working.insert(cell, linear))
            }
            (Some(cell), _) => drop(work.working.remove(&cell)),
            (None, _) => {}
        }
    }

    /// If the draft cannot be read, says why and gives the cell back what it held.
    fn reject_unfinished_draft(&mut self, events: &mut Vec<Event>) -> bool {
        match self.read_draft(&self.draft) {
            Err(refusal) => {
                self.retract_draft(events);
                self.say(refusal.message());
                true
            }
            _ => false,
        }
    }

    pub(super) fn retract_draft(&mut self, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.is_draft_entered) {
            self.change_history(events, UndoHistory::retract);
        }
    }

    pub(super) fn end_draft(&mut self) {
        self.draft.clear();
        self.is_draft_entered = false;
    }

    /// Ends the number, and goes on to the next blank.
    pub(super) fn enter(&mut self, events: &mut Vec<Event>) {
        if !self.reject_unfinished_draft(events) {
            let cells = &self.work().cells;
            let place = |spot: Option<Spot>| cells.layout().cell_at(spot?);
            let next = cells
                .blanks()
                .find(|&spot| place(Some(spot)) > place(self.chosen))
                .or(cells.blanks().next());
            self.point_at(next.or(self.chosen), events);
        }
    }

    pub(super) fn point_at(&mut self, spot: Option<Spot>, events: &mut Vec<Event>) {
        self.reject_unfinished_draft(events);
        // A typed number is judged only now, since until now another digit could have followed.
        if self.is_draft_entered {
            self.note_miss(self.was_full_before_draft, events);
        }
        self.end_draft();
        self.also_chosen.clear();
        self.chosen = spot;
    }
}
