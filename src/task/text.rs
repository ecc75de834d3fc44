//! Work from any text, and back.

use super::Work;
use crate::Refusal;
use crate::notation::{Format, check_length, read_queens, read_square, write_cells};
use crate::text::Message;
use crate::topic::Topic;

impl Work {
    /// The board in a text, and each guess that was made in reading it.
    pub fn read(topic: Topic, text: &str) -> Result<(Self, Vec<Message>), Refusal> {
        check_length(text.len())?;
        if let Some(start) = text.find("&board=").or(text.find("#board=")) {
            let topic = if text.contains("topic=magic") { Topic::Magic } else { Topic::Queens };
            return Ok((Self::from_keys(topic, text[start + 1..].trim_end())?, Vec::new()));
        }
        let limit = topic.methods().step_limit();
        let (work, notes) = match topic {
            Topic::Queens => read_queens(text, limit)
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
