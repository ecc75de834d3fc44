//! The line sum and the numbers, where a pasted task states them in words.

use std::collections::BTreeSet;

use zongheng_core::notation::{is_word, read_number, read_numbers, write_numbers};
use zongheng_core::number::Number;
use zongheng_core::text::{Message, message, with_minus};

const SUM_WORDS: [&str; 13] = [
    "add", "sum", "total", "constant", "幻和", "之和", "的和", "和为", "和為", "和是", "和都",
    "和等", "相加",
];
/// An instruction is short, and its search takes the square of its length.
const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 300;

/// Each as a key, its value, and a note that says what was taken.
pub(super) fn stated(
    text: &str,
    cells: &[Option<Number>],
    margin_sum: Option<Number>,
) -> Vec<(&'static str, String, Message)> {
    let is_prose = |line: &&str| line.len() <= LONGEST_LINE && line.split(' ').any(is_word);
    let lines: Vec<_> =
        text.lines().filter(is_prose).take(MOST_LINES).map(str::to_lowercase).collect();
    let numbers = lines.iter().find_map(|line| numbers_in(line, cells)).map(|numbers| {
        let list = write_numbers(&numbers);
        let shown = with_minus(list.replace("...", "…").replace(',', ", "));
        ("numbers", list, message!("note-stated-numbers", numbers = shown))
    });
    let sum = margin_sum.or_else(|| lines.iter().find_map(|line| sum_in(line)));
    let sum = sum.map(|sum| ("sum", sum.to_string(), message!("note-stated-sum", sum)));
    numbers.into_iter().chain(sum).collect()
}

/// The number that ends a clause about adding, as in "each line adds up to 30".
fn sum_in(line: &str) -> Option<Number> {
    let clauses = line.split([',', ';', '!', '?', '。']).flat_map(|part| part.split(". "));
    clauses.filter(|clause| SUM_WORDS.iter().any(|word| clause.contains(word))).find_map(|clause| {
        let clause = clause.trim_end_matches(['.', ':', ' ']);
        let before =
            clause.trim_end_matches(|last: char| last.is_ascii_digit() || "-./".contains(last));
        // A second number could make it the end of a range.
        let after_word = SUM_WORDS.iter().filter_map(|word| before.rfind(word)).max()?;
        if before[after_word..].contains(|character: char| character.is_ascii_digit()) {
            return None;
        }
        read_number(&clause[before.len()..]).ok()
    })
}

/// A list or a range with a different number for each cell, among which are all the givens.
fn numbers_in(line: &str, cells: &[Option<Number>]) -> Option<Vec<Number>> {
    let is_digit_at = |place: usize| line.as_bytes().get(place).is_some_and(u8::is_ascii_digit);
    let starts = (0..line.len()).filter(|&at| is_digit_at(at) && (at == 0 || !is_digit_at(at - 1)));
    let ends = (1..=line.len()).filter(|&at| is_digit_at(at - 1) && !is_digit_at(at));
    let spans = starts.flat_map(|start| {
        let start = start - usize::from(line[..start].ends_with('-'));
        ends.clone().rev().filter(move |&end| end > start).map(move |end| &line[start..end])
    });
    spans.filter_map(|span| read_numbers(span).ok()).find(|numbers| {
        let distinct: BTreeSet<_> = numbers.iter().collect();
        [numbers.len(), distinct.len()] == [cells.len(); 2]
            && cells.iter().flatten().all(|given| distinct.contains(given))
    })
}
