//! A report's table as text, for a spreadsheet and for a word processor.

use zongheng_draw::svg::escaped;

use super::{Cell, Report};

impl Report {
    /// Without the byte order mark, Excel would misread all but ASCII.
    pub fn csv(&self) -> String {
        let quoted = |text: String| match text.contains([',', '"', '\n']) {
            true => format!("\"{}\"", text.replace('"', "\"\"")),
            false => text,
        };
        format!("\u{feff}{}", self.lines(",", "\r\n", &quoted))
    }

    pub fn tab_separated(&self) -> String {
        self.lines("\t", "\n", &|text| text.replace(['\t', '\n'], " "))
    }

    /// Word processors keep attributes and inline styles, but no stylesheet.
    pub fn html(&self) -> String {
        let row = |(place, cells): (usize, &Vec<Cell>)| {
            let tag = if place == 0 { "th" } else { "td" };
            let cell = |Cell { text, is_marked }: &Cell| {
                let style = if *is_marked { ";color:#bb1f27;font-weight:bold" } else { "" };
                format!(
                    "<{tag} style=\"border:1px solid #888;text-align:center{style}\">{}</{tag}>",
                    escaped(text)
                )
            };
            format!("<tr>{}</tr>\n", cells.iter().map(cell).collect::<String>())
        };
        let rows: String = self.rows.iter().enumerate().map(row).collect();
        format!(
            "<meta charset=\"utf-8\"><table border=\"1\" cellpadding=\"4\" style=\"border-collapse:collapse\">\n{rows}</table>"
        )
    }

    fn lines(&self, separator: &str, end: &str, protect: &dyn Fn(String) -> String) -> String {
        let field =
            |cell: &Cell| protect(plain_number(&cell.text).unwrap_or_else(|| cell.text.clone()));
        let line =
            |row: &Vec<Cell>| row.iter().map(field).collect::<Vec<_>>().join(separator) + end;
        self.rows.iter().map(line).collect()
    }
}

/// A spreadsheet takes −3 and, in much of the world, 14,200 for words.
fn plain_number(text: &str) -> Option<String> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let number: i64 = text.replace('−', "-").replace(',', "").parse().ok()?;
    is_grouped.then(|| number.to_string())
}
