//! Writes every CSV file that the app saves: boards, reports and a class's marks.
//!
//! A spreadsheet guesses what each field means, so the fields are spelled to prevent it from
//! running text as a formula or taking a fraction for a date.

/// Returns a table of words and numbers as a CSV file.
///
/// The file begins with a byte order mark, without which Excel would misread all but ASCII.
pub fn write_csv(rows: impl Iterator<Item = Vec<String>>) -> String {
    format!("\u{feff}{}", write_rows(rows, text_field))
}

/// Returns the rows of a board as CSV that the board reader reads back.
pub(super) fn write_board_csv<'a>(rows: impl Iterator<Item = &'a [String]>) -> String {
    write_rows(rows, board_field)
}

fn write_rows(rows: impl Iterator<Item: AsRef<[String]>>, spell: fn(&str) -> String) -> String {
    let line = |row: &[String]| row.iter().map(|text| spell(text)).collect::<Vec<_>>().join(",");
    rows.map(|row| line(row.as_ref()) + "\r\n").collect()
}

/// Spells text that anyone may have typed. An apostrophe keeps it from running as a formula.
fn text_field(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && text.parse::<i64>().is_err();
    let text = if is_formula { format!("'{text}") } else { text.into() };
    if text.contains([',', ';', '"', '\n', '\r', '\t']) { quoted(&text) } else { text }
}

/// Spells a number or an expression from a board so that it keeps its value.
fn board_field(cell: &str) -> String {
    if cell.starts_with('-') && cell.contains(char::is_alphabetic) {
        // A spreadsheet would take `-b/2` for a formula.
        return format!("0{cell}");
    }
    mixed_number(cell).map_or_else(|| cell.into(), |number| quoted(&number))
}

/// Returns a fraction as a mixed number, or `None` if `cell` is no fraction. A spreadsheet takes
/// `3/2` and `1/2` for dates, but not `1 1/2` and `0 1/2`.
fn mixed_number(cell: &str) -> Option<String> {
    let (sign, magnitude) = cell.strip_prefix('-').map_or(("", cell), |rest| ("-", rest));
    let (numerator, denominator) = magnitude.split_once('/')?;
    let (numerator, denominator): (u64, u64) = (numerator.parse().ok()?, denominator.parse().ok()?);
    let whole = numerator.checked_div(denominator)?;
    Some(format!("{sign}{whole} {}/{denominator}", numerator % denominator))
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_never_runs_as_a_formula() {
        let row = ["=A1", " @x", "＋1", "-3", "a,\"b\""].map(String::from).to_vec();
        assert_eq!(write_csv([row].into_iter()), "\u{feff}'=A1,' @x,'＋1,-3,\"a,\"\"b\"\"\"\r\n");
    }

    #[test]
    fn a_board_keeps_its_values() {
        let cells = ["-b/2", "a/2", "-3/2", "-0.25"].map(String::from);
        assert_eq!(write_board_csv(cells.chunks(2)), "0-b/2,a/2\r\n\"-1 1/2\",-0.25\r\n");
    }
}
