//! The values with which a puzzle reports on the board that is on show: a status line, and perhaps
//! a table. [`Puzzle::judge`](crate::puzzle::Puzzle::judge) returns them.

use crate::board::Spot;
use crate::text::Message;
use crate::trace::WorkArea;

/// A `Moment` is the point in a construction at which its board is judged.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The part of the board that the method is working on.
    pub stage: WorkArea,
    /// Whether the construction is finished, so that a verdict is due.
    pub is_at_end: bool,
    /// Whether the line sums are to be added to the picture.
    pub shows_sums: bool,
}

/// A `Judgement` is what a puzzle says about a board.
#[derive(Debug)]
pub struct Judgement {
    /// How the text is to be styled.
    pub mood: Mood,
    /// The goal while the board is unfinished, or else the verdict.
    pub text: Message,
    /// A remark about the latest move, which is shown after the move's caption.
    pub remark: Option<Message>,
    /// A table to show with the board, if the puzzle has one.
    pub table: Option<ValueTable>,
}

/// A `Mood` is the kind of news in a status line. It sets the line's style.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    /// Neutral text, which may be left out where room is short.
    #[default]
    Calm,
    /// Neutral text that must be shown even where room is short.
    Noting,
    /// Good news, such as a solved board.
    Good,
    /// Bad news, such as a clash or a wrong answer.
    Bad,
    /// A description of the cell that the user has chosen.
    Chosen,
    /// A request for the user to do something.
    Asking,
}

/// A `ValueTable` has a column for each piece and a row for each quantity that must never repeat,
/// such as a queen's x + y.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueTable {
    /// The formula that heads each row.
    pub headings: Vec<&'static str>,
    /// The columns, from left to right.
    pub columns: Vec<Column>,
    /// The index of the column to keep scrolled into view.
    pub followed: Option<usize>,
}

/// A `Column` holds the values of one piece in a [`ValueTable`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    /// The position of the column's piece, or `None` if the piece has not been placed yet.
    pub spot: Option<Spot>,
    /// The values from the top row down. Any rows past the end of the list are empty.
    pub values: Vec<TableValue>,
    /// Whether the current step changed the column's piece.
    pub is_fresh: bool,
    /// Whether the user has chosen the column's piece.
    pub is_chosen: bool,
}

/// A `TableValue` is one cell of a [`ValueTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableValue {
    /// The value of the row's formula for the column's piece.
    pub value: i32,
    /// Whether another piece has the same value in this row, which is a clash.
    pub is_repeated: bool,
}

impl Judgement {
    /// Returns a judgement with no remark and no table.
    pub const fn new(mood: Mood, text: Message) -> Self {
        Self { mood, text, remark: None, table: None }
    }
}
