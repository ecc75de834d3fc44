//! Finds the terms that a pasted task states in words: its line sum or product, and its numbers.

use std::collections::BTreeSet;

use zongheng_core::Key;
use zongheng_core::notation::{
    AnswerForm, is_word, parse, read_answer, read_numbers, write_numbers,
};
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
const EVEN_WORDS: [&str; 5] = ["even", "偶数", "偶數", "双数", "雙數"];
const ODD_WORDS: [&str; 5] = ["odd", "奇数", "奇數", "单数", "單數"];
/// The number of lines of prose that are searched for an instruction.
const MOST_LINES: usize = 8;
/// The length in bytes of the longest line that is searched. An instruction is short, and the
/// search takes time quadratic in a line's length.
const LONGEST_LINE: usize = 300;

/// Returns the terms that the text or the margins state. Each is a link key, its value, and a note
/// that tells the user what was taken. An ambiguous sum has an empty value, and a note that says
/// so.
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
    let clauses = lines.iter().flat_map(|line| clauses(line));
    let (of_products, of_sums): (Vec<_>, Vec<_>) =
        clauses.flat_map(|part| part.split(". ")).partition(|clause| is_about_products(clause));
    let product = of_products.iter().find_map(|clause| numbers_after(&PRODUCT_WORDS, clause));
    let sum = of_sums.iter().find_map(|clause| numbers_after(&SUM_WORDS, clause));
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
    let readings = margin_sum.map(|sum| vec![sum]).or(product).or(sum);
    let target = readings.map(|readings| match settled(&readings, cells) {
        Some(sum) => (Key::Sum, sum.to_string(), message!(note, sum)),
        None => {
            let (one, other) = (readings[0], readings[readings.len() - 1]);
            (Key::Sum, String::new(), message!("note-stated-unclear", one, other))
        }
    });
    operation.into_iter().chain(numbers).chain(target).collect()
}

/// Splits a line at its punctuation, but not at a comma within a number, as in `1,5` or `1,500`.
fn clauses(line: &str) -> Vec<&str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let (mut clauses, mut start) = (Vec::new(), 0);
    for (index, mark) in line.match_indices([',', ';', '!', '?']) {
        let after = &line[index + 1..];
        // Chinese has no space after a comma, so in 和是15,1到9各用一次 a range follows directly.
        let opens_range = after.trim_start_matches(is_digit).starts_with(['到', '至', '~', '-']);
        let is_between_digits = line[..index].ends_with(is_digit) && after.starts_with(is_digit);
        if mark != "," || !is_between_digits || opens_range {
            clauses.push(&line[start..index]);
            start = index + 1;
        }
    }
    clauses.push(&line[start..]);
    clauses
}

/// Chooses among the readings of a stated sum. `1,500` is taken as 1500 only beside whole givens.
fn settled(readings: &[Number], cells: &[Option<Number>]) -> Option<Number> {
    let mut givens = cells.iter().flatten().peekable();
    let are_whole = givens.peek().is_some() && givens.all(|given| given.whole().is_some());
    readings.first().copied().filter(|_| readings.len() == 1 || are_whole)
}

/// Returns whether a clause says that lines are multiplied. "Multiply each number by 2" does not,
/// because it is about scaling a square.
fn is_about_products(clause: &str) -> bool {
    PRODUCT_WORDS.iter().any(|word| clause.contains(word)) && !clause.contains(" by ")
}

/// Returns whether some row or column is full, and multiplies to the margin without adding up to
/// it.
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

/// Returns each reading of the number that ends a clause with one of the words, as in "each line
/// adds up to 30". The list is never empty, and a reading with thousands comes first.
fn numbers_after(words: &[&str], clause: &str) -> Option<Vec<Number>> {
    let clause = clause.trim_end_matches(['.', ':', ' ']);
    let before = clause.trim_end_matches(|last: char| {
        parse(&String::from(last)).is_ok() || "-./, 又分之点點负負".contains(last)
    });
    // An earlier number in the clause could make this number the end of a range.
    let after_word = words.iter().filter_map(|word| before.rfind(word)).max()?;
    if before[after_word..].contains(|character: char| character.is_ascii_digit()) {
        return None;
    }
    let number = clause[before.len()..].trim_start();
    let number = number.strip_prefix("- ").unwrap_or(number);
    // A Chinese numeral may also end an ordinary word, as 一 does in 统一.
    if !number.contains(char::is_numeric) && !before.ends_with(['是', '为', '為', '于', '於', ':'])
    {
        return None;
    }
    let readings = read_answer(number, AnswerForm::OneNumber).ok()?;
    readings.iter().all(|values| values.len() == 1).then(|| readings.concat())
}

/// Finds in a line a list or a range that has a different number for each cell and includes all the
/// givens.
fn numbers_in(line: &str, cells: &[Option<Number>]) -> Option<Vec<Number>> {
    let is_digit_at = |index: usize| line.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let starts = (0..line.len())
        .filter(|&index| is_digit_at(index) && (index == 0 || !is_digit_at(index - 1)));
    let ends = (1..=line.len()).filter(|&index| is_digit_at(index - 1) && !is_digit_at(index));
    let spans = starts.flat_map(|start| {
        let start = start - usize::from(line[..start].ends_with('-'));
        ends.clone().rev().filter(move |&end| end > start).map(move |end| &line[start..end])
    });
    let restriction = restriction_in(line);
    let mut candidates = spans.filter_map(|span| read_numbers(span).ok()).flat_map(|numbers| {
        let restricted = restriction.map(|(divisor, remainder)| {
            let is_kept = |number: &Number| number.modulo(divisor) == Some(remainder);
            numbers.iter().copied().filter(is_kept).collect()
        });
        restricted.into_iter().chain([numbers])
    });
    candidates.find(|numbers: &Vec<Number>| {
        let distinct: BTreeSet<_> = numbers.iter().collect();
        [numbers.len(), distinct.len()] == [cells.len(); 2]
            && cells.iter().flatten().all(|given| distinct.contains(given))
    })
}

/// Returns the divisor and the remainder of the numbers to which a line limits its range, with
/// words such as "odd" or "multiples of 3".
fn restriction_in(line: &str) -> Option<(Number, Number)> {
    let is_not_digit = |character: char| !character.is_ascii_digit();
    let english =
        line.split_once("multiples of ").and_then(|(_, rest)| rest.split(is_not_digit).next());
    let chinese = || line.split_once("的倍")?.0.trim_end().rsplit(is_not_digit).next();
    if let Some(divisor) = english.or_else(chinese) {
        return Some((parse(divisor).ok()?, 0.into()));
    }
    let has_any = |words: [&str; 5]| {
        let mut english_words = line.split(|character: char| !character.is_ascii_alphabetic());
        english_words.any(|word| word == words[0])
            || words[1..].iter().any(|word| line.contains(word))
    };
    let (is_even, is_odd) = (has_any(EVEN_WORDS), has_any(ODD_WORDS));
    (is_even != is_odd).then(|| (2.into(), i32::from(is_odd).into()))
}
