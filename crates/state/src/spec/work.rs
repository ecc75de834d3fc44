//! The board and the task that keys give.

use zongheng_core::puzzle::Topic;
use zongheng_core::task::{TASK_KEYS, Work};

use super::Reader;
use crate::reading::{check_size, read_board_value};
use crate::{Keys, View};

pub(super) fn is_given(keys: &Keys) -> bool {
    TASK_KEYS.iter().chain(&["board"]).any(|key| keys.get(key).is_some())
}

pub(super) fn read(
    reader: &mut Reader,
    topic: Topic,
    view: View,
    size: Option<i32>,
) -> Option<Work> {
    let keys = reader.keys;
    let board = match keys.get("board") {
        Some(board) => read_board_value(topic, board, size),
        None if is_given(keys) => Work::blank_for(topic, size, keys.get("numbers")),
        None => return None,
    };
    let mut work = reader.accept("board", board)?;
    for key in TASK_KEYS {
        if let Some(value) = keys.get(key) {
            reader.accept(key, work.set_task_key(key, value));
        }
    }
    // In the other views, n is the size of the replay or the lesson.
    if view == View::Play {
        reader.accept("n", check_size(&work, size));
    }
    // Entries that cannot be added exactly are the pupil's to mend, and take nothing from the task.
    if reader.accept("numbers", work.check().or_else(|_| work.as_set().check())).is_none() {
        // The board is still worth having if only its numbers are at fault.
        let mut plain = work.clone();
        if plain.set_task_key("numbers", "").is_ok() && plain.check().is_ok() {
            return Some(plain);
        }
    }
    Some(work)
}
