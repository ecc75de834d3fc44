//! Boards as text that the reader reads back.

use crate::choice_enum;

choice_enum!(Format, "format", { Text = "text", Csv = "csv", Latex = "latex" });

/// `cells` are in reading order, with an empty string for a blank.
pub fn write_cells(n: i32, cells: &[String], format: Format) -> String {
    // Repeated zeros in a full square would be read as blanks, so they are written as fractions.
    let has_zeros =
        !cells.contains(&String::new()) && cells.iter().filter(|cell| *cell == "0").count() > 1;
    let blank = if format == Format::Latex { "\\cdot" } else { "." };
    let spell = |cell: &String| match cell.split_once('/').filter(|_| format == Format::Latex) {
        Some((above, below)) => format!("\\frac{{{above}}}{{{below}}}"),
        None if cell.is_empty() => blank.into(),
        None if has_zeros && cell == "0" => "0/1".into(),
        None => cell.clone(),
    };
    let cells: Vec<_> = cells.iter().map(spell).collect();
    let width =
        if format == Format::Text { cells.iter().map(String::len).max().unwrap_or(0) } else { 0 };
    let (separator, end) = match format {
        Format::Text => (" ", "\n"),
        Format::Csv => (",", "\r\n"),
        Format::Latex => (" & ", " \\\\ \\hline\n"),
    };
    let padded: Vec<_> = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
    let rows: String = padded.chunks(n as usize).map(|row| row.join(separator) + end).collect();
    match format {
        Format::Latex => format!(
            "\\begin{{array}}{{|{}}}\n\\hline\n{rows}\\end{{array}}\n",
            "c|".repeat(n as usize)
        ),
        _ => rows,
    }
}

impl Format {
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Csv => "csv",
            Self::Latex => "tex",
        }
    }
}
