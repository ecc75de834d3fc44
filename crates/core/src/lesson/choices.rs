//! Stores what the user has chosen within a lesson, in the form that a link holds:
//! `fold:6;cell:14`.

use std::fmt;

use crate::board::{Area, Spot};
use crate::choice::Choice;
use crate::refusal::{Reason, Refusal};

/// The start of the name of a choice that is never written out.
const PRIVATE: &str = "private-";
const MOST_CHOICES: usize = 32;
const LONGEST_LIST: usize = 200;

/// `Choices` maps names to lists of whole numbers. A cell is stored as its number in reading order,
/// counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(Vec<(String, Vec<i32>)>);

impl Choices {
    /// Parses the value of the key `choices`. Unknown names are accepted, and lessons ignore them.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let mut choices = Self::default();
        for item in text.split(';').filter(|item| !item.is_empty()).take(MOST_CHOICES) {
            let (name, values) = read_item(item).ok_or_else(|| Reason::BadValue {
                key: "choices",
                value: item.into(),
                allowed: "fold:6;cell:14 …".into(),
            })?;
            choices = choices.with(name, &values);
        }
        Ok(choices)
    }

    /// Returns a copy in which `name` has these values. An empty list removes the choice.
    pub fn with(&self, name: &str, values: &[i32]) -> Self {
        let mut choices = self.clone();
        choices.0.retain(|(own, _)| own != name);
        if !values.is_empty() {
            choices.0.push((name.into(), values.iter().copied().take(LONGEST_LIST).collect()));
        }
        choices
    }

    /// Returns a copy in which `value` is added to the list called `name`, or removed if it was
    /// there.
    pub fn toggled(&self, name: &'static str, value: i32) -> Self {
        let mut values: Vec<_> =
            self.all(name).iter().copied().filter(|&own| own != value).collect();
        if values.len() == self.all(name).len() {
            values.push(value);
        }
        self.with(name, &values)
    }

    /// Returns the choices that may go into a link. One whose name begins with `private-`, such as
    /// a birthday, stays in memory: links reach the browser's history, storage and other people.
    pub fn public(&self) -> Self {
        Self(self.0.iter().filter(|(name, _)| !name.starts_with(PRIVATE)).cloned().collect())
    }

    /// Returns a copy that also has the private choices of `other`.
    pub fn with_private_of(&self, other: &Self) -> Self {
        let private = other.0.iter().filter(|(name, _)| name.starts_with(PRIVATE));
        private.fold(self.clone(), |choices, (name, values)| choices.with(name, values))
    }

    /// Returns the choices that outlast a change of size, method or lesson: the width of a sweep's
    /// rows, the pupil's conjecture, the blanks of a proof, the surface, the piece and the goal.
    pub fn lasting(&self) -> Self {
        let names =
            ["fold", "divisor", "leaves", "blanks", "filled", "torus", "piece", "goal"].into_iter();
        names.fold(Self::default(), |lasting, name| lasting.with(name, self.all(name)))
    }

    /// Returns a copy without the pupil's conjecture, which belongs to one rule.
    pub fn without_conjecture(&self) -> Self {
        if self.all("leaves").is_empty() {
            return self.clone();
        }
        self.with("leaves", &[]).with("divisor", &[])
    }

    /// Returns the list called `name`, which is empty if nothing has been chosen.
    pub fn all(&self, name: &str) -> &[i32] {
        self.0.iter().find(|(own, _)| *own == name).map_or(&[], |(_, values)| values)
    }

    /// Returns the first value called `name`, if it is in the range from `least` to `most`.
    pub fn one(&self, name: &str, least: i32, most: i32) -> Option<i32> {
        self.all(name).first().copied().filter(|value| (least..=most).contains(value))
    }

    /// Returns the value of an enum, which is stored under the enum's key as its position from 0.
    pub fn variant<T: Choice>(&self) -> Option<T> {
        T::ALL.get(usize::try_from(*self.all(T::KEY).first()?).ok()?).copied()
    }

    /// Returns a copy with this value of an enum.
    pub fn with_variant<T: Choice>(&self, value: T) -> Self {
        let position = T::ALL.iter().position(|&own| own == value).unwrap_or_default();
        self.with(T::KEY, &[position as i32])
    }

    /// Returns the list called `name` as cells of an n × n board, skipping numbers that are out of
    /// range.
    pub fn cells(&self, name: &str, n: i32) -> Vec<Spot> {
        self.all(name)
            .iter()
            .filter_map(|&cell| Area::board(n).spot_at(cell.checked_sub(1)?))
            .collect()
    }

    /// Returns the cell that was tapped last, which is stored under the name `cell`.
    pub fn cell(&self, n: i32) -> Option<Spot> {
        self.cells("cell", n).first().copied()
    }

    /// Returns the number under which a cell of an n × n board is stored.
    pub const fn number_of(spot: Spot, n: i32) -> i32 {
        spot.row * n + spot.column + 1
    }

    /// Returns whether nothing has been chosen.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Parses one choice, such as `leaves:2,3`.
fn read_item(item: &str) -> Option<(&str, Vec<i32>)> {
    let (name, list) = item.split_once(':')?;
    let name = name.trim();
    if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') {
        return None;
    }
    let values = list.split(',').take(LONGEST_LIST).map(|value| value.trim().parse().ok());
    Some((name, values.collect::<Option<_>>()?))
}

impl fmt::Display for Choices {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, values)) in self.0.iter().enumerate() {
            let values: Vec<_> = values.iter().map(i32::to_string).collect();
            write!(formatter, "{}{name}:{}", if index == 0 { "" } else { ";" }, values.join(","))?;
        }
        Ok(())
    }
}
