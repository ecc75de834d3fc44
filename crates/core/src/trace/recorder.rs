//! Builds a [`Trace`] from the moves, marks and captions of a running method.

use std::mem::take;
use std::ops::Range;
use std::rc::Rc;

use super::occupants::Occupants;
use super::{
    Change, Frame, NodeKind, Part, Phase, Quiz, Route, Step, StepQuestion, Trace, WorkArea,
};
use crate::board::{Area, Face, Mark, Piece, PieceId, Spot, Tone};
use crate::network::Network;
use crate::sequence::Sequence;
use crate::text::{Argument, Message, MessageId};

/// A `Recorder` collects changes and marks until [`Recorder::step`] closes the step that they
/// belong to.
pub struct Recorder {
    trace: Trace,
    frame: Frame,
    occupants: Occupants,
    /// The ids of pieces that have left, for the next ones to take.
    spare_ids: Vec<PieceId>,
    changes: Vec<Change>,
    marks: Vec<Mark>,
    entrance: Route,
    stage: WorkArea,
    part: Part,
    question: Option<Box<StepQuestion>>,
}

/// `LastingMarks` is a handle to the marks from one call of [`Recorder::draw`], by which they can
/// be erased.
#[derive(Clone, Debug, Default)]
pub struct LastingMarks(Range<usize>);

impl Recorder {
    /// Returns a recorder for an empty n × n board, on which ranks stand for `numbers`.
    pub(super) fn new(n: i32, numbers: Sequence) -> Self {
        let bounds = Area::board(n);
        Self {
            trace: Trace {
                steps: vec![],
                phases: vec![],
                lasting: vec![],
                pieces: 0,
                bounds,
                numbers,
                network: None,
                tree: None,
                quiz: None,
            },
            frame: Frame::default(),
            occupants: Occupants::new(n),
            spare_ids: Vec::new(),
            changes: Vec::new(),
            marks: Vec::new(),
            entrance: Route::InPlace,
            part: Part::InOrder,
            question: None,
            stage: WorkArea { area: bounds, lift: 0 },
        }
    }

    /// Replaces the grid with a network. Pieces can be added to a network, but cannot be found
    /// again by their spots.
    pub fn lay_out(&mut self, network: Rc<Network>) {
        (self.stage.area, self.trace.bounds) = (network.bounds(false), network.bounds(true));
        self.trace.network = Some(network);
    }

    /// Puts a new piece on the board.
    pub fn add(&mut self, at: Spot, face: Face, tone: Tone) {
        let id = self.spare_ids.pop().unwrap_or(self.frame.ids_used());
        self.change(id, Piece { at, face, tone });
    }

    /// Takes the queen or number off a spot, if there is one.
    pub fn remove(&mut self, at: Spot) {
        if let Some((id, piece)) = self.find(at, false) {
            let change = Change { id, before: Some(piece), after: None };
            self.occupants.set(piece, None);
            self.frame.apply(change);
            self.changes.push(change);
            self.spare_ids.push(id);
        }
    }

    /// Records that this step makes a choice in a search, which becomes a node of the trace's tree.
    pub fn choose(&mut self, label: i32, outcome: NodeKind) {
        self.trace.tree.get_or_insert_default().make(label, outcome, self.trace.steps.len());
    }

    /// Records that this step takes back the latest choice that still stands.
    pub fn unchoose(&mut self) {
        self.trace.tree.get_or_insert_default().unmake(self.trace.steps.len());
    }

    /// Moves the queen or number at `from`, if there is one.
    pub fn shift(&mut self, from: Spot, to: Spot) {
        if let Some((id, piece)) = self.find(from, false) {
            self.change(id, Piece { at: to, ..piece });
        }
    }

    /// Swaps the queens or numbers on two spots, if both spots have one.
    pub fn swap(&mut self, one: Spot, other: Spot) {
        self.swap_in_layer(one, other, false);
    }

    /// Swaps the letters on two spots, if both spots have one.
    pub fn swap_letters(&mut self, one: Spot, other: Spot) {
        self.swap_in_layer(one, other, true);
    }

    /// Shrinks the letter on a spot to a badge, to make room for its block's numbers.
    pub fn shrink_letter(&mut self, at: Spot) {
        if let Some((id, piece @ Piece { face: Face::Letter(letter), .. })) = self.find(at, true) {
            self.change(id, Piece { face: Face::Badge(letter), ..piece });
        }
    }

    /// Replaces every piece on the board with what `altered` returns for it.
    pub fn change_all(&mut self, altered: &dyn Fn(Piece) -> Piece) {
        for (id, piece) in self.frame.pieces().collect::<Vec<_>>() {
            self.change(id, altered(piece));
        }
    }

    /// Returns whether a queen or a number stands on a spot.
    pub fn is_taken(&self, at: Spot) -> bool {
        self.find(at, false).is_some()
    }

    /// Returns the rank on a spot, or 0 if the spot has none.
    pub fn number(&self, at: Spot) -> i32 {
        self.find(at, false).and_then(|(_, piece)| piece.number()).unwrap_or(0)
    }

    /// Returns the numbers that the ranks on the board stand for, which captions must name.
    pub const fn numbers(&self) -> &Sequence {
        &self.trace.numbers
    }

    /// Returns the number of a rank, for a caption.
    pub fn name(&self, rank: i32) -> Argument {
        self.numbers().name(rank)
    }

    /// Returns the number on a spot, for a caption.
    pub fn name_at(&self, at: Spot) -> Argument {
        self.name(self.number(at))
    }

    /// Returns the sum of the ranks in an area.
    pub fn sum(&self, area: Area) -> i64 {
        area.spots().map(|spot| i64::from(self.number(spot))).sum()
    }

    /// Adds a mark that is shown at this step alone.
    pub fn mark(&mut self, mark: Mark) {
        if let Some(area) = mark.overhang() {
            self.trace.bounds = self.trace.bounds.join(area);
        }
        self.marks.push(mark);
    }

    /// Adds marks that stay from this step until [`Self::erase`] removes them.
    pub fn draw(&mut self, marks: Vec<Mark>) -> LastingMarks {
        let steps = self.trace.steps.len()..usize::MAX;
        let first = self.trace.lasting.len();
        self.trace.lasting.extend(marks.into_iter().map(|mark| (steps.clone(), mark)));
        LastingMarks(first..self.trace.lasting.len())
    }

    /// Removes lasting marks from this step on.
    pub fn erase(&mut self, drawing: LastingMarks) {
        for (steps, _) in &mut self.trace.lasting[drawing.0] {
            steps.end = self.trace.steps.len();
        }
    }

    /// Sets the route by which this step's new pieces come in.
    pub fn enter_by(&mut self, route: Route) {
        self.entrance = route;
    }

    /// Sets how this step is treated when a pupil makes the moves.
    pub fn set_part(&mut self, part: Part) {
        self.part = part;
    }

    /// Sets the question that a pupil answers in place of making this step's move.
    pub fn set_question(&mut self, question: StepQuestion) {
        self.question = Some(question.into());
    }

    /// Sets the letters that a pupil chooses from, for the whole trace.
    pub fn set_quiz(&mut self, quiz: Quiz) {
        self.trace.quiz = Some(quiz);
    }

    /// Returns the work area for changing. A change holds for this step and all later steps.
    pub fn stage_mut(&mut self) -> &mut WorkArea {
        &mut self.stage
    }

    /// Begins a new phase at this step. If a phase already begins here, the earlier name is kept.
    pub fn phase(&mut self, name: Message) {
        let first_step = self.trace.steps.len();
        // A method that borrows another can thus give the borrowed opening phase its own name.
        if self.trace.phases.last().is_none_or(|phase| phase.first_step < first_step) {
            self.trace.phases.push(Phase { first_step, name });
        }
    }

    /// Closes step 0, which introduces the method. Every method must begin with this call.
    pub fn introduce(&mut self, caption: Message) {
        self.close(None, caption);
    }

    /// Closes the current step, with the rule that it follows and its caption.
    pub fn step(&mut self, rule: MessageId, caption: Message) {
        self.close(Some(rule), caption);
    }

    /// Returns the trace of all the steps that have been closed.
    pub(super) fn finish(self) -> Trace {
        Trace { pieces: self.frame.ids_used(), ..self.trace }
    }

    fn close(&mut self, rule: Option<MessageId>, caption: Message) {
        self.trace.steps.push(Step {
            changes: take(&mut self.changes),
            caption,
            rule,
            marks: take(&mut self.marks),
            entrance: take(&mut self.entrance),
            stage: self.stage,
            part: take(&mut self.part),
            question: self.question.take(),
        });
    }

    /// Returns the letter on a spot if `letter` is true, and otherwise the queen or number there.
    fn find(&self, at: Spot, letter: bool) -> Option<(PieceId, Piece)> {
        let id = self.occupants.get(at, letter)?;
        Some((id, self.frame.piece(id)?))
    }

    fn swap_in_layer(&mut self, one: Spot, other: Spot, letters: bool) {
        if let (Some(first), Some(second)) = (self.find(one, letters), self.find(other, letters)) {
            self.change(first.0, Piece { at: other, ..first.1 });
            self.change(second.0, Piece { at: one, ..second.1 });
        }
    }

    /// Records the new state of a piece, and grows the trace's bounds to include it.
    fn change(&mut self, id: PieceId, after: Piece) {
        let before = self.frame.piece(id);
        self.occupants.relocate(id, before, after);
        self.trace.bounds = self.trace.bounds.join(after.area());
        let change = Change { id, before, after: Some(after) };
        self.frame.apply(change);
        self.changes.push(change);
    }
}
