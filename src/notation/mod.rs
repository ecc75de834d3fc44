//! Reads boards as people have them, and writes them as text.
//!
//! Reading goes through a few stages, none of which knows where the text came from:
//! `characters` evens out the writing, `markup`, or `programs` and `lines`, cut it into rows of cells, `table`
//! strips titles and labels, and `square` or `queens` gives the cells their meaning.
//! Each guess is noted, and what cannot be settled is refused with its line.

mod characters;
mod file_kind;
mod lines;
mod markup;
mod number_list;
mod numbers;
mod programs;
mod queens;
mod sentence;
mod size;
mod square;
mod table;
mod write;

use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::{Message, id, message};

use self::table::Table;
use crate::queens::Queen;

pub(crate) use characters::{ENCODINGS, encodings, legibility, narrow};
pub(crate) use file_kind::{HEAD_BYTES, check_is_text};
pub(crate) use markup::tables_as_text;
pub(crate) use number_list::{read_numbers, write_numbers};
pub(crate) use numbers::{read_number, read_quantity};
pub(crate) use write::{Format, write_cells};

pub(crate) const MOST_BYTES: usize = 2 * 1024 * 1024;
/// More than a row of the largest board comes to in a drawn frame, or in the longest fractions.
const BULK_PER_ROW: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading<Board> {
    pub n: i32,
    pub board: Board,
    /// Each guess that was made.
    pub notes: Vec<Message>,
}

/// The cells in reading order.
pub(crate) fn read_square(text: &str, limit: i32) -> Result<Reading<Vec<Option<Number>>>, Refusal> {
    first_that_reads(&plain(text, limit)?, limit, &|table| square::read(table, limit))
}

/// `size` is for text that does not settle its own.
pub(crate) fn read_queens(
    text: &str,
    size: Option<i32>,
    limit: i32,
) -> Result<Reading<Vec<Queen>>, Refusal> {
    let plain = plain(text, limit)?;
    let size = size::stated_size(&plain).or(size.map(|size| size as usize));
    queens::read_chess_notation(&plain, size, limit).unwrap_or_else(|| {
        first_that_reads(&plain, limit, &|table| queens::read(table, size, limit))
    })
}

pub(crate) fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > MOST_BYTES { Err(Reason::PastLimit(message!("too-long")).into()) } else { Ok(()) }
}

/// The text evened out, unless there is far too much of it. Markup is bulky, and is cut only once.
fn plain(text: &str, limit: i32) -> Result<String, Refusal> {
    check_length(text.len())?;
    let plain = characters::normalise(text);
    if lines::bulk(&plain) > BULK_PER_ROW * limit as usize && markup::Kind::of(&plain).is_none() {
        return Err(too_many_cells(limit));
    }
    Ok(plain)
}

fn too_many_cells(limit: i32) -> Refusal {
    Reason::PastLimit(message!("too-many-cells", limit)).into()
}

/// Tries each way of cutting the text into cells. If none reads, the likeliest one says why.
fn first_that_reads<Board>(
    text: &str,
    limit: i32,
    read: &dyn Fn(Table) -> Result<Reading<Board>, Refusal>,
) -> Result<Reading<Board>, Refusal> {
    // The later stages may take a table's size squared, so a huge one stops here.
    let read = |table: Table| {
        let most = (2 * limit as usize).pow(2);
        let widest = table.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_huge = table.rows.len().saturating_mul(widest) > 10 * most;
        if is_huge || table.cells().count() > most {
            Err(too_many_cells(limit))
        } else {
            read(table)
        }
    };
    if let Some(kind) = markup::Kind::of(text) {
        return read(kind.table(text));
    }
    if let Some(reading) = sentence::tables(text).find_map(|table| read(table).ok()) {
        return Ok(reading);
    }
    let mut first_refusal = None;
    for table in lines::tables(text) {
        match read(table) {
            Ok(reading) => return Ok(reading),
            // The cells were found, so another cut could only hide what is wrong with one.
            Err(refusal)
                if [id!("read-bad-cell"), id!("read-comma")].contains(&refusal.message().id) =>
            {
                return Err(first_refusal.unwrap_or(refusal));
            }
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.unwrap_or_else(|| unreadable(message!("read-nothing"))))
}

fn unreadable(cause: Message) -> Refusal {
    Reason::Unreadable(cause).into()
}

fn check_size(n: usize, limit: i32) -> Result<i32, Refusal> {
    match i32::try_from(n) {
        Ok(0) => Err(unreadable(message!("read-nothing"))),
        Ok(n) if n <= limit => Ok(n),
        _ => Err(Reason::PastLimit(message!("too-large-to-step", value = n, limit)).into()),
    }
}
