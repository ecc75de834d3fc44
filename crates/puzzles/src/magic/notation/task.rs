//! The line sum or product and the numbers, where a pasted task states them in words.

use std::collections::BTreeSet;

use zongheng_core::Key;
use zongheng_core::notation::{is_word, read_number, read_numbers, write_numbers};
use zongheng_core::number::Number;
use zongheng_core::text::{Message, id, message, with_minus};

const SUM_WORDS: [&str; 13] = [
    "add", "sum", "total", "constant", "幻和", "之和", "的和", "和为", "和為", "和是", "和都",
    "和等", "相加",
];
const PRODUCT_WORDS: [&str; 18] = [
    "multiply",
    "multiplie",
    "multiplicat",
    "product",
    "相乘",
    "乘起",
    "乘积",
    "乘積",
    "之积",
    "之積",
    "的积",
    "的積",
    "积为",
    "積為",
    "积是",
    "積是",
    "幻积",
    "幻積",
];
/// An instruction is short, and its search takes the square of its length.
const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 300;

/// Each as a key, its value, and a note that says what was taken.
pub(super) fn stated(
    text: &str,
    cells: &[Option<Number>],
    margin_sum: Option<Number>,
) -> Vec<(Key, String, Message)> {
    let is_prose = |line: &&str| line.len() <= LONGEST_LINE && line.split(' ').any(is_word);
    let lines: Vec<_> =
        text.lines().filter(is_prose).take(MOST_LINES).map(str::to_lowercase).collect();
    let numbers = lines.iter().find_map(|line| numbers_in(line, cells)).map(|numbers| {
        let list = write_numbers(&numbers);
        let shown = with_minus(list.replace("...", "…").replace(',', ", "));
        (Key::Numbers, list, message!("note-stated-numbers", numbers = shown))
    });
    let clauses = lines.iter().flat_map(|line| line.split([',', ';', '!', '?', '。']));
    let (of_products, of_sums): (Vec<_>, Vec<_>) =
        clauses.flat_map(|part| part.split(". ")).partition(|clause| is_about_products(clause));
    let product = of_products.iter().find_map(|clause| number_after(&PRODUCT_WORDS, clause));
    let sum = of_sums.iter().find_map(|clause| number_after(&SUM_WORDS, clause));
    let multiplies = product.is_some()
        || sum.is_none() && !of_products.is_empty()
        || margin_sum.is_some_and(|margin| has_line_with_product(cells, margin));
    let operation =
        multiplies.then(|| (Key::Operation, "product".into(), message!("note-stated-multiply")));
    // A full square is there to be checked, and its verdict says all.
    if !cells.contains(&None) {
        return operation.into_iter().collect();
    }
    let note = if multiplies { id!("note-stated-product") } else { id!("note-stated-sum") };
    let target = margin_sum.or(product).or(sum);
    let target = target.map(|sum| (Key::Sum, sum.to_string(), message!(note, sum)));
    operation.into_iter().chain(numbers).chain(target).collect()
}

/// "Multiply each number by 2" is about scaling a square, and not about its lines.
fn is_about_products(clause: &str) -> bool {
    PRODUCT_WORDS.iter().any(|word| clause.contains(word)) && !clause.contains(" by ")
}

/// Returns whether some row or column is full, and multiplies to the margin without adding up to it.
fn has_line_with_product(cells: &[Option<Number>], margin: Number) -> bool {
    let n = cells.len().isqrt();
    let mut lines = (0..n).flat_map(|index| [(index * n, 1), (index, n)]);
    lines.any(|(start, step)| {
        let mut line = cells[start..].iter().step_by(step).take(n);
        let sum = line.clone().try_fold(Number::default(), |sum, &cell| sum.plus(cell?));
        let product = line.try_fold(Number::from(1), |product, &cell| product.times(cell?));
        product == Some(margin) && sum != product
    })
}

/// Returns the number that ends a clause with one of the words, as in "each line adds up to 30".
fn number_after(words: &[&str], clause: &str) -> Option<Number> {
    let clause = clause.trim_end_matches(['.', ':', ' ']);
    let before =
        clause.trim_end_matches(|last: char| last.is_ascii_digit() || "-./".contains(last));
    // A second number could make it the end of a range.
    let after_word = words.iter().filter_map(|word| before.rfind(word)).max()?;
    if before[after_word..].contains(|character: char| character.is_ascii_digit()) {
        return None;
    }
    read_number(&clause[before.len()..]).ok()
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
