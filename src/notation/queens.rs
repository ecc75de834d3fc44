//! Reads queens: from chess notation, a picture, a list of rows, or pairs.

use super::numbers::parse;
use super::table::{Row, Table, is_word};
use super::{Reading, check_size, unreadable};
use crate::Refusal;
use crate::queens::Queen;
use crate::refusal::excerpt;
use crate::text::{Message, message};

type Outcome = Result<Reading<Vec<Queen>>, Refusal>;

const QUEEN_SIGNS: [&str; 10] = ["Q", "q", "♕", "♛", "后", "後", "皇", "皇后", "👑", "👸"];
const EMPTY_SIGNS: [&str; 17] = [
    "", ".", "-", "_", "0", "0.", "0.0", "·", "□", "⭘", "○", "口", "⬜", "⬛", "False", "false",
    "FALSE",
];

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

/// FEN, or squares such as `a1, b5`. `None` if the text is neither.
pub(super) fn read_chess_notation(text: &str, limit: i32) -> Option<Outcome> {
    let is_fen = |word: &&str| {
        word.matches('/').count() >= 3
            && word.bytes().all(|byte| b"/0123456789KQRBNPkqrbnp".contains(&byte))
    };
    if let Some((fen, line)) = text
        .lines()
        .zip(1_usize..)
        .find_map(|(text, line)| Some((text.split([' ', '"', '\t']).find(is_fen)?, line)))
    {
        return Some(read_fen(fen, line, limit));
    }
    let square = |word: &str| {
        let word = word
            .strip_prefix(['Q', '♕', '♛'])
            .filter(|rest| rest.starts_with(char::is_alphabetic))
            .unwrap_or(word);
        let (file, rank) = word.split_at_checked(1)?;
        let file = file.chars().next().filter(char::is_ascii_alphabetic)?.to_ascii_lowercase();
        Some((
            i64::from(file as u8 - b'a') + 1,
            i64::from(rank.parse::<u8>().ok().filter(|&rank| rank > 0)?),
        ))
    };
    let mut pairs = Vec::new();
    for (text, line) in text.lines().zip(1_usize..) {
        let words = text
            .rsplit(':')
            .next()
            .unwrap_or(text)
            .split(|character| " \t,;[](){}'\"".contains(character));
        let squares: Vec<_> = words.filter(|word| !word.is_empty()).map(square).collect();
        match squares.iter().flatten().count() {
            count if count == squares.len() => {
                pairs.extend(squares.into_iter().flatten().map(|(x, y)| (line, x, y)))
            }
            0 if text.split(' ').any(is_word) || stated_size(text).is_some() => {}
            _ => return None,
        }
    }
    let largest = pairs.iter().map(|&(_, x, y)| x.max(y) as usize).max()?;
    let n = stated_size(text).unwrap_or(largest.max(8));
    Some(place(&pairs, n, limit, vec![message!("note-chess", n)]))
}

fn read_fen(fen: &str, line: usize, limit: i32) -> Outcome {
    let n = check_size(fen.split('/').count(), limit)?;
    let mut board = Vec::new();
    for (rank, row) in fen.split('/').zip(1..) {
        let mut count = 0_i32;
        for run in rank.split_inclusive(char::is_alphabetic) {
            let gap = run.trim_end_matches(char::is_alphabetic);
            count = count.saturating_add(if gap.is_empty() {
                0
            } else {
                gap.parse().unwrap_or(i32::MAX)
            });
            match &run[gap.len()..] {
                "" => continue,
                "Q" | "q" => count = count.saturating_add(1),
                value => return Err(unreadable(message!("read-other-piece", line, value))),
            }
            board.push(Queen::new(count, n + 1 - row));
        }
        if count != n {
            return Err(unreadable(message!("read-ragged", line, row, count, width = n)));
        }
    }
    Ok(Reading { n, board, notes: Vec::new() })
}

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

/// Pairs that say which is x and which is y: in columns, in the pupils' own rows, or as `x,y x,y`.
fn named_pairs(table: &Table) -> Option<Vec<Row>> {
    let pair = |line, x: &str, y: &str| Row { line, cells: vec![x.into(), y.into()] };
    let place = |row: &Row, name| row.cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
    let rows = &table.rows[..];
    if let Some((heading, (x, y))) = rows
        .iter()
        .enumerate()
        .find_map(|(index, row)| Some((index, place(row, "x").zip(place(row, "y"))?)))
    {
        let body = rows[heading + 1..]
            .iter()
            .filter(|row| row.cells.iter().any(|cell| parse(cell).is_ok()));
        let cell = |row: &Row, place: usize| row.cells.get(place).cloned().unwrap_or_default();
        return Some(body.map(|row| pair(row.line, &cell(row, x), &cell(row, y))).collect());
    }
    match rows {
        [xs, ys, ..]
            if place(xs, "x") == Some(0)
                && place(ys, "y") == Some(0)
                && xs.cells.len() == ys.cells.len() =>
        {
            Some(xs.cells.iter().zip(&ys.cells).skip(1).map(|(x, y)| pair(ys.line, x, y)).collect())
        }
        [xs, ys]
            if xs.cells.len() > 2
                && xs.cells.len() == ys.cells.len()
                && xs.cells.iter().zip(1..).all(|(x, place)| *x == place.to_string()) =>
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

fn read_picture(mut table: Table, limit: i32) -> Outcome {
    if table.width() == 1 {
        table
            .rows
            .iter_mut()
            .for_each(|row| row.cells = row.cells.concat().chars().map(String::from).collect());
    }
    table.require_square()?;
    let n = check_size(table.rows.len(), limit)?;

    // Each sign, with how often and on which line it first stands.
    let mut signs: Vec<(String, usize, usize)> = Vec::new();
    for (cell, line) in
        table.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (cell, row.line)))
    {
        match signs.iter().position(|(sign, ..)| sign == cell) {
            Some(place) => signs[place].1 += 1,
            None if signs.len() == 4 || cell.contains('\u{fffd}') => {
                return Err(unreadable(message!("read-which-sign", line, value = excerpt(cell))));
            }
            None => signs.push((cell.clone(), 1, line)),
        }
    }
    let is_two_kinds = signs.len() == 2;
    signs.retain(|(sign, ..)| !EMPTY_SIGNS.contains(&sign.as_str()));
    let (mut queens, mut others): (Vec<_>, Vec<_>) =
        signs.into_iter().partition(|(sign, ..)| QUEEN_SIGNS.contains(&sign.as_str()));
    match &others[..] {
        _ if !queens.is_empty() => {}
        [] => {}
        [_] => queens = std::mem::take(&mut others),
        [one, other] if is_two_kinds && one.1 != other.1 => {
            queens.push(others.remove(usize::from(other.1 < one.1)))
        }
        [.., (sign, _, line)] => {
            return Err(unreadable(message!(
                "read-which-sign",
                line = *line,
                value = excerpt(sign)
            )));
        }
    }
    for (sign, ..) in queens.iter().filter(|(sign, ..)| !QUEEN_SIGNS.contains(&sign.as_str())) {
        table.note(message!("note-queen-sign", value = excerpt(sign)));
    }
    others.iter().for_each(|(sign, ..)| table.note(message!("note-blank", value = excerpt(sign))));

    let squares = table.rows.iter().zip((1..=n).rev()).flat_map(|(row, y)| {
        row.cells.iter().zip(1..).map(move |(cell, x)| (cell, Queen::new(x, y)))
    });
    let board = squares
        .filter(|(cell, _)| queens.iter().any(|(sign, ..)| sign == *cell))
        .map(|(_, queen)| queen)
        .collect();
    Ok(Reading { n, board, notes: table.notes })
}

fn read_numbers(mut table: Table, size: Option<usize>, limit: i32) -> Outcome {
    if let [Row { cells, .. }] = &mut table.rows[..]
        && let [run] = &cells[..]
    {
        *cells = run.chars().map(String::from).collect();
    }
    // Programs print the size before their lists, or the count after them.
    if table.rows.iter().any(|row| row.cells.len() > 2) {
        let has_several = table.rows.len() > 2;
        if let Some(row) = table.rows.pop_if(|row| has_several && row.cells.len() == 1) {
            table.note(message!("note-prose", line = row.line));
        }
        if matches!(&table.rows[..], [size, list, ..] if size.cells == [list.cells.len().to_string()])
        {
            let line = table.rows.remove(0).line;
            table.note(message!("note-size-line", line));
        }
    }
    check_size(table.rows.len().min(1), limit)?;
    let width = table.width();
    if table.rows.len() > 1 && width > 2 {
        table.require_square().or_else(|refusal| {
            if table.rows.iter().all(|row| row.cells.len() == width) {
                Ok(())
            } else {
                Err(refusal)
            }
        })?;
        check_size(width, limit)?;
        let is_list = |row: &Row| (1..width).all(|y| row.cells.contains(&y.to_string()));
        if !table.rows.iter().all(is_list) {
            return Err(unreadable(message!("read-not-queens", line = table.rows[0].line)));
        }
        table.rows.truncate(1);
        table.note(message!("note-first-board"));
    }

    let mut values = Vec::new();
    for Row { line, cells } in &table.rows {
        if cells.len() != width {
            table.require_square()?;
        }
        for cell in cells {
            let is_blank = width != 2
                && ["", ".", "-", "_", "?", "-1", "None", "null"].contains(&cell.as_str());
            let value = parse(cell).ok().and_then(|number| number.whole());
            let bad = || unreadable(message!("read-bad-cell", line = *line, value = excerpt(cell)));
            values.push((*line, if is_blank { None } else { Some(value.ok_or_else(bad)?) }));
        }
    }
    if width == 2 {
        read_pairs(&values, size, limit, table.notes)
    } else {
        read_list(values, limit, table.notes)
    }
}

fn read_pairs(
    values: &[(usize, Option<i64>)],
    size: Option<usize>,
    limit: i32,
    mut notes: Vec<Message>,
) -> Outcome {
    let shift = i64::from(values.iter().any(|&(_, value)| value == Some(0)));
    let shifted = |place: usize| values[place].1.unwrap_or(0) + shift;
    let pairs: Vec<_> = (0..values.len())
        .step_by(2)
        .map(|place| (values[place].0, shifted(place), shifted(place + 1)))
        .collect();
    let largest = pairs.iter().map(|&(_, x, y)| x.max(y)).max().unwrap_or(1);
    let n = size.unwrap_or(largest.clamp(1, i32::MAX.into()) as usize);
    notes.push(message!("note-pairs", n));
    notes.extend((shift == 1).then(|| message!("note-from-zero")));
    place(&pairs, n, limit, notes)
}

fn read_list(
    mut values: Vec<(usize, Option<i64>)>,
    limit: i32,
    mut notes: Vec<Message>,
) -> Outcome {
    let n = values.len();
    let count = |wanted: i64| values.iter().filter(|&&(_, value)| value == Some(wanted)).count();
    let is_from_zero = count(0) == 1 && count(n as i64) == 0;
    notes.push(message!("note-list"));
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
    place(&pairs, n, limit, notes)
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
