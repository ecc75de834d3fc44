//! Reads one exact number, however it is written. Cells, answers, links and rules all use this
//! module.

use std::borrow::Cow;

use super::characters::normalise;
use super::{chinese, unreadable};
use crate::number::{MOST_DIGITS, Number};
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::message;

/// The reason why [`parse`] could not read a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The text has no form that is known, or is a fraction with a zero denominator.
    NotANumber,
    /// The numerator or the denominator has more digits than a cell can hold.
    TooLong,
}

/// The numerator and the denominator of a fraction that is not yet reduced.
type RawFraction = (i128, i128);

/// Reads a number that stands alone, so that a comma or a Chinese full stop in it is a decimal
/// point. A comma that could also mark thousands is refused.
pub fn read_number(text: &str) -> Result<Number, Refusal> {
    let plain = normalise(&text.replace('。', "."));
    let plain = plain.trim();
    if may_hold_thousands(plain) {
        return Err(unreadable(message!("thousands-or-decimals", value = excerpt(text))));
    }
    parse(&plain.replacen(',', ".", 1)).map_err(|flaw| match flaw {
        Flaw::NotANumber => unreadable(message!("not-a-number", value = excerpt(text))),
        Flaw::TooLong => too_long(text),
    })
}

/// Reads a number in a cell that may hold an expression instead. There, `2e-1` is not a number.
pub fn read_cell_number(text: &str) -> Result<Number, Refusal> {
    if may_be_in_letter_e(normalise(text).trim()) {
        return Err(unreadable(message!("not-a-number", value = excerpt(text))));
    }
    read_number(text)
}

/// Returns whether text in scientific notation, such as `2e-1`, is also an expression in the letter
/// e.
///
/// The forms that only programs print, such as `2e-01` and `1.5e+10`, are not.
pub fn may_be_in_letter_e(text: &str) -> bool {
    text.split_once(['e', 'E']).is_some_and(|(factor, rest)| {
        let is_constant = |constant: &str| {
            let is_printed =
                constant.starts_with('0') || factor.contains('.') && constant.len() > 1;
            digits(constant).is_ok() && !is_printed
        };
        parse(factor).is_ok() && rest.strip_prefix(['+', '-']).is_some_and(is_constant)
    })
}

/// Returns whether a number's comma could mark either thousands or decimals, as in `1,234`. Callers
/// refuse such a number, because a wrong guess would be off a thousandfold.
pub fn may_hold_thousands(text: &str) -> bool {
    text.split_once(',').is_some_and(|(whole, decimals)| {
        decimals.len() == 3
            && digits(decimals).is_ok()
            && !whole.trim_start_matches(['-', '+']).starts_with('0')
    })
}

/// Reads a count, such as a board's size, without the limit on digits that a cell has. A count is
/// meant to be whole, so marks between groups of three digits are thousands separators.
pub fn read_quantity(text: &str) -> Option<f64> {
    let plain = normalise(text);
    let plain = plain.trim();
    let (plain, unit) = plain.strip_suffix(['万', '萬']).map_or((plain, 1.0), |rest| (rest, 1e4));
    // One point is a decimal point: 8.000 is how a spreadsheet writes 8.
    let has_several_points = plain.matches('.').count() > 1;
    let groups: Vec<_> =
        plain.split(|mark| ", '_".contains(mark) || mark == '.' && has_several_points).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && groups[1..].iter().all(|group| group.len() == 3 && digits(group).is_ok());
    let plain = if is_grouped { groups.concat() } else { plain.into() };
    match parse(&plain) {
        Ok(number) => Some(number.to_f64() * unit),
        Err(Flaw::TooLong) => plain.parse().ok(),
        Err(Flaw::NotANumber) => None,
    }
}

/// Returns the refusal of a number that has too many digits.
pub fn too_long(text: &str) -> Refusal {
    Reason::PastLimit(message!(
        "too-many-digits",
        value = excerpt(text),
        limit = MOST_DIGITS as usize
    ))
    .into()
}

/// Parses normalised text as a whole number, decimal, fraction, mixed number, power or Chinese
/// numeral.
pub fn parse(text: &str) -> Result<Number, Flaw> {
    let (sign, unsigned) = match text.strip_prefix(['-', '负', '負']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    // In `-1+1/2` the minus belongs to the 1 alone, so the text is a sum and not a mixed number.
    if sign < 0 && unsigned.contains('+') && unsigned.contains('/') {
        return Err(Flaw::NotANumber);
    }
    let unsigned = if unsigned.is_ascii() {
        Cow::from(unsigned)
    } else {
        chinese::in_digits(unsigned).ok_or(Flaw::NotANumber)?.into()
    };
    let (numerator, denominator) = magnitude(&unsigned)?;
    if denominator == 0 {
        return Err(Flaw::NotANumber);
    }
    let number = Number::fraction(sign * numerator, denominator)
        .filter(|number| number.fits_a_cell())
        .ok_or(Flaw::TooLong)?;
    Ok(number.written_as_decimal(unsigned.contains('.') && number.denominator() > 1))
}

/// Parses an unsigned number that is written in ASCII.
fn magnitude(text: &str) -> Result<RawFraction, Flaw> {
    let product = |one: i128, other: i128| one.checked_mul(other).ok_or(Flaw::TooLong);
    if let Some((numerator, denominator)) = text.split_once('/') {
        let (whole, numerator) = numerator.split_once([' ', '+']).unwrap_or(("0", numerator));
        let (whole, numerator, denominator) =
            (digits(whole)?, digits(numerator)?, digits(denominator)?);
        return Ok((
            product(whole, denominator)?.checked_add(numerator).ok_or(Flaw::TooLong)?,
            denominator,
        ));
    }
    if let Some((base, power)) = text.split_once('^') {
        let power = u32::try_from(digits(power)?).map_err(|_| Flaw::TooLong)?;
        return Ok((digits(base)?.checked_pow(power).ok_or(Flaw::TooLong)?, 1));
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i16 = exponent.parse().map_err(|_| Flaw::NotANumber)?;
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = if whole.is_empty() { decimals } else { decimals.trim_end_matches('0') };
    let all = digits(&format!("{whole}{decimals}"))?;
    let shift = i64::from(exponent) - decimals.len() as i64;
    let scale = 10_i128.checked_pow(shift.unsigned_abs().min(99) as u32).ok_or(Flaw::TooLong)?;
    Ok(if shift < 0 { (all, scale) } else { (product(all, scale)?, 1) })
}

/// Parses a run of ASCII digits with no sign.
fn digits(text: &str) -> Result<i128, Flaw> {
    if text.is_empty() || !text.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(Flaw::NotANumber);
    }
    text.parse().or(Err(Flaw::TooLong))
}
