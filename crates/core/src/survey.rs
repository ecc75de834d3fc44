//! A method tried at size after size.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::method::MethodCall;
use crate::puzzle::Topic;
use crate::refusal::{Reason, Refusal};
use crate::text::MessageId;

/// One way in which a board can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Short enough for a tile.
    pub sign: &'static str,
    pub name: MessageId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Works,
    Fails,
    /// The method does not run on the size.
    NoBoard,
    /// It gave up or met a limit, which says nothing about the method.
    Unsettled,
}

impl Outcome {
    pub fn of(topic: Topic, method: MethodCall, n: i32) -> Self {
        match topic.construct(method, n.unsigned_abs()) {
            Ok(board) if board.is_valid() => Self::Works,
            Ok(_) => Self::Fails,
            Err(refusal) => Self::of_refusal(&refusal),
        }
    }

    pub const fn of_refusal(refusal: &Refusal) -> Self {
        match refusal.0 {
            Reason::WrongSize { .. } | Reason::NoBoard(_) | Reason::Impossible(_) => Self::NoBoard,
            _ => Self::Unsettled,
        }
    }
}

/// The outcomes of one method at a run of sizes. An unsettled size ends the run.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub topic: Topic,
    pub method: &'static str,
    pub rule: Rc<str>,
    pub first: i32,
    pub outcomes: Vec<Outcome>,
}

impl Survey {
    pub fn is_of(&self, topic: Topic, method: MethodCall) -> bool {
        (self.topic, self.method, &*self.rule) == (topic, method.id, method.rule)
    }

    pub const fn next_size(&self) -> i32 {
        self.first + self.outcomes.len() as i32
    }
}
