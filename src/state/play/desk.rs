//! One topic's work, with its undo history and its stored form.

use std::rc::Rc;

use crate::task::Work;
use crate::topic::Topic;

/// The first line of what is stored. Then come the present work and the earlier ones, newest first.
const STORED_FORMAT: &str = "zongheng-work 1";
const MOST_UNDOS: usize = 5000;
/// Browsers allow a site about 5 MB in all.
const MOST_STORED_BYTES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Desk {
    work: Rc<Work>,
    /// As link keys, which for 200 queens are a thousandth the size of the board.
    earlier: Rc<Vec<String>>,
    later: Rc<Vec<String>>,
    /// The board last taken from another tab.
    borrowed: Option<Rc<Work>>,
}

impl Desk {
    pub fn new(work: Work) -> Self {
        Self { work: Rc::new(work), earlier: Rc::default(), later: Rc::default(), borrowed: None }
    }

    pub const fn work(&self) -> &Rc<Work> {
        &self.work
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub(super) fn replace(&mut self, work: Work) {
        if work != *self.work {
            let earlier = Rc::make_mut(&mut self.earlier);
            earlier.push(self.work.to_keys());
            earlier.drain(..earlier.len().saturating_sub(MOST_UNDOS));
            self.later = Rc::default();
            self.amend(work);
        }
    }

    /// Changes the work within the last undo step, as the second digit of a number does.
    pub(super) fn amend(&mut self, work: Work) {
        self.work = Rc::new(work);
    }

    /// Takes back the last change as if it had never been made.
    pub(super) fn retract(&mut self) {
        Self::step(&mut self.work, &mut self.earlier, &mut Rc::default());
    }

    /// Whether nothing has been done on it, so that there is nothing to go back to.
    pub(super) fn is_unused(&self) -> bool {
        !self.can_undo() && !self.work.is_task() && self.work.entries().next().is_none()
    }

    /// Whether `other`'s board is the present one, or one that undoing comes to.
    pub(super) fn includes(&self, other: &Self) -> bool {
        other.is_unused() || self.work == other.work || self.earlier.contains(&other.work.to_keys())
    }

    /// Puts another tab's board one undo away. Its next move takes that place, and adds no step.
    pub(super) fn borrow_from(&mut self, other: &Self) {
        let earlier = Rc::make_mut(&mut self.earlier);
        let stale = self.borrowed.replace(other.work.clone()).map(|work| work.to_keys());
        earlier.pop_if(|keys| Some(&*keys) == stale.as_ref());
        earlier.push(other.work.to_keys());
    }

    pub(super) fn undo(&mut self) {
        Self::step(&mut self.work, &mut self.earlier, &mut self.later);
    }

    pub(super) fn redo(&mut self) {
        Self::step(&mut self.work, &mut self.later, &mut self.earlier);
    }

    fn step(work: &mut Rc<Work>, from: &mut Rc<Vec<String>>, to: &mut Rc<Vec<String>>) {
        if let Some(Ok(other)) =
            Rc::make_mut(from).pop().map(|keys| Work::from_keys(work.topic, &keys))
        {
            Rc::make_mut(to).push(work.to_keys());
            *work = Rc::new(other);
        }
    }

    /// For when there is no room for the history.
    pub fn without_history(&self) -> Self {
        Self::new(Work::clone(&self.work))
    }

    pub fn to_stored(&self) -> String {
        let mut text = format!("{STORED_FORMAT}\n{}", self.work.to_keys());
        for keys in self.earlier.iter().rev() {
            if text.len() > MOST_STORED_BYTES {
                break;
            }
            text = text + "\n" + keys;
        }
        text
    }

    /// `None` if the text is damaged, or from a later version.
    pub fn from_stored(topic: Topic, text: &str) -> Option<Self> {
        let mut lines = text.strip_prefix(STORED_FORMAT)?.strip_prefix('\n')?.split('\n');
        let work = Work::from_keys(topic, lines.next()?).ok()?;
        Some(Self { earlier: Rc::new(lines.rev().map(String::from).collect()), ..Self::new(work) })
    }
}
