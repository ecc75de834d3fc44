//! A report's table as text, for a spreadsheet and for a word processor.

use zongheng_core::notation::write_csv;
use zongheng_draw::svg::escaped;

use super::{Cell, Report};

impl Report {
    pub fn csv(&self) -> String {
        write_csv(self.plain_rows())
    }

    pub fn tab_separated(&self) -> String {
        let line = |row: Vec<String>| {
            row.iter().map(|text| text.replace(['\t', '\n'], " ")).collect::<Vec<_>>().join("\t")
                + "\n"
        };
        self.plain_rows().map(line).collect()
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
        let title = escaped(&self.title);
        let notes = self.notes.iter().chain(&self.key_to_marks);
        let notes: String = notes.map(|note| format!("\n<p>{}</p>", escaped(note))).collect();
        format!(
            "<meta charset=\"utf-8\"><table border=\"1\" cellpadding=\"4\" style=\"border-collapse:collapse\">\n<caption>{title}</caption>\n{rows}</table>{notes}"
        )
    }

    /// Returns the table, a blank row, and then the title and the notes in the first column. They
    /// come last so that a spreadsheet finds the headings in the first row.
    fn plain_rows(&self) -> impl Iterator<Item = Vec<String>> {
        let field = |cell: &Cell| plain_number(&cell.text).unwrap_or_else(|| cell.text.clone());
        let width = self.rows.first().map_or(1, Vec::len);
        let notes = ["", &self.title].into_iter().chain(self.notes.iter().map(String::as_str));
        let notes = notes.map(move |note| {
            let mut row = vec![note.to_owned()];
            row.resize(width, String::new());
            row
        });
        self.rows.iter().map(move |row| row.iter().map(field).collect()).chain(notes)
    }
}

/// A spreadsheet takes −3 and, in much of the world, 14,200 for words.
fn plain_number(text: &str) -> Option<String> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    let number: i64 = text.replace('−', "-").replace(',', "").parse().ok()?;
    is_grouped.then(|| number.to_string())
}
