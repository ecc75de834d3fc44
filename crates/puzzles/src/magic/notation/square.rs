//! Reads a table of text cells as a square of numbers, blanks and unknowns.

use zongheng_core::Refusal;
use zongheng_core::notation::{
    Flaw, Reading, Row, TextTable, UNREADABLE_FORMULA, check_size, is_word, may_be_in_letter_e,
    may_hold_thousands, parse, too_long, unreadable,
};
use zongheng_core::number::Number;
use zongheng_core::refusal::excerpt;
use zongheng_core::task::{Label, Letters};
use zongheng_core::text::message;

use super::letters::take_labels;

/// What was found in the cells and the margins of a square.
pub(super) struct Contents {
    /// The cells in reading order, with `None` for a blank or an unknown.
    pub numbers: Vec<Option<Number>>,
    /// The unknowns, each with the index of its cell.
    pub labels: Vec<(usize, Label)>,
    /// The sum that stood at the end of every line, if there was one.
    pub margin_sum: Option<Number>,
}

/// Drops what surrounds the square in a table, and reads each cell that is left.
pub(super) fn read(
    mut table: TextTable,
    limit: i32,
    letters: Letters,
) -> Result<Reading<Contents>, Refusal> {
    table.drop_prose();
    table.keep_first_board();
    table.drop_padding();
    table.drop_labels();
    if table.split_runs() {
        table.note(message!("note-run-together"));
    }
    refuse_elision(&table)?;
    fold_list(&mut table)?;
    table.drop_sums();
    table.require_square()?;
    let n = check_size(table.rows.len(), limit)?;

    let (labels, mut board) = (take_labels(&mut table, letters)?, Vec::new());
    for Row { line, cells } in table.rows.clone() {
        for cell in cells {
            board.push(read_cell(&cell, line, &mut table)?);
        }
    }
    if board.iter().all(Option::is_none)
        && table.cells().any(|cell| cell.contains(char::is_alphabetic))
    {
        return Err(unreadable(message!("read-nothing")));
    }
    let zeros = table
        .cells()
        .filter(|cell| parse(cell).is_ok_and(Number::is_zero) && !cell.contains('/'))
        .count();
    if zeros > 1 && !board.contains(&None) {
        board.iter_mut().for_each(|cell| *cell = cell.filter(|number| !number.is_zero()));
        table.note(message!("note-zeros"));
    }
    Ok(Reading {
        n,
        board: Contents { numbers: board, labels, margin_sum: table.margin_sum },
        notes: table.notes,
    })
}

/// Refuses a table in which a program has replaced cells with an ellipsis.
fn refuse_elision(table: &TextTable) -> Result<(), Refusal> {
    match table.rows.iter().find(|row| row.cells.iter().any(|cell| cell.contains("..."))) {
        Some(row) => Err(unreadable(message!("read-elided", line = row.line))),
        None => Ok(()),
    }
}

/// Folds a list into a square, row by row. The list is one row or one column of n² cells, or one
/// run of nine digits.
fn fold_list(table: &mut TextTable) -> Result<(), Refusal> {
    if let [Row { cells, .. }] = &mut table.rows[..]
        && let [run] = &cells[..]
        && run.chars().count() == 9
        && !run.contains(['/', '-'])
        && run.matches('.').count() != 1
    {
        *cells = run.chars().map(String::from).collect();
        table.note(message!("note-run-together"));
    }
    let count = table.cells().count();
    if count <= 1 || table.rows.len() > 1 && table.rows.len() < count {
        return Ok(());
    }
    let (n, line) = (count.isqrt(), table.rows[0].line);
    if n * n != count {
        let have_lost_borders =
            table.rows.len() > 1 && table.cells().all(|cell| cell.len() >= count);
        return Err(unreadable(if have_lost_borders {
            message!("read-borders-lost", line)
        } else {
            message!("read-list-length", line, count)
        }));
    }
    let cells: Vec<_> = table
        .rows
        .iter()
        .flat_map(|row| row.cells.iter().map(|cell| (row.line, cell.clone())))
        .collect();
    table.rows = cells
        .chunks(n)
        .map(|chunk| Row {
            line: chunk[0].0,
            cells: chunk.iter().map(|(_, cell)| cell.clone()).collect(),
        })
        .collect();
    table.note(message!("note-folded", n));
    Ok(())
}

/// Returns whether a cell is a numbered letter such as `a1` or `x_2`. A letter that looks like a
/// digit does not count, because it is more likely a typing mistake.
fn is_unknown(cell: &str) -> bool {
    let index =
        cell.strip_prefix(|first: char| first.is_ascii_alphabetic() && !"OoIl".contains(first));
    index.map(|index| index.trim_start_matches('_')).is_some_and(|index| {
        (1..=2).contains(&index.len()) && index.bytes().all(|digit| digit.is_ascii_digit())
    })
}

/// Returns a cell's number, or `None` for a blank, and notes any guess on the table.
fn read_cell(cell: &str, line: usize, table: &mut TextTable) -> Result<Option<Number>, Refusal> {
    // Markdown marks bold text with two asterisks on each side.
    let cell = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(cell);
    if is_unknown(cell) {
        table.note(message!("note-blank", value = cell));
        return Ok(None);
    }
    let is_symbol = !cell.contains(|digit: char| digit.is_ascii_digit())
        && cell.chars().count() <= 6
        && !is_word(cell)
        && !cell.contains(['\u{fffd}', UNREADABLE_FORMULA]);
    let mut text = String::from(cell);
    // Beside decimal commas, a point marks thousands.
    if cell.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3)
        && table.cells().any(|cell| cell.contains(','))
    {
        return Err(unreadable(message!("read-comma", line, value = excerpt(cell))));
    }
    if !is_symbol && let Some((whole, decimals)) = cell.split_once(',') {
        if may_hold_thousands(cell) {
            return Err(unreadable(message!("read-comma", line, value = excerpt(cell))));
        }
        text = format!("{whole}.{decimals}");
        table.note(message!("note-decimal-comma"));
    }
    match parse(&text) {
        Ok(number) => {
            if cell.contains('^') {
                table.note(message!("note-powers"));
            }
            if may_be_in_letter_e(cell) {
                table.note(message!("note-exponents"));
            }
            Ok(Some(number))
        }
        Err(Flaw::TooLong) => Err(too_long(cell)),
        Err(_) if cell.is_empty() => Ok(None),
        Err(_)
            if is_symbol
                && !cell.chars().any(|character| parse(&String::from(character)).is_ok()) =>
        {
            table.note(message!("note-blank", value = cell));
            Ok(None)
        }
        Err(_) => Err(unreadable(message!("read-bad-cell", line, value = excerpt(cell)))),
    }
}
