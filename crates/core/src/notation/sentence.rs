//! Finds a list that stands in a sentence with no brackets round it, as in `The answer is 2, 4, 1
//! and 3.` The list is then cut into cells like any other line.

use super::lines;
use super::table::{TextTable, is_formula, is_word};
use crate::text::message;

/// Fewer numbers in a row are more likely a date or a remark than a board.
const FEWEST_ITEMS: usize = 4;
const SEPARATORS: [char; 3] = [' ', ',', ';'];
const BLANK_SYMBOLS: &str = "□■☐○●◯△▲☆★*#";
const CONJUNCTIONS: [&str; 5] = ["and", "和", "与", "與", "及"];

/// Returns the ways to cut the list into cells. There are none unless the whole text is prose and
/// exactly one of its lines has a list.
pub(super) fn tables(text: &str) -> impl Iterator<Item = TextTable> {
    let found = only_list(text).into_iter();
    found.flat_map(|(line, list, has_more)| {
        let tables: Vec<_> = lines::tables(&("\n".repeat(line - 1) + &list)).collect();
        tables.into_iter().map(move |mut table| {
            table.note(message!("note-prose", line));
            if has_more {
                table.note(message!("note-first-board"));
            }
            table
        })
    })
}

/// Finds the only line with a list. Returns its line number, its first list, and whether another
/// list follows on that line.
fn only_list(text: &str) -> Option<(usize, String, bool)> {
    let mut filled = text.lines().filter(|line| !line.trim().is_empty());
    if text.contains(['[', '(', '{', '|', '\t'])
        || !filled.all(|line| line.split(SEPARATORS).any(is_word))
    {
        return None;
    }
    let mut found = (1..).zip(text.lines().map(lists)).filter(|(_, lists)| !lists.is_empty());
    let (Some((line, mut lists)), None) = (found.next(), found.next()) else { return None };
    Some((line, lists.remove(0), !lists.is_empty()))
}

/// Returns the parts of a line that have enough items and numbers to be a board.
fn lists(line: &str) -> Vec<String> {
    let line = with_last_item_joined(line);
    let numbers =
        |span: &str| span.split(SEPARATORS).filter(|item| item.contains(char::is_numeric)).count();
    let items = |span: &str| span.split(SEPARATORS).filter(|item| !item.is_empty()).count();
    let spans = spans(&line);
    let spans = spans.iter().map(|span| without_punctuation(span));
    spans
        .filter(|span| items(span) >= FEWEST_ITEMS && numbers(span) > 1)
        .map(String::from)
        .collect()
}

/// Splits a line at its words. A letter or a typing mistake within a list must not cut the list
/// short.
fn spans(line: &str) -> Vec<String> {
    let is_of_list = |character: char| character.is_ascii_digit() || " ,;.-/?_".contains(character);
    // Each piece is an item or a word, with the separators that follow it.
    let starts = line.char_indices().filter(|&(index, character)| {
        index == 0 || line[..index].ends_with(SEPARATORS) && !SEPARATORS.contains(&character)
    });
    let bounds: Vec<_> = starts.map(|(index, _)| index).chain([line.len()]).collect();
    let pieces: Vec<_> = bounds.windows(2).map(|pair| &line[pair[0]..pair[1]]).collect();
    let bare = |index: Option<usize>| {
        let piece = index.and_then(|index| pieces.get(index)).copied().unwrap_or_default();
        piece.trim_end_matches(SEPARATORS).trim_end_matches('.')
    };
    let has_comma = |index: usize| pieces[index].contains([',', ';']);
    let last_number = pieces.iter().rposition(|piece| piece.contains(char::is_numeric));
    let (mut spans, mut span) = (Vec::new(), String::new());
    for (index, piece) in pieces.iter().enumerate() {
        let [previous, item, next] = [index.checked_sub(1), Some(index), Some(index + 1)].map(bare);
        let is_blank =
            |character: char| character.is_ascii_alphabetic() || BLANK_SYMBOLS.contains(character);
        let is_unknown = (item.strip_prefix(is_blank) == Some("") || is_formula(item))
            && (has_comma(index) || !is_word(previous) && !is_word(next) && !next.starts_with('='));
        let is_between_items = (item.is_ascii() || !is_word(item))
            && index > 0
            && !is_word(previous)
            && Some(index) < last_number
            && has_comma(index - 1)
            && has_comma(index);
        for character in piece.chars() {
            if is_of_list(character) || is_unknown || is_between_items {
                span.push(character);
            } else if !span.is_empty() {
                spans.push(std::mem::take(&mut span));
            }
        }
    }
    spans.push(span);
    spans
}

/// Rewrites `3 and 5.` as `3, 5`, but only at the end of a line, where the 5 must be a list item.
fn with_last_item_joined(line: &str) -> String {
    let joined = CONJUNCTIONS.iter().find_map(|word| {
        let (before, last) = line.rsplit_once(word)?;
        let before = before.trim_end_matches([' ', ',']);
        let last = last.trim().trim_end_matches(['.', '!']);
        let separator = if before.contains(',') { ", " } else { " " };
        let is_list = before.ends_with(char::is_numeric) && last.parse::<i64>().is_ok();
        is_list.then(|| format!("{before}{separator}{last}"))
    });
    joined.unwrap_or_else(|| line.into())
}

/// Trims the sentence's punctuation from a list. A full stop that touches a word or a number ends a
/// sentence, but a full stop that stands alone is a blank cell.
fn without_punctuation(span: &str) -> &str {
    let span = span.trim_start_matches(['.', ',', '?', ';']).trim().trim_end_matches([',', ';']);
    let span = span.strip_prefix("- ").unwrap_or(span);
    let ended = span.strip_suffix(['.', '?']).filter(|rest| rest.ends_with(char::is_numeric));
    ended.unwrap_or(span)
}
