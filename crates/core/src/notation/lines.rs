//! Cuts plain text into tables: first into rows, at line ends and brackets, and then into cells, at
//! a separator. The separator is not known, so one table is offered for each plausible separator.

use super::numbers::parse;
use super::programs::without_program_noise;
use super::table::{Row, TextTable, is_word};

/// The separators of cells, ordered from the most deliberate to the least.
const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ' '];

/// The line number and the text of a row that is not yet cut into cells.
type UncutRow = (usize, String);

/// Returns one table for each separator that the text seems to use, likeliest first.
pub(super) fn tables(text: &str) -> impl Iterator<Item = TextTable> {
    let uncut_rows = without_rules(uncut_rows(text));
    let is_used = |uncut_rows: &[UncutRow], separator| {
        let with_separator =
            uncut_rows.iter().filter(|(_, row_text)| row_text.contains(separator)).count();
        separator == ' ' || 2 * with_separator >= uncut_rows.len().min(6)
    };
    // In `1,2 3,4` on one line, the spaces separate the cells and the commas lie within them.
    let is_spaced_list =
        matches!(&uncut_rows[..], [(_, row)] if !row.contains(", ") && row.trim().contains(' '));
    SEPARATORS.into_iter().filter(move |&separator| separator != ',' || !is_spaced_list).filter_map(
        move |separator| {
            is_used(&uncut_rows, separator)
                .then(|| TextTable::new(cut(&uncut_rows, separator)))
                .filter(|table| !table.rows.is_empty())
        },
    )
}

/// Estimates in one pass how much work cutting the text would be. It counts one for each word, for
/// each further eight characters of a word, and for each separator or opening bracket.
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

/// Splits the text into rows at line ends and at brackets, and removes the brackets.
fn uncut_rows(text: &str) -> Vec<UncutRow> {
    let mut uncut_rows: Vec<UncutRow> = Vec::new();
    let (mut depth, mut is_open) = (0_usize, false);
    // These are the indices of the rows that lie outside all brackets, on a line with brackets.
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
                        outside.extend((depth == 0 && has_brackets).then_some(uncut_rows.len()));
                        uncut_rows.push((number, String::new()));
                    }
                    if let Some((_, row_text)) = uncut_rows.last_mut() {
                        row_text.push(character);
                    }
                }
            }
        }
    }
    for index in outside {
        if uncut_rows[index].1.chars().all(|character| " ,.!&和与與及".contains(character)) {
            uncut_rows[index].1.clear();
        }
    }
    // Separators between and round bracketed lists are only punctuation. In text with no such
    // lists, a row of separators is an empty row of a spreadsheet.
    let has_lists = text.contains(['[', '{']) || text.contains("),") || text.contains(");");
    let filler: &[char] = if has_lists { &[' ', ',', ';', ':', '\t'] } else { &[' '] };
    uncut_rows.retain(|(_, row_text)| !row_text.trim_matches(filler).is_empty());
    uncut_rows
}

/// Drops the horizontal lines of a drawn frame, and the fences of a Markdown code block.
fn without_rules(mut uncut_rows: Vec<UncutRow>) -> Vec<UncutRow> {
    // In a picture such as `-Q--`, dashes are empty squares.
    let has_dash_cells = uncut_rows.iter().any(|(_, row_text)| {
        row_text.contains("--") && row_text.contains(['Q', 'q']) && !row_text.trim().contains(' ')
    });
    uncut_rows.retain(|(_, row_text)| {
        let row_text = row_text.trim();
        let is_drawing = |character| matches!(character, '─'..='╿');
        let is_frame = row_text
            .chars()
            .all(|character| is_drawing(character) || "-+=:|`~ ".contains(character));
        let has_stroke = row_text.contains(is_drawing)
            || ["--", "==", ":-", "-:", "+-", "|-|", "``"]
                .iter()
                .any(|stroke| row_text.contains(stroke));
        let is_rule = is_frame && has_stroke || row_text.starts_with("```");
        !is_rule || has_dash_cells && row_text.bytes().all(|byte| byte == b'-')
    });
    uncut_rows
}

/// Cuts each row into cells at a separator. A row whose cells are lists becomes several rows.
fn cut(uncut_rows: &[UncutRow], separator: char) -> Vec<Row> {
    let row = |line, cells| Row { line, cells };
    let is_row_list =
        |cells: &[String]| cells.len() > 1 && cells.iter().all(|cell| inner_cells(cell).len() > 1);
    let uncut_rows: Vec<_> = uncut_rows
        .iter()
        .map(|(line, row_text)| (line, split(unframed(row_text, separator), separator)))
        .collect();
    // In a drawn frame, several cells may share a compartment. If only a few rows look like that,
    // it is a typing mistake instead.
    let with_inner_cells =
        uncut_rows.iter().filter(|(_, cells)| cells.iter().any(|cell| inner_cells(cell).len() > 1));
    let (has_inner_cells, count) =
        (2 * with_inner_cells.count() > uncut_rows.len(), uncut_rows.len());
    let mut rows = Vec::new();
    for (line, mut cells) in uncut_rows {
        let listed =
            &cells[..cells.len() - usize::from(cells.last().is_some_and(String::is_empty))];
        // Where the cells are lists themselves, the separator ends rows, as in `8 1 6; 3 5 7`.
        if is_row_list(listed) && (count <= 2 || separator == ';') {
            rows.extend(listed.iter().map(|cell| row(*line, inner_cells(cell))));
            continue;
        }
        if has_inner_cells && !listed.iter().any(String::is_empty) {
            cells = listed.iter().flat_map(|cell| inner_cells(cell)).collect();
        }
        let has_slash_rows = count == 1 && cells.iter().any(|cell| cell == "/");
        rows.extend(
            cells.split(|cell| has_slash_rows && cell == "/").map(|cells| row(*line, cells.into())),
        );
    }
    rows
}

/// Trims a row, and removes its outer bars if bars are the separator.
fn unframed(row_text: &str, separator: char) -> &str {
    let row_text = row_text.trim_matches(' ');
    match row_text.strip_suffix('|') {
        Some(inner) if separator == '|' => inner.strip_prefix('|').unwrap_or(inner),
        _ => row_text,
    }
}

/// Splits at a separator that is not within quotes, and drops the quotes.
fn split(row_text: &str, separator: char) -> Vec<String> {
    let mut is_quoted = false;
    let cells = row_text.split(|character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    });
    let cells = cells.filter(|cell| separator != ' ' || !cell.is_empty());
    cells.map(|cell| cell.trim_matches([' ', '"', '\'', '`']).into()).collect()
}

/// Returns the cells within a cell that holds several, and otherwise the cell itself.
fn inner_cells(cell: &str) -> Vec<String> {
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
