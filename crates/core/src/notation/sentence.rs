//! A list that stands in a sentence with no brackets round it: `The answer is 2, 4, 1 and 3.`

use super::lines;
use super::table::{TextTable, is_word};
use crate::text::message;

/// Fewer numbers in a row are more likely a date or a remark than a board.
const FEWEST_ITEMS: usize = 4;
const CONJUNCTIONS: [&str; 5] = ["and", "和", "与", "與", "及"];

/// The ways to cut the list, if the text is all prose and just one of its lines has one.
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

/// Its line, the list, and whether another follows it.
fn only_list(text: &str) -> Option<(usize, String, bool)> {
    let mut filled = text.lines().filter(|line| !line.trim().is_empty());
    if text.contains(['[', '(', '{', '|', '\t']) || !filled.all(|line| line.split(' ').any(is_word))
    {
        return None;
    }
    let mut found = (1..).zip(text.lines().map(lists)).filter(|(_, lists)| !lists.is_empty());
    let (Some((line, mut lists)), None) = (found.next(), found.next()) else { return None };
    Some((line, lists.remove(0), !lists.is_empty()))
}

fn lists(line: &str) -> Vec<String> {
    let line = with_last_item_joined(line);
    let is_of_list = |character: char| character.is_ascii_digit() || " ,;.-/?_".contains(character);
    let numbers = |span: &str| {
        span.split([' ', ',', ';']).filter(|item| item.contains(char::is_numeric)).count()
    };
    let items = |span: &str| span.split([' ', ',', ';']).filter(|item| !item.is_empty()).count();
    let spans = line.split(|character| !is_of_list(character)).map(without_punctuation);
    spans
        .filter(|span| items(span) >= FEWEST_ITEMS && numbers(span) > 1)
        .map(String::from)
        .collect()
}

/// `3 and 5.` becomes `3, 5.`, but only at the end of a line, where the 5 can be nothing else.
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

/// A stop that touches a word or a number ends a sentence. One that stands alone is a blank.
fn without_punctuation(span: &str) -> &str {
    let span = span.trim_start_matches(['.', ',', '?', ';']).trim().trim_end_matches([',', ';']);
    let span = span.strip_prefix("- ").unwrap_or(span);
    let ended = span.strip_suffix(['.', '?']).filter(|rest| rest.ends_with(char::is_numeric));
    ended.unwrap_or(span)
}
