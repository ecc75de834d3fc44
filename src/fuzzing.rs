//! What the fuzz targets in `fuzz/` call. Each panics if a promise is broken.

use zongheng_core::choice::Choice;
use zongheng_core::text::{Language, Message};

use crate::notation::Format;
use crate::screen::Screen;
use crate::state::{Play, State, Surroundings, read_link};
use crate::task::Work;
use crate::topic::Topic;

/// Any text is refused in words, or is a board that survives being written in every form.
pub fn board(text: &str) {
    for &topic in Topic::ALL {
        match Work::read(topic, text) {
            Ok((work, notes)) => {
                notes.iter().for_each(assert_sayable);
                assert_eq!(Work::from_keys(work.topic, &work.to_keys()).as_ref(), Ok(&work));
                // A lone number of nine digits is rightly taken for a square of order 3.
                for &format in Format::ALL.iter().filter(|_| work.n > 1) {
                    let written = work.write(format);
                    let read = Work::read(work.topic, &written).map(|(work, _)| work.numbers());
                    assert_eq!(read, Ok(work.numbers()), "{written}");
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
    State::new(surroundings, Play::default(), &read_link(link))
}

fn assert_sayable(message: &Message) {
    assert!(Language::all().all(|language| language.try_say(message).is_some()), "{message:?}");
}
