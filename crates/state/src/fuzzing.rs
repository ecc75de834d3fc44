//! What the fuzz targets in `fuzz/` call. Each panics if a promise is broken.

use crate::SessionAction;
use zongheng_core::method::MethodCall;
use zongheng_core::notation::Format;
use zongheng_core::task::{Work, WorkReading};
use zongheng_core::text::{Argument, Language, Message};
use zongheng_puzzles::TOPICS;

use super::{Action, Surroundings, read_link, read_work};
use crate::State;
use crate::activity::marking::{MarkRequest, Marking};
use crate::activity::{
    Activity, COURSE, Collection, Delivered, ResultsAction, RunAction, StudioAction,
};
use crate::link::pack::pack;
use crate::session::screen::Screen;

/// Any text is refused in words, or is a board that survives being written in every form.
pub fn board(text: &str) {
    for &topic in TOPICS {
        match read_work(topic, text, None) {
            Ok(WorkReading { work, notes, .. }) => {
                notes.iter().for_each(assert_sayable);
                assert_eq!(Work::from_keys(work.topic, &work.to_keys()).as_ref(), Ok(&work));
                // A lone number of nine digits is rightly taken for a square of order 3.
                let formats = if work.n() > 1 { Format::TEXTUAL } else { &[] };
                for &format in formats {
                    let written = crate::app::export::text_of(&work, format);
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
    let screen = Screen::of(state.session());
    let notices = state.session().notices.iter().map(|notice| &notice.text);
    notices.chain(&screen.caption).chain(&screen.status.text).for_each(assert_sayable);

    let written = state.fragment();
    let reopened = open(&written);
    assert!(!written.contains('%'), "{written}");
    assert_eq!(reopened.fragment(), written);
    assert_eq!(Screen::of(reopened.session()).caption, screen.caption, "{written}");
}

/// Any rule gives a screen in words. A queens rule, as the app prints it, gives the same board.
pub fn rule(text: &str) {
    for &topic in TOPICS {
        let Some(language) = topic.methods().rule_language() else { continue };
        for view in ["watch", "why"] {
            let mut state = open(&format!("#topic={}&view={view}&n=7", topic.id()));
            state.apply(SessionAction::EditRule(text.into()));
            let (screen, editor) = (Screen::of(state.session()), state.session().rule_editor());
            let problem = editor.and_then(|editor| editor.problem);
            screen
                .caption
                .iter()
                .chain(&screen.status.text)
                .chain(&problem)
                .for_each(assert_sayable);
            assert_eq!(&*open(&state.fragment()).session().subject.rule, text);
        }
        let numbers = |rule| {
            let board = topic.construct(MethodCall { id: language.outline.id, rule }, 7);
            board.map(|board| board.numbers().0.to_vec())
        };
        if let (Ok(board), Argument::Text(printed)) = (numbers(text), &(language.title)(text)) {
            // Spaces and brackets may take it past a limit.
            let again = numbers(printed);
            assert!(
                again == Ok(board) || again.is_err_and(|refusal| refusal.code() == "too-large"),
                "{printed}"
            );
        }
    }
}

/// Any text is refused in words, or is an activity whose file and link give it back, and whose pages open.
pub fn activity(text: &str) {
    match Activity::read(text) {
        Ok(activity) => {
            assert_eq!(
                Activity::read(&activity.to_file()).map(|read| read.fingerprint()),
                Ok(activity.fingerprint())
            );
            let mut state = open(&format!("#activity={}", activity.packed()));
            for page in 0..=activity.pages.len() {
                state.apply(Action::Run(RunAction::Turn(page)));
                assert!(state.run.is_some());
                Screen::of(state.session()).caption.iter().for_each(assert_sayable);
            }
        }
        Err(refusal) => assert_sayable(&refusal.message()),
    }
}

/// Any chat, and any record inside a sound link, gives a table or problems in words.
pub fn results(text: &str) {
    let mut state = open("");
    let chat = Delivered::pasted(&format!("{text}\n#hand-in={}", pack(text)), text);
    state.apply(Action::Studio(StudioAction::Results(ResultsAction::Add(vec![chat]))));
    let class = &state.studio.class;
    class.collection.problems().iter().chain(&class.news).for_each(assert_sayable);
    assert!(!class.collection.is_empty());
    assert_eq!(
        Collection::from_file(&class.collection.to_file()).as_ref(),
        Some(&*class.collection)
    );

    let hand_ins: Vec<_> = class.tables.iter().flat_map(|table| table.hand_ins.to_vec()).collect();
    let mut marking =
        Marking::new(MarkRequest { source: COURSE[0].0.into(), hand_ins: hand_ins.clone() });
    let marks = std::iter::repeat_with(|| marking.advance()).flatten().next().unwrap_or_default();
    assert_eq!(marks.pupils.len(), hand_ins.len());
    assert!(marks.pupils.iter().all(|pupil| pupil.pages.len() == marks.is_scored.len()));
}

fn open(link: &str) -> State {
    let surroundings = Surroundings { is_page: true, language: Language::ENGLISH };
    State::new(surroundings, &read_link(link))
}

fn assert_sayable(message: &Message) {
    assert!(Language::all().all(|language| language.try_say(message).is_some()), "{message:?}");
}
