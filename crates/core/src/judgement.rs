//! What a puzzle says about a board that is on show.

use crate::board::Spot;
use crate::text::Message;
use crate::trace::WorkArea;

/// The point in a construction at which its board is judged.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub stage: WorkArea,
    pub is_at_end: bool,
    pub shows_sums: bool,
}

#[derive(Debug)]
pub struct Judgement {
    pub mood: Mood,
    /// The goal, or the verdict.
    pub text: Message,
    /// About the latest move, to follow its caption.
    pub remark: Option<Message>,
    pub table: Option<ValueTable>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    /// Calm, but not to be left out where room is short.
    Noting,
    Good,
    Bad,
    Chosen,
    Asking,
}

/// For each piece, some values that must never repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueTable {
    /// A formula for each row.
    pub headings: Vec<&'static str>,
    pub columns: Vec<Column>,
    /// The column to keep in view.
    pub followed: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    /// Where this column's piece stands, once it has one.
    pub spot: Option<Spot>,
    /// From the top. The rows past the end are empty.
    pub values: Vec<TableValue>,
    pub is_fresh: bool,
    pub is_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableValue {
    pub value: i32,
    pub is_repeated: bool,
}

impl Judgement {
    pub const fn new(mood: Mood, text: Message) -> Self {
        Self { mood, text, remark: None, table: None }
    }
}
