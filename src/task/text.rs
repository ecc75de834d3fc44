//! Work from any text, and back.

use percent_encoding::percent_decode_str;
use zongheng_core::choice::Choice;
use zongheng_core::refusal::{Reason, Refusal, excerpt};
use zongheng_core::text::{Argument, Message, message};

use super::Work;
use super::wire::key_value;
use crate::notation::{Format, check_length, read_queens, read_square, write_cells};
use crate::topic::Topic;

impl Work {
    /// The board in a text, and each guess that was made in reading it.
    pub fn read(topic: Topic, text: &str) -> Result<(Self, Vec<Message>), Refusal> {
        Self::read_sized(topic, text, None)
    }

    /// `size` is for text that does not settle its own, such as a few pairs (x, y).
    pub fn read_sized(
        topic: Topic,
        text: &str,
        size: Option<i32>,
    ) -> Result<(Self, Vec<Message>), Refusal> {
        check_length(text.len())?;
        if ["&board=", "#board=", "?board=", "&amp;board="].iter().any(|key| text.contains(key)) {
            return Ok((Self::read_link(topic, text, size)?, Vec::new()));
        }
        Self::read_notation(topic, text, size)
    }

    /// The value of a link's `board`. A page's author may write it in any form, and it is then all given.
    pub fn read_board_value(topic: Topic, value: &str, size: Option<i32>) -> Result<Self, Refusal> {
        if Self::is_board_key(value) {
            return Self::from_board_key(topic, value);
        }
        check_length(value.len())?;
        let (work, _) = Self::read_notation(topic, value, size).map_err(|refusal| {
            let (value, cause) = (excerpt(value), Argument::Message(refusal.message().into()));
            match refusal.0 {
                Reason::Unreadable(_) => {
                    Reason::Unreadable(message!("bad-board-because", value, cause)).into()
                }
                _ => refusal,
            }
        })?;
        Ok(work.locked(true))
    }

    /// Refuses a size that was given beside a board of another.
    pub fn check_size(&self, size: Option<i32>) -> Result<(), Refusal> {
        match size.filter(|&size| size != self.n) {
            Some(n) => Err(Reason::Unreadable(message!("size-conflict", n, size = self.n)).into()),
            None => Ok(()),
        }
    }

    /// A link's own topic and size win.
    fn read_link(topic: Topic, link: &str, size: Option<i32>) -> Result<Self, Refusal> {
        let keys = link.trim().replace("&amp;", "&").replace(['#', '?'], "&");
        let keys = percent_decode_str(&keys).decode_utf8_lossy();
        let topic = key_value(&keys, "topic").map_or(Ok(topic), Topic::read)?;
        let size = key_value(&keys, "n").and_then(|n| n.parse().ok()).or(size);
        let board = key_value(&keys, "board").unwrap_or_default();
        Self::read_board_value(topic, board, size)?.with_task_keys(&keys)
    }

    fn read_notation(
        topic: Topic,
        text: &str,
        size: Option<i32>,
    ) -> Result<(Self, Vec<Message>), Refusal> {
        let limit = topic.methods().step_limit();
        let (work, notes) = match topic {
            Topic::Queens => read_queens(text, size, limit)
                .map(|read| (Self::with_queens(read.n, &read.board), read.notes))?,
            Topic::Magic => read_square(text, limit)
                .map(|read| (Self::with_numbers(read.n, read.board), read.notes))?,
        };
        Ok((work.within_limits()?, notes))
    }

    pub fn write(&self, format: Format) -> String {
        let cell = |number: Option<_>| match self.topic {
            Topic::Queens => number.map(|_| "Q".into()),
            Topic::Magic => number.as_ref().map(ToString::to_string),
        };
        let cells: Vec<String> =
            self.numbers().into_iter().map(|number| cell(number).unwrap_or_default()).collect();
        write_cells(self.n, &cells, format)
    }
}
