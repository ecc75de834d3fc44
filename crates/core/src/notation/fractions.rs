//! Turns typeset fractions, such as `1½` or TeX's `1\frac12`, into text with a slash.

/// Unicode's "invisible plus", which marks the start of a fraction until [`join`] has seen what
/// precedes the fraction.
pub(super) const START: char = '\u{2064}';
/// Unicode's "object replacement character", which stands for a typeset formula that cannot be
/// written on one line.
pub const UNREADABLE_FORMULA: char = '\u{fffc}';

/// Writes a fraction for [`join`], with brackets where its parts need them.
pub(super) fn write(numerator: &str, denominator: &str) -> String {
    let (numerator, denominator) = (join(numerator.trim()), join(denominator.trim()));
    let is_one_term = !numerator.trim_start_matches(['-', '−']).contains(['+', '-', '−', '/']);
    let numerator = if is_one_term { numerator } else { format!("({numerator})") };
    format!("{START}{numerator}/{}", as_operand(&denominator))
}

/// Puts brackets round anything but one whole number or one letter.
pub(super) fn as_operand(text: &str) -> String {
    let is_simple = text.chars().count() == 1 || text.bytes().all(|byte| byte.is_ascii_digit());
    if is_simple { text.into() } else { format!("({text})") }
}

/// Marks each fraction that is written with a superscript and a subscript, as `^1/_2` or `^1/₂`.
pub(super) fn mark_raised(text: &str) -> String {
    let as_fraction = |part: &str| {
        let (numerator, rest) = part.split_once('/')?;
        let numerator: u64 = numerator.trim_end().parse().ok()?;
        let rest = rest.trim_start();
        let lowered =
            |character| char::from_digit(u32::from(character).checked_sub('₀'.into())?, 10);
        let digits: String = rest.chars().map_while(lowered).collect();
        let tail = &rest[digits.len() * '₀'.len_utf8()..];
        let tail = if digits.is_empty() { tail.strip_prefix('_')? } else { tail };
        Some(format!("{START}{numerator}/{digits}{tail}"))
    };
    let mut parts = text.split('^');
    let first = String::from(parts.next().unwrap_or_default());
    parts.fold(first, |text, part| text + &as_fraction(part).unwrap_or_else(|| format!("^{part}")))
}

/// Joins each fraction to what precedes it.
///
/// A mixed number becomes an improper fraction, so that it stays one number in `1½x` and `x-1½`.
pub(super) fn join(text: &str) -> String {
    let mut parts = text.split(START);
    let mut joined = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let start = joined.trim_end_matches(|last: char| last.is_ascii_digit()).len();
        if joined[..start].ends_with(['/', '^']) {
            joined.push(UNREADABLE_FORMULA);
        } else if let Some(improper) = improper(&joined[start..], part) {
            joined.replace_range(start.., &improper);
            continue;
        } else if joined.ends_with(|last: char| last.is_ascii_alphanumeric()) {
            joined.push('*');
        }
        joined += part;
    }
    joined
}

/// Adds a whole number to the fraction with which `rest` begins, and returns the changed `rest`.
fn improper(whole: &str, rest: &str) -> Option<String> {
    let (numerator, tail) = rest.split_once('/')?;
    let digits = tail.bytes().take_while(u8::is_ascii_digit).count();
    let [whole, numerator, denominator] =
        [whole, numerator, &tail[..digits]].map(|number| number.parse::<u64>().ok());
    let numerator = u128::from(whole?) * u128::from(denominator?) + u128::from(numerator?);
    Some(format!("{numerator}/{tail}"))
}
