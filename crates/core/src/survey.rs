//! Records whether a method works at one size after another. The lessons that look for patterns and
//! counterexamples read these records.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::method::MethodCall;
use crate::puzzle::Topic;
use crate::refusal::{Reason, Refusal};
use crate::text::MessageId;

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

/// A `Survey` holds the outcomes of one method at consecutive sizes. An unsettled size ends the
/// survey.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// The puzzle that the method belongs to.
    pub topic: Topic,
    /// The method's id.
    pub method: &'static str,
    /// The text of the rule, for a pupil's own method.
    pub rule: Rc<str>,
    /// The size that the first outcome is for.
    pub first: i32,
    /// The outcomes at the sizes `first`, `first + 1`, and so on.
    pub outcomes: Vec<Outcome>,
}

impl Survey {
    /// Returns whether the survey is about this puzzle, method and rule.
    pub fn is_of(&self, topic: Topic, method: MethodCall) -> bool {
        (self.topic, self.method, &*self.rule) == (topic, method.id, method.rule)
    }

    /// Returns the smallest size from `first` on that has no outcome yet.
    pub const fn next_size(&self) -> i32 {
        self.first + self.outcomes.len() as i32
    }
}
