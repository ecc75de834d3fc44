//! The Play view: a board that the pupil edits.

pub(crate) mod answer;
mod draft;
mod edit;
mod inquiry;
mod open;
pub(crate) mod screen;
mod sketch;

use std::rc::Rc;

use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::task::{Label, PupilWork, Values, Work};
use zongheng_core::text::{Message, MessageId};

use crate::storage::attempt::PupilEvent;
use crate::storage::contribution::Contribution;
use crate::{Event, Offer, Subject, UndoHistory};
use inquiry::Inquiry;

pub use edit::Edit;
pub use inquiry::Query;
pub use sketch::{Sketch, SketchEdit, Tool, numbered};

#[derive(Clone, Debug)]
pub struct Play {
    /// What the other views showed when this one was last entered.
    pub(crate) subject: Subject,
    history: UndoHistory,
    pub chosen: Option<Spot>,
    /// The cells chosen besides that.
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
    /// A number taken from the tray, waiting for a cell.
    pub held: Option<Number>,
    /// Where there is no room for both the pad and the tray.
    pub prefers_pad: bool,
    pub shows_letter_keys: bool,
    /// Whether this is a page of an activity, where no board is the pupil's to set up.
    is_in_activity: bool,
    /// While a figure is being drawn.
    pub sketch: Option<Sketch>,
    /// Whether a tap blocks a square, and places no piece.
    pub blocks: bool,
    pub shades_attacks: bool,
    pub captures: bool,
    /// The property of the board that is being shown on it.
    pub property: Option<MessageId>,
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

/// What the app last said, until the board changes.
#[derive(Clone, Debug, Default)]
struct Remark {
    text: Vec<Message>,
    evidence: Vec<Spot>,
    targets: Vec<Spot>,
    offers: Vec<Offer>,
}

impl Play {
    pub(crate) fn new(subject: Subject) -> Self {
        let history = UndoHistory::new(subject.topic.blank(subject.n));
        Self { subject, ..Self::with_history(history) }
    }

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
            captures: false,
            property: None,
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
            || match work.question {
                Some(_) => self.is_answer_shown || self.is_answer_right(),
                None => {
                    work.is_solved()
                        && (work.has_task() || self.credited.is_some())
                        && work.has_pupils_work()
                }
            }
    }

    pub const fn history(&self) -> &UndoHistory {
        &self.history
    }

    pub fn work(&self) -> &Work {
        self.history.work()
    }

    fn chosen_spots(&self) -> Vec<Spot> {
        self.also_chosen.iter().copied().chain(self.chosen).collect()
    }

    /// Forgets all that was about the board as it stood, and any question about it.
    pub(crate) fn settle(&mut self) {
        self.also_chosen.clear();
        self.sketch.iter_mut().for_each(|sketch| sketch.picked.clear());
        self.end_draft();
        (self.held, self.remark, self.inquiry) = (None, None, None);
    }

    /// Returns the board that an edit leads to. On a task, only the pupil's half of `edited` is
    /// taken, so no edit can change the task. On any other board, letters begin a draft.
    fn edited(&self, edited: Work) -> Work {
        match self.work().task() {
            Some(task) => task.with(&PupilWork::of(&edited)),
            None if self.is_in_activity => edited,
            None => edited.into_draft(),
        }
    }

    /// Puts up another board, one undo from the last.
    pub(crate) fn replace(&mut self, work: Work, events: &mut Vec<Event>) {
        self.settle();
        if work != *self.work() {
            self.change_history(events, |history| history.push(work));
        }
    }

    fn change_history(&mut self, events: &mut Vec<Event>, change: impl FnOnce(&mut UndoHistory)) {
        let layout = |work: &Work| (work.n(), work.cells.network());
        let before = layout(self.work());
        change(&mut self.history);
        if layout(self.work()) != before {
            self.chosen = None;
        }
        events.push(Event::BoardChanged(self.subject.topic));
    }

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

    /// Counts a solved board, or a task that was rightly called impossible.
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
