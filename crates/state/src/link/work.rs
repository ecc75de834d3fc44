//! Reads the board for Play, and the task that is set on it, from a link's keys.

use zongheng_core::Key;
use zongheng_core::Refusal;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::{TASK_KEYS, Work};

use super::Reader;
use crate::link::reading::{check_size, read_board_value, with_implied_sum};
use crate::{Keys, View};

/// The keys of a task that a lesson can use too.
const LESSON_KEYS: [Key; 3] = [Key::Torus, Key::Piece, Key::Goal];

/// Returns whether the [`LESSON_KEYS`] of a link are meant for a lesson.
pub(super) fn are_lesson_settings(keys: &Keys, view: View) -> bool {
    [View::Why, View::Explore].contains(&view) && keys.get(Key::Board).is_none()
}

/// Returns whether any key describes a board or a task.
pub(super) fn is_given(keys: &Keys, topic: Topic) -> bool {
    stated_keys(keys, topic).next().is_some()
}

/// Returns those of a link's keys that describe a board or a task.
fn stated_keys(keys: &Keys, topic: Topic) -> impl Iterator<Item = Key> {
    let own = topic.profile().task_keys.iter().chain(&[
        Key::Board,
        Key::Numbers,
        Key::Sum,
        Key::Ask,
        Key::Task,
        Key::Original,
    ]);
    own.copied().filter(|&key| keys.get(key).is_some())
}

/// Checks a board against its rules. An unfinished figure, or a question with a letter too many,
/// passes as work in progress, because Play itself points out those faults.
fn check(work: &Work) -> Result<(), Refusal> {
    let is_unfinished = work.cells.network().is_some_and(|network| network.check().is_err());
    if is_unfinished { Ok(()) } else { work.rules.check(&work.cells) }
}

/// Returns the board that the keys give, or `None` if they give none or it cannot be read.
pub(super) fn read(
    reader: &mut Reader,
    topic: Topic,
    view: View,
    size: Option<i32>,
) -> Option<Work> {
    let keys = reader.keys;
    // Outside Play, numbers by themselves are for the method to write.
    let is_for_method =
        view != View::Play && stated_keys(keys, topic).all(|key| key == Key::Numbers);
    if is_for_method
        || are_lesson_settings(keys, view)
            && stated_keys(keys, topic).all(|key| LESSON_KEYS.contains(&key))
    {
        return None;
    }
    let board = match keys.get(Key::Board) {
        Some(board) => read_board_value(topic, board, size, keys.get(Key::Rows)),
        None if is_given(keys, topic) => Work::blank_for(topic, size, keys.get(Key::Numbers)),
        None => return None,
    };
    let mut work = reader.accept(Key::Board, board)?;
    for key in TASK_KEYS {
        if let Some(value) = keys.get(key) {
            reader.accept(key, work.set_task_key(key, value));
        }
    }
    let work = with_implied_sum(work);
    // In the other views, n is the size of the replay or the lesson.
    if view == View::Play {
        reader.accept(Key::Size, check_size(&work, size));
    }
    // Entries that cannot be added exactly are the pupil's to mend, and take nothing from the task.
    if reader.accept(Key::Numbers, check(&work).or_else(|_| check(&work.as_set()))).is_none() {
        // The board is still worth having if only its numbers are at fault.
        let mut plain = work.clone();
        if plain.set_task_key(Key::Numbers, "").is_ok() && check(&plain).is_ok() {
            return Some(plain);
        }
    }
    Some(work)
}
