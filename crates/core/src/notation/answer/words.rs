//! Recognises the words that pupils write round the numbers of an answer, in English and Chinese.
//!
//! Only listed words are dropped, because an unknown word may change the number, as 半 does in 15个半.

use crate::notation::characters::normalise;
use crate::notation::parse;

/// The words that mean "equals". This list and those below separate their entries with bars, and an
/// entry stands before any shorter entry that it contains.
const EQUALS_WORDS: &str =
    "is equal to|can be|could be|equals|is|are|it's|可以是|可能是|等于|等於|是|为|為|:";
const OR_WORDS: &str = "or|或者|或";
const AND_WORDS: &str = "and|&|和|与|與|及";
const INEQUALITY_WORDS: &str = "!=|=/=|/=|≠|<|>|≤|≥|≦|≧|⩽|⩾|≈|not|isn't|cannot|can't|\
    than|at least|at most|不|非|大于|大於|小于|小於|以上|以下";
/// The words that may precede a value.
const LEADS: &str = "i think|the|answer|ans|value of|so|only|either|row|column|order|size|step|number|\
    答案|答|解|所以|一共|总共|總共|共|只|有|第";
/// The words that may follow a value, to say what it counts.
const UNITS: &str = "different|distinct|possible|in all|in total|altogether|answers|answer|\
    arrangements|arrangement|placements|placement|sizes|不同|不一样|不一樣|可能|的|圆点|圓點|黑点|黑點|\
    棋子|格子|数字|數字|答案|结果|結果|情况|情況|方案|方式|排法|组|組|颗|顆|枚|块|塊|只|隻|项|項|类|類|\
    cells|cell|columns|column|dots|dot|lines|line|moves|move|numbers|number|\
    pairs|pair|queens|queen|rows|row|solutions|solution|squares|steps|step|swaps|swap|times|time|\
    ways|way|st|nd|rd|th|个|個|种|種|次|条|條|格|点|點|线|線|解|皇后|行|列|阶|階|步|对|對|数|數|年|\
    方法|解法|填法|放法|摆法|擺法";
const ENGLISH_NUMBERS: &str = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|\
    twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|twenty";

/// Returns the text in lower case with single spaces, ASCII signs, and `=` for words such as "is".
pub(super) fn standardise(typed: &str) -> String {
    // The Chinese list comma is never a decimal mark, so it must not become an ordinary comma.
    let text = typed.replace(['、', '\n'], ";").replace("——", "~");
    let text = normalise(&between_digits(&text, '。', '.').replace('。', ";")).to_lowercase();
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = between_digits(&between_digits(&text, ':', '÷'), 'x', '×');
    let text = text.replace(" /", "/").replace("/ ", "/").replace(" 又", "又").replace("又 ", "又");
    // Words of denial contain words for "equals", and must survive to be refused.
    if is_inequality(&text) { text } else { with_equals_signs(&text) }
}

/// Replaces each word that means "equals", such as "is" or 等于, with `=`.
pub(super) fn with_equals_signs(text: &str) -> String {
    replace_words(text, EQUALS_WORDS, "=")
}

/// Returns whether the text has one of the bar-separated words, other than inside an English word.
pub(super) fn has_word(text: &str, words: &str) -> bool {
    replace_words(text, words, "") != text
}

/// Returns whether the text says what the answer is not, or only gives a bound for it.
pub(super) fn is_inequality(text: &str) -> bool {
    // The 不 in the words for "different" denies nothing.
    has_word(&replace_words(text, "不同|不一样|不一樣", ""), INEQUALITY_WORDS)
        || text.contains("! =")
}

/// Returns whether the text has a word for "or".
pub(super) fn has_alternatives(text: &str) -> bool {
    has_word(text, OR_WORDS)
}

/// Splits an answer at commas, semicolons, "or" and "and", and between `x=1 x=2`.
pub(super) fn statements(text: &str) -> Vec<String> {
    // Before an equals sign, 和 means "sum" and not "and".
    let text = text.replace("和=", "总=").replace("和 =", "总=");
    let text = replace_words(&replace_words(&text, OR_WORDS, ";"), AND_WORDS, ";");
    let mut statements = Vec::new();
    for part in text.split([',', ';']) {
        let mut sides = part.split('=');
        let mut statement = String::from(sides.next().unwrap_or_default());
        let mut sides = sides.peekable();
        while let Some(side) = sides.next() {
            statement.push('=');
            match side.trim().rsplit_once(' ') {
                Some((value, name))
                    if sides.peek().is_some()
                        && name.starts_with(|first: char| first.is_ascii_alphabetic())
                        && value.ends_with(|last: char| last.is_ascii_digit()) =>
                {
                    statements.push(std::mem::replace(&mut statement, name.into()) + value);
                }
                _ => statement += side,
            }
        }
        statements.push(statement);
    }
    statements.retain(|statement| !statement.trim().is_empty());
    statements
}

/// Returns whether the start of an equation is only words, such as "the sum" or 答.
pub(super) fn is_title(side: &str) -> bool {
    let side = without_lead(side);
    let is_word = |word: &str| {
        let is_english = word.bytes().all(|byte| byte.is_ascii_alphabetic())
            && (word.len() > 2 || ["it", "my", "of"].contains(&word));
        let is_chinese = word.chars().all(|letter| letter.is_alphabetic() && !letter.is_ascii());
        is_english || is_chinese
    };
    side.split_whitespace().all(is_word) && parse(&bare_values(side)).is_err()
}

/// Returns the values of a statement without their words, brackets and final punctuation.
pub(super) fn bare_values(side: &str) -> String {
    let side = without_lead(side).trim_start_matches(['(', '[', '{', ' ']);
    let side = without_final_punctuation(without_unit(side));
    if let Some(number) = ENGLISH_NUMBERS.split('|').position(|word| word == side) {
        return number.to_string();
    }
    let magnitude =
        ["- ", "minus ", "negative ", "负 ", "負 "].iter().find_map(|sign| side.strip_prefix(sign));
    let values = magnitude.map_or_else(|| side.into(), |rest| format!("-{rest}"));
    // A mixed number has a proper fraction, so `3 8/2` is two values.
    match values.split_once(' ') {
        Some((whole, fraction))
            if parse(whole).is_ok()
                && fraction.starts_with(|first: char| first.is_ascii_digit())
                && parse(fraction).is_ok_and(|number| number >= 1.into()) =>
        {
            format!("{whole};{fraction}")
        }
        _ => values,
    }
}

/// Returns the text without opening words such as "row" or 一共有.
pub(super) fn without_lead(text: &str) -> &str {
    let mut rest = text.trim();
    while let Some(after) = LEADS
        .split('|')
        .find_map(|lead| rest.strip_prefix(lead).filter(|after| !is_within_word(lead, after)))
    {
        rest = after.trim_start();
    }
    rest
}

/// Returns an answer without the name of what it counts, as in `4 times` or `9(个)`.
fn without_unit(text: &str) -> &str {
    let mut rest = text;
    while let Some(before) = UNITS.split('|').find_map(|unit| {
        let before = without_final_punctuation(rest).strip_suffix(unit)?;
        (!is_within_word(before, unit)).then_some(before)
    }) {
        rest = before.trim_end_matches([' ', '(']);
    }
    if rest.is_empty() { text } else { rest }
}

fn without_final_punctuation(text: &str) -> &str {
    let is_ellipsis = text.trim_end().ends_with("..");
    if is_ellipsis { text } else { text.trim_end_matches(|last| " .。!?)]}".contains(last)) }
}

/// Returns whether the point where `before` meets `after` is inside an English word.
fn is_within_word(before: &str, after: &str) -> bool {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    before.ends_with(is_letter) && after.starts_with(is_letter)
}

/// Replaces each of the listed words, unless it is part of a longer English word.
fn replace_words(text: &str, words: &str, replacement: &str) -> String {
    words.split('|').fold(text.into(), |text: String, word| {
        let (mut result, mut copied) = (String::new(), 0);
        for (start, _) in text.match_indices(word) {
            let end = start + word.len();
            if !is_within_word(&text[..start], word) && !is_within_word(word, &text[end..]) {
                result.extend([&text[copied..start], replacement]);
                copied = end;
            }
        }
        result + &text[copied..]
    })
}

/// Replaces a character that stands between two digits, touching both or with a space on each side.
pub(super) fn between_digits(text: &str, original: char, replacement: char) -> String {
    let replace = |(index, character): (usize, char)| {
        let (before, after) = (&text[..index], &text[index + character.len_utf8()..]);
        let spaced = before.strip_suffix(' ').zip(after.strip_prefix(' '));
        let (before, after) = spaced.unwrap_or((before, after));
        let is_between = before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        if character == original && is_between { replacement } else { character }
    };
    text.char_indices().map(replace).collect()
}
