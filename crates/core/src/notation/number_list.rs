//! Reads and writes lists of numbers as people give them: `4, 6 and 8`, `1 to 9` or `2, 4, …, 18`.
//! Tasks use such lists for the numbers that they allow, and pupils use them in answers.

use super::characters::normalise;
use super::numbers::{may_hold_thousands, parse, read_number};
use super::unreadable;
use crate::number::Number;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::message;

/// The length of the longest list, which is the number of cells in the largest square.
const MOST_NUMBERS: usize = 2500;
/// The token that continues a list with the step between the two numbers before the token.
const ELLIPSIS: &str = "...";
/// The token that continues a list in steps of one.
const RANGE: &str = "~";

/// The spellings of [`RANGE`]. The longer of two words that begin alike must come first.
const RANGE_WORDS: [&str; 6] = ["through", "to", "到", "至", "〜", RANGE];
/// The words that may stand in a list without changing it.
const FILLER_WORDS: [&str; 9] = ["and", "from", "&", "和", "与", "與", "及", "从", "從"];

/// Reads a list of at least one number, and expands its ranges and ellipses.
pub fn read_numbers(text: &str) -> Result<Vec<Number>, Refusal> {
    let words = words(text);
    let mut words = words.iter().map(String::as_str);
    let mut numbers: Vec<Number> = Vec::new();
    while let Some(word) = words.next() {
        if word == ELLIPSIS || word == RANGE {
            let last = read_number(words.next().unwrap_or(word))?;
            let run = run_to(last, &numbers, word == ELLIPSIS)?;
            numbers.extend(run);
        } else {
            numbers.push(read_number(word)?);
        }
        if numbers.len() > MOST_NUMBERS {
            return Err(too_many_numbers());
        }
    }
    if numbers.is_empty() { Err(unreadable(message!("list-empty"))) } else { Ok(numbers) }
}

/// Returns a list without the dots at its end, or `None` if it does not end as `2, 4, …` does.
pub fn without_open_end(list: &str) -> Option<&str> {
    let start = list.trim_end().trim_end_matches(['.', '。', '…', '⋯', '．']);
    // A single full stop only ends the sentence.
    let end = &list.trim_end()[start.len()..];
    (end.contains(['…', '⋯']) || end.chars().count() > 1).then_some(start)
}

/// Refuses a typed list in which a comma may mark thousands, as in `1,200, 1,500` or
/// `10,000,20,000`. Links need no such check, because a comma in a link always separates two
/// numbers.
pub fn check_commas(list: &str) -> Result<(), Refusal> {
    let is_doubtful = |run: &&str| {
        let has_padding =
            run.split(',').skip(1).any(|group| group.len() == 3 && group.starts_with('0'));
        has_padding || may_hold_thousands(run) && run.len() < "100,101".len()
    };
    let runs = list.split(|character: char| !character.is_ascii_digit() && character != ',');
    match runs.map(|run| run.trim_matches(',')).find(is_doubtful) {
        Some(run) => Err(unreadable(message!("thousands-or-list", value = excerpt(run)))),
        None => Ok(()),
    }
}

/// Writes a list for a link. An evenly spaced list of five or more is shortened with an ellipsis.
pub fn write_numbers(numbers: &[Number]) -> String {
    if let [first, second, _, _, .., last] = numbers
        && run_to(*last, &numbers[..2], true).is_ok_and(|run| run == numbers[2..])
    {
        return format!("{first},{second},{ELLIPSIS},{last}");
    }
    numbers.iter().map(Number::to_string).collect::<Vec<_>>().join(",")
}

/// Splits a list into tokens, each of which is a number, [`ELLIPSIS`] or [`RANGE`].
fn words(text: &str) -> Vec<String> {
    let text = text.trim_end().trim_end_matches('。').replace("——", RANGE).replace('。', ".");
    let mut text = normalise(&text).to_ascii_lowercase();
    for dots in ["......", ELLIPSIS, ".."] {
        text = text.replace(dots, " … ");
    }
    text = RANGE_WORDS.iter().fold(text, |text, word| text.replace(word, " ~ "));
    text = FILLER_WORDS.iter().fold(text, |text, word| text.replace(word, " "));
    let mut words = Vec::new();
    for word in items(&text) {
        // A dash that follows a number, or stands alone, is no minus sign.
        let dash = word.match_indices('-').find(|&(index, _)| parse(&word[..index]).is_ok());
        match (word, dash) {
            ("…", _) => words.push(ELLIPSIS),
            ("-", _) => words.push(RANGE),
            (_, Some((index, _))) => words.extend([&word[..index], RANGE, &word[index + 1..]]),
            _ => words.push(word),
        }
    }
    words.into_iter().filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Splits a list at its punctuation and spaces. A mixed number that stands by itself, as in `1, 1
/// 1/2, 2`, is kept whole.
fn items(text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    for part in text.split(|mark| "\t\n,;[]{}".contains(mark)).map(str::trim) {
        if parse(part).is_ok() {
            items.push(part);
        } else {
            items.extend(part.split_whitespace());
        }
    }
    items
}

/// Returns the numbers that continue the list `before`, up to and including `last`. The step is
/// that of the list if `keeps_step` is true, and otherwise 1 or −1.
fn run_to(last: Number, before: &[Number], keeps_step: bool) -> Result<Vec<Number>, Refusal> {
    let uneven = || unreadable(message!("uneven-run", last));
    let (from, step) = match *before {
        [.., earlier, from] if keeps_step => (from, from.minus(earlier).ok_or_else(uneven)?),
        [.., from] => (from, Number::from(if last < from { -1 } else { 1 })),
        [] => return Err(uneven()),
    };
    let steps = last.minus(from).and_then(|gap| gap.over(step)?.whole());
    let steps = steps.filter(|&steps| steps >= 1).ok_or_else(uneven)?;
    if steps > MOST_NUMBERS as i64 {
        return Err(too_many_numbers());
    }
    let number =
        |count: i32| from.plus(step.times(count.into())?).filter(|next| next.fits_a_cell());
    (1..=steps as i32).map(|count| number(count).ok_or_else(|| Reason::Inexact.into())).collect()
}

fn too_many_numbers() -> Refusal {
    Reason::PastLimit(message!("list-too-long", limit = MOST_NUMBERS)).into()
}
