//! Reads boards, numbers and answers from text as people really have it, and writes boards as text.
//!
//! A pasted board may come from a spreadsheet, a web page, a program's output or a sentence. The
//! reader does not try to recognise the source. It passes every text through the same stages, each
//! of which removes one kind of variety. First, [`plain`] replaces the many ways of writing a
//! character with one (`characters`, `fractions`). Second, [`first_that_reads`] cuts the text into
//! a [`TextTable`] of cells: by its tags if it is markup (`markup`), as a list inside a sentence
//! (`sentence`), or by its lines, brackets and separators (`programs`, `lines`). Plain text can
//! often be cut in several ways, which are tried from the likeliest. Third, a puzzle's own reader
//! calls the table's methods to drop what surrounds the board, such as titles, labels and totals
//! (`table`). Last, that reader gives each remaining cell its meaning (`numbers`).
//!
//! A stage that has to guess adds a note, which the preview shows to the user. Text that cannot be
//! settled is refused with its line number, so every stage keeps the line numbers of its input.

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
pub use number_list::{check_commas, read_numbers, without_open_end, write_numbers};
pub use numbers::{
    Flaw, may_be_in_letter_e, may_hold_thousands, parse, read_cell_number, read_number,
    read_quantity, too_long,
};
pub use size::stated_size;
pub use table::{Row, TextTable, is_formula, is_word};
pub use write::{TextGrid, write_grids};

/// The length in bytes of the longest text or file that is read.
pub const MOST_BYTES: usize = 2 * 1024 * 1024;
/// The [`lines::bulk`] allowed for each row of the largest board. It is more than such a row needs
/// in a drawn frame, or when written in the longest fractions.
const BULK_PER_ROW: usize = 1000;

/// A board that was read from text, with the guesses that reading it took.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<Board> {
    /// The number of rows, which is also the number of columns.
    pub n: i32,
    /// The board's contents, in a form that each puzzle chooses.
    pub board: Board,
    /// One sentence for each guess, which the preview shows to the user.
    pub notes: Vec<Message>,
}

/// Refuses a text or a file that is longer than [`MOST_BYTES`].
pub fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > MOST_BYTES { Err(Reason::PastLimit(message!("too-long")).into()) } else { Ok(()) }
}

/// Returns the text with its characters normalised, which is the first stage of reading a board.
///
/// Text that is far too long for a board of `limit` rows is refused. Markup is exempt from that
/// test, because it is always bulky and is cut into cells only once.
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

/// Tries each way of cutting normalised text into cells, and returns the first that `read` accepts.
///
/// If `read` accepts none, the refusal of the likeliest cut is returned. `limit` is the number of
/// rows of the largest board.
pub fn first_that_reads<Board>(
    text: &str,
    limit: i32,
    read: &dyn Fn(TextTable) -> Result<Reading<Board>, Refusal>,
) -> Result<Reading<Board>, Refusal> {
    // The later stages may take time quadratic in a table's size, so a huge table stops here.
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
            // The cells were found, so another cut could only hide what is wrong with one of them.
            Err(refusal) if about_one_cell.contains(&refusal.message().id) => {
                return Err(first_refusal.unwrap_or(refusal));
            }
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.unwrap_or_else(|| unreadable(message!("read-nothing"))))
}

/// Returns the refusal of a text that cannot be read, for the given cause.
pub fn unreadable(cause: Message) -> Refusal {
    Reason::Unreadable(cause).into()
}

/// Returns a board's size as an `i32`, or refuses a size that is zero or above `limit`.
pub fn check_size(n: usize, limit: i32) -> Result<i32, Refusal> {
    match i32::try_from(n) {
        Ok(0) => Err(unreadable(message!("read-nothing"))),
        Ok(n) if n <= limit => Ok(n),
        _ => Err(Reason::PastLimit(message!("too-large-to-step", value = n, limit)).into()),
    }
}
