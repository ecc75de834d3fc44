//! What is on a pupil's board, and what is asked.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Cells, Entry, Provenance, Question, Rules, Token, Turn};
use crate::Key;
use crate::Refusal;
use crate::board::{Mark, Piece, Tone};
use crate::expression::Linear;
use crate::network::Network;
use crate::number::Number;
use crate::picture::{Picture, Shown};
use crate::puzzle::Topic;
use crate::reasoning::Reasoning;
use crate::text::Message;

/// A board in Play: a task, if one has been set, together with the pupil's work on it.
/// [`Task`](super::Task) and [`PupilWork`](super::PupilWork) are its two halves.
#[derive(Clone, Debug)]
pub struct Work {
    pub topic: Topic,
    pub cells: Cells,
    pub rules: Rc<dyn Rules>,
    /// With one, the task is to answer it, and the board need not be finished.
    pub question: Option<Rc<Question>>,
    pub provenance: Provenance,
    /// The pupil's answer to the question: each value that he says is possible.
    pub answer: Vec<Number>,
    /// The expressions that the pupil has noted in cells, by cell index. The solver ignores them.
    pub working: BTreeMap<usize, Rc<Linear>>,
    /// The indices of the cells that the app filled or emptied for the pupil.
    pub hinted: BTreeSet<usize>,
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
    pub stated: Vec<(Key, String, Message)>,
}

impl Work {
    /// With no question.
    pub fn new(topic: Topic, cells: Cells, rules: Rc<dyn Rules>) -> Self {
        Self {
            topic,
            cells,
            rules,
            question: None,
            provenance: Provenance::Received,
            answer: Vec::new(),
            working: BTreeMap::new(),
            hinted: BTreeSet::new(),
        }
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
        Self { cells, ..self.clone() }
    }

    /// Its layout, with no entry and no task.
    pub fn cleared(&self) -> Self {
        self.topic.blank(self.n()).with_cells(self.cells.cleared())
    }

    /// Returns whether the board has any part of a task: a given, a letter, a rule or a question.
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
        let task = Self::new(self.topic, self.cells.as_set(), self.rules.clone());
        Self { question: self.question.clone(), provenance: self.provenance, ..task }
    }

    pub fn locked(&self, is_given: bool) -> Self {
        self.with_cells(self.cells.locked(is_given))
    }

    /// Returns the board turned or flipped. Working and hints are tied to their cells, so they go.
    pub fn turned(&self, turn: Turn) -> Self {
        let (working, hinted) = Default::default();
        Self { working, hinted, ..self.with_cells(self.cells.turned(turn)) }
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
        let note = |(&cell, linear): (&usize, &Rc<Linear>)| Mark::Formula {
            at: self.cells.layout().place(cell),
            text: linear.to_string(),
            is_small: true,
        };
        let marks = self.cells.label_marks().into_iter().chain(self.working.iter().map(note));
        Picture { pieces, marks: marks.collect(), ..blank }
    }
}

impl PartialEq for Work {
    fn eq(&self, other: &Self) -> bool {
        (self.topic, &self.cells) == (other.topic, &other.cells)
            && (&self.question, &self.answer) == (&other.question, &other.answer)
            && (self.provenance, &self.working, &self.hinted)
                == (other.provenance, &other.working, &other.hinted)
            && (Rc::ptr_eq(&self.rules, &other.rules) || self.rules.keys() == other.rules.keys())
    }
}

impl From<Work> for WorkReading {
    fn from(work: Work) -> Self {
        Self { work, notes: Vec::new(), stated: Vec::new() }
    }
}
