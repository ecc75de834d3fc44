//! Reads queens in the notations of chess: Forsyth–Edwards Notation (FEN) and algebraic squares.

use zongheng_core::notation::{Reading, check_size, is_word, stated_size, unreadable};
use zongheng_core::text::message;

use super::{QueensReading, place_queens};
use crate::queens::Queen;

/// Reads FEN, or a list of squares such as `a1, b5`. Returns `None` if the text is neither.
///
/// Without a `size`, squares are on the smallest board of at least 8 × 8 that holds them all.
pub(super) fn read_chess_notation(
    text: &str,
    size: Option<usize>,
    limit: i32,
) -> Option<QueensReading> {
    let is_fen = |word: &&str| {
        word.matches('/').count() >= 3
            && word.bytes().all(|byte| b"/0123456789KQRBNPkqrbnp".contains(&byte))
    };
    if let Some((fen, line)) = text
        .lines()
        .zip(1_usize..)
        .find_map(|(text, line)| Some((text.split([' ', '"', '\t']).find(is_fen)?, line)))
    {
        let has_more = text
            .lines()
            .skip(line)
            .any(|text| text.split([' ', '"', '\t']).any(|word| is_fen(&word)));
        let notes = has_more.then(|| message!("note-first-board")).into_iter().collect();
        return Some(read_fen(fen, line, limit).map(|reading| Reading { notes, ..reading }));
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
        let parts = |character| " \t,;[](){}'\"&和与與及".contains(character);
        let words = text.rsplit(':').next().unwrap_or(text).split(parts);
        let words =
            words.map(|word| word.trim_end_matches(['.', '!'])).filter(|word| !word.is_empty());
        let squares: Vec<_> = words.clone().filter_map(square).collect();
        let others: Vec<_> = words.filter(|word| square(word).is_none()).collect();
        let is_sentence = others.iter().all(|word| is_word(word) || word.eq_ignore_ascii_case("a"));
        let is_picture =
            text.contains(" . ") || text.trim_matches([' ', '.']).is_empty() && text.contains('.');
        let is_title = squares.is_empty() && others.iter().any(|word| is_word(word));
        if is_picture || !(is_sentence || is_title || stated_size(text).is_some()) {
            return None;
        }
        pairs.extend(squares.into_iter().map(|(x, y)| (line, x, y)));
    }
    let largest = pairs.iter().map(|&(_, x, y)| x.max(y) as usize).max()?;
    let n = size.unwrap_or(largest.max(8));
    Some(place_queens(&pairs, n, limit, vec![message!("note-chess", n)]))
}

/// Reads the piece placement of a FEN of any size. `line` is the line number that a refusal names.
fn read_fen(fen: &str, line: usize, limit: i32) -> QueensReading {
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
