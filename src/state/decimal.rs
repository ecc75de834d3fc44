//! Decimal numbers in links and the size box. Rust's floats would add 20 KB of tables to read them.

use std::fmt;

use crate::notation::narrow;

/// A number to two decimal places, and whether it had more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal {
    pub hundredths: i64,
    has_more_places: bool,
}

impl Decimal {
    pub const fn from_hundredths(hundredths: i64) -> Self {
        Self { hundredths, has_more_places: false }
    }

    /// Takes the full-width signs of a Chinese input method too. A huge number saturates.
    pub fn read(text: &str) -> Option<Self> {
        let text: String = text.trim().chars().map(narrow).collect();
        let (sign, digits) =
            text.strip_prefix('-').map_or((1, text.as_str()), |digits| (-1, digits));
        let (whole, places) = digits.split_once('.').unwrap_or((digits, ""));
        let mut all = whole.bytes().chain(places.bytes()).peekable();
        if all.peek().is_none() || !all.all(|digit| digit.is_ascii_digit()) {
            return None;
        }
        let hundredths = whole
            .bytes()
            .chain(places.bytes().chain(*b"00").take(2))
            .fold(0_i64, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()));
        Some(Self {
            hundredths: sign * hundredths,
            has_more_places: places.bytes().skip(2).any(|digit| digit != b'0'),
        })
    }

    pub const fn is_whole(self) -> bool {
        (self.hundredths % 100 == 0 || self.hundredths == i64::MAX) && !self.has_more_places
    }

    pub fn rounded(self) -> i32 {
        (self.hundredths.saturating_add(50) / 100).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:02}", self.hundredths / 100, self.hundredths % 100);
        formatter.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}
