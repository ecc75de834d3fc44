//! The calendar date that names a puzzle of the day.

use std::fmt;

/// A `Date` is a day in the reader's own calendar. As text it has the form `2027-03-14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// The year.
    pub year: u32,
    /// The month, from 1.
    pub month: u32,
    /// The day of the month, from 1.
    pub day: u32,
}

impl Date {
    /// The date of a state that has no clock.
    pub const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };

    /// Parses a date, and returns `None` if the calendar has no such day.
    pub(super) fn read(text: &str) -> Option<Self> {
        let parts: Vec<u32> = text.split('-').map(str::parse).collect::<Result<_, _>>().ok()?;
        let [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] = parts[..] else { return None };
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let days = match month {
            2 => 28 + u32::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (day <= days).then_some(Self { year, month, day })
    }

    /// Returns a number that is different for every date, and grows by one within a month.
    pub(super) const fn serial(self) -> u32 {
        (self.year * 12 + self.month) * 31 + self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
