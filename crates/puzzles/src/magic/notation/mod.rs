//! Reads a pasted magic square, and what the words round it say about its task.
//!
//! The shared stages are in [`zongheng_core::notation`]. This module gives the cells their meaning.

mod letters;
mod square;
mod task;

use zongheng_core::Refusal;
use zongheng_core::notation::{first_that_reads, plain, visible_words};
use zongheng_core::task::{Letters, WorkReading};

use super::work_with;

/// Reads a square of at most `limit` rows. `letters` says whether letters are unknowns or blanks.
pub(super) fn read(text: &str, limit: i32, letters: Letters) -> Result<WorkReading, Refusal> {
    let text = plain(text, limit)?;
    let read =
        |text: &str| first_that_reads(text, limit, &|table| square::read(table, limit, letters));
    let reading = read(&text).or_else(|refusal| match letters::with_expressions_joined(&text) {
        Some(joined) if letters != Letters::Blanks => read(&joined),
        _ => Err(refusal),
    })?;
    let square::Contents { numbers, labels, margin_sum } = reading.board;
    let stated = task::stated(&visible_words(&text), &numbers, margin_sum);
    let mut work = work_with(reading.n, numbers);
    for (cell, label) in labels {
        work.cells.set_label(work.cells.layout().place(cell), Some(label));
    }
    work.cells.check_label_count()?;
    Ok(WorkReading { work, notes: reading.notes, stated })
}
