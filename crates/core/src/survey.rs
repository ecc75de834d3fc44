//! Records whether a method works at one size after another. The lessons that look for patterns and
//! counterexamples read these records.

use serde::{Deserialize, Serialize};

use crate::method::MethodCall;
use crate::puzzle::Topic;
use crate::refusal::{Reason, Refusal};
use crate::text::MessageId;
use crate::theorem::Prover;

/// A `Fault` is one way in which a constructed board can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// A symbol for the fault that is short enough to fit on a tile.
    pub sign: &'static str,
    /// The fault's name as users see it.
    pub name: MessageId,
}

/// An `Outcome` is the result of trying a method at one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The method made a board, and the verifier accepts it.
    Works,
    /// The method made a board, and the verifier rejects it.
    Fails,
    /// The method does not run on the size.
    NoBoard,
    /// The attempt gave up or met a limit, which says nothing about the method.
    Unsettled,
}

impl Outcome {
    /// Runs a method at size `n`, and verifies the board.
    pub fn of(topic: Topic, method: MethodCall, n: i32) -> Self {
        match topic.construct(method, n.unsigned_abs()) {
            Ok(board) if board.is_valid() => Self::Works,
            Ok(_) => Self::Fails,
            Err(refusal) => Self::of_refusal(&refusal),
        }
    }

    /// Returns the outcome for a size at which construction was refused.
    pub(crate) const fn of_refusal(refusal: &Refusal) -> Self {
        match refusal.0 {
            Reason::WrongSize { .. } | Reason::NoBoard(_) | Reason::Impossible(_) => Self::NoBoard,
            _ => Self::Unsettled,
        }
    }
}

/// A `Surface` says whether a board's opposite edges are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Surface {
    /// The ordinary board, whose lines end at its edges.
    #[default]
    Flat,
    /// The board on which a line that leaves one edge comes back at the opposite edge.
    Torus,
}

impl Surface {
    /// Returns whether a theorem shows that this size has no solution on this surface alone. By
    /// Pólya's theorem, those are the multiples of 2 and of 3 on a torus.
    pub const fn rules_out(self, n: i64) -> bool {
        matches!(self, Self::Torus) && (n % 2 == 0 || n % 3 == 0)
    }
}

/// A `Trial` is what a piece of research is about: one method of one puzzle, on one surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial<'a> {
    /// The puzzle that the method belongs to.
    pub topic: Topic,
    /// The method, with the text of a pupil's rule.
    pub method: MethodCall<'a>,
    /// The surface on which the method's boards are judged.
    pub surface: Surface,
}

impl Trial<'_> {
    /// Returns whether the method is a pupil's own rule.
    pub fn is_own_rule(self) -> bool {
        self.topic.methods().rule_language().is_some_and(|own| own.outline.id == self.method.id)
    }

    /// Returns the name under which results about this trial are filed. It is also part of the name
    /// of a stored record, so it must stay the same across releases.
    pub fn key(self) -> String {
        let rule = if self.is_own_rule() { self.method.rule.trim() } else { "" };
        let surface = if self.surface == Surface::Torus { "-torus" } else { "" };
        format!("{}{surface}/{}/{rule}", self.topic.id(), self.method.id)
    }

    /// Runs the method at size `n`, and verifies the board on this surface.
    pub fn outcome(self, n: i32) -> Outcome {
        if self.surface == Surface::Flat {
            return Outcome::of(self.topic, self.method, n);
        }
        match self.topic.construct(self.method, n.unsigned_abs()) {
            Ok(board) if board.fault_kinds(self.surface).is_empty() => Outcome::Works,
            Ok(_) => Outcome::Fails,
            Err(refusal) => Outcome::of_refusal(&refusal),
        }
    }

    /// Starts proving at which sizes the method works.
    pub fn prover(self) -> Box<dyn Prover> {
        self.topic.prover(self.method, self.surface)
    }
}

/// A `Survey` holds the outcomes of one trial at consecutive sizes. An unsettled size ends the
/// survey.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// The trial's [key](Trial::key).
    pub key: String,
    /// The size that the first outcome is for.
    pub first: i32,
    /// The outcomes at the sizes `first`, `first + 1`, and so on.
    pub outcomes: Vec<Outcome>,
}

impl Survey {
    /// Returns the smallest size from `first` on that has no outcome yet.
    pub const fn next_size(&self) -> i32 {
        self.first + self.outcomes.len() as i32
    }
}
