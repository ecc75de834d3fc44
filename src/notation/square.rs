//! Reads a table as a square of numbers.

use super::numbers::{Flaw, parse, too_long};
use super::table::{Row, Table, is_word};
use super::{Reading, check_size, unreadable};
use crate::Refusal;
use crate::number::Number;
use crate::refusal::excerpt;
use crate::text::message;

pub(super) fn read(mut table: Table, limit: i32) -> Result<Reading<Vec<Option<Number>>>, Refusal> {
    table.drop_prose();
    table.drop_padding();
    table.drop_labels();
    if table.split_runs() {
        table.note(message!("note-run-together"));
    }
    refuse_elision(&table)?;
    fold_list(&mut table)?;
    drop_sums(&mut table);
    table.require_square()?;
    let n = check_size(table.rows.len(), limit)?;

    let mut board = Vec::new();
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
    Ok(Reading { n, board, notes: table.notes })
}

fn refuse_elision(table: &Table) -> Result<(), Refusal> {
    match table.rows.iter().find(|row| row.cells.iter().any(|cell| cell.contains("..."))) {
        Some(row) => Err(unreadable(message!("read-elided", line = row.line))),
        None => Ok(()),
    }
}

/// One row or one column of n² cells, or one run of n² digits, is a square read row by row.
fn fold_list(table: &mut Table) -> Result<(), Refusal> {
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

/// Drops a last column of row sums and a last row of column sums, if a square is then left.
fn drop_sums(table: &mut Table) {
    let adds_up = |cells: &mut dyn Iterator<Item = Option<&String>>| {
        let numbers: Option<Vec<_>> =
            cells.map(|cell| parse(cell?.trim_start_matches('=')).ok()).collect();
        numbers.and_then(|numbers| {
            let (total, parts) = numbers.split_last()?;
            Some(
                parts.iter().try_fold(Number::default(), |sum, &part| sum.plus(part))? == *total
                    && !total.is_zero(),
            )
        }) == Some(true)
    };
    for row in &mut table.rows {
        row.cells.retain(|cell| !matches!(cell.as_str(), "=" | "→" | "->"));
    }
    for (extra_rows, extra_columns) in [(0, 1), (1, 0), (1, 1)] {
        let Some(n) = table.rows.len().checked_sub(extra_rows).filter(|&n| n > 2) else { continue };
        let body = &table.rows[..n];
        // A pupil may write the sum that was meant beside a line that misses it.
        let margin = body
            .iter()
            .filter_map(|row| row.cells.get(n))
            .chain(table.rows[n..].iter().flat_map(|row| &row.cells));
        let states_one_sum = margin.clone().next().is_some_and(|sum| {
            let is_inside = body.iter().any(|row| row.cells.iter().take(n).any(|cell| cell == sum));
            parse(sum).is_ok_and(|sum| !sum.is_zero())
                && !is_inside
                && margin.clone().all(|cell| cell == sum)
        });
        let is_shaped = body.iter().all(|row| row.cells.len() == n + extra_columns);
        let fits = is_shaped
            && (extra_columns == 0
                || body.iter().all(|row| adds_up(&mut row.cells.iter().map(Some))))
            && (extra_rows == 0
                || (0..n).all(|column| {
                    adds_up(&mut table.rows.iter().map(|row| row.cells.get(column)))
                }));
        if fits || is_shaped && states_one_sum {
            table.rows.truncate(n);
            table.rows.iter_mut().for_each(|row| row.cells.truncate(n));
            return table.note(message!("note-sums"));
        }
    }
}

fn read_cell(cell: &str, line: usize, table: &mut Table) -> Result<Option<Number>, Refusal> {
    // Markdown's bold.
    let cell = cell.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(cell);
    let is_sign = !cell.contains(|digit: char| digit.is_ascii_digit())
        && cell.chars().count() <= 6
        && !is_word(cell)
        && !cell.contains('\u{fffd}');
    let mut text = String::from(cell);
    // Beside decimal commas, a point marks thousands.
    if cell.split_once('.').is_some_and(|(_, places)| places.len() == 3)
        && table.cells().any(|cell| cell.contains(','))
    {
        return Err(unreadable(message!("read-comma", line, value = excerpt(cell))));
    }
    if let Some((whole, places)) = cell.split_once(',').filter(|_| !is_sign) {
        // 1,234 could be either, and a wrong guess would be off a thousandfold.
        if places.len() == 3 && !whole.trim_start_matches('-').starts_with('0') {
            return Err(unreadable(message!("read-comma", line, value = excerpt(cell))));
        }
        text = format!("{whole}.{places}");
        table.note(message!("note-decimal-comma"));
    }
    match parse(&text) {
        Ok(number) => {
            if cell.contains('^') {
                table.note(message!("note-powers"));
            }
            Ok(Some(number))
        }
        Err(Flaw::TooLong) => Err(too_long(cell)),
        Err(_) if cell.is_empty() => Ok(None),
        Err(_)
            if is_sign
                && !cell.chars().any(|character| parse(&String::from(character)).is_ok()) =>
        {
            table.note(message!("note-blank", value = cell));
            Ok(None)
        }
        Err(_) => Err(unreadable(message!("read-bad-cell", line, value = excerpt(cell)))),
    }
}
