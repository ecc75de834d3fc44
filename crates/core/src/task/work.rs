//! What is on a pupil's board, and what is asked.

use std::rc::Rc;

use super::{Cells, Entry, Question, Rules, Token, Turn};
use crate::Refusal;
use crate::board::{Piece, Tone};
use crate::network::Network;
use crate::number::Number;
use crate::picture::{Picture, Shown};
use crate::puzzle::Topic;
use crate::reasoning::Reasoning;
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Work {
    pub topic: Topic,
    pub cells: Cells,
    pub rules: Rc<dyn Rules>,
    /// With one, the task is to answer it, and the board need not be finished.
    pub question: Option<Rc<Question>>,
    /// The pupil's: each value that he says is possible.
    pub answer: Vec<Number>,
}

/// What a reader makes of a letter in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    Blanks,
    Unknowns,
    /// Unknowns, unless one letter stands alone in several cells and no other is used.
    Guessed,
}

/// Work that was read from a user's text.
#[derive(Debug)]
pub struct WorkReading {
    pub work: Work,
    /// Each guess that was made.
    pub notes: Vec<Message>,
    /// What the words round the board seem to say of its task: a key, its value, and a note on it.
    pub stated: Vec<(&'static str, String, Message)>,
}

impl Work {
    /// With no question.
    pub fn new(topic: Topic, cells: Cells, rules: Rc<dyn Rules>) -> Self {
        Self { topic, cells, rules, question: None, answer: Vec::new() }
    }

    /// What stands on the cells of a picture, whichever view drew it.
    pub fn of_picture(topic: Topic, picture: &Picture) -> Self {
        let mut work = topic.blank(picture.n);
        if let Some(network) = picture.network.clone() {
            work.cells = Cells::on(network);
        }
        for piece in picture.occupants() {
            work.cells.put(piece.at, Token::of_face(piece.face));
        }
        work
    }

    pub fn n(&self) -> i32 {
        self.cells.n()
    }

    pub fn with_cells(&self, cells: Cells) -> Self {
        let (question, answer) = (self.question.clone(), self.answer.clone());
        Self { topic: self.topic, cells, rules: self.rules.clone(), question, answer }
    }

    /// Its layout, with no entry and no task.
    pub fn cleared(&self) -> Self {
        self.topic.blank(self.n()).with_cells(self.cells.cleared())
    }

    /// Whether someone has set a task, rather than just playing.
    pub fn is_task(&self) -> bool {
        self.cells.has_givens()
            || self.cells.is_mending()
            || self.rules.set_a_task()
            || self.question.is_some()
            || !self.cells.labels().is_empty()
    }

    /// Whether there is no task, no entry, and no layout that someone has chosen.
    pub fn is_blank(&self) -> bool {
        let is_usual = |network| self.topic.blank(self.n()).cells.network() == Some(network);
        !self.is_task() && self.cells.is_empty() && self.cells.network().is_none_or(is_usual)
    }

    pub fn is_solved(&self) -> bool {
        self.rules.is_solved(&self.cells)
    }

    /// Refuses a task that cannot be worked on.
    pub fn check(&self) -> Result<(), Refusal> {
        self.cells.network().as_deref().map_or(Ok(()), Network::check)?;
        self.rules.check(&self.cells)?;
        self.question.as_ref().map_or(Ok(()), |question| question.check(&self.cells))
    }

    pub fn contradiction(&self) -> Option<Reasoning> {
        self.rules.contradiction(&self.cells)
    }

    pub fn instruction(&self) -> Vec<Message> {
        self.rules.instruction(&self.cells).into_iter().chain(self.question_sentence()).collect()
    }

    pub fn question_sentence(&self) -> Option<Message> {
        Some(self.question.as_ref()?.sentence(self.rules.multiplies()))
    }

    /// The board as its task was set.
    pub fn as_set(&self) -> Self {
        Self { answer: Vec::new(), ..self.with_cells(self.cells.as_set()) }
    }

    pub fn locked(&self, is_given: bool) -> Self {
        self.with_cells(self.cells.locked(is_given))
    }

    pub fn turned(&self, turn: Turn) -> Self {
        self.with_cells(self.cells.turned(turn))
    }

    pub fn follow(&mut self, reasoning: &Reasoning) {
        reasoning.moves.iter().for_each(|&(spot, token)| self.cells.put(spot, token));
    }

    pub fn picture(&self) -> Picture {
        let shown = |(at, Entry { token, is_given })| {
            let tone = if is_given { Tone::Given } else { Tone::Own };
            let piece = Piece { at, face: token.face(), tone };
            Some(Shown { id: self.cells.layout().cell_at(at)?, piece, is_fresh: false })
        };
        let pieces = self.cells.entries().filter_map(shown).collect();
        let blank = Picture::blank(self.topic.paper(), self.n()).on(self.cells.network());
        Picture { pieces, marks: self.cells.label_marks(), ..blank }
    }
}

impl PartialEq for Work {
    fn eq(&self, other: &Self) -> bool {
        (self.topic, &self.cells) == (other.topic, &other.cells)
            && (&self.question, &self.answer) == (&other.question, &other.answer)
            && (Rc::ptr_eq(&self.rules, &other.rules) || self.rules.keys() == other.rules.keys())
    }
}

impl From<Work> for WorkReading {
    fn from(work: Work) -> Self {
        Self { work, notes: Vec::new(), stated: Vec::new() }
    }
}
