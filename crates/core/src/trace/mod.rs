//! Constructions as reversible steps. Nothing here knows a puzzle.

mod ask;
mod frame;
mod miss;
mod occupants;
mod player;
mod recorder;
mod sheet;
mod tree;

use std::ops::Range;
use std::rc::Rc;

use crate::board::{Area, Mark, Piece, PieceId, Spot};
use crate::network::Network;
use crate::text::{Message, MessageId};

pub use ask::{Ask, Part, Quiz};
pub use frame::Frame;
pub use miss::{Diagnosis, Miss};
pub use player::{Motion, Player};
pub use recorder::Recorder;
pub use sheet::Sheet;
pub use tree::{Node, NodeKind, Tree};

/// A whole construction. Step numbers are in links, so a method's steps must never be renumbered.
#[derive(Debug)]
pub struct Trace {
    /// Step 0 is the empty board, with the method's introduction.
    steps: Vec<Step>,
    phases: Vec<Phase>,
    /// Marks that stay for a range of steps.
    lasting: Vec<(Range<usize>, Mark)>,
    pieces: usize,
    /// The board and all that ever stands outside it.
    pub bounds: Area,
    /// If the board is no grid.
    pub network: Option<Rc<Network>>,
    /// If the method searches.
    pub tree: Option<Tree>,
    /// If the method writes letters.
    pub quiz: Option<Quiz>,
}

#[derive(Debug)]
pub struct Step {
    pub changes: Vec<Change>,
    pub caption: Message,
    /// The rule that this step follows.
    pub rule: Option<MessageId>,
    /// Marks for this step alone.
    pub marks: Vec<Mark>,
    /// How the step's new piece comes in.
    pub entrance: Route,
    pub stage: WorkArea,
    pub part: Part,
}

/// What happens to one piece. `None` is off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub id: PieceId,
    pub before: Option<Piece>,
    pub after: Option<Piece>,
}

/// The way by which a piece reaches its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    InPlace,
    /// Straight from each of these spots to the next.
    Along(Vec<Spot>),
    HalfTurnFrom(Spot),
}

/// The part of the board that is being worked on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkArea {
    pub area: Area,
    /// How much every number in it has been raised.
    pub lift: i32,
}

#[derive(Debug)]
pub struct Phase {
    pub first_step: usize,
    pub name: Message,
}

impl Trace {
    /// Ends a search at its `count`th solution, if it finds that many.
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

    /// The number of the last step.
    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    /// Numbers past the end give the last step.
    pub fn step(&self, number: usize) -> &Step {
        &self.steps[number.min(self.last_step())]
    }

    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    /// Step 0 counts as part of the first phase.
    pub fn phase_at(&self, number: usize) -> Option<&Phase> {
        self.phases.iter().rfind(|phase| phase.first_step <= number.max(1))
    }

    pub fn marks_at(&self, number: usize) -> impl Iterator<Item = &Mark> {
        let lasting = self.lasting.iter().filter(move |(steps, _)| steps.contains(&number));
        lasting.map(|(_, mark)| mark).chain(&self.step(number).marks)
    }

    /// The latest step, up to `number`, that brought a piece to where it then stands.
    pub fn step_that_placed(&self, id: PieceId, number: usize) -> Option<usize> {
        (1..=number).rfind(|&step| {
            self.step(step).changes.iter().any(|change| change.id == id && change.moves())
        })
    }
}

impl Change {
    /// Whether the piece arrives, leaves or changes place, rather than only its look.
    pub fn moves(&self) -> bool {
        self.before.map(|piece| piece.at) != self.after.map(|piece| piece.at)
    }

    const fn reversed(self) -> Self {
        Self { id: self.id, before: self.after, after: self.before }
    }
}
