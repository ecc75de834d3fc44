//! Reads queens: from chess notation, a picture, a list of rows, or pairs.

mod chess;
mod lists;
mod picture;

pub(super) use chess::read_chess_notation;

use self::lists::{named_pairs, read_numbers};
use self::picture::read_picture;
use super::numbers::parse;
use super::table::{Row, Table};
use super::{Reading, check_size, unreadable};
use crate::Refusal;
use crate::queens::Queen;
use crate::text::{Message, message};

type Outcome = Result<Reading<Vec<Queen>>, Refusal>;

pub(super) fn read(mut table: Table, size: Option<usize>, limit: i32) -> Outcome {
    if let Some(pairs) = named_pairs(&table) {
        return read_numbers(Table::new(pairs), size, limit);
    }
    table.drop_prose();
    // A list of pictures, each a list of strings.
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
    table.drop_padding();
    table.split_runs();
    let mut picture = table.clone();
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

/// A size given in words, as in `n = 8`, `8 × 8` or `8 queens`.
pub(super) fn stated_size(text: &str) -> Option<usize> {
    text.lines().take(5).find_map(|line| {
        let line: String =
            line.to_ascii_lowercase().chars().filter(|&character| character != ' ').collect();
        let digits = |text: &str| {
            text.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
        };
        let after_n =
            line.split_once("n=").filter(|(before, _)| !before.ends_with(char::is_alphabetic));
        let product = || {
            line.split_once(['×', 'x']).and_then(|(before, after)| {
                digits(after)
                    .filter(|size: &usize| *size > 1 && before.ends_with(&size.to_string()))
            })
        };
        let named = || {
            ["queen", "-queen", "皇后"]
                .iter()
                .find_map(|name| line.split_once(name)?.0.parse().ok())
        };
        after_n.and_then(|(_, after)| digits(after)).or_else(product).or_else(named)
    })
}

/// `pairs` are a line of the text, an x and a y.
fn place(pairs: &[(usize, i64, i64)], n: usize, limit: i32, notes: Vec<Message>) -> Outcome {
    let n = check_size(n, limit)?;
    let mut is_taken = vec![false; (n * n) as usize];
    let queen = |&(line, x, y): &(usize, i64, i64)| {
        let refusal = |id| unreadable(message!(id, line, x, y, n));
        if ![x, y].iter().all(|value| (1..=n.into()).contains(value)) {
            return Err(refusal("read-off-board"));
        }
        if std::mem::replace(&mut is_taken[((y - 1) * i64::from(n) + x - 1) as usize], true) {
            return Err(refusal("read-same-square"));
        }
        Ok(Queen::new(x as i32, y as i32))
    };
    Ok(Reading { n, board: pairs.iter().map(queen).collect::<Result<_, _>>()?, notes })
}
