//! Links and stored work in format 1, which every release must go on opening.

use serde_json::{Value, json};
use zongheng_core::Key;
use zongheng_core::board::{Area, Face};
use zongheng_core::choice::Choice;
use zongheng_core::notation::{Format, read_numbers};
use zongheng_core::number::Number;
use zongheng_core::task::Work;
use zongheng_puzzles::read_topic;

use crate::Capture;
use crate::session::screen::Screen;
use crate::test_support::{App, Device};
use crate::test_support::{cases, open};
use crate::{Edit, SessionAction};

/// What is drawn, row by row.
fn board(state: &App) -> String {
    let picture = Screen::of(state.session()).picture;
    let cell = |spot| {
        let shown = picture.pieces.iter().find(|shown| shown.piece.area().contains(spot));
        shown.map_or(".".into(), |shown| match shown.piece.face {
            Face::Chess(kind) => kind.letter().into(),
            Face::Number(number) => number.to_string(),
            Face::Exact(number) => number.to_string(),
            Face::Letter(letter) | Face::Badge(letter) => letter.to_string(),
        })
    };
    let cells: Vec<_> = Area::board(picture.n).spots().map(cell).collect();
    cells.chunks(picture.n as usize).map(|row| row.join(" ")).collect::<Vec<_>>().join(" | ")
}

fn fact(state: &App, name: &str) -> Value {
    let work = || state.session().history(state.session().subject.topic).unwrap().work();
    let numbers = || {
        let key = work().task_key(Key::Numbers).unwrap_or_default();
        let spelt =
            |list: Vec<Number>| list.iter().map(Number::to_string).collect::<Vec<_>>().join(" ");
        read_numbers(&key).map_or(key, spelt)
    };
    let (lesson, sheet) = (state.session().lesson(), state.printing.shown.as_ref());
    let rows =
        |work: &Work| crate::app::export::text_of(work, Format::Text).trim().replace('\n', " | ");
    match name {
        "view" => json!(state.session().view().id()),
        "method" => json!(state.session().subject.method),
        "beside" => {
            json!(state.session().replay().and_then(|replay| Some(replay.second()?.subject.method)))
        }
        "n" => json!(state.session().size()),
        "step" => json!(state.session().step()),
        "board" => json!(board(state)),
        "range" => json!(state.session().range()),
        "speed" => json!(state.session().playback.speed.to_string()),
        "loops" => json!(state.session().playback.loops),
        "plays" => json!(state.session().playback.is_playing()),
        "sums" => json!(state.session().settings.shows_sums),
        "path" => json!(state.session().settings.overlay.path),
        "lang" => json!(state.session().language().tag()),
        "theme" => json!(state.session().settings.theme.id()),
        "controls" => json!(state.session().settings.controls.id()),
        "presents" => json!(state.session().settings.is_presenting),
        "storage" => json!(state.storage_name),
        "givens" => json!(work().cells.entries().filter(|(_, entry)| entry.is_given).count()),
        "numbers" => json!(numbers()),
        "sum" => json!(work().task_key(Key::Sum)),
        "task" => json!(
            ["letters", "blocked", "operation", "diagonals", "repeats", "ask"]
                .map(|key| work().task_key(key.parse().unwrap()))
        ),
        "answer" => json!(work().task_key(Key::Answer)),
        "lines" => {
            json!(
                Capture::of(state.session())
                    .unwrap()
                    .text(Format::Csv)
                    .trim()
                    .replace("\r\n", " | ")
            )
        }
        "mends" => json!(work().cells.is_mending()),
        "set" => json!(rows(&work().as_set())),
        "redoes" => {
            json!(state.session().history(state.session().subject.topic).unwrap().can_redo())
        }
        "lesson" => json!(lesson.map(|lesson| lesson.definition.id)),
        "choices" => json!(lesson.map(|lesson| lesson.setting.choices.to_string())),
        "kept" => {
            json!(state.session().kept_rules().iter().map(|rule| &**rule).collect::<Vec<_>>())
        }
        "print" => json!(sheet.map(|sheet| sheet.kind.id())),
        "paper" => json!(sheet.map(|sheet| sheet.paper.id())),
        "title" => json!(sheet.map(|sheet| &sheet.title)),
        "versions" => json!(sheet.map(|sheet| sheet.versions)),
        "print-topic" => json!(sheet.map(|sheet| sheet.topic.id())),
        "ordered" => json!(sheet.and_then(|sheet| Some(sheet.order?.total))),
        "puzzles" => json!(sheet.map(|sheet| {
            sheet.exercises.iter().map(|puzzle| rows(&puzzle.work)).collect::<Vec<_>>()
        })),
        _ => panic!("{name} is no fact"),
    }
}

fn assert_holds(state: &App, case: &Value) {
    assert_eq!(state.session().notices, [], "{case}");
    for (name, value) in case["holds"].as_object().unwrap() {
        assert_eq!(&fact(state, name), value, "{name} of {case}");
    }
}

#[test]
fn each_link_holds_what_it_did() {
    for case in cases("format-1", "links") {
        assert_holds(&open(case["link"].as_str().unwrap()), &case);
    }
}

#[test]
fn stored_work_holds_what_it_did() {
    for case in cases("format-1", "stored") {
        let topic = read_topic(case["topic"].as_str().unwrap()).unwrap();
        let device = Device::with_items(&json!({ topic.id(): case["text"] }));
        let mut state = device.open(&format!("topic={}&view=play", topic.id()));
        assert_holds(&state, &case);
        for wanted in case["boards"].as_array().unwrap() {
            assert_eq!(&json!(board(&state)), wanted);
            state.apply(SessionAction::Edit(Edit::Undo));
        }
    }
}
