//! What the reader has chosen within a lesson, as a link holds it: `fold:6;cell:14`.

use std::fmt;

use zongheng_core::board::{Area, Spot};
use zongheng_core::refusal::{Reason, Refusal};

const NAMES: [&str; 17] = [
    "cell",
    "fold",
    "pick",
    "digit",
    "queens",
    "property",
    "givens",
    "right",
    "up",
    "break-right",
    "break-down",
    "start",
    "vertical",
    "horizontal",
    "mirror",
    "border",
    "core",
];
const LONGEST_LIST: usize = 200;

/// Each choice is a list of whole numbers. A cell is its place in reading order, from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices(Vec<(&'static str, Vec<i32>)>);

impl Choices {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let read = |item: &str| {
            let (name, list) = item.split_once(':')?;
            let values = list.split(',').take(LONGEST_LIST).map(|value| value.trim().parse().ok());
            Some((
                NAMES.into_iter().find(|&known| known == name.trim())?,
                values.collect::<Option<Vec<_>>>()?,
            ))
        };
        text.split(';').filter(|item| !item.is_empty()).try_fold(
            Self::default(),
            |choices, item| {
                let bad = || Reason::BadValue {
                    key: "choices",
                    value: item.into(),
                    allowed: "fold:6;cell:14 …".into(),
                };
                let (name, values) = read(item).ok_or_else(bad)?;
                Ok(choices.with(name, &values))
            },
        )
    }

    /// An empty list takes the choice away.
    pub fn with(&self, name: &'static str, values: &[i32]) -> Self {
        debug_assert!(NAMES.contains(&name), "{name} could not be read back");
        let mut choices = self.clone();
        choices.0.retain(|&(own, _)| own != name);
        if !values.is_empty() {
            choices.0.push((name, values.iter().copied().take(LONGEST_LIST).collect()));
        }
        choices
    }

    /// Adds a value to a list, or takes it out.
    pub fn toggled(&self, name: &'static str, value: i32) -> Self {
        let mut values: Vec<_> =
            self.all(name).iter().copied().filter(|&own| own != value).collect();
        if values.len() == self.all(name).len() {
            values.push(value);
        }
        self.with(name, &values)
    }

    /// Those that mean the same at any size.
    pub fn lasting(&self) -> Self {
        Self::default().with("fold", self.all("fold"))
    }

    pub fn all(&self, name: &str) -> &[i32] {
        self.0.iter().find(|(own, _)| *own == name).map_or(&[], |(_, values)| values)
    }

    pub fn one(&self, name: &str, least: i32, most: i32) -> Option<i32> {
        self.all(name).first().copied().filter(|value| (least..=most).contains(value))
    }

    pub fn cells(&self, name: &str, n: i32) -> Vec<Spot> {
        self.all(name)
            .iter()
            .filter_map(|&cell| Area::board(n).spot_at(cell.checked_sub(1)?))
            .collect()
    }

    /// The cell that was tapped last.
    pub fn cell(&self, n: i32) -> Option<Spot> {
        self.cells("cell", n).first().copied()
    }

    pub const fn number_of(spot: Spot, n: i32) -> i32 {
        spot.row * n + spot.column + 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (name, values)) in self.0.iter().enumerate() {
            let values: Vec<_> = values.iter().map(i32::to_string).collect();
            write!(formatter, "{}{name}:{}", if place == 0 { "" } else { ";" }, values.join(","))?;
        }
        Ok(())
    }
}
