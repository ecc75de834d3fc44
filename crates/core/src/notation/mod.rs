//! Reads boards as people have them, and writes them as text.
//!
//! Reading goes through a few stages, none of which knows where the text came from:
//! `characters` evens out the writing, `markup`, or `programs` and `lines`, cut it into rows of cells, `table`
//! strips titles and labels, and a puzzle gives the cells their meaning.
//! Each guess is noted, and what cannot be settled is refused with its line.

mod answer;
mod characters;
mod chinese;
mod csv;
mod file_kind;
mod format;
mod fractions;
mod lines;
mod markup;
mod number_list;
mod numbers;
mod programs;
mod sentence;
mod size;
mod table;
mod write;

use crate::refusal::{Reason, Refusal};
use crate::text::{Message, id, message};

pub use answer::{AnswerForm, NumberAnswer, read_answer, read_answer_for, read_number_answer};
pub use characters::{ENCODINGS, encodings, from_superscript, is_invisible, legibility, narrow};
pub use csv::write_csv;
pub use file_kind::{HEAD_BYTES, check_is_text};
pub use format::Format;
pub use fractions::UNREADABLE_FORMULA;
pub use markup::{CopiedPage, visible_words};
pub use number_list::{check_commas, read_numbers, write_numbers};
pub use numbers::{
    Flaw, may_be_in_letter_e, may_hold_thousands, parse, read_cell_number, read_number,
    read_quantity, too_long,
};
pub use size::stated_size;
pub use table::{Row, TextTable, is_formula, is_word};
pub use write::{TextGrid, write_grids};

pub const MOST_BYTES: usize = 2 * 1024 * 1024;
/// More than a row of the largest board comes to in a drawn frame, or in the longest fractions.
const BULK_PER_ROW: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading<Board> {
    pub n: i32,
    pub board: Board,
    /// Each guess that was made.
    pub notes: Vec<Message>,
}

pub fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > MOST_BYTES { Err(Reason::PastLimit(message!("too-long")).into()) } else { Ok(()) }
}

/// The text evened out, unless there is far too much of it. Markup is bulky, and is cut only once.
pub fn plain(text: &str, limit: i32) -> Result<String, Refusal> {
    check_length(text.len())?;
    let plain = markup::without_inline_tex(&characters::normalise(text));
    if lines::bulk(&plain) > BULK_PER_ROW * limit as usize && markup::Kind::of(&plain).is_none() {
        return Err(too_many_cells(limit));
    }
    Ok(plain)
}

fn too_many_cells(limit: i32) -> Refusal {
    Reason::PastLimit(message!("too-many-cells", limit)).into()
}

/// Tries each way of cutting the text into cells. If none reads, the likeliest one says why.
pub fn first_that_reads<Board>(
    text: &str,
    limit: i32,
    read: &dyn Fn(TextTable) -> Result<Reading<Board>, Refusal>,
) -> Result<Reading<Board>, Refusal> {
    // The later stages may take a table's size squared, so a huge one stops here.
    let read = |table: TextTable| {
        let most = (2 * limit as usize).pow(2);
        let widest = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_huge = table.rows.len().saturating_mul(widest) > 10 * most;
        if is_huge || table.cells().count() > most {
            Err(too_many_cells(limit))
        } else {
            table.require_readable_formulas()?;
            read(table)
        }
    };
    if let Some(kind) = markup::Kind::of(text) {
        return read(kind.table(text));
    }
    if let Some(reading) = sentence::tables(text).find_map(|table| read(table).ok()) {
        return Ok(reading);
    }
    let about_one_cell =
        [id!("read-bad-cell"), id!("read-comma"), id!("read-not-whole"), id!("read-half-pair")];
    let mut first_refusal = None;
    for table in lines::tables(text) {
        match read(table) {
            Ok(reading) => return Ok(reading),
            // The cells were found, so another cut could only hide what is wrong with one.
            Err(refusal) if about_one_cell.contains(&refusal.message().id) => {
                return Err(first_refusal.unwrap_or(refusal));
            }
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.unwrap_or_else(|| unreadable(message!("read-nothing"))))
}

pub fn unreadable(cause: Message) -> Refusal {
    Reason::Unreadable(cause).into()
}

pub fn check_size(n: usize, limit: i32) -> Result<i32, Refusal> {
    match i32::try_from(n) {
        Ok(0) => Err(unreadable(message!("read-nothing"))),
        Ok(n) if n <= limit => Ok(n),
        _ => Err(Reason::PastLimit(message!("too-large-to-step", value = n, limit)).into()),
    }
}
