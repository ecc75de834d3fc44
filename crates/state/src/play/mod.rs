//! The Play view: a board that the pupil edits.

pub(crate) mod answer;
mod draft;
mod edit;
mod history;
mod inquiry;
mod open;
pub(crate) mod screen;
mod sketch;

use std::rc::Rc;

use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::task::{Label, Level, Work};
use zongheng_core::text::{Message, MessageId};

use crate::activity::Progress;
use crate::contribution::Contribution;
use crate::{Effect, Offer, Subject};
use inquiry::Inquiry;

pub use edit::Edit;
pub use history::UndoHistory;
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
    /// What was written on the cell before the draft.
    label_before_draft: Option<Label>,
    /// A number taken from the tray, waiting for a cell.
    pub held: Option<Number>,
    /// Where there is no room for both the pad and the tray.
    pub prefers_pad: bool,
    pub shows_letter_keys: bool,
    /// In an activity, where the task is not the pupil's to change.
    keeps_task: bool,
    /// Of the puzzle on show, if the app made it.
    pub(crate) level: Option<Level>,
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
    contribution: Contribution,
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
            keeps_task: false,
            level: None,
            sketch: None,
            blocks: false,
            shades_attacks: true,
            captures: false,
            property: None,
            remark: None,
            inquiry: None,
            contribution: Contribution::default(),
            credited: None,
        }
    }

    pub(crate) fn keeping_its_task(self) -> Self {
        Self { keeps_task: true, ..self }
    }

    /// Whether the pupil has just done the task on show.
    pub(crate) fn is_won(&self) -> bool {
        let work = self.work();
        let is_it = |answer: &Work| {
            answer == work
                || *answer == work.as_set()
                || work.question.is_some() && answer.as_set() == work.as_set()
        };
        self.credited.as_deref().is_some_and(is_it)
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

    /// Puts up another board, one undo from the last.
    pub(crate) fn replace(&mut self, work: Work, effects: &mut Vec<Effect>) {
        self.settle();
        if work != *self.work() {
            self.change_history(effects, |history| history.push(work));
        }
    }

    fn change_history(&mut self, effects: &mut Vec<Effect>, change: impl FnOnce(&mut UndoHistory)) {
        let layout = |work: &Work| (work.n(), work.cells.network());
        let before = layout(self.work());
        change(&mut self.history);
        if layout(self.work()) != before {
            self.chosen = None;
        }
        effects.push(Effect::SaveWork(self.subject.topic));
    }

    fn begin_task(&mut self) {
        (self.contribution, self.credited) = (Contribution::default(), None);
    }

    /// Counts `work` if it is the pupil's own move that solves it.
    fn credit_if_solved(&mut self, work: &Work, effects: &mut Vec<Effect>) {
        if work.question.is_some() || self.work().is_solved() {
            return;
        }
        if work.is_solved() {
            effects.extend(self.contribution.finish());
            if self.contribution.is_pupils_own() {
                self.credit(work, effects);
            }
        } else if work.cells.is_full() && !self.work().cells.is_full() && self.draft.is_empty() {
            effects.push(Effect::Progressed(Progress::Miss));
        }
    }

    /// Counts a solved board, or a task that was rightly called impossible.
    fn credit(&mut self, answer: &Work, effects: &mut Vec<Effect>) {
        if self.credited.as_deref() != Some(answer) {
            self.credited = Some(Rc::new(answer.clone()));
            effects.push(Effect::Solved);
        }
    }

    /// Says something in place of the task, until the board changes.
    fn say(&mut self, text: Message) {
        self.remark = Some(Remark { text: vec![text], ..Remark::default() });
    }
}
