//! Reads queens from a picture of the board, whatever symbols it is drawn in.

use zongheng_core::notation::{Reading, TextTable, check_size, parse, unreadable};
use zongheng_core::refusal::excerpt;
use zongheng_core::text::message;

use super::QueensReading;
use crate::queens::Queen;

const QUEEN_SYMBOLS: [&str; 10] = ["Q", "q", "♕", "♛", "后", "後", "皇", "皇后", "👑", "👸"];
const EMPTY_SYMBOLS: [&str; 15] =
    ["", ".", "-", "_", "0", "·", "□", "⭘", "○", "口", "⬜", "⬛", "False", "false", "FALSE"];

/// Reads a square table of symbols. If none is a known symbol for a queen, the only unknown symbol
/// is taken, or the rarer of two, and a note says so.
pub(super) fn read_picture(mut table: TextTable, limit: i32) -> QueensReading {
    if table.width() == 1 {
        table
            .rows
            .iter_mut()
            .for_each(|row| row.cells = row.cells.concat().chars().map(String::from).collect());
    }
    table.require_square()?;
    let n = check_size(table.rows.len(), limit)?;
    // Programs write 0 and 1 in many ways, such as 1.0e+00.
    for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        if let Some(number) = parse(cell).ok().and_then(|number| number.whole()) {
            *cell = number.to_string();
        }
    }

    // Each entry is a symbol, the number of times that it occurs, and the line where it first
    // occurs.
    let mut symbols: Vec<(String, usize, usize)> = Vec::new();
    for (cell, line) in
        table.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (cell, row.line)))
    {
        match symbols.iter().position(|(symbol, ..)| symbol == cell) {
            Some(index) => symbols[index].1 += 1,
            None if symbols.len() == 4 || cell.contains('\u{fffd}') => {
                return Err(unreadable(message!("read-which-sign", line, value = excerpt(cell))));
            }
            None => symbols.push((cell.clone(), 1, line)),
        }
    }
    let is_two_kinds = symbols.len() == 2;
    symbols.retain(|(symbol, ..)| !EMPTY_SYMBOLS.contains(&symbol.as_str()));
    let (mut queens, mut others): (Vec<_>, Vec<_>) =
        symbols.into_iter().partition(|(symbol, ..)| QUEEN_SYMBOLS.contains(&symbol.as_str()));
    match &others[..] {
        _ if !queens.is_empty() => {}
        [] => {}
        [_] => queens = std::mem::take(&mut others),
        [one, other] if is_two_kinds && one.1 != other.1 => {
            queens.push(others.remove(usize::from(other.1 < one.1)))
        }
        [first, rest @ ..] => {
            // The rarest symbol is the likeliest typing mistake.
            let (symbol, _, line) = rest.iter().fold(first, |a, b| if a.1 < b.1 { a } else { b });
            return Err(unreadable(message!(
                "read-which-sign",
                line = *line,
                value = excerpt(symbol)
            )));
        }
    }
    for (symbol, ..) in
        queens.iter().filter(|(symbol, ..)| !QUEEN_SYMBOLS.contains(&symbol.as_str()))
    {
        table.note(message!("note-queen-sign", value = excerpt(symbol)));
    }
    others
        .iter()
        .for_each(|(symbol, ..)| table.note(message!("note-blank", value = excerpt(symbol))));

    let squares = table.rows.iter().zip((1..=n).rev()).flat_map(|(row, y)| {
        row.cells.iter().zip(1..).map(move |(cell, x)| (cell, Queen::new(x, y)))
    });
    let board = squares
        .filter(|(cell, _)| queens.iter().any(|(symbol, ..)| symbol == *cell))
        .map(|(_, queen)| queen)
        .collect();
    Ok(Reading { n, board, notes: table.notes })
}
