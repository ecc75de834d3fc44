//! Defines [`Work`], which is a pupil's board together with the task that is set on it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Cells, Entry, Provenance, Question, Rules, Token, Turn};
use crate::Key;
use crate::Refusal;
use crate::board::{Mark, Piece, PieceKind, Tone};
use crate::choice::Choice;
use crate::expression::Linear;
use crate::network::Network;
use crate::number::Number;
use crate::picture::{Picture, Shown};
use crate::puzzle::Topic;
use crate::reasoning::Reasoning;
use crate::text::{Message, message};

/// A `Work` is a board in Play: a task, if one has been set, together with the pupil's work on it.
/// [`Task`](super::Task) and [`PupilWork`](super::PupilWork) are its two halves.
#[derive(Clone, Debug)]
pub struct Work {
    /// The puzzle that the board belongs to.
    pub topic: Topic,
    /// The layout with its entries and labels, both the task's and the pupil's.
    pub cells: Cells,
    /// The puzzle's rules, with the terms that the task adds.
    pub rules: Rc<dyn Rules>,
    /// The task's question. If there is one, the goal is to answer it, and the board need not be
    /// finished.
    pub question: Option<Rc<Question>>,
    /// Who made the task.
    pub provenance: Provenance,
    /// The pupil's answer to the question: each value that the pupil says is possible.
    pub answer: Vec<Number>,
    /// The expressions that the pupil has noted in cells, by cell index. The solver ignores them.
    pub working: BTreeMap<usize, Rc<Linear>>,
    /// The indices of the cells that the app filled or emptied for the pupil.
    pub hinted: BTreeSet<usize>,
}

/// `Letters` says how a letter in a cell is understood when a board is read from text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    /// Each letter marks an empty cell.
    Blanks,
    /// Each letter is a variable, and becomes the cell's label.
    Unknowns,
    /// Letters are variables, unless one letter stands alone in several cells and no other is used.
    Guessed,
}

/// A `WorkReading` is the result of reading a board from a user's text.
#[derive(Debug)]
pub struct WorkReading {
    /// The board that was read.
    pub work: Work,
    /// A sentence for each guess that the reader had to make.
    pub notes: Vec<Message>,
    /// The terms that the words round the board seem to state, each as a key, its value and a note
    /// for the user.
    pub stated: Vec<(Key, String, Message)>,
}

impl Work {
    /// Returns a board with these cells and rules, and with no question.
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

    /// Returns a board with the queens or numbers of a picture, whichever view drew it.
    pub fn of_picture(topic: Topic, picture: &Picture) -> Self {
        let mut work = topic.blank(picture.n);
        if let Some(network) = picture.network.clone() {
            work.cells = Cells::on(network);
        } else if picture.rows != picture.n {
            work.set_rows(picture.rows).ok();
        }
        let kind = picture.piece_kind().map_or("", PieceKind::id);
        for (key, value) in
            [(Key::Piece, kind), (Key::Torus, if picture.is_torus { "1" } else { "" })]
        {
            work.set_task_key(key, value).ok();
        }
        for piece in picture.occupants() {
            work.cells.put(piece.at, Token::of_face(piece.face));
        }
        work
    }

    /// Returns the board's size: the width of a grid, or the number of cells in a network.
    pub fn n(&self) -> i32 {
        self.cells.n()
    }

    /// Returns a copy with other cells, and with everything else unchanged.
    pub fn with_cells(&self, cells: Cells) -> Self {
        Self { cells, ..self.clone() }
    }

    /// Returns a board with no entries and no task: the same network, or a square of the same
    /// width.
    pub fn cleared(&self) -> Self {
        let blank = self.topic.blank(self.n());
        if self.cells.is_oblong() { blank } else { blank.with_cells(self.cells.cleared()) }
    }

    /// Returns an empty board of another width with the same piece, goal, edges and height, as far
    /// as that width allows them.
    pub fn empty_like(&self, n: i32) -> Self {
        let mut empty = self.topic.blank(n);
        for (key, value) in self.setting() {
            empty.set_task_key(key, &value).ok();
        }
        if empty.is_task() { Self { provenance: self.provenance, ..empty } } else { empty }
    }

    /// Returns those of the task's keys that suit a board of any width.
    pub fn setting(&self) -> Vec<(Key, String)> {
        let keys = [Key::Rows, Key::Piece, Key::Torus, Key::Goal];
        keys.into_iter().filter_map(|key| Some((key, self.task_key(key)?))).collect()
    }

    /// Returns whether the board is for n queens on n × n squares with ordinary edges.
    pub fn is_plain_queens(&self) -> bool {
        !self.topic.takes_numbers() && !self.rules.set_a_task()
    }

    /// Returns the word by which a sentence about an entry selects its wording: `pieces` for chess
    /// pieces other than queens, and otherwise the topic's id.
    pub fn wording(&self) -> &'static str {
        if self.rules.piece() == PieceKind::Queen { self.topic.id() } else { "pieces" }
    }

    /// Returns whether the board has any part of a task: a given, a letter, a rule or a question.
    pub fn is_task(&self) -> bool {
        self.cells.has_givens()
            || self.cells.is_mending()
            || self.cells.is_oblong()
            || self.rules.set_a_task()
            || self.question.is_some()
            || !self.cells.labels().is_empty()
    }

    /// Returns whether the board has no task, no entries, and only the default layout for its size.
    pub fn is_blank(&self) -> bool {
        let is_usual = |network| self.topic.blank(self.n()).cells.network() == Some(network);
        !self.is_task() && self.cells.is_empty() && self.cells.network().is_none_or(is_usual)
    }

    /// Returns whether the cells are a solution under the task's rules. Any question is ignored.
    pub fn is_solved(&self) -> bool {
        self.rules.is_solved(&self.cells)
    }

    /// Refuses a task that cannot be worked on.
    pub fn check(&self) -> Result<(), Refusal> {
        self.cells.network().as_deref().map_or(Ok(()), Network::check)?;
        self.rules.check(&self.cells)?;
        self.question.as_ref().map_or(Ok(()), |question| question.check(&self.cells))
    }

    /// Returns a reason that a pupil can see why the board cannot be finished, if there is one.
    pub fn contradiction(&self) -> Option<Reasoning> {
        self.rules.contradiction(&self.cells)
    }

    /// Returns the sentences that tell the pupil what to do, ending with any question.
    pub fn instruction(&self) -> Vec<Message> {
        self.rules.instruction(&self.cells).into_iter().chain(self.question_sentence()).collect()
    }

    /// Returns the task's question as a sentence, if there is a question.
    pub fn question_sentence(&self) -> Option<Message> {
        let question = self.question.as_ref()?;
        let sentence = question.sentence(self.rules.multiplies());
        Some(match self.rules.first_group(&self.cells).filter(|_| question.is_about_sum()) {
            Some(lines) => message!("group-question", question = sentence, lines),
            None => sentence,
        })
    }

    /// Returns a sentence that says where a search of this board has to stop, if it has to.
    pub fn bound_note(&self) -> Option<Message> {
        self.rules.search_bound(&self.cells).map(|bound| message!("search-bound", bound))
    }

    /// Returns the board as its task was set, without any of the pupil's work.
    pub fn as_set(&self) -> Self {
        let task = Self::new(self.topic, self.cells.as_set(), self.rules.clone());
        Self { question: self.question.clone(), provenance: self.provenance, ..task }
    }

    /// Returns a copy in which every entry is a given or, if `is_given` is false, none is.
    pub fn locked(&self, is_given: bool) -> Self {
        self.with_cells(self.cells.locked(is_given))
    }

    /// Returns the board turned or flipped. Working and hints are tied to their cells, so they go.
    pub fn turned(&self, turn: Turn) -> Self {
        let (working, hinted) = Default::default();
        let mut work = Self { working, hinted, ..self.with_cells(self.cells.turned(turn)) };
        // When a rectangle's rows become its columns, their stated sums go with them.
        if let Some(sums) = self.task_key(Key::Sum).filter(|_| work.n() != self.n()) {
            let (of_rows, of_columns) = sums.split_once(':').unwrap_or((&sums, ""));
            work.set_task_key(Key::Sum, &format!("{of_columns}:{of_rows}")).ok();
        }
        work
    }

    /// Makes the moves that a reasoning concludes. Given cells are left unchanged.
    pub fn follow(&mut self, reasoning: &Reasoning) {
        reasoning.moves.iter().for_each(|&(spot, token)| self.cells.put(spot, token));
    }

    /// Returns a picture of the entries, labels and working. [`Rules::review`] adds sums and
    /// clashes to it.
    pub fn picture(&self) -> Picture {
        let shown = |(at, Entry { token, is_given })| {
            let tone = if is_given { Tone::Given } else { Tone::Own };
            let piece = Piece { at, face: token.face(self.rules.piece()), tone };
            Some(Shown { id: self.cells.layout().cell_at(at)?, piece, is_fresh: false })
        };
        let pieces = self.cells.entries().filter_map(shown).collect();
        let blank = Picture::blank(self.topic.paper(), self.n());
        let blank = blank.with_rows(self.cells.rows()).on(self.cells.network());
        let note = |(&cell, linear): (&usize, &Rc<Linear>)| Mark::Formula {
            at: self.cells.layout().place(cell),
            text: linear.to_string(),
            is_small: true,
        };
        let marks = self.cells.label_marks().into_iter().chain(self.working.iter().map(note));
        let picture = Picture { pieces, marks: marks.collect(), ..blank };
        if self.rules.is_torus() { picture.on_torus() } else { picture }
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
