//! Work as the keys of a link. Links, storage and workers all use this form.
//!
//! `board` is the size, a colon and a list. For a square the list is its cells in reading order,
//! with nothing for a blank; for queens it is each `x-y`. A `g` after an item marks a given.

use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::message;

use super::{Entry, Pool, Work};
use crate::notation::{read_number, read_numbers, write_numbers};
use crate::queens::Queen;
use crate::queens::reasons::queen_value;
use crate::topic::Topic;

pub(crate) const WORK_KEYS: [&str; 4] = ["board", "numbers", "sum", "task"];

impl Work {
    /// Such as `board=3:8g,,,,,7g&sum=15`.
    pub fn to_keys(&self) -> String {
        let mark = |entry: Entry| if entry.is_given { "g" } else { "" };
        let items: Vec<String> = match self.topic {
            Topic::Queens => {
                let item = |queen: Queen| {
                    Some(format!("{}-{}{}", queen.x, queen.y, mark(self.at(queen.spot(self.n))?)))
                };
                self.queens().into_iter().filter_map(item).collect()
            }
            Topic::Magic => {
                let item = |cell: &Option<Entry>| {
                    cell.map(|entry| format!("{}{}", entry.value, mark(entry)))
                };
                self.cells.iter().map(|cell| item(cell).unwrap_or_default()).collect()
            }
        };
        let board = format!("board={}:{}", self.n, items.join(","));
        let mut keys = String::from(board.trim_end_matches([',', ':']));
        match &self.pool {
            Pool::Unstated => {}
            Pool::Listed(numbers) => keys += &format!("&numbers={}", write_numbers(numbers)),
            named => keys += &format!("&numbers={}", named.to_text("")),
        }
        if let Some(sum) = self.sum {
            keys += &format!("&sum={sum}");
        }
        if self.is_mending {
            keys += "&task=mend";
        }
        keys
    }

    /// The reverse of [`Work::to_keys`], for text that the app itself wrote.
    pub fn from_keys(topic: Topic, keys: &str) -> Result<Self, Refusal> {
        let board = key_value(keys, "board").unwrap_or_default();
        Self::from_board_key(topic, board)?.with_task_keys(keys)
    }

    pub(super) fn with_task_keys(mut self, keys: &str) -> Result<Self, Refusal> {
        for key in &WORK_KEYS[1..] {
            if let Some(value) = key_value(keys, key) {
                self.set_task_key(key, value)?;
            }
        }
        Ok(self)
    }

    /// Whether a `board` is in this form, rather than text for the general reader.
    pub(super) fn is_board_key(value: &str) -> bool {
        let size = value.split(':').next().unwrap_or_default();
        (1..=3).contains(&size.len()) && size.bytes().all(|digit| digit.is_ascii_digit())
    }

    pub fn from_board_key(topic: Topic, value: &str) -> Result<Self, Refusal> {
        let bad = |item: &str| {
            Refusal::from(Reason::Unreadable(message!("bad-board", value = excerpt(item))))
        };
        let (size, items) = value.split_once(':').unwrap_or((value, ""));
        let limit = topic.methods().step_limit();
        let n = size.parse().ok().filter(|&n| n >= 1).ok_or_else(|| bad(size))?;
        if n > limit {
            return Err(Reason::PastLimit(message!("too-large-to-step", value = n, limit)).into());
        }
        let mut work = Self::blank(topic, n);
        let mut spots = work.area().spots();
        for item in items.split(',') {
            let (text, is_given) =
                item.strip_suffix('g').map_or((item, false), |text| (text, true));
            let (spot, value) = match (topic, spots.next()) {
                _ if item.is_empty() => continue,
                (Topic::Magic, spot) => (spot, read_number(text).ok()),
                (Topic::Queens, _) => {
                    let coordinate =
                        |text: &str| text.parse().ok().filter(|value| (1..=n).contains(value));
                    let queen = text
                        .split_once('-')
                        .and_then(|(x, y)| Some(Queen::new(coordinate(x)?, coordinate(y)?)));
                    (queen.map(|queen| queen.spot(n)), Some(queen_value()))
                }
            };
            let (spot, value) = spot.zip(value).ok_or_else(|| bad(item))?;
            work.set(spot, Some(Entry { value, is_given }));
        }
        work.within_limits()
    }

    /// An empty board of a stated size or, failing that, of the size that a list of numbers fills.
    pub fn blank_for(topic: Topic, n: Option<i32>, numbers: Option<&str>) -> Result<Self, Refusal> {
        let listed = numbers
            .and_then(|list| read_numbers(list).ok())
            .map(|list| list.len().isqrt() as i32)
            .filter(|&n| n > 0);
        Self::from_board_key(topic, &n.or(listed).unwrap_or(topic.default_size()).to_string())
    }

    /// Refuses a task that leaves its numbers open to doubt.
    pub fn check_task(&self) -> Result<(), Refusal> {
        if self.pool == Pool::Consecutive && self.sum.is_none() {
            return Err(Reason::Unreadable(message!("consecutive-needs-sum")).into());
        }
        self.square().map(drop)
    }

    /// Takes a list with a number for each cell.
    pub fn set_numbers(&mut self, list: &str) -> Result<(), Refusal> {
        let (numbers, cells) = (read_numbers(list)?, self.cells.len());
        if numbers.len() != cells {
            let count = numbers.len();
            return Err(Reason::Unreadable(message!("wrong-count", count, cells)).into());
        }
        self.pool = Pool::Listed(numbers);
        Ok(())
    }

    /// Applies `numbers`, `sum` or `task`. An empty value takes it away.
    pub fn set_task_key(&mut self, key: &'static str, value: &str) -> Result<(), Refusal> {
        match (key, value.trim()) {
            ("numbers", "") => self.pool = Pool::Unstated,
            ("numbers", "any") => self.pool = Pool::Any,
            ("numbers", "consecutive") => self.pool = Pool::Consecutive,
            ("numbers", list) => self.set_numbers(list)?,
            ("sum", "") => self.sum = None,
            ("sum", sum) => self.sum = Some(read_number(sum)?),
            (_, "" | "mend") => self.is_mending = !value.is_empty(),
            _ => {
                return Err(
                    Reason::BadValue { key, value: value.into(), allowed: "mend".into() }.into()
                );
            }
        }
        Ok(())
    }
}

/// The value of a key among `a=1&b=2`.
pub(super) fn key_value<'a>(keys: &'a str, key: &str) -> Option<&'a str> {
    keys.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}

impl Pool {
    pub fn to_text(&self, separator: &str) -> String {
        match self {
            Self::Unstated => String::new(),
            Self::Any => "any".into(),
            Self::Consecutive => "consecutive".into(),
            Self::Listed(numbers) => {
                numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
            }
        }
    }
}
