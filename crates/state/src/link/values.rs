//! Reads the value of one key, and keeps a notice for each that is bad.

use zongheng_core::Key;
use zongheng_core::notation::read_number;
use zongheng_core::number::Number;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::read_flag;
use zongheng_core::text::Language;

use crate::link::position::SPEED_RANGE;
use crate::{Keys, Notice};

pub(crate) struct Reader<'a> {
    pub keys: &'a Keys,
    /// Each with the key that it is about.
    pub notices: Vec<(Key, Notice)>,
}

impl Reader<'_> {
    pub fn note(&mut self, key: Key, notice: impl Into<Notice>) {
        self.notices.push((key, notice.into()));
    }

    /// `None` for a result that was refused.
    pub fn accept<T>(&mut self, key: Key, result: Result<T, impl Into<Notice>>) -> Option<T> {
        result.map_err(|problem| self.note(key, problem)).ok()
    }

    /// `None` if the key is absent or bad.
    pub fn read<T>(&mut self, key: Key, read: impl Fn(&str) -> Result<T, Refusal>) -> Option<T> {
        let result = read(self.keys.get(key)?);
        self.accept(key, result)
    }

    /// An attribute that is merely present is true, as in HTML.
    pub fn flag(&mut self, key: Key) -> Option<bool> {
        self.read(key, |value| Ok(read_flag(key, value)?.unwrap_or(true)))
    }

    pub fn step(&mut self, key: Key) -> Option<usize> {
        self.read(key, |value| read_step(key, value))
    }
}

pub(crate) fn bad_value(key: Key, value: &str, allowed: &str) -> Refusal {
    Reason::BadValue { key: key.name(), value: value.into(), allowed: allowed.into() }.into()
}

pub(crate) fn read_step(key: Key, value: &str) -> Result<usize, Refusal> {
    if value.eq_ignore_ascii_case("end") {
        return Ok(usize::MAX);
    }
    value.parse().map_err(|_| bad_value(key, value, "0, 1, 2, …, end"))
}

pub(crate) fn read_speed(value: &str) -> Result<f64, Refusal> {
    let to_hundredths = |speed: Number| (speed.to_f64() * 100.0).round() / 100.0;
    let speed = read_number(value).ok().map(to_hundredths);
    speed.filter(|speed| SPEED_RANGE.contains(speed)).ok_or_else(|| {
        bad_value(Key::Speed, value, &format!("{} … {}", SPEED_RANGE.start(), SPEED_RANGE.end()))
    })
}

/// An empty tag follows the surroundings.
pub(crate) fn read_language(tag: &str) -> Result<Option<Language>, Refusal> {
    match Language::for_tag(tag) {
        None if !tag.is_empty() => {
            let tags: Vec<_> = Language::all().map(Language::tag).collect();
            Err(bad_value(Key::Language, tag, &tags.join(", ")))
        }
        language => Ok(language),
    }
}
