//! Work as the keys of a link. Links, storage and workers all use this form.
//!
//! `board` is the size, a colon and a list, whose items each puzzle defines. A `g` after an item
//! marks a given.

use super::{Cells, Entry, Work};
use crate::notation::read_numbers;
use crate::puzzle::Topic;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::message;

/// The keys that say what is asked of a `board`, in the order in which they apply.
pub const TASK_KEYS: [&str; 4] = ["numbers", "sum", "task", "original"];

impl Work {
    /// Such as `board=3:8g,,,,,7g&sum=15`.
    pub fn to_keys(&self) -> String {
        let board = self.write_board(&self.cells);
        let mut keys = format!("board={board}");
        for (key, value) in self.rules.keys() {
            keys += &format!("&{key}={value}");
        }
        if let Some(original) = self.cells.original().map(|cells| self.write_board(cells)) {
            keys += "&task=mend";
            if original != board {
                keys += &format!("&original={original}");
            }
        }
        keys
    }

    fn write_board(&self, cells: &Cells) -> String {
        let mark = |(spot, item): (_, String)| if cells.is_given(spot) { item + "g" } else { item };
        let items: Vec<_> = self.topic.write_items(cells).into_iter().map(mark).collect();
        format!("{}:{}", cells.n(), items.join(",")).trim_end_matches([',', ':']).into()
    }

    /// The reverse of [`Work::to_keys`], for text that the app itself wrote.
    pub fn from_keys(topic: Topic, keys: &str) -> Result<Self, Refusal> {
        let board = key_value(keys, "board").unwrap_or_default();
        Self::from_board_key(topic, board)?.with_task_keys(keys)
    }

    pub fn with_task_keys(mut self, keys: &str) -> Result<Self, Refusal> {
        for key in TASK_KEYS {
            if let Some(value) = key_value(keys, key) {
                self.set_task_key(key, value)?;
            }
        }
        Ok(self)
    }

    /// Whether a `board` is in this form, rather than text for the general reader.
    pub fn is_board_key(value: &str) -> bool {
        let size = value.split(':').next().unwrap_or_default();
        (1..=3).contains(&size.len()) && size.bytes().all(|digit| digit.is_ascii_digit())
    }

    pub fn from_board_key(topic: Topic, value: &str) -> Result<Self, Refusal> {
        let (size, items) = value.split_once(':').unwrap_or((value, ""));
        let limit = topic.methods().step_limit();
        let n = size.parse().ok().filter(|&n| n >= 1).ok_or_else(|| bad_board(size))?;
        if n > limit {
            return Err(Reason::PastLimit(message!("too-large-to-step", value = n, limit)).into());
        }
        let mut work = topic.blank(n);
        for (place, item) in items.split(',').enumerate().filter(|(_, item)| !item.is_empty()) {
            let (text, is_given) =
                item.strip_suffix('g').map_or((item, false), |text| (text, true));
            let (spot, token) =
                topic.read_item(&work.cells, place, text).ok_or_else(|| bad_board(item))?;
            work.cells.set(spot, Some(Entry { token, is_given }));
        }
        topic.check_limits(&work.cells)?;
        Ok(work)
    }

    /// An empty board of a stated size or, failing that, of the size that a list of numbers fills.
    pub fn blank_for(topic: Topic, n: Option<i32>, numbers: Option<&str>) -> Result<Self, Refusal> {
        let listed = numbers.and_then(|list| read_numbers(list).ok());
        let n = n.or(listed.map(|list| list.len().isqrt() as i32));
        Self::from_board_key(topic, &n.unwrap_or(topic.profile().default_size).to_string())
    }

    /// The value of `numbers` or `sum`, if the task states it.
    pub fn task_key(&self, key: &str) -> Option<String> {
        self.rules.keys().into_iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    /// Applies one of [`TASK_KEYS`]. An empty value takes it away.
    pub fn set_task_key(&mut self, key: &'static str, value: &str) -> Result<(), Refusal> {
        match (key, value.trim()) {
            ("task", "") => self.cells.set_original(None),
            ("task", "mend") => self.cells.set_original(Some(self.cells.clone())),
            ("task", _) => {
                let (value, allowed) = (value.into(), "mend".into());
                return Err(Reason::BadValue { key, value, allowed }.into());
            }
            ("original", "") => {}
            ("original", board) => {
                let original = Self::from_board_key(self.topic, board)?;
                if self.cells.is_mending() && original.n() == self.n() {
                    self.cells.set_original(Some(original.cells));
                }
            }
            (_, value) => self.rules = self.rules.with_key(&self.cells, key, value)?,
        }
        Ok(())
    }
}

fn bad_board(item: &str) -> Refusal {
    Reason::Unreadable(message!("bad-board", value = excerpt(item))).into()
}

/// The value of a key among `a=1&b=2`.
pub fn key_value<'a>(keys: &'a str, key: &str) -> Option<&'a str> {
    keys.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}
