//! What the fuzz targets in `fuzz/` call. Each panics if a promise is broken.

use zongheng_core::choice::Choice;
use zongheng_core::notation::Format;
use zongheng_core::task::{Work, WorkReading};
use zongheng_core::text::{Language, Message};
use zongheng_puzzles::TOPICS;

use super::{Surroundings, read_link, read_work};
use crate::screen::Screen;
use crate::state::State;

/// Any text is refused in words, or is a board that survives being written in every form.
pub fn board(text: &str) {
    for &topic in TOPICS {
        match read_work(topic, text, None) {
            Ok(WorkReading { work, notes, .. }) => {
                notes.iter().for_each(assert_sayable);
                assert_eq!(Work::from_keys(work.topic, &work.to_keys()).as_ref(), Ok(&work));
                // A lone number of nine digits is rightly taken for a square of order 3.
                let formats = if work.n() > 1 { Format::ALL } else { &[] };
                for &format in formats {
                    let written = work.write(format);
                    let read = read_work(work.topic, &written, None)
                        .map(|read| read.work.cells.locked(false));
                    assert_eq!(read, Ok(work.cells.locked(false)), "{written}");
                }
            }
            Err(refusal) => assert_sayable(&refusal.message()),
        }
    }
}

/// Any link opens a screen, whose own link opens the same screen.
pub fn link(keys: &str) {
    let state = open(&format!("#{keys}"));
    let screen = Screen::of(&state);
    let notices = state.notices.iter().map(|notice| &notice.text);
    notices.chain(&screen.caption).chain(&screen.status.text).for_each(assert_sayable);

    let written = state.fragment();
    let reopened = open(&written);
    assert!(!written.contains('%'), "{written}");
    assert_eq!(reopened.fragment(), written);
    assert_eq!(Screen::of(&reopened).caption, screen.caption, "{written}");
}

fn open(link: &str) -> State {
    let surroundings = Surroundings { is_page: true, language: Language::ENGLISH };
    State::new(surroundings, Vec::new(), &read_link(link))
}

fn assert_sayable(message: &Message) {
    assert!(Language::all().all(|language| language.try_say(message).is_some()), "{message:?}");
}
