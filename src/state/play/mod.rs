//! The Play view: a board that the pupil edits.

mod desk;
mod draft;
mod edit;
mod inquiry;
mod keys;

use std::rc::Rc;

use inquiry::Inquiry;
use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::text::Message;

use super::{Contribution, Offer, State};
use crate::magic::Property;
use crate::task::Work;
use crate::topic::Topic;

pub(crate) use desk::Desk;
pub(crate) use edit::Edit;
pub(crate) use inquiry::Question;

#[derive(Clone, Debug)]
pub(crate) struct Play {
    desks: [Desk; 2],
    /// The cells chosen besides [`State::chosen`].
    pub also_chosen: Vec<Spot>,
    /// Whether a tap adds to the chosen cells, for those who have no Shift key.
    pub chooses_many: bool,
    /// What has been typed into the chosen cell.
    pub draft: String,
    /// Whether the draft has already made an undo step.
    is_draft_entered: bool,
    /// A number taken from the tray, waiting for a cell.
    pub held: Option<Number>,
    /// Where there is no room for both the pad and the tray.
    pub prefers_pad: bool,
    pub shades_attacks: bool,
    pub captures: bool,
    pub property: Option<Property>,
    pub remark: Option<Remark>,
    pub inquiry: Option<Rc<Inquiry>>,
    contribution: Contribution,
    /// The last answer that counted as solving the task, so that it counts only once.
    credited: Option<Rc<Work>>,
}

/// What the app last said, until the board changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remark {
    pub text: Vec<Message>,
    pub evidence: Vec<Spot>,
    pub targets: Vec<Spot>,
    pub offers: Vec<Offer>,
}

impl From<Message> for Remark {
    fn from(text: Message) -> Self {
        Self { text: vec![text], ..Self::default() }
    }
}

impl Default for Play {
    fn default() -> Self {
        Self {
            desks: [Topic::Queens, Topic::Magic]
                .map(|topic| Desk::new(Work::blank(topic, topic.default_size()))),
            also_chosen: Vec::new(),
            chooses_many: false,
            draft: String::new(),
            is_draft_entered: false,
            held: None,
            prefers_pad: false,
            shades_attacks: true,
            captures: false,
            property: None,
            remark: None,
            inquiry: None,
            contribution: Contribution::default(),
            credited: None,
        }
    }
}

impl Play {
    pub const fn desk(&self, topic: Topic) -> &Desk {
        &self.desks[topic as usize]
    }

    pub fn restore(&mut self, desk: Desk) {
        let topic = desk.work().topic;
        self.desks[topic as usize] = desk;
    }

    /// Forgets all that was about the board as it stood.
    pub(super) fn settle(&mut self) {
        self.also_chosen.clear();
        self.end_draft();
        (self.held, self.remark, self.inquiry) = (None, None, None);
    }

    fn begin_task(&mut self) {
        (self.contribution, self.credited) = (Contribution::default(), None);
    }

    fn end_draft(&mut self) {
        self.draft.clear();
        self.is_draft_entered = false;
    }
}

impl State {
    pub fn desk(&self) -> &Desk {
        self.play.desk(self.subject.topic)
    }

    pub fn work(&self) -> &Work {
        self.desk().work()
    }

    pub fn chosen_spots(&self) -> Vec<Spot> {
        self.play.also_chosen.iter().copied().chain(self.chosen).collect()
    }

    /// The same, with the pupil's entries taken off.
    pub fn with_task_alone(&self) -> Self {
        let mut state = self.clone();
        state.replace_work(self.work().as_set());
        state
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.play.desks[self.subject.topic as usize]
    }

    /// Puts another board on the desk, one undo from the last.
    pub(super) fn replace_work(&mut self, work: Work) {
        self.set_topic(work.topic);
        self.chosen = self.chosen.filter(|_| work.n == self.work().n);
        self.play.settle();
        self.desk_mut().replace(work);
    }

    /// Counts a solved board, or a task that was rightly called impossible.
    fn credit(&mut self, answer: &Work) {
        if self.play.credited.as_deref() != Some(answer) {
            self.play.credited = Some(Rc::new(answer.clone()));
            self.tasks_solved += 1;
        }
    }

    /// Says something in place of the task, until the board changes.
    fn remark(&mut self, text: Message) {
        self.play.remark = Some(text.into());
    }
}
