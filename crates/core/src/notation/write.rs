//! Writes boards as plain text, CSV or LaTeX, in forms that the board reader can read back.

use super::Format;
use super::csv::write_board_csv;

/// The preamble uses only packages that every LaTeX installation has. Its `\board` command shrinks
/// an array that is wider than the page.
const LATEX_PREAMBLE: &str = r"\documentclass{article}
\usepackage{graphicx}
\pagestyle{empty}
\renewcommand{\arraystretch}{1.4}
\newcommand{\board}[1]{\noindent\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{$#1$}\par\bigskip}
";

/// A square board whose cells have been turned into text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextGrid {
    /// The number of cells in each row.
    pub n: i32,
    /// The cells in reading order, with an empty string for a blank.
    pub cells: Vec<String>,
}

/// Writes the grids one under the other. The reader reads back the first grid. A format that is
/// not in [`Format::TEXTUAL`] gets plain text.
pub fn write_grids(grids: &[TextGrid], format: Format) -> String {
    let written: Vec<_> = grids.iter().map(|grid| grid.write(format)).collect();
    match format {
        Format::Csv => written.join("\r\n"),
        Format::Latex => {
            format!("{LATEX_PREAMBLE}\\begin{{document}}\n{}\\end{{document}}\n", written.concat())
        }
        _ => written.join("\n"),
    }
}

impl TextGrid {
    fn write(&self, format: Format) -> String {
        // Repeated zeros in a full square would be read as blanks, so they are written as
        // fractions.
        let zeros = self.cells.iter().filter(|cell| *cell == "0").count();
        let has_zeros = zeros > 1 && !self.cells.contains(&String::new());
        let spell =
            |cell: &String| format.spell(if has_zeros && cell == "0" { "0/1" } else { cell });
        let cells: Vec<_> = self.cells.iter().map(spell).collect();

        let n = self.n.max(1) as usize;
        let rows = |cells: &[String], separator: &str, end: &str| -> String {
            cells.chunks(n).map(|row| row.join(separator) + end).collect()
        };
        match format {
            Format::Csv => write_board_csv(cells.chunks(n)),
            Format::Latex => format!(
                "\\board{{\\begin{{array}}{{|{}}}\n\\hline\n{}\\end{{array}}}}\n",
                "c|".repeat(n),
                rows(&cells, " & ", " \\\\ \\hline\n"),
            ),
            _ => {
                let width = cells.iter().map(String::len).max().unwrap_or(0);
                let padded: Vec<_> = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
                rows(&padded, " ", "\n")
            }
        }
    }
}

impl Format {
    /// Returns a cell as it must be written in this format.
    fn spell(self, cell: &str) -> String {
        let has_letter = cell.contains(char::is_alphabetic);
        match (self, cell.split_once('/')) {
            (Self::Latex, _) if cell.is_empty() => "\\cdot".into(),
            (_, _) if cell.is_empty() => ".".into(),
            (Self::Latex, Some((numerator, denominator))) if !has_letter => {
                let (sign, numerator) = split_sign(numerator);
                format!("{sign}\\frac{{{numerator}}}{{{denominator}}}")
            }
            _ => cell.into(),
        }
    }
}

fn split_sign(number: &str) -> (&str, &str) {
    number.strip_prefix('-').map_or(("", number), |magnitude| ("-", magnitude))
}
