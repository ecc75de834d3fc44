//! Reads queens that are given by numbers: as a list with one y for each x, or as pairs (x, y).

use zongheng_core::Refusal;
use zongheng_core::notation::{Row, TextTable, check_size, parse, unreadable};
use zongheng_core::refusal::excerpt;
use zongheng_core::text::{Message, id, message};

use super::words::{COLUMN_WORDS, ROW_WORDS};
use super::{QueensReading, place_queens};

/// Returns one row `[x, y]` for each queen, if the table says which numbers are x and which are y.
/// It may do so with column headings, with a row of x above a row of y, or as `x,y x,y`.
pub(super) fn named_pairs(table: &TextTable) -> Option<Vec<Row>> {
    let pair = |line, x: &str, y: &str| Row { line, cells: vec![x.into(), y.into()] };
    let index_of = |row: &Row, name: &str| {
        // A longer line with the words "row" and "column" is a sentence, and not a heading.
        let words = if name == "x" { &COLUMN_WORDS[..] } else { &ROW_WORDS };
        let words = words.iter().filter(|_| row.cells.len() <= 3);
        let names = words.chain([&name]);
        row.cells.iter().position(|cell| names.clone().any(|name| cell.eq_ignore_ascii_case(name)))
    };
    let rows = &table.rows[..];
    if let Some((heading, (x, y))) = rows
        .iter()
        .enumerate()
        .find_map(|(index, row)| Some((index, index_of(row, "x").zip(index_of(row, "y"))?)))
    {
        let body = rows[heading + 1..]
            .iter()
            .filter(|row| row.cells.iter().any(|cell| parse(cell).is_ok()));
        let cell = |row: &Row, index: usize| row.cells.get(index).cloned().unwrap_or_default();
        return Some(body.map(|row| pair(row.line, &cell(row, x), &cell(row, y))).collect());
    }
    match rows {
        [xs, ys, ..]
            if index_of(xs, "x") == Some(0)
                && index_of(ys, "y") == Some(0)
                && xs.cells.len() == ys.cells.len() =>
        {
            Some(xs.cells.iter().zip(&ys.cells).skip(1).map(|(x, y)| pair(ys.line, x, y)).collect())
        }
        [xs, ys]
            if xs.cells.len() > 2
                && xs.cells.len() == ys.cells.len()
                && xs.cells.iter().zip(1..).all(|(x, number)| *x == number.to_string()) =>
        {
            Some(xs.cells.iter().zip(&ys.cells).map(|(x, y)| pair(ys.line, x, y)).collect())
        }
        [row] => row
            .cells
            .iter()
            .map(|cell| cell.split_once(',').map(|(x, y)| pair(row.line, x, y)))
            .collect(),
        _ => None,
    }
}

/// Rewrites each line such as `x = 1, y = 2` as `(1, 2)`.
pub(super) fn with_equations_as_pairs(text: &str) -> String {
    let as_pair = |line: &str| {
        let line = line.to_ascii_lowercase().replace([' ', ',', ';', '(', ')'], "");
        let (x, y) = line.trim_end_matches('.').strip_prefix("x=")?.split_once("y=")?;
        Some(format!("({}, {})", parse(x).ok()?, parse(y).ok()?))
    };
    let lines = text.split('\n').map(|line| as_pair(line).unwrap_or_else(|| line.into()));
    lines.collect::<Vec<_>>().join("\n")
}

/// Drops a "y" that heads a single column or a single row of numbers.
pub(super) fn drop_list_heading(table: &mut TextTable) {
    let is_y = |cell: &String| cell.trim_end_matches(':').eq_ignore_ascii_case("y");
    let is_headed = table.rows.first().and_then(|row| row.cells.first()).is_some_and(is_y);
    if is_headed
        && table.cells().skip(1).all(|cell| parse(cell).is_ok())
        && (table.rows.len() == 1 || table.width() == 1)
    {
        table.rows[0].cells.remove(0);
        table.rows.retain(|row| !row.cells.is_empty());
        table.note(message!("note-labels"));
    }
}

/// Reads a table of numbers as pairs if it is two cells wide, and otherwise as a list of y.
pub(super) fn read_numbers(mut table: TextTable, size: Option<usize>, limit: i32) -> QueensReading {
    if let [Row { cells, .. }] = &mut table.rows[..]
        && let [run] = &cells[..]
    {
        *cells = run.chars().map(String::from).collect();
    }
    keep_one_list(&mut table, limit)?;
    let width = table.width();
    let mut values = Vec::new();
    for Row { line, cells } in &table.rows {
        for cell in cells {
            let is_blank = width != 2
                && ["", ".", "-", "_", "?", "-1", "None", "null"].contains(&cell.as_str());
            let value = parse(cell).ok().and_then(|number| number.whole());
            let cause = if cell.is_empty() { id!("read-half-pair") } else { id!("read-not-whole") };
            let bad = || unreadable(message!(cause, line = *line, value = excerpt(cell)));
            values.push((*line, if is_blank { None } else { Some(value.ok_or_else(bad)?) }));
        }
    }
    if width == 2 {
        read_pairs(&values, size, limit, table.notes)
    } else {
        read_list(values, size, limit, table.notes)
    }
}

/// Returns whether the cells hold each of 1 to n, or each of 0 to n − 1, exactly once.
fn is_permutation(cells: &[String]) -> bool {
    let mut values: Vec<_> = cells.iter().map(|cell| cell.parse::<usize>().ok()).collect();
    values.sort_unstable();
    [0, 1]
        .into_iter()
        .any(|first| values.iter().copied().eq((first..first + cells.len()).map(Some)))
}

/// Reduces a program's output to its first list. Programs may print the size or a serial number
/// before a list, several lists, or a count after the lists.
fn keep_one_list(table: &mut TextTable, limit: i32) -> Result<(), Refusal> {
    if table.rows.iter().any(|row| row.cells.len() > 2) {
        let has_several = table.rows.len() > 2;
        if let Some(row) = table.rows.pop_if(|row| has_several && row.cells.len() == 1) {
            table.note(message!("note-prose", line = row.line));
        }
        if matches!(&table.rows[..], [size, list, ..] if size.cells == [list.cells.len().to_string()])
        {
            let line = table.rows.remove(0).line;
            table.note(message!("note-size-line", line, n = table.rows[0].cells.len()));
        }
    }
    let is_numbered = |row: &Row| row.cells.len() > 4 && is_permutation(&row.cells[1..]);
    if table.rows.iter().all(is_numbered)
        && table.rows.iter().any(|row| !is_permutation(&row.cells))
    {
        let value = excerpt(&table.rows[0].cells[0]);
        table.rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
        table.note(message!("note-serial-number", value));
    }
    table.require_even_rows()?;
    let width = check_size(table.width(), limit)?;
    if table.rows.len() > 1 && width > 2 {
        if !table.rows.iter().all(|row| is_permutation(&row.cells)) {
            return Err(unreadable(message!("read-not-queens", line = table.rows[0].line)));
        }
        table.rows.truncate(1);
        table.note(message!("note-first-board"));
    }
    Ok(())
}

/// Places queens from values that alternate x and y, each with its line number. If any value is 0,
/// all are taken to count from 0.
fn read_pairs(
    values: &[(usize, Option<i64>)],
    size: Option<usize>,
    limit: i32,
    mut notes: Vec<Message>,
) -> QueensReading {
    let shift = i64::from(values.iter().any(|&(_, value)| value == Some(0)));
    let shifted = |index: usize| values[index].1.unwrap_or(0) + shift;
    let pairs: Vec<_> = (0..values.len())
        .step_by(2)
        .map(|index| (values[index].0, shifted(index), shifted(index + 1)))
        .collect();
    let largest = pairs.iter().map(|&(_, x, y)| x.max(y)).max().unwrap_or(1);
    let n = size.unwrap_or(largest.clamp(1, i32::MAX.into()) as usize);
    notes.push(message!("note-pairs", n));
    notes.extend((shift == 1).then(|| message!("note-from-zero")));
    place_queens(&pairs, n, limit, notes)
}

/// Places queens from one y for each column, each with its line number. `None` is an empty column.
/// A single 0 in a list without n means that the list counts from 0, and other zeros are empty
/// columns.
fn read_list(
    mut values: Vec<(usize, Option<i64>)>,
    size: Option<usize>,
    limit: i32,
    mut notes: Vec<Message>,
) -> QueensReading {
    let n = values.len().max(size.unwrap_or(0));
    let count = |wanted: i64| values.iter().filter(|&&(_, value)| value == Some(wanted)).count();
    let is_from_zero = count(0) == 1 && count(n as i64) == 0;
    notes.push(message!("note-list", n));
    if is_from_zero {
        notes.push(message!("note-from-zero"));
    } else if count(0) > 0 {
        values.iter_mut().for_each(|(_, value)| *value = value.filter(|&y| y != 0));
        notes.push(message!("note-zeros"));
    }
    let pairs: Vec<_> = values
        .iter()
        .zip(1..)
        .filter_map(|(&(line, y), x)| Some((line, x, y? + i64::from(is_from_zero))))
        .collect();
    place_queens(&pairs, n, limit, notes)
}
