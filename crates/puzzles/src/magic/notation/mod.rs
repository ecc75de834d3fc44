//! Reads a square, and what the words round it say of its task.

mod square;
mod task;

use zongheng_core::Refusal;
use zongheng_core::notation::{first_that_reads, plain};
use zongheng_core::task::WorkReading;

use super::work_with;

pub(super) fn read(text: &str, limit: i32) -> Result<WorkReading, Refusal> {
    let text = plain(text, limit)?;
    let reading = first_that_reads(&text, limit, &|table| square::read(table, limit))?;
    let (numbers, margin_sum) = reading.board;
    // A full square is there to be checked, and its verdict says all.
    let stated = if numbers.contains(&None) {
        task::stated(&text, &numbers, margin_sum)
    } else {
        Vec::new()
    };
    Ok(WorkReading { work: work_with(reading.n, numbers), notes: reading.notes, stated })
}
