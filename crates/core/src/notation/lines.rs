//! Cuts plain text into rows, by lines and brackets, and rows into cells, by a separator.

use super::numbers::parse;
use super::programs::without_program_noise;
use super::table::{Row, TextTable, is_word};

/// From the most deliberate to the least.
const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ' '];

/// A row that is not yet cut into cells, with its line.
type UncutRow = (usize, String);

/// The ways to cut the text, likeliest first.
pub(super) fn tables(text: &str) -> impl Iterator<Item = TextTable> {
    let strips = without_rules(strips(text));
    let is_used = |strips: &[UncutRow], separator| {
        let with_it = strips.iter().filter(|(_, strip)| strip.contains(separator)).count();
        separator == ' ' || 2 * with_it >= strips.len().min(6)
    };
    // In `1,2 3,4` on one line, the spaces part more than the commas do.
    let is_spaced_list =
        matches!(&strips[..], [(_, strip)] if !strip.contains(", ") && strip.trim().contains(' '));
    SEPARATORS.into_iter().filter(move |&separator| separator != ',' || !is_spaced_list).filter_map(
        move |separator| {
            is_used(&strips, separator)
                .then(|| TextTable::new(cut(&strips, separator)))
                .filter(|table| !table.rows.is_empty())
        },
    )
}

/// How much work cutting the text would be, found in one pass: one for each word, for each further
/// eight characters of it, and for each separator or opening bracket.
pub(super) fn bulk(text: &str) -> usize {
    let (mut bulk, mut word_length) = (0, 0_usize);
    for character in text.chars() {
        let is_space = matches!(character, ' ' | '\n');
        let is_mark = matches!(character, '\t' | '|' | ';' | ',' | '[' | '{' | '(');
        word_length = if is_space || is_mark { 0 } else { word_length + 1 };
        bulk += usize::from(is_mark || word_length % 8 == 1);
    }
    bulk
}

fn strips(text: &str) -> Vec<UncutRow> {
    let mut strips: Vec<UncutRow> = Vec::new();
    let (mut depth, mut is_open) = (0_usize, false);
    // The strips that stand outside all brackets, on a line that has some.
    let mut outside = Vec::new();
    for (line, number) in text.split('\n').zip(1..) {
        // An inner list may be wrapped over several lines.
        is_open &= depth > 1;
        if line.bytes().all(|byte| byte == b' ') {
            continue;
        }
        let mut line = without_program_noise(line);
        // Between the bars of a drawn table a tab is only space.
        if line.trim_start().starts_with('|') {
            line = line.replace('\t', " ");
        }
        // The number in "1) Place a queen" belongs to the words, and is not a row of its own.
        if let Some((label, rest)) = line.split_once(')')
            && depth == 0
            && !label.contains(['(', '[', '{'])
            && rest.split([' ', ',', '\t']).any(is_word)
        {
            line = format!("{label} {rest}");
        }
        let has_brackets = line.contains([')', ']', '}']);
        for character in line.chars().chain([' ']) {
            match character {
                '[' | '{' | '(' => (depth, is_open) = (depth + 1, false),
                ']' | '}' | ')' => (depth, is_open) = (depth.saturating_sub(1), false),
                _ => {
                    if !std::mem::replace(&mut is_open, true) {
                        outside.extend((depth == 0 && has_brackets).then_some(strips.len()));
                        strips.push((number, String::new()));
                    }
                    if let Some((_, strip)) = strips.last_mut() {
                        strip.push(character);
                    }
                }
            }
        }
    }
    for place in outside {
        if strips[place].1.chars().all(|character| " ,.!&和与與及".contains(character)) {
            strips[place].1.clear();
        }
    }
    // What stands between and round lists is punctuation, but an empty row of a spreadsheet is not.
    let has_lists = text.contains(['[', '{']) || text.contains("),") || text.contains(");");
    let filler: &[char] = if has_lists { &[' ', ',', ';', ':', '\t'] } else { &[' '] };
    strips.retain(|(_, strip)| !strip.trim_matches(filler).is_empty());
    strips
}

/// Drops the lines of a drawn frame.
fn without_rules(mut strips: Vec<UncutRow>) -> Vec<UncutRow> {
    // In a picture such as `-Q--`, dashes are empty squares.
    let has_dash_cells = strips.iter().any(|(_, strip)| {
        strip.contains("--") && strip.contains(['Q', 'q']) && !strip.trim().contains(' ')
    });
    strips.retain(|(_, strip)| {
        let strip = strip.trim();
        let is_drawing = |character| matches!(character, '─'..='╿');
        let is_frame =
            strip.chars().all(|character| is_drawing(character) || "-+=:|`~ ".contains(character));
        let has_stroke = strip.contains(is_drawing)
            || ["--", "==", ":-", "-:", "+-", "|-|", "``"]
                .iter()
                .any(|stroke| strip.contains(stroke));
        let is_rule = is_frame && has_stroke || strip.starts_with("```");
        !is_rule || has_dash_cells && strip.bytes().all(|byte| byte == b'-')
    });
    strips
}

fn cut(strips: &[UncutRow], separator: char) -> Vec<Row> {
    let row = |line, cells| Row { line, cells };
    let is_row_list =
        |cells: &[String]| cells.len() > 1 && cells.iter().all(|cell| finer(cell).len() > 1);
    let strips: Vec<_> = strips
        .iter()
        .map(|(line, strip)| (line, split(unframed(strip, separator), separator)))
        .collect();
    // In a drawn frame, several cells share a compartment. In one row alone, that is a slip.
    let with_inner_cells =
        strips.iter().filter(|(_, cells)| cells.iter().any(|cell| finer(cell).len() > 1));
    let (has_inner_cells, count) = (2 * with_inner_cells.count() > strips.len(), strips.len());
    let mut rows = Vec::new();
    for (line, mut cells) in strips {
        let listed =
            &cells[..cells.len() - usize::from(cells.last().is_some_and(String::is_empty))];
        // Where the cells are lists themselves, the separator ends rows, as in `8 1 6; 3 5 7`.
        if is_row_list(listed) && (count <= 2 || separator == ';') {
            rows.extend(listed.iter().map(|cell| row(*line, finer(cell))));
            continue;
        }
        if has_inner_cells && !listed.iter().any(String::is_empty) {
            cells = listed.iter().flat_map(|cell| finer(cell)).collect();
        }
        let has_slash_rows = count == 1 && cells.iter().any(|cell| cell == "/");
        rows.extend(
            cells.split(|cell| has_slash_rows && cell == "/").map(|cells| row(*line, cells.into())),
        );
    }
    rows
}

fn unframed(strip: &str, separator: char) -> &str {
    let strip = strip.trim_matches(' ');
    match strip.strip_suffix('|') {
        Some(inner) if separator == '|' => inner.strip_prefix('|').unwrap_or(inner),
        _ => strip,
    }
}

/// Splits at a separator that is not within quotes, and drops the quotes.
fn split(strip: &str, separator: char) -> Vec<String> {
    let mut is_quoted = false;
    let cells = strip.split(|character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    });
    let cells = cells.filter(|cell| separator != ' ' || !cell.is_empty());
    cells.map(|cell| cell.trim_matches([' ', '"', '\'', '`']).into()).collect()
}

/// The cells within a cell, if it holds several.
fn finer(cell: &str) -> Vec<String> {
    let parts: Vec<_> = cell.split([' ', '\t', ',']).filter(|part| !part.is_empty()).collect();
    // One comma with no space may be a decimal comma, and words are a title or a label.
    let is_one = parse(cell).is_ok()
        || cell.contains(",,")
        || parts.len() <= 2 && !cell.contains([' ', '\t'])
        || parts.iter().any(|part| is_word(part));
    if is_one {
        vec![cell.into()]
    } else {
        parts.into_iter().map(|part| part.trim_matches(['"', '\'']).into()).collect()
    }
}
