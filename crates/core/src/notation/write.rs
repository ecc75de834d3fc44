//! Boards as text that the reader reads back.

use super::Format;
use super::csv::write_board_csv;

/// It needs only what every LaTeX has. `\board` shrinks an array that is wider than the page.
const LATEX_PREAMBLE: &str = r"\documentclass{article}
\usepackage{graphicx}
\pagestyle{empty}
\renewcommand{\arraystretch}{1.4}
\newcommand{\board}[1]{\noindent\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{$#1$}\par\bigskip}
";

/// Rows of `n` cells in reading order, with an empty string for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextGrid {
    pub n: i32,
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
        // Repeated zeros in a full square would be read as blanks, so they are written as fractions.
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
    fn spell(self, cell: &str) -> String {
        let has_letter = cell.contains(char::is_alphabetic);
        match (self, cell.split_once('/')) {
            (Self::Latex, _) if cell.is_empty() => "\\cdot".into(),
            (_, _) if cell.is_empty() => ".".into(),
            (Self::Latex, Some((above, below))) if !has_letter => {
                let (sign, above) = split_sign(above);
                format!("{sign}\\frac{{{above}}}{{{below}}}")
            }
            _ => cell.into(),
        }
    }
}

fn split_sign(number: &str) -> (&str, &str) {
    number.strip_prefix('-').map_or(("", number), |magnitude| ("-", magnitude))
}
