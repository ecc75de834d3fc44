//! Describes a deduction about a board. A puzzle's rules produce deductions, and hints show them.

use crate::board::Spot;
use crate::task::Token;
use crate::text::Message;

/// A `Reasoning` is a conclusion about a board, with a reason that a pupil could have found.
#[derive(Clone, Debug, PartialEq)]
pub struct Reasoning {
    /// The sentences of the argument, in order.
    pub text: Vec<Message>,
    /// The cells that the argument refers to.
    pub evidence: Vec<Spot>,
    /// The moves that follow from the argument: a token to put in a cell, or `None` to empty the
    /// cell.
    pub moves: Vec<(Spot, Option<Token>)>,
}

/// `Depth` is how much thought a deduction may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A look at one line settles the move.
    Glance,
    /// Each possibility for one cell or line must be tried.
    OneAhead,
    /// Many lines must be solved together.
    Algebra,
}

impl Reasoning {
    /// Returns a reasoning of one sentence, with no moves yet.
    pub fn new(text: Message, evidence: impl IntoIterator<Item = Spot>) -> Self {
        Self { text: vec![text], evidence: evidence.into_iter().collect(), moves: Vec::new() }
    }

    /// Puts `premise` before the existing sentences.
    pub fn after(mut self, premise: Message) -> Self {
        self.text.insert(0, premise);
        self
    }

    /// Adds the conclusion that `token` belongs at `spot`.
    pub fn placing(mut self, spot: Spot, token: impl Into<Token>) -> Self {
        self.moves.push((spot, Some(token.into())));
        self
    }

    /// Adds the conclusion that `spot` must be emptied.
    pub fn emptying(mut self, spot: Spot) -> Self {
        self.moves.push((spot, None));
        self
    }
}
