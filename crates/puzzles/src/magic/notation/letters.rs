//! Finds the letters and expressions, such as `x + 2`, that stand for unknowns in a pasted square.

use zongheng_core::Refusal;
use zongheng_core::notation::{TextTable, is_formula, may_be_in_letter_e, parse};
use zongheng_core::task::{Label, Letters};
use zongheng_core::text::message;

/// Empties each cell that holds a letter or an expression, and returns those labels with their cell
/// indices. Nothing is taken if the letters only mark blanks.
pub(super) fn take_labels(
    table: &mut TextTable,
    letters: Letters,
) -> Result<Vec<(usize, Label)>, Refusal> {
    // Beside a number such as `4e0`, `2e-1` is a number too.
    let is_scientific = table
        .cells()
        .any(|cell| cell.contains(['e', 'E']) && parse(cell).is_ok() && !may_be_in_letter_e(cell));
    let has_letter = |cell: &str| has_letter(cell) || !is_scientific && may_be_in_letter_e(cell);
    let found: Vec<_> =
        table.cells().cloned().enumerate().filter(|(_, cell)| has_letter(cell)).collect();
    let marks_blanks = found.len() > 1
        && found.iter().all(|(_, cell)| cell.len() == 1 && cell.eq_ignore_ascii_case(&found[0].1));
    if found.is_empty() || letters == Letters::Blanks || letters == Letters::Guessed && marks_blanks
    {
        return Ok(Vec::new());
    }
    let labels = found.iter().map(|(index, cell)| Ok((*index, Label::read(cell)?))).collect();
    let cells = table.rows.iter_mut().flat_map(|row| &mut row.cells);
    cells.filter(|cell| has_letter(cell)).for_each(String::clear);
    table.note(message!("note-letters"));
    labels
}

/// Returns whether a cell is a formula, or a letter that may follow a factor. `1e3` is a number
/// instead, and `1O` is more likely a typing mistake.
fn has_letter(cell: &str) -> bool {
    let letter =
        cell.trim_start_matches(|character: char| character.is_ascii_digit() || character == '.');
    let is_term = matches!(letter.as_bytes(), [character] if character.is_ascii_alphabetic())
        && (letter == cell || !"OoIl".contains(letter));
    (is_term || is_formula(cell)) && parse(cell).is_err() && !cell.eq_ignore_ascii_case("n/a")
}

/// Rewrites `x + 2` as `x+2`, so that the spaces in an expression no longer separate cells. Returns
/// `None` if the text has no such expression.
pub(super) fn with_expressions_joined(text: &str) -> Option<String> {
    let mut words: Vec<String> = Vec::new();
    let mut rest = text.split(' ').peekable();
    while let Some(word) = rest.next() {
        let is_operator = ["+", "-", "*", "×"].contains(&word);
        let (Some(before), Some(after), true) = (words.last_mut(), rest.peek(), is_operator) else {
            words.push(word.into());
            continue;
        };
        let is_edge = |character: char| "\n\t,;|[]".contains(character);
        let left = before.rsplit(is_edge).next().unwrap_or_default();
        let right = after.split(is_edge).next().unwrap_or_default();
        let joined = format!("{left}{word}{right}");
        if !left.is_empty() && !right.is_empty() && is_formula(&joined) {
            // Without its spaces, `2e + 3` would be the number 2,000.
            if left.ends_with(['e', 'E']) && parse(&joined).is_ok() {
                before.insert(before.len() - 1, '*');
            }
            before.extend([word].into_iter().chain(rest.next()));
        } else {
            words.push(word.into());
        }
    }
    Some(words.join(" ")).filter(|joined| joined != text)
}
