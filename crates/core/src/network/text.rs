//! Writes and reads a network as the value of the link key `figure`.
//!
//! The value lists each cell as `x.y`, then a slash, and then each line as the indices of its
//! cells, from 0. An `o` marks a round line, as in `0.0,40.0,20.30/0.1,o0.1.2`. A line that is
//! not in the first group ends with its group's letter, as in `0.1b`. A network that has no picture
//! gives the number of its cells in place of their positions, as in `3/0.1,1.2`.

use std::fmt;
use std::str::FromStr;

use super::{Network, NetworkLine, group_letter};
use crate::board::Spot;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::message;

/// The largest coordinate that is accepted. It leaves room for 100 cells in a row, and is far from
/// overflowing a drawing's coordinates.
const FARTHEST: i32 = 5000;

/// Writes the network for a link. A ready-made network is written as its name, which only its
/// puzzle can read back.
impl fmt::Display for Network {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.name {
            return formatter.write_str(name);
        }
        let cells: Vec<_> = if self.has_picture {
            self.cells.iter().map(|spot| format!("{}.{}", spot.column, spot.row)).collect()
        } else {
            vec![self.cells.len().to_string()]
        };
        let line = |line: &NetworkLine| {
            let cells: Vec<_> = line.cells.iter().map(usize::to_string).collect();
            let mut text = format!("{}{}", if line.is_round { "o" } else { "" }, cells.join("."));
            text.extend((line.group > 0).then(|| group_letter(line.group).to_ascii_lowercase()));
            text
        };
        let lines: Vec<_> = self.lines.iter().map(line).collect();
        write!(formatter, "{}/{}", cells.join(","), lines.join(","))
    }
}

impl FromStr for Network {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (cells, lines) = text.split_once('/').unwrap_or((text, ""));
        match cells.trim().parse() {
            Ok(count) if !lines.is_empty() => Self::in_rows(count, read_list(lines, read_line)?),
            _ => Self::new(read_list(cells, read_cell)?, read_list(lines, read_line)?),
        }
    }
}

fn read_list<T>(list: &str, read: fn(&str) -> Option<T>) -> Result<Vec<T>, Refusal> {
    let bad = |item| Reason::Unreadable(message!("bad-figure", value = excerpt(item))).into();
    let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
    items.map(|item| read(item).ok_or_else(|| bad(item))).collect()
}

fn read_cell(item: &str) -> Option<Spot> {
    let read =
        |text: &str| text.parse().ok().filter(|value| (-FARTHEST..=FARTHEST).contains(value));
    let (x, y) = item.split_once('.')?;
    Some(Spot::new(read(y)?, read(x)?))
}

fn read_line(item: &str) -> Option<NetworkLine> {
    let (item, group) = match item.strip_suffix(|last: char| last.is_ascii_alphabetic()) {
        Some(start) => (start, item.as_bytes()[start.len()].to_ascii_lowercase() - b'a'),
        None => (item, 0),
    };
    let round = item.strip_prefix('o');
    let cells = round.unwrap_or(item).split('.').map(|cell| cell.parse().ok());
    Some(NetworkLine {
        cells: cells.collect::<Option<_>>()?,
        is_round: round.is_some(),
        group: group.into(),
    })
}
