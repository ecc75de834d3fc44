//! Cuts text into a table where markup gives the rows and cells: HTML, LaTeX and MediaWiki.

mod formula;
mod html;

use std::borrow::Cow;

use super::fractions::{self, UNREADABLE_FORMULA};
use super::table::{Row, TextTable};
use crate::text::message;

pub use html::CopiedPage;

/// Returns the words that a person sees round a board: the page's text outside its tables if the
/// text is HTML, and otherwise the whole text.
pub fn visible_words(text: &str) -> Cow<'_, str> {
    match Kind::of(text) {
        Some(Kind::Html) => CopiedPage::read(text).lines.join("\n").into(),
        _ => text.into(),
    }
}

/// Rewrites the TeX in the cells of an ordinary table: `\square`, which is a blank, and a single
/// value between `$` signs or between `\(` and `\)`.
pub(super) fn without_inline_tex(text: &str) -> String {
    // A page's plain text has each KaTeX formula both drawn and as TeX, so its digits are doubled.
    let text = text.replace("□\\square", &String::from(UNREADABLE_FORMULA));
    let text = text.replace("\\square", "□").replace("\\Box", "□");
    [("$", "$"), ("\\(", "\\)")].into_iter().fold(text, |text, (open, close)| {
        let (mut result, mut rest) = (String::new(), text.as_str());
        while let Some((before, after)) = rest.split_once(open)
            && let Some((value, tail)) = after.split_once(close)
        {
            let is_value = value.contains(|own: char| own.is_ascii_alphanumeric() || own == '□')
                && !value.trim_matches(' ').contains([' ', '\t', '\n', ',', '|', '&', '<']);
            let written = if is_value { latex_cell(value) } else { [open, value, close].concat() };
            result.extend([before, &written]);
            rest = tail;
        }
        result + rest
    })
}

/// A markup language in which a table can be written.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Html,
    Latex,
    Wiki,
}

impl Kind {
    /// Returns the language of the table in a text, or `None` if the text has no marked-up table.
    pub fn of(text: &str) -> Option<Self> {
        if text.to_ascii_lowercase().contains("<td") || text.contains("<mtd") {
            Some(Self::Html)
        } else if text.contains("\\begin{") || text.contains("\\\\") && text.contains('&') {
            Some(Self::Latex)
        } else {
            (text.contains("{|") && text.contains("|-")).then_some(Self::Wiki)
        }
    }

    /// Returns the first table in a text of this kind, with a note if more tables follow.
    pub fn table(self, text: &str) -> TextTable {
        let mut tables = match self {
            Self::Html => html::tables(text),
            Self::Latex => vec![latex(text)],
            Self::Wiki => vec![wiki(text.split("|}").next().unwrap_or(text))],
        };
        let ends = |end: &str| text.matches(end).count();
        let has_more = match self {
            Self::Html => tables.len() > 1,
            Self::Latex => ends("matrix}") + ends("{array}") + ends("{tabular}") > 2,
            Self::Wiki => ends("|}") > 1,
        };
        let mut table = TextTable::new(tables.drain(..).next().unwrap_or_default());
        if has_more {
            table.note(message!("note-first-board"));
        }
        table
    }
}

/// A builder that gathers cells into rows, and keeps count of the source's lines.
#[derive(Default)]
struct Rows {
    rows: Vec<Row>,
    is_row_open: bool,
    newlines: usize,
}

impl Rows {
    /// Counts the line ends in a part of the source that has been passed.
    fn skip(&mut self, source: &str) {
        self.newlines += source.matches('\n').count();
    }

    /// Adds a cell to the open row, or begins a row with it.
    fn cell(&mut self, content: &str) {
        if !std::mem::replace(&mut self.is_row_open, true) {
            self.rows.push(Row { line: self.newlines + 1, cells: Vec::new() });
        }
        if let Some(row) = self.rows.last_mut() {
            row.cells.push(content.trim().into());
        }
    }
}

/// Returns the rows of the first LaTeX array, matrix or tabular in a text.
fn latex(text: &str) -> Vec<Row> {
    let mut rows = Rows::default();
    // The rows are in the innermost environment of the first table.
    let body = text.split("\\end{").next().unwrap_or(text);
    let (before, mut body) = body.rsplit_once("\\begin").unwrap_or(("", body));
    rows.skip(before);
    let has_columns = body.starts_with("{array") || body.starts_with("{tabular");
    for _ in 0..usize::from(body.starts_with('{')) + usize::from(has_columns) {
        body = group(body).1;
    }
    for row in body.split("\\\\") {
        rows.is_row_open = false;
        let content = row.trim_start();
        rows.skip(&row[..row.len() - content.len()]);
        // A row may open with extra spacing, as in `\\[2pt]`.
        let content = content
            .strip_prefix('[')
            .and_then(|rest| rest.split_once(']'))
            .map_or(content, |(_, rest)| rest);
        let cells: Vec<_> = content.split('&').map(latex_cell).collect();
        if cells.len() > 1 || !cells[0].trim().is_empty() {
            cells.iter().for_each(|cell| rows.cell(cell));
        }
        rows.skip(content);
    }
    rows.rows
}

/// Splits off the first TeX argument, which is a group in braces or a single character. Returns the
/// argument and the text after it.
fn group(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let mut depth = 0;
    for (index, character) in text.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        if depth <= 0 {
            return text.split_at(index + character.len_utf8());
        }
    }
    (text, "")
}

/// Rewrites one cell's TeX as plain text, without the commands that only affect its look.
fn latex_cell(cell: &str) -> String {
    let mut parts = cell.split('\\');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (name, rest) = part.split_at(
            part.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(part.len()),
        );
        match name {
            "frac" | "dfrac" | "tfrac" => {
                let (numerator, rest) = group(rest);
                let (denominator, rest) = group(rest);
                let bare = |argument: &str| argument.replace(['{', '}', ' '], "");
                plain += &fractions::write(&bare(numerator), &bare(denominator));
                plain += rest;
            }
            "phantom" | "color" | "textcolor" | "cellcolor" | "cline" | "hspace" => {
                plain += group(rest).1
            }
            "" => plain += rest.trim_start_matches([',', ';', '!', ' ', '(', ')', '[', ']']),
            "hline" | "toprule" | "midrule" | "bottomrule" | "quad" | "displaystyle" | "left"
            | "right" | "bf" => plain += rest,
            _ if name.starts_with("text") || name.starts_with("math") || name == "boxed" => {
                plain += rest
            }
            "cdot" => plain += &format!(".{rest}"),
            _ if name.ends_with("dots") => plain += "...",
            // Any other command keeps its name, and is later read as a symbol or refused.
            _ => plain += &format!("{name}{rest}"),
        }
    }
    fractions::join(&plain.replace(['{', '}', '$', '~'], ""))
}

/// Returns the rows of a MediaWiki table, without its caption and its cells' attributes.
fn wiki(text: &str) -> Vec<Row> {
    let mut rows = Rows::default();
    for line in text.split('\n') {
        match line.trim().strip_prefix(['|', '!']) {
            Some(rest) if rest.starts_with(['+', '}']) => {}
            Some(rest)
                if rest.starts_with('-')
                    && !rest[1..].starts_with(|next: char| next.is_ascii_digit()) =>
            {
                rows.is_row_open = false
            }
            Some(rest) => {
                for cell in rest.replace("!!", "||").split("||") {
                    rows.cell(&cell.rsplit('|').next().unwrap_or(cell).replace('\'', ""));
                }
            }
            None => {}
        }
        rows.skip("\n");
    }
    rows.rows
}
