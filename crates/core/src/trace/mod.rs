//! Records a construction as reversible steps, and replays it. Nothing here knows any puzzle.
//!
//! A method works on a [`Sheet`], whose [`Recorder`] builds a [`Trace`]. Each step is a list of
//! changes to pieces that keep their identity. A [`Player`] seeks by applying or undoing those
//! changes, so no board has to be stored for each step.

mod ask;
mod frame;
mod miss;
mod occupants;
mod player;
mod question;
mod recorder;
mod sheet;
mod tree;

use std::ops::Range;
use std::rc::Rc;

use crate::board::{Area, Mark, Piece, PieceId, Spot};
use crate::network::Network;
use crate::sequence::Sequence;
use crate::text::{Message, MessageId};

pub use ask::{Ask, Part, Quiz};
pub use frame::Frame;
pub use miss::{Diagnosis, Miss};
pub use player::{Motion, Player};
pub use question::{StepAnswer, StepQuestion};
pub use recorder::Recorder;
pub use sheet::Sheet;
pub use tree::{Node, NodeKind, Tree};

/// A `Trace` is a whole recorded construction. Links contain step numbers, so a method's steps must
/// never be renumbered.
#[derive(Debug)]
pub struct Trace {
    /// Step 0 is the empty board, with the method's introduction.
    steps: Vec<Step>,
    phases: Vec<Phase>,
    /// Marks that stay for a range of steps.
    lasting: Vec<(Range<usize>, Mark)>,
    /// The number of piece ids that the steps use.
    pieces: usize,
    /// The area that covers the board and everything that ever stands outside it.
    pub bounds: Area,
    /// The numbers that the pieces stand for. A piece holds its rank among them, from 1.
    pub numbers: Sequence,
    /// The cells and lines, if the board is not a grid.
    pub network: Option<Rc<Network>>,
    /// The tree of choices, if the method searches.
    pub tree: Option<Tree>,
    /// The letters to ask about, if the method writes letters.
    pub quiz: Option<Quiz>,
}

/// A `Step` is one move of a construction, with its explanation.
#[derive(Debug)]
pub struct Step {
    /// The changes to pieces, in the order in which they apply.
    pub changes: Vec<Change>,
    /// The sentence that describes the move.
    pub caption: Message,
    /// The method's rule that this step follows. It is `None` for the introduction.
    pub rule: Option<MessageId>,
    /// The marks that are shown at this step alone.
    pub marks: Vec<Mark>,
    /// The route by which the step's new pieces come in.
    pub entrance: Route,
    /// The part of the board that the method is working on.
    pub stage: WorkArea,
    /// How the step is treated when a pupil makes the moves.
    pub part: Part,
    /// The question that a pupil answers in place of making the step's move.
    pub question: Option<Box<StepQuestion>>,
}

/// A `Change` is what happens to one piece in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The piece that changes.
    pub id: PieceId,
    /// The piece before the step, or `None` if the step adds it.
    pub before: Option<Piece>,
    /// The piece after the step, or `None` if the step removes it.
    pub after: Option<Piece>,
}

/// A `Route` is the way by which a piece is seen to reach its position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    /// The piece appears where it stands.
    #[default]
    InPlace,
    /// The piece goes straight from each of these spots to the next, and then to its position.
    Along(Vec<Spot>),
    /// The piece swings through half a circle from this spot.
    HalfTurnFrom(Spot),
}

/// A `WorkArea` is the part of the board that a method is working on, such as one quarter of a
/// square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkArea {
    /// The cells that are being worked on.
    pub area: Area,
    /// The amount that has been added to every number in the area.
    pub lift: i32,
}

/// A `Phase` is a named run of steps, which lasts until the next phase begins.
#[derive(Debug)]
pub struct Phase {
    /// The number of the step that begins the phase.
    pub first_step: usize,
    /// The phase's name as users see it.
    pub name: Message,
}

impl Trace {
    /// Returns the trace cut off at its search's `count`th solution, counted from 1. A trace with
    /// fewer solutions is unchanged.
    pub fn until_solution(mut self, count: usize) -> Self {
        if let Some(tree) = &mut self.tree {
            let end = tree.steps_with(NodeKind::Solution, usize::MAX).nth(count.saturating_sub(1));
            if let Some(end) = end {
                tree.goes_on = true;
                self.steps.truncate(end + 1);
                self.phases.retain(|phase| phase.first_step <= end);
            }
        }
        self
    }

    /// Returns the number of the last step.
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// Returns the step with this number. A number past the end gives the last step.
    pub fn step(&self, number: usize) -> &Step {
        &self.steps[number.min(self.last_step())]
    }

    /// Returns whether any step has a question of its own.
    pub fn has_questions(&self) -> bool {
        self.steps.iter().any(|step| step.question.is_some())
    }

    /// Returns the phases, in the order of their steps.
    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    /// Returns the phase that a step belongs to. Step 0 counts as part of the first phase.
    pub fn phase_at(&self, number: usize) -> Option<&Phase> {
        self.phases.iter().rfind(|phase| phase.first_step <= number.max(1))
    }

    /// Returns the marks to show at a step: the lasting marks, and then the step's own.
    pub fn marks_at(&self, number: usize) -> impl Iterator<Item = &Mark> {
        let lasting = self.lasting.iter().filter(move |(steps, _)| steps.contains(&number));
        lasting.map(|(_, mark)| mark).chain(&self.step(number).marks)
    }

    /// Returns the latest step, up to step `number`, that moved a piece or brought it onto the
    /// board.
    pub fn step_that_placed(&self, id: PieceId, number: usize) -> Option<usize> {
        (1..=number).rfind(|&step| {
            self.step(step).changes.iter().any(|change| change.id == id && change.moves())
        })
    }
}

impl Change {
    /// Returns whether the piece arrives, leaves or changes position, and does not only change its
    /// look.
    pub fn moves(&self) -> bool {
        self.before.map(|piece| piece.at) != self.after.map(|piece| piece.at)
    }

    const fn reversed(self) -> Self {
        Self { id: self.id, before: self.after, after: self.before }
    }
}
