//! The Play view, in which the pupil edits a board freely or works on a task.
//!
//! This file holds the state and decides when a task counts as solved. The submodules handle edits,
//! typing, answers, queries to the solver, drawing figures, and the screen.

pub(crate) mod answer;
mod draft;
mod edit;
mod inquiry;
mod open;
pub(crate) mod screen;
mod sketch;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::task::{Cells, Label, PupilWork, Values, Work};
use zongheng_core::text::{Message, MessageId};

use crate::session::spoken::CellMove;
use crate::storage::attempt::PupilEvent;
use crate::storage::contribution::Contribution;
use crate::{Event, Offer, Subject, UndoHistory};
use inquiry::Inquiry;

pub use edit::Edit;
pub use inquiry::Query;
pub use sketch::{Sketch, SketchEdit, Tool, numbered};

/// The state of one puzzle's Play view: the board with its undo history, the selection, the tools,
/// and any search under way.
#[derive(Clone, Debug)]
pub struct Play {
    /// The subject that the other views showed when Play was last entered.
    pub(crate) subject: Subject,
    history: UndoHistory,
    /// The cell that typing goes to.
    pub chosen: Option<Spot>,
    /// The other cells in a selection of several.
    also_chosen: Vec<Spot>,
    /// Whether a tap adds to the chosen cells, for those who have no Shift key.
    pub chooses_many: bool,
    /// What has been typed into the chosen cell.
    pub draft: String,
    /// Whether the draft has already made an undo step.
    is_draft_entered: bool,
    /// The letters that stood in the cell before the draft: the author's, or the pupil's working.
    label_before_draft: Option<Label>,
    /// Whether the board was full before the draft, so that filling it is no new attempt.
    was_full_before_draft: bool,
    /// A number that was taken from the tray, and is waiting for a cell.
    pub held: Option<Number>,
    /// Whether to show the number pad in place of the tray, where there is no room for both.
    pub prefers_pad: bool,
    /// Whether the pad has keys for letters.
    pub shows_letter_keys: bool,
    /// Whether this is a page of an activity, where no board is the pupil's to set up.
    is_in_activity: bool,
    /// The state of the drawing tools, while a figure is being drawn.
    pub sketch: Option<Sketch>,
    /// Whether a tap blocks a square, and places no piece.
    pub blocks: bool,
    /// Whether the squares that a piece attacks are shaded.
    pub shades_attacks: bool,
    /// Whether the table of values is shown. A page of an activity always has it.
    pub shows_table: bool,
    /// Whether a new piece removes the pupil's pieces that it attacks.
    pub captures: bool,
    /// The property of the board that is being shown on it.
    pub property: Option<MessageId>,
    /// What the latest change did to the cells.
    latest_moves: Vec<CellMove>,
    remark: Option<Remark>,
    inquiry: Option<Rc<Inquiry>>,
    /// The answers to the tasks that were analysed last.
    answer_keys: Vec<Rc<(Work, Values)>>,
    /// Whether the pupil has given an answer that has yet to be judged.
    is_answer_new: bool,
    /// Whether the pupil has stopped the search for an answer key, which then does not restart.
    is_key_declined: bool,
    /// Whether the pupil has asked to be told the answer to the task on show.
    is_answer_shown: bool,
    /// The last answer that counted as solving the task, so that it counts only once.
    credited: Option<Rc<Work>>,
}

/// A `Remark` is what the app last said in Play, such as a hint. It lasts until the board changes.
#[derive(Clone, Debug, Default)]
struct Remark {
    text: Vec<Message>,
    /// The cells that the reasoning rests on, which are shaded.
    evidence: Vec<Spot>,
    /// The cells that a hint would change, which are ringed.
    targets: Vec<Spot>,
    offers: Vec<Offer>,
}

impl Play {
    /// Returns Play with an empty board of the subject's size.
    pub(crate) fn new(subject: Subject) -> Self {
        let history = UndoHistory::new(subject.topic.blank(subject.n));
        Self { subject, ..Self::with_history(history) }
    }

    /// Returns Play with the current board of a history, and with every tool at its default.
    pub(crate) fn with_history(history: UndoHistory) -> Self {
        Self {
            subject: Subject::default_for(history.work().topic),
            history,
            chosen: None,
            also_chosen: Vec::new(),
            chooses_many: false,
            draft: String::new(),
            is_draft_entered: false,
            held: None,
            prefers_pad: false,
            label_before_draft: None,
            shows_letter_keys: false,
            was_full_before_draft: false,
            is_in_activity: false,
            sketch: None,
            blocks: false,
            shades_attacks: true,
            shows_table: false,
            captures: false,
            property: None,
            latest_moves: Vec::new(),
            remark: None,
            inquiry: None,
            answer_keys: Vec::new(),
            is_answer_new: false,
            is_key_declined: false,
            is_answer_shown: false,
            credited: None,
        }
    }

    /// Returns the board of an activity's page. If the page was left before its answer had been
    /// judged, `is_answer_new` has that done now.
    pub(crate) fn in_activity(work: Work, is_answer_new: bool) -> Self {
        Self { is_in_activity: true, is_answer_new, ..Self::with_history(UndoHistory::new(work)) }
    }

    /// Returns whether the reader may change the board's letters, rules or layout.
    pub fn may_change_task(&self) -> bool {
        !self.is_in_activity && self.work().is_readers_own()
    }

    /// Returns whether the letters that the reader types are part of the task, and not working.
    fn is_writing_task(&self) -> bool {
        !self.is_in_activity && !self.work().has_task()
    }

    /// Returns whether the board on show has been done, by the pupil or by the app.
    pub(crate) fn is_finished(&self) -> bool {
        let work = self.work();
        let is_refuted = self.credited.as_deref() == Some(&work.as_set());
        is_refuted
            || self.is_proved_best()
            || match work.question {
                Some(_) => self.is_answer_shown || self.is_answer_right(),
                None => {
                    work.is_solved()
                        && (work.has_task() || self.credited.is_some())
                        && work.has_pupils_work()
                }
            }
    }

    /// Returns whether the pupil has rightly claimed that the board on show has the best number.
    fn is_proved_best(&self) -> bool {
        self.work().rules.open_goal().is_some() && self.credited.as_deref() == Some(self.work())
    }

    /// Returns the undo history, which includes the board on show.
    pub const fn history(&self) -> &UndoHistory {
        &self.history
    }

    /// Returns the board on show, with its task and the pupil's entries.
    pub fn work(&self) -> &Work {
        self.history.work()
    }

    fn chosen_spots(&self) -> Vec<Spot> {
        self.also_chosen.iter().copied().chain(self.chosen).collect()
    }

    /// Ends whatever depends on the board as it stands: the draft, the extra chosen cells, the held
    /// number, the remark and any search.
    pub(crate) fn settle(&mut self) {
        self.also_chosen.clear();
        self.sketch.iter_mut().for_each(|sketch| sketch.picked.clear());
        self.end_draft();
        (self.held, self.remark, self.inquiry) = (None, None, None);
    }

    /// Returns the board that an edit leads to. On a task, only the pupil's entries are taken from
    /// `edited`, so no edit can change the task. Any other board becomes the draft of a task if it
    /// has letters.
    fn edited(&self, edited: Work) -> Work {
        match self.work().task() {
            Some(task) => task.with(&PupilWork::of(&edited)),
            None if self.is_in_activity => edited,
            None => edited.into_draft(),
        }
    }

    /// Replaces the board, as one undo step.
    pub(crate) fn replace(&mut self, work: Work, events: &mut Vec<Event>) {
        self.settle();
        if work != *self.work() {
            self.change_history(events, |history| history.push(work));
        }
    }

    fn change_history(&mut self, events: &mut Vec<Event>, change: impl FnOnce(&mut UndoHistory)) {
        let layout = |cells: &Cells| (cells.area(), cells.network());
        let before = self.work().cells.clone();
        change(&mut self.history);
        self.latest_moves =
            CellMove::between(&before, &self.work().cells, self.work().rules.piece());
        if layout(&self.work().cells) != layout(&before) {
            self.chosen = None;
        }
        events.push(Event::BoardChanged(self.subject.topic));
    }

    /// Forgets that the previous task was solved or its answer shown.
    fn begin_task(&mut self) {
        (self.credited, self.is_answer_shown, self.is_key_declined) = (None, false, false);
    }

    /// Reports the finish if `work` is solved and the board on show is not.
    fn credit_if_solved(&mut self, work: &Work, events: &mut Vec<Event>) {
        if work.question.is_none() && work.is_solved() && !self.work().is_solved() {
            events.push(Event::PupilDid(PupilEvent::Finished));
            if Contribution::of(work).is_pupils_own() {
                self.credit(work, events);
            }
        }
    }

    /// Reports a miss if the entry that has just been completed fills the board wrongly.
    fn note_miss(&self, was_full: bool, events: &mut Vec<Event>) {
        let work = self.work();
        if !was_full && work.cells.is_full() && work.question.is_none() && !work.is_solved() {
            events.push(Event::PupilDid(PupilEvent::Miss));
        }
    }

    /// Reports a solved board, or a task that was rightly called impossible, unless the same answer
    /// has just been reported.
    fn credit(&mut self, answer: &Work, events: &mut Vec<Event>) {
        if self.credited.as_deref() != Some(answer) {
            self.credited = Some(Rc::new(answer.clone()));
            events.push(Event::Solved);
        }
    }

    /// Says something in place of the task, until the board changes.
    fn say(&mut self, text: Message) {
        self.remark = Some(Remark { text: vec![text], ..Remark::default() });
    }
}
