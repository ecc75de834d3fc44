//! Reads pasted queens: from chess notation, a picture, a list of rows, pairs or words.
//!
//! The shared stages are in [`zongheng_core::notation`]. This module decides which form a text has.

mod bullets;
mod chess;
mod lists;
mod picture;
mod words;

use zongheng_core::Refusal;
use zongheng_core::notation::{
    Reading, Row, TextTable, check_size, first_that_reads, is_word, parse, plain, stated_size,
    unreadable,
};
use zongheng_core::text::{Message, id, message};

use self::lists::{drop_list_heading, named_pairs, read_numbers, with_equations_as_pairs};
use self::picture::read_picture;
use crate::queens::Queen;

type QueensReading = Result<Reading<Vec<Queen>>, Refusal>;

/// Reads queens on a board of at most `limit` rows. `size` is used only if the text does not settle
/// its own size.
pub(super) fn read(text: &str, size: Option<i32>, limit: i32) -> QueensReading {
    let marked = plain(&bullets::with_chinese_numbering_marked(text), limit);
    let plain = plain(text, limit)?;
    let size = stated_size(&plain).or(size.map(|size| size as usize));
    let read = |text: &str| {
        let text = &with_equations_as_pairs(text);
        chess::read_chess_notation(text, size, limit).unwrap_or_else(|| {
            first_that_reads(text, limit, &|table| read_table(table, size, limit))
        })
    };
    if let Some((pairs, notes)) = words::with_squares_as_pairs(&plain)? {
        let reading = read(&pairs)?;
        return Ok(Reading { notes: [notes, reading.notes].concat(), ..reading });
    }
    let Some(unmarked) = marked.ok().as_deref().and_then(bullets::without_markers) else {
        return read(&plain);
    };
    match read(&unmarked) {
        Ok(mut reading) => {
            reading.notes.insert(0, message!("note-list-markers"));
            Ok(reading)
        }
        Err(refusal) => {
            let items = plain.split('\n').zip(unmarked.split('\n')).zip(1_usize..);
            let mut items = items.filter(|((marked, item), _)| marked != item);
            match items.find(|((_, item), _)| item.split([' ', ',']).any(is_word)) {
                Some((_, line)) if refusal.message().id == id!("read-nothing") => {
                    Err(unreadable(message!("read-queens-in-words", line)))
                }
                Some(_) => Err(refusal),
                // What looked like markers may be data, as in the pairs `1. 2` and `2. 4`.
                None => read(&plain).or(Err(refusal)),
            }
        }
    }
}

/// Reads a table as a list of numbers or as a picture, whichever its cells suggest.
fn read_table(mut table: TextTable, size: Option<usize>, limit: i32) -> QueensReading {
    if let Some(pairs) = named_pairs(&table) {
        return read_numbers(TextTable::new(pairs), size, limit);
    }
    table.drop_prose();
    // A program may print several pictures, each as one list of strings.
    let is_picture = |row: &Row| {
        row.cells.len() > 1
            && row
                .cells
                .iter()
                .all(|cell| cell.chars().count() == row.cells.len() && parse(cell).is_err())
    };
    if table.rows.len() > 1 && table.rows.iter().all(is_picture) {
        table.rows.truncate(1);
        table.note(message!("note-first-board"));
    }
    drop_list_heading(&mut table);
    let mut picture = table.clone();
    table.drop_padding();
    table.split_runs();
    picture.keep_first_board();
    picture.drop_padding();
    picture.split_runs();
    picture.drop_labels();
    picture.split_runs();
    let is_large_number =
        |cell: &String| parse(cell).is_ok_and(|number| !matches!(number.whole(), Some(0 | 1)));
    let is_list = picture.cells().any(is_large_number)
        || picture.rows.len() == 1 && picture.cells().all(|cell| parse(cell).is_ok());
    if is_list && table.rows.iter().all(|row| row.cells.iter().any(|cell| parse(cell).is_ok())) {
        read_numbers(table, size, limit)
    } else {
        read_picture(picture, limit)
    }
}

/// Returns the first n pairs, if the pairs form several such sets and each set has a queen in every
/// column.
fn first_solution(pairs: &[(usize, i64, i64)], n: usize) -> Option<&[(usize, i64, i64)]> {
    let fills_columns = |set: &[(usize, i64, i64)]| {
        let mut xs: Vec<_> = set.iter().map(|&(_, x, _)| x).collect();
        xs.sort_unstable();
        xs.into_iter().eq(1..=n as i64)
    };
    (n > 3 && pairs.len() > n && pairs.chunks(n).all(fills_columns)).then(|| &pairs[..n])
}

/// Puts queens on an n × n board, and refuses a queen that is off the board or is given twice. Each
/// of the `pairs` is a line number, an x and a y.
fn place_queens(
    pairs: &[(usize, i64, i64)],
    n: usize,
    limit: i32,
    mut notes: Vec<Message>,
) -> QueensReading {
    let n = check_size(n, limit)?;
    let pairs = first_solution(pairs, n as usize).map_or(pairs, |first| {
        notes.push(message!("note-first-board"));
        first
    });
    let mut is_taken = vec![false; (n * n) as usize];
    let queen = |&(line, x, y): &(usize, i64, i64)| {
        let refusal = |id| unreadable(message!(id, line, x, y, n));
        if ![x, y].iter().all(|value| (1..=n.into()).contains(value)) {
            return Err(refusal(id!("read-off-board")));
        }
        if std::mem::replace(&mut is_taken[((y - 1) * i64::from(n) + x - 1) as usize], true) {
            return Err(refusal(id!("read-same-square")));
        }
        Ok(Queen::new(x as i32, y as i32))
    };
    Ok(Reading { n, board: pairs.iter().map(queen).collect::<Result<_, _>>()?, notes })
}
