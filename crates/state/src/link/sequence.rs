//! Reads the key `numbers` for Watch, Try and the script API's `construct`, where it gives the
//! numbers that a method writes.

use zongheng_core::Refusal;
use zongheng_core::huge::piece_count;
use zongheng_core::notation::unreadable;
use zongheng_core::puzzle::Topic;
use zongheng_core::refusal::Reason;
use zongheng_core::sequence::Sequence;
use zongheng_core::text::{Message, message};

/// `AskedNumbers` are the numbers that a link, a script or the reader has asked a method to write.
#[derive(Clone, Debug, Default)]
pub struct AskedNumbers {
    /// The numbers themselves.
    pub sequence: Sequence,
    /// How many numbers were listed, unless the list had an open end.
    count: Option<usize>,
}

impl AskedNumbers {
    /// Reads a value of `numbers`. A puzzle that has no numbers ignores it.
    pub fn read(topic: Topic, text: &str) -> Result<Self, Refusal> {
        match text.trim().to_ascii_lowercase().as_str() {
            _ if !topic.takes_numbers() => Ok(Self::default()),
            // These values are meant for tasks, and 1, 2, 3… meets each of them.
            "" | "any" | "consecutive" | "whole" => Ok(Self::default()),
            "primes" => Err(unreadable(message!("sequence-primes"))),
            list => Sequence::read(list).map(|(sequence, count)| Self { sequence, count }),
        }
    }

    /// Returns the size of the board that has one cell for each listed number, if there is one.
    pub fn size(&self, topic: Topic) -> Option<i32> {
        let n = topic.size_for(self.count?);
        (self.count == Some(cells(topic, n)) && n <= topic.methods().step_limit()).then_some(n)
    }

    /// Returns a note if a progression had to be continued or cut short to fill a board.
    pub(crate) fn change_at(&self, topic: Topic, n: i32) -> Option<Message> {
        let (count, cells) = (self.count?, cells(topic, n));
        let is_changed = count != cells && matches!(self.sequence, Sequence::Even { .. });
        let numbers = || self.sequence.span(1, cells as i32);
        is_changed.then(|| message!("sequence-continued", count, cells, numbers = numbers()))
    }

    /// Refuses numbers with which a method cannot fill a board of size `n` just as they are.
    pub fn check(&self, topic: Topic, method: &str, n: i32) -> Result<(), Refusal> {
        let limit = topic.methods().step_limit();
        if n > limit && !self.sequence.is_usual() {
            return Err(Reason::TooLarge { limit }.into());
        }
        match (self.count, cells(topic, n)) {
            (Some(count), cells) if count != cells => {
                Err(unreadable(message!("sequence-count", count, cells)))
            }
            _ => topic.check_numbers(method, n, &self.sequence),
        }
    }
}

/// Returns how many numbers a finished board of size `n` holds.
pub(crate) fn cells(topic: Topic, n: i32) -> usize {
    usize::try_from(piece_count(topic.occupancy(), n)).unwrap_or(usize::MAX)
}
