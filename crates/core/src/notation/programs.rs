//! Removes what programs print round their data, such as prompts, variable names, types and row
//! labels, before `lines` cuts the text into rows.

use super::numbers::parse;
use super::table::is_word;

/// Returns a line with only its data and the brackets of its lists. A line that is only a command
/// at a prompt becomes empty.
pub(super) fn without_program_noise(line: &str) -> String {
    if line.trim_start().starts_with('>') && !line.contains('[') {
        return String::new();
    }
    let line = without_name(line.split("dtype=").next().unwrap_or(line));
    let mut plain = String::new();
    let mut rest = line;
    while let Some(open) = rest.find(['(', '[']) {
        let (before, name) = split_name(&rest[..open]);
        let (bracket, after) = rest[open..].split_at(1);
        let (inside, tail) =
            after.split_at(after.find([')', ']', '(', '[']).unwrap_or(after.len()));
        let opens_line = plain.is_empty() && before.trim().is_empty();
        let closed = tail.strip_prefix([')', ']']).map(|tail| Group {
            name,
            is_round: bracket == "(",
            inside,
            opens_line,
            follows_words: before.split(' ').any(is_word),
            tail,
        });
        plain += before;
        // A list keeps its brackets, which mark its rows.
        let (text, unread) = closed
            .and_then(|group| Some((group.as_cell()?, group.tail)))
            .unwrap_or((bracket.into(), after));
        plain += &text;
        rest = unread;
    }
    plain + rest
}

/// Returns the data of a line such as `A = …` or `Row 1: …`. An `=` that is followed by a single
/// value is kept, because it may lead to the row's sum.
fn without_name(line: &str) -> &str {
    let data_of = |(name, data): (&str, _)| {
        let has_cells = name.contains(['\t', '|']) || name.contains(',') && !name.ends_with(')');
        let is_list = str::trim(data).contains([' ', ',', '\t']);
        (name.contains(char::is_alphabetic) && !has_cells && is_list).then_some(data)
    };
    let splits = [line.rsplit_once(['=', ':']), line.rsplit_once(':')];
    splits.into_iter().flatten().find_map(data_of).unwrap_or(line)
}

/// Splits a text into what precedes a final name, such as `np.int64`, and that name.
fn split_name(text: &str) -> (&str, &str) {
    let before = text
        .trim_end_matches(|last: char| last.is_ascii_alphanumeric() || matches!(last, '.' | '_'));
    let name = &text[before.len()..];
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        (before, name)
    } else {
        (text, "")
    }
}

/// A pair of brackets with no other brackets inside, and its surroundings on the line.
struct Group<'a> {
    /// The name directly before the opening bracket, which may be empty.
    name: &'a str,
    is_round: bool,
    inside: &'a str,
    /// Whether nothing but the name precedes the brackets on their line.
    opens_line: bool,
    follows_words: bool,
    /// The rest of the line, after the closing bracket.
    tail: &'a str,
}

impl Group<'_> {
    /// Returns the text that replaces the group, or `None` if the group is a list. Brackets that
    /// must stay inside a cell are made full-width, so that they do not start a row.
    fn as_cell(&self) -> Option<String> {
        let Self { name, is_round, inside, opens_line, follows_words, tail } = *self;
        let is_name_or_aside = is_round
            && inside.contains(|character: char| character.is_alphabetic() || character == '×')
            && !inside.contains(',')
            && (follows_words || !inside.trim().contains(' '));
        let is_number = is_round && parse(inside.trim()).is_ok();
        let is_index = !is_round && inside.trim_matches(',').parse::<u32>().is_ok();
        Some(match name {
            "Fraction" | "Rational" => inside.replace(' ', "").replace(',', "/"),
            _ if inside.trim().is_empty() => "（）".into(),
            // `(5)` may be an accountant's −5, so it stays one cell, which is later refused.
            "" if is_number => format!("（{inside}）"),
            // An unknown such as (A), or an aside in a title, is no row of its own.
            "" if is_name_or_aside => format!("（{}）", inside.replace(' ', "")),
            // A call such as magic(3) is dropped, unlike a type round a number, as in np.int64(4).
            _ if is_number && opens_line && tail.trim().is_empty() && !name.contains('.') => {
                String::new()
            }
            _ if is_number => inside.into(),
            // R prints the labels [1,], [,1] and [1], which are dropped.
            "" if is_index && (inside.contains(',') || opens_line && tail.starts_with(' ')) => {
                String::new()
            }
            _ => return None,
        })
    }
}
