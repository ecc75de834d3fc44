//! Queens in the notations of chess.

use super::{Outcome, place, stated_size};
use crate::notation::table::is_word;
use crate::notation::{Reading, check_size, unreadable};
use crate::queens::Queen;
use crate::text::message;

/// FEN, or squares such as `a1, b5`. `None` if the text is neither.
pub(in crate::notation) fn read_chess_notation(text: &str, limit: i32) -> Option<Outcome> {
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
