//! Converts numbers written in Chinese, such as 十六, 一万二, 二分之一 and 一点五, to ASCII for the number
//! parser.

/// No number that fits a cell needs more characters than this.
const LONGEST_NUMBER: usize = 80;

/// Rewrites an unsigned Chinese number in ASCII, as a whole number, a decimal, a fraction or a
/// mixed number. Returns `None` if the text is not a well-formed number.
pub(super) fn in_digits(text: &str) -> Option<String> {
    if text.chars().nth(LONGEST_NUMBER).is_some() {
        return None;
    }
    if let Some(count) = text.strip_suffix(['万', '萬'])
        && count.contains('.')
        && count.is_ascii()
    {
        return Some(format!("{count}e4"));
    }
    if let Some((whole, rest)) = text.split_once('又') {
        return Some(format!("{} {}", integer(whole)?, fraction(rest)?));
    }
    if let Some((whole, decimals)) = text.split_once(['点', '點']) {
        let decimals = decimals.chars().map(|character| char::from_digit(digit(character)?, 10));
        let decimals =
            decimals.collect::<Option<String>>().filter(|decimals| !decimals.is_empty())?;
        return Some(format!("{}.{decimals}", integer(whole)?));
    }
    fraction(text).or_else(|| Some(integer(text)?.to_string()))
}

/// Rewrites 二分之一 or 一/二 as `1/2`.
fn fraction(text: &str) -> Option<String> {
    let spoken = text.split_once("分之").map(|(denominator, numerator)| (numerator, denominator));
    let (numerator, denominator) = spoken.or_else(|| text.split_once('/'))?;
    Some(format!("{}/{}", integer(numerator)?, integer(denominator)?))
}

fn integer(text: &str) -> Option<i128> {
    integer_in_units(text, &[(['亿', '億'], 100_000_000), (['万', '萬'], 10_000)])
}

/// Reads an integer that may use the given large units, which are listed from the largest.
fn integer_in_units(text: &str, units: &[([char; 2], i128)]) -> Option<i128> {
    let Some((&(names, unit), smaller)) = units.split_first() else {
        let is_in_digits = text.bytes().all(|byte| byte.is_ascii_digit());
        return if is_in_digits { text.parse().ok() } else { below_ten_thousand(text) };
    };
    let Some((count, rest)) = text.split_once(names) else {
        return integer_in_units(text, smaller);
    };
    let remainder = match rest.chars().collect::<Vec<_>>()[..] {
        [] => 0,
        // 一万二 is short for 一万二千.
        [only] if only != '十' => i128::from(digit(only)?) * unit / 10,
        _ => integer_in_units(rest.trim_start_matches(['零', '〇']), smaller)?,
    };
    let multiple = integer_in_units(count, smaller)?.checked_mul(unit)?;
    multiple.checked_add(remainder).filter(|_| remainder < unit)
}

/// Reads a numeral below 10,000. Digits with no unit between them, as in 四九二, are not one number.
fn below_ten_thousand(text: &str) -> Option<i128> {
    let (mut total, mut pending, mut last_unit) = (0, None, 10_000);
    for character in text.chars() {
        let (count, unit) = match character {
            '十' | '拾' => (pending.take().unwrap_or(1), 10),
            '廿' | '卅' if pending.is_none() => (2 + i128::from(character == '卅'), 10),
            '百' | '佰' => (pending.take().unwrap_or(1), 100),
            '千' | '仟' => (pending.take().unwrap_or(1), 1000),
            _ if character.is_ascii() => return None,
            _ if pending.is_some_and(|digit| digit > 0 || total == 0) => return None,
            _ => {
                pending = Some(digit(character)?.into());
                continue;
            }
        };
        if unit >= last_unit {
            return None;
        }
        (total, last_unit) = (total + count * unit, unit);
    }
    // 一百五 is short for 一百五十, and 105 is 一百零五.
    let is_short =
        total > 0 && !text.chars().rev().nth(1).is_some_and(|before| "〇零".contains(before));
    Some(total + pending.unwrap_or(0) * if is_short { last_unit / 10 } else { 1 })
}

/// Returns the value of an ASCII digit, or of a Chinese digit in its everyday or financial form.
fn digit(character: char) -> Option<u32> {
    const DIGITS: [&str; 10] =
        ["〇零", "一壹", "二两兩贰貳", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"];
    let named = (0..).zip(DIGITS).find(|(_, names)| names.contains(character));
    named.map(|(value, _)| value).or(character.to_digit(10))
}
