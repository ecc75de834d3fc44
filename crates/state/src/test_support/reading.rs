//! Test helpers for reading pasted boards.

use crate::test_support::read_board;
use zongheng_core::puzzle::Topic;
use zongheng_core::text::Language;

/// Returns the keys of the board that a text is read as, or the refusal.
pub fn read(topic: Topic, text: &str) -> String {
    match read_board(topic, text) {
        Ok((work, notes)) => {
            assert!(
                Language::all()
                    .all(|language| notes.iter().all(|note| language.try_say(note).is_some())),
                "{notes:?}"
            );
            work.to_keys().replace("board=", "")
        }
        Err(refusal) => format!("refused: {refusal}"),
    }
}
