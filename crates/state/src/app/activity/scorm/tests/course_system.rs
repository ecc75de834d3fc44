//! What a course system is told, against a stand-in that holds values as one does.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde_json::{Value, json};
use zongheng_core::text::Language;

use crate::activity::scorm::{Connection, Delivery, Held, Runtime};
use crate::activity::{PageOutcome, RunAction};
use crate::test_support::activities::{TASK, finish_task, in_run, link, run};
use crate::test_support::{App, keys};
use crate::{Launch, Origin, State, Surroundings};

const STATUS: &str = "cmi.core.lesson_status";
const SCORE: &str = "cmi.core.score.raw";
const DATA: &str = "cmi.suspend_data";

#[derive(Default)]
struct System {
    values: RefCell<BTreeMap<String, String>>,
    is_open: Cell<bool>,
    /// The name of the call that fails, or `online`.
    failing: Cell<&'static str>,
    millis: Cell<f64>,
}

impl System {
    fn holding(values: &[(&str, &str)]) -> Self {
        let values = values.iter().chain(&[("cmi.core.student_name", "Li, Mei")]);
        Self {
            values: RefCell::new(
                values.map(|&(name, value)| (name.into(), value.into())).collect(),
            ),
            ..Self::default()
        }
    }

    fn value(&self, element: &str) -> Option<String> {
        self.values.borrow().get(element).cloned()
    }

    fn result(&self) -> [String; 2] {
        [STATUS, SCORE].map(|element| self.value(element).unwrap_or_default())
    }

    fn launch(&self, pages: &Value) -> (App, Connection<&Self>) {
        let mut connection = Connection::new(self);
        let launch = Launch {
            surroundings: Surroundings { is_page: true, language: Language::ENGLISH },
            records: connection.open().map(Held::into_records).unwrap_or_default(),
            origin: Origin::Start,
            seed: 1,
            is_in_course_system: true,
            has_home: false,
            today: crate::Date::EPOCH,
        };
        let state = App::holding(State::launch(launch, &keys(&link(pages.clone()))));
        connection.report(run(&state), true);
        (state, connection)
    }
}

impl Runtime for &System {
    fn initialize(&self) -> bool {
        self.failing.get() != "initialize" && !self.is_open.replace(true)
    }

    fn get(&self, element: &str) -> String {
        self.value(element).filter(|_| self.is_open.get()).unwrap_or_default()
    }

    fn set(&self, element: &str, value: &str) -> bool {
        assert!(self.is_open.get() && (value.is_ascii() || element.ends_with("student_response")));
        assert!(value.encode_utf16().count() <= if element == DATA { 4096 } else { 255 });
        self.failing.get() != "set" && {
            self.values.borrow_mut().insert(element.into(), value.into());
            true
        }
    }

    fn commit(&self) -> bool {
        self.failing.get() != "commit"
    }

    fn finish(&self) {
        assert!(self.is_open.replace(false));
    }

    fn is_online(&self) -> bool {
        self.failing.get() != "online"
    }

    fn kept_in_tab(&self, pupil: &str) -> Option<String> {
        self.value(&format!("tab/{pupil}"))
    }

    fn keep_in_tab(&self, pupil: &str, text: Option<&str>) {
        let (mut values, name) = (self.values.borrow_mut(), format!("tab/{pupil}"));
        match text {
            Some(text) => values.insert(name, text.into()),
            None => values.remove(&name),
        };
    }

    fn now(&self) -> f64 {
        self.millis.get()
    }
}

fn homework() -> Value {
    json!([{ "link": TASK }, { "text": "Read" }, { "text": "Sum?", "question": { "answer": "15" } }])
}

#[test]
fn results_come_with_the_first_answer_and_resume() {
    let system = System::holding(&[(STATUS, "not attempted")]);
    let (mut state, mut connection) = system.launch(&homework());
    assert_eq!(system.result(), ["incomplete", ""]);
    finish_task(&mut state);
    system.millis.set(3_725_000.0);
    connection.leave(Some(run(&state)), false);
    assert_eq!(system.result(), ["incomplete", "50"]);
    assert_eq!(system.value("cmi.core.session_time").unwrap(), "0001:02:05");

    let (mut state, mut connection) = system.launch(&homework());
    assert_eq!((run(&state).page, &*run(&state).record.name), (1, "Li, Mei"));
    [RunAction::Turn(2), RunAction::Answer("十五".into())]
        .into_iter()
        .for_each(|action| in_run(&mut state, action));
    assert_eq!(connection.report(run(&state), true), Delivery::Delivered);
    assert_eq!(system.result(), ["completed", "100"]);
    let interaction = |index| {
        ["id", "result"].map(|field| {
            system.value(&format!("cmi.interactions.{index}.{field}")).unwrap_or_default()
        })
    };
    assert_eq!(
        [0, 1, 2].map(interaction),
        [["page-1", "correct"], ["page-3", "correct"], ["", ""]]
    );
}

#[test]
fn a_result_that_the_system_holds_is_never_lowered() {
    for status in ["completed", "passed", "failed"] {
        let system = System::holding(&[(STATUS, status), (SCORE, "75.0")]);
        let (mut state, mut connection) = system.launch(&homework());
        finish_task(&mut state);
        assert_eq!(connection.report(run(&state), true), Delivery::BetterScoreHeld(75));
        assert_eq!(system.result(), [status, "75.0"]);
        [RunAction::Turn(2), RunAction::Answer("15".into())]
            .into_iter()
            .for_each(|action| in_run(&mut state, action));
        connection.report(run(&state), true);
        assert_eq!(system.result(), [if status == "passed" { status } else { "completed" }, "100"]);
    }
}

#[test]
fn nothing_is_written_to_browse_to_review_or_for_no_credit() {
    for mode in [
        ("cmi.core.lesson_mode", "browse"),
        ("cmi.core.lesson_mode", "review"),
        ("cmi.core.credit", "no-credit"),
    ] {
        let system = System::holding(&[mode]);
        let (mut state, mut connection) = system.launch(&homework());
        finish_task(&mut state);
        assert_eq!(connection.report(run(&state), true), Delivery::NotRecorded);
        assert_eq!(system.values.borrow().len(), 2);
    }
}

#[test]
fn a_failure_lasts_until_a_result_has_been_delivered() {
    for failing in ["initialize", "set", "commit", "online"] {
        let system = System::holding(&[]);
        system.failing.set(failing);
        let (mut state, mut connection) = system.launch(&homework());
        finish_task(&mut state);
        for is_result in [true, false] {
            assert_eq!(connection.report(run(&state), is_result), Delivery::Failed, "{failing}");
        }
        assert!(state.fragment().contains("progress="));
        system.failing.set("");
        if let Some(Held { name, record }) = connection.open() {
            in_run(&mut state, RunAction::Resume(name, record));
        }
        assert_eq!(connection.report(run(&state), false), Delivery::Delivered);
        assert_eq!(
            (system.result(), &*run(&state).record.name),
            (["incomplete", "50"].map(String::from), "Li, Mei")
        );
    }
}

#[test]
fn a_page_that_comes_back_goes_on_reporting() {
    for keeps_page in [true, false] {
        let system = System::holding(&[]);
        let (mut state, mut connection) = system.launch(&homework());
        connection.leave(Some(run(&state)), keeps_page);
        assert_eq!(connection.open().is_none(), keeps_page);
        finish_task(&mut state);
        assert_eq!(
            (connection.report(run(&state), true), &*system.result()[1]),
            (Delivery::Delivered, "50")
        );
    }
}

#[test]
fn an_activity_with_no_scored_page_completes_and_stays_complete() {
    let (system, pages) =
        (System::holding(&[]), json!([{ "text": "a" }, { "link": "method=lux" }]));
    let (mut state, mut connection) = system.launch(&pages);
    assert_eq!(system.result(), ["incomplete", ""]);
    for page in [2, 0] {
        in_run(&mut state, RunAction::Turn(page));
        connection.report(run(&state), false);
        assert_eq!(system.result(), ["completed", ""]);
    }
}

#[test]
fn suspend_data_keeps_every_outcome_within_its_limit() {
    let (system, pages) = (
        System::holding(&[]),
        json!(vec![json!({ "link": "topic=magic&board=12&numbers=any" }); 50]),
    );
    let (mut state, mut connection) = system.launch(&pages);
    for (page, seed) in state.state.run.as_mut().unwrap().record.pages.iter_mut().zip(1_u64..) {
        let cells: Vec<_> =
            (1..=144_u64).map(|cell| (seed * (seed + cell).pow(3) % 1009).to_string()).collect();
        (page.board, page.is_shown) = (format!("12:{}", cells.join(",")), true);
    }
    connection.leave(Some(run(&state)), false);
    assert!(run(&state).record.packed().len() > 4096 && system.value(DATA).unwrap().len() >= 3000);
    let (resumed, _) = system.launch(&pages);
    assert!(run(&resumed).record.pages.iter().all(|page| page.outcome() == PageOutcome::Shown));
}

#[test]
fn undelivered_work_outlasts_a_reload_and_reaches_no_other_pupil() {
    let system = System::holding(&[("cmi.core.student_id", "7")]);
    let (mut state, mut connection) = system.launch(&homework());
    system.failing.set("set");
    finish_task(&mut state);
    assert_eq!(connection.report(run(&state), true), Delivery::Failed);
    system.failing.set("");
    let score_of = |pupil: &str| {
        system.values.borrow_mut().insert("cmi.core.student_id".into(), pupil.into());
        run(&system.launch(&homework()).0).score().0
    };
    assert_eq!([score_of("8"), score_of("7")], [0, 1]);
    assert_eq!(system.result()[1], "50");
}

#[test]
fn a_written_answer_arrives_whole_and_completes_the_activity_without_a_score() {
    let (system, pages) =
        (System::holding(&[]), json!([{ "text": "Why?", "question": { "kind": "words" } }]));
    let (mut state, mut connection) = system.launch(&pages);
    let response =
        |index| system.value(&format!("cmi.interactions.{index}.student_response")).unwrap();
    let long: String = ('一'..).take(500).collect();
    in_run(&mut state, RunAction::Answer(long.clone()));
    connection.report(run(&state), true);
    assert_eq!(
        (response(0) + &response(1), system.result()),
        (long, ["completed".into(), String::new()])
    );
    in_run(&mut state, RunAction::Answer("Two\nlines".into()));
    connection.leave(Some(run(&state)), false);
    assert_eq!([0, 1].map(response), ["Two lines", "-"]);
    assert_eq!(run(&system.launch(&pages).0).record.pages[0].answer(), "Two\nlines");
}
