//! Writes and reads a [`Work`] as the keys of a link. Links, storage and workers all use this form.
//!
//! The value of `board` is the width, a colon and a list whose items each puzzle defines. A `g`
//! after an item marks a given.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Cells, Entry, Label, Provenance, Question, Work, read_rows};
use crate::Key;
use crate::board::Spot;
use crate::expression::{Linear, in_ascii};
use crate::notation::{narrow, read_numbers, unreadable};
use crate::number::Number;
use crate::puzzle::Topic;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::{id, message};

/// The keys that say what is asked of a `board`, in the order in which they apply.
pub const TASK_KEYS: [Key; 20] = [
    Key::Figure,
    Key::Rows,
    Key::Piece,
    Key::Torus,
    Key::Goal,
    Key::Pieces,
    Key::Letters,
    Key::Blocked,
    Key::Operation,
    Key::Diagonals,
    Key::Repeats,
    Key::Numbers,
    Key::Sum,
    Key::Ask,
    Key::Answer,
    Key::Task,
    Key::Original,
    Key::Working,
    Key::Hinted,
    Key::Made,
];

impl Work {
    /// Returns the board and its task as link keys, such as `board=3:8g,,,,,7g&sum=15`.
    pub fn to_keys(&self) -> String {
        let board = self.write_board(&self.cells);
        let mut keys = format!("board={board}");
        for (key, value) in self.task_keys() {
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

    /// Returns each of [`TASK_KEYS`] that has a value, except the two keys of a mistake to find.
    fn task_keys(&self) -> Vec<(Key, String)> {
        let rows = self.cells.rows();
        let blocked =
            self.cells.blocked().map(|spot| format!("{}-{}", spot.column + 1, rows - spot.row));
        let answer: Vec<_> = self.answer.iter().map(Number::to_string).collect();
        let mut keys = vec![
            (
                Key::Figure,
                self.cells.network().map(|network| network.to_string()).unwrap_or_default(),
            ),
            (Key::Rows, if self.cells.is_oblong() { rows.to_string() } else { String::new() }),
            (Key::Letters, write_expressions(self.cells.expressions())),
            (Key::Blocked, blocked.collect::<Vec<_>>().join(",")),
        ];
        keys.extend(self.rules.keys());
        keys.push((Key::Ask, self.question.as_deref().map(Question::to_key).unwrap_or_default()));
        keys.push((Key::Answer, answer.join(",")));
        let working = self.working.iter().map(|(&cell, linear)| (cell, &**linear));
        let hinted: Vec<_> = self.hinted.iter().map(|cell| (cell + 1).to_string()).collect();
        keys.extend([
            (Key::Working, write_expressions(working)),
            (Key::Hinted, hinted.join(",")),
            (Key::Made, self.provenance.id().into()),
        ]);
        keys.retain(|(_, value)| !value.is_empty());
        keys
    }

    /// Returns the value of the key `board` for these cells.
    fn write_board(&self, cells: &Cells) -> String {
        let mark = |(spot, item): (_, String)| if cells.is_given(spot) { item + "g" } else { item };
        let items: Vec<_> = self.topic.write_items(cells).into_iter().map(mark).collect();
        format!("{}:{}", cells.n(), items.join(",")).trim_end_matches([',', ':']).into()
    }

    /// Parses what [`Work::to_keys`] returns. It is meant for text that the app itself wrote.
    pub fn from_keys(topic: Topic, keys: &str) -> Result<Self, Refusal> {
        let board = key_value(keys, Key::Board).unwrap_or_default();
        let rows = read_rows(key_value(keys, Key::Rows).unwrap_or_default())?;
        Self::from_board_key_with_rows(topic, board, rows)?.with_task_keys(keys)
    }

    /// Applies each of [`TASK_KEYS`] that appears in `keys`, which has the form `a=1&b=2`.
    pub fn with_task_keys(mut self, keys: &str) -> Result<Self, Refusal> {
        for key in TASK_KEYS {
            if let Some(value) = key_value(keys, key) {
                self.set_task_key(key, value)?;
            }
        }
        Ok(self)
    }

    /// Returns whether a value of `board` is in the app's own form, as opposed to free text for
    /// [`Puzzle::read`](crate::puzzle::Puzzle::read).
    pub fn is_board_key(value: &str) -> bool {
        let size = value.split(':').next().unwrap_or_default();
        (1..=3).contains(&size.len()) && size.bytes().all(|digit| digit.is_ascii_digit())
    }

    /// Parses a value of `board` that is in the app's own form, such as `3:8g,,,,,7g`.
    pub fn from_board_key(topic: Topic, value: &str) -> Result<Self, Refusal> {
        Self::from_board_key_with_rows(topic, value, None)
    }

    /// Parses a value of `board` that was written for this task, and so has the task's height.
    pub fn read_board(&self, value: &str) -> Result<Self, Refusal> {
        let rows = self.cells.is_oblong().then(|| self.cells.rows());
        Self::from_board_key_with_rows(self.topic, value, rows)
    }

    /// Works like [`Work::from_board_key`], for a board of the height `rows`.
    pub fn from_board_key_with_rows(
        topic: Topic,
        value: &str,
        rows: Option<i32>,
    ) -> Result<Self, Refusal> {
        let (size, items) = value.split_once(':').unwrap_or((value, ""));
        let limit = topic.methods().step_limit();
        let n = size.parse().ok().filter(|&n| n >= 1).ok_or_else(|| bad_board(size))?;
        if n > limit {
            return Err(Reason::PastLimit(message!("too-large-to-step", value = n, limit)).into());
        }
        let mut work = topic.blank(n);
        if let Some(rows) = rows.filter(|_| topic.takes_key(Key::Rows)) {
            work.set_rows(rows)?;
        }
        for (index, item) in items.split(',').enumerate().filter(|(_, item)| !item.is_empty()) {
            let (text, is_given) =
                item.strip_suffix('g').map_or((item, false), |text| (text, true));
            let (spot, token) =
                topic.read_item(&work.cells, index, text).ok_or_else(|| bad_board(item))?;
            work.cells.set(spot, Some(Entry { token, is_given }));
        }
        topic.check_limits(&work.cells)?;
        Ok(work)
    }

    /// Returns an empty board of size `n`. Without `n`, the size is the one that the list `numbers`
    /// fills, or else the puzzle's default.
    pub fn blank_for(topic: Topic, n: Option<i32>, numbers: Option<&str>) -> Result<Self, Refusal> {
        let listed = numbers.and_then(|list| read_numbers(list).ok());
        let n = n.or(listed.map(|list| topic.size_for(list.len())));
        Self::from_board_key(topic, &n.unwrap_or(topic.profile().default_size).to_string())
    }

    /// Returns the value of a key, if the task states it.
    pub fn task_key(&self, key: Key) -> Option<String> {
        self.task_keys().into_iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    /// Applies one of [`TASK_KEYS`]. An empty value removes that part of the task.
    pub fn set_task_key(&mut self, key: Key, value: &str) -> Result<(), Refusal> {
        match (key, value.trim()) {
            (Key::Task, "") => self.cells.set_original(None),
            (Key::Task, "mend") => self.cells.set_original(Some(self.cells.clone())),
            (Key::Task, _) => {
                let (value, allowed) = (value.into(), "mend".into());
                return Err(Reason::BadValue { key: key.name(), value, allowed }.into());
            }
            (Key::Original, "") => {}
            (Key::Original, board) => {
                let original = self.read_board(board)?;
                if self.cells.is_mending() && original.n() == self.n() {
                    self.cells.set_original(Some(original.cells));
                }
            }
            (Key::Ask, "") => self.question = None,
            (Key::Ask, text) => self.question = Some(Rc::new(self.read_question(text)?)),
            (Key::Answer, "") => self.answer.clear(),
            (Key::Answer, list) => self.answer = read_numbers(list)?,
            (Key::Hinted, list) => self.hinted = read_cell_list(&self.cells, list)?,
            (Key::Made, value) => self.provenance = Provenance::read(value)?,
            (Key::Working, list) if self.topic.takes_numbers() => {
                let noted = with_letters(&self.cells, list)?;
                let notes = noted.expressions().map(|(cell, linear)| (cell, linear.clone().into()));
                self.working = notes.collect();
            }
            _ if !self.topic.takes_key(key) => {}
            (Key::Figure, "") => {}
            (Key::Figure, value) => self.set_network(value)?,
            (Key::Rows, value) => self.set_rows(read_rows(value)?.unwrap_or(self.n()))?,
            (Key::Letters, list) => self.cells = with_letters(&self.cells, list)?,
            (Key::Blocked, list) => self.cells = with_blocked(&self.cells, list)?,
            (_, value) => self.rules = self.rules.with_key(&self.cells, key, value)?,
        }
        Ok(())
    }

    fn read_question(&self, text: &str) -> Result<Question, Refusal> {
        match Question::read(text)? {
            question if question.is_a_count() || self.topic.takes_numbers() => Ok(question),
            _ => {
                let (value, allowed) = (text.into(), "ways, different-ways".into());
                Err(Reason::BadValue { key: "ask", value, allowed }.into())
            }
        }
    }

    /// Moves the board onto the network that `value` describes. An empty board takes the network's
    /// size, and any other board must already have that size.
    fn set_network(&mut self, value: &str) -> Result<(), Refusal> {
        let network = self.topic.read_network(value)?;
        let (count, size) = (network.cells().len(), self.n());
        if count != size as usize && !self.cells.is_empty() {
            return Err(unreadable(message!("figure-other-size", count, size)));
        }
        self.cells = self.cells.laid_out(Rc::new(network), &Some);
        Ok(())
    }
}

/// Writes an expression, or nothing, for each cell up to the last that has one.
fn write_expressions<'a>(expressions: impl Iterator<Item = (usize, &'a Linear)>) -> String {
    let mut items = Vec::new();
    for (cell, linear) in expressions {
        items.resize(cell, String::new());
        items.push(in_ascii(linear));
    }
    items.join(",")
}

/// Reads a list of cells, counted from 1, as their indices.
fn read_cell_list(cells: &Cells, list: &str) -> Result<BTreeSet<usize>, Refusal> {
    let numbers = 1..=cells.layout().cell_count();
    let index = |item: &str| {
        let number = item.trim().parse().ok().filter(|number| numbers.contains(number));
        number.map(|number: usize| number - 1).ok_or_else(|| bad_board(item))
    };
    list.split(',').filter(|item| !item.is_empty()).map(index).collect()
}

/// Returns the cells labelled from a list that has an expression, or nothing, for each cell.
fn with_letters(cells: &Cells, list: &str) -> Result<Cells, Refusal> {
    let (mut labelled, mut items) = (cells.clone(), list.split(',').map(str::trim));
    for spot in cells.spots() {
        let item = items.next().filter(|item| !item.is_empty());
        labelled.set_label(spot, item.map(Label::read).transpose()?);
    }
    match items.find(|item| !item.is_empty()) {
        Some(item) => Err(bad_board(item)),
        None => labelled.check_label_count().map(|()| labelled),
    }
}

/// Returns the cells with exactly the listed squares blocked. The list has each square's x and y,
/// separated in any usual way: `3-6,6-3` or `(3, 6) (6, 3)`.
fn with_blocked(cells: &Cells, list: &str) -> Result<Cells, Refusal> {
    let (n, rows, list) = (cells.n(), cells.rows(), list.chars().map(narrow).collect::<String>());
    let id = if cells.is_oblong() { id!("bad-blocked-oblong") } else { id!("bad-blocked") };
    let bad = |value: &str| unreadable(message!(id, value = excerpt(value), n, rows));
    let words: Vec<_> = list
        .split(|character| " ,;-()[]".contains(character))
        .filter(|word| !word.is_empty())
        .collect();
    let mut blocked = cells.clone();
    cells.blocked().for_each(|spot| blocked.set_label(spot, None));
    for pair in words.chunks(2) {
        let read =
            |index: usize, last| pair.get(index)?.parse().ok().filter(|x| (1..=last).contains(x));
        let (x, y): (i32, i32) =
            read(0, n).zip(read(1, rows)).ok_or_else(|| bad(&pair.join(", ")))?;
        blocked.set_label(Spot::new(rows - y, x - 1), Some(Label::Blocked));
    }
    Ok(blocked)
}

/// Parses the value of a yes-or-no key. An empty value gives `None`, and the key's own name means
/// yes, as in an HTML attribute.
pub fn read_flag(key: Key, value: &str) -> Result<Option<bool>, Refusal> {
    match value.to_ascii_lowercase().as_str() {
        "" => Ok(None),
        "1" | "true" | "yes" | "on" => Ok(Some(true)),
        "0" | "false" | "no" | "off" => Ok(Some(false)),
        own_name if own_name == key.name() => Ok(Some(true)),
        _ => Err(Reason::BadValue { key: key.name(), value: value.into(), allowed: "1, 0".into() }
            .into()),
    }
}

fn bad_board(item: &str) -> Refusal {
    Reason::Unreadable(message!("bad-board", value = excerpt(item))).into()
}

/// Returns the value of a key in text of the form `a=1&b=2`. The value is not percent-decoded.
pub fn key_value(keys: &str, key: Key) -> Option<&str> {
    keys.split('&').find_map(|pair| pair.strip_prefix(key.name())?.strip_prefix('='))
}
