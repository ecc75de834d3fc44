//! The table in which a pupil gathers the best number of pieces, and the number of ways to place
//! them, over a range of sizes. The worker finds each row, and the notebook holds the rows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Choices, Notebook};
use crate::board::{PieceKind, Spot};
use crate::choice::Choice;
use crate::task::Goal;
use crate::text::{Message, MessageId, grouped, id, message};

/// The largest board in a table. Beyond it, few counts can be finished.
pub const LARGEST_TABULATED: i32 = 12;

/// A `PieceTable` is one question about pieces, which is asked of each square board from size 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceTable {
    /// The kind of all the pieces.
    pub piece: PieceKind,
    /// What the pieces must achieve.
    pub goal: Goal,
    /// Whether opposite edges are joined.
    pub is_torus: bool,
}

/// A `PieceRow` is the answer for one size. Whatever the search did not prove is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PieceRow {
    /// The best number of pieces.
    pub pieces: Option<usize>,
    /// The number of ways to place that many.
    pub count: Option<u64>,
    /// The number of ways when turns and flips of one way are taken as the same.
    pub unique: Option<u64>,
    /// One of the ways.
    pub example: Option<Vec<Spot>>,
}

/// `PieceRows` holds the rows that have been found, for sizes 1, 2, 3… in order, by [`PieceTable::key`].
pub type PieceRows = BTreeMap<String, Vec<PieceRow>>;

impl PieceTable {
    /// Returns the table that a lesson's choices ask for. The first table is about kings.
    pub fn in_choices(choices: &Choices) -> Self {
        Self {
            piece: choices.variant().unwrap_or(PieceKind::King),
            goal: choices.variant().unwrap_or(Goal::Most),
            is_torus: choices.one("torus", 1, 1).is_some(),
        }
    }

    /// Returns the name under which the table is stored, such as `king/most/flat`.
    pub fn key(self) -> String {
        let surface = if self.is_torus { "torus" } else { "flat" };
        format!("{}/{}/{surface}", self.piece.id(), self.goal.id())
    }

    /// Returns the table with this [key](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        let mut parts = key.split('/');
        let (piece, goal) = (Choice::read(parts.next()?).ok()?, Choice::read(parts.next()?).ok()?);
        Some(Self { piece, goal, is_torus: parts.next()? == "torus" })
    }

    /// Returns the rows that have been found, up to size `last`.
    pub fn rows(self, notebook: &Notebook, last: i32) -> &[PieceRow] {
        let all = notebook.piece_rows.get(&self.key()).map_or(&[][..], Vec::as_slice);
        &all[..all.len().min(last as usize)]
    }

    /// Returns the next size to study on the way to `last`.
    pub fn awaited_size(self, notebook: &Notebook, last: i32) -> Option<i32> {
        Some(self.rows(notebook, last).len() as i32 + 1).filter(|&next| next <= last)
    }

    /// Returns the question that the table answers.
    pub fn question(self) -> Message {
        let surface = if self.is_torus { "torus" } else { "flat" };
        let board = message!("table-board", surface);
        message!("table-question", goal = self.goal.id(), pieces = self.piece.noun(2), board)
    }

    /// Returns the headings of the columns that follow the size.
    pub fn headings(self) -> [MessageId; 3] {
        let best = if self.goal.guards() { id!("table-fewest") } else { id!("table-most") };
        [best, id!("table-ways"), id!("table-different")]
    }
}

impl PieceRow {
    /// Returns the row's cells. A question mark stands for whatever was not proved.
    pub fn cells(&self) -> [String; 3] {
        let written =
            |count: Option<u64>| count.map_or("?".into(), |own| grouped(own.cast_signed()));
        [self.pieces.map(|pieces| pieces as u64), self.count, self.unique].map(written)
    }

    /// Returns whether every cell of the row was proved.
    pub const fn is_settled(&self) -> bool {
        self.pieces.is_some() && self.count.is_some()
    }
}
