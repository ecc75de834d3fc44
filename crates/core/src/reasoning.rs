//! A conclusion about a board, with a reason that a pupil could have found.

use crate::board::Spot;
use crate::task::Token;
use crate::text::{Argument, Message};

#[derive(Clone, Debug, PartialEq)]
pub struct Reasoning {
    pub text: Vec<Message>,
    /// The cells that the reason speaks of.
    pub evidence: Vec<Spot>,
    /// What follows: a number or queen for a cell, or `None` to empty it.
    pub moves: Vec<(Spot, Option<Token>)>,
}

/// How far a pupil has to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// One line settles it.
    Glance,
    /// Each possibility for one cell or line must be tried.
    OneAhead,
    /// Many lines must be solved together.
    Algebra,
}

impl Reasoning {
    pub fn new(text: Message, evidence: impl IntoIterator<Item = Spot>) -> Self {
        Self { text: vec![text], evidence: evidence.into_iter().collect(), moves: Vec::new() }
    }

    /// Adds a value for the last sentence.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Some(last) = self.text.last_mut() {
            last.arguments.push((name, value.into()));
        }
        self
    }

    pub fn after(mut self, premise: Message) -> Self {
        self.text.insert(0, premise);
        self
    }

    pub fn placing(mut self, spot: Spot, token: impl Into<Token>) -> Self {
        self.moves.push((spot, Some(token.into())));
        self
    }

    pub fn emptying(mut self, spot: Spot) -> Self {
        self.moves.push((spot, None));
        self
    }
}
