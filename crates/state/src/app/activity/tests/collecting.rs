//! Collecting hand-ins: finding them in chats and mails, marking them, and keeping the tables.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;
use zongheng_core::text::{Language, message};

use crate::activity::MarkedPage::{Confirmed, Wrong};
use crate::activity::PageOutcome::{Alone, Hinted, Open, Shown};
use crate::activity::{
    AttemptRecord, Delivered, DraftEdit, Marks, ResultsAction, RunAction, StudioAction, StudioView,
};
use crate::test_support::activities::studio;
use crate::test_support::activities::{IMPOSSIBLE, TASK, file, finish_task, in_run, run};
use crate::test_support::editing::{act, edit};
use crate::test_support::{App, Device, cases, data, english, keys, open, shown};
use crate::{Action, Dialog, Edit, Origin, Query, fuzzing};

/// Returns a teacher who has given out three pages, and their link.
fn teacher() -> (App, String) {
    let pages = json!([{ "link": TASK }, { "text": "Sum?", "question": { "answer": 15 } }, { "link": IMPOSSIBLE }]);
    let mut state = open("");
    studio(&mut state, StudioAction::Import(file(pages)));
    let link = give_out(&mut state);
    (state, link)
}

fn give_out(state: &mut App) -> String {
    studio(state, StudioAction::Show(StudioView::GiveOut));
    format!("activity={}", state.studio.draft.as_ref().unwrap().1.packed())
}

fn done_by(link: &str, name: &str, help: Option<Query>) -> AttemptRecord {
    let mut state = open(link);
    help.into_iter().for_each(|query| edit(&mut state, Edit::Ask(query)));
    finish_task(&mut state);
    for action in [
        RunAction::Turn(1),
        RunAction::Answer("15".into()),
        RunAction::Turn(2),
        RunAction::SetName(name.into()),
    ] {
        in_run(&mut state, action);
    }
    edit(&mut state, Edit::Ask(Query::ClaimNone));
    run(&state).record.for_handing_in()
}

fn address(record: &AttemptRecord) -> String {
    format!("https://a.example/#hand-in={}", record.packed())
}

fn results(state: &mut App, action: ResultsAction) {
    studio(state, StudioAction::Results(action));
}

fn paste(state: &mut App, text: &str) {
    fuzzing::results(text);
    results(state, ResultsAction::Add(vec![Delivered::pasted(text, "")]));
}

fn collect(state: &mut App, records: &[AttemptRecord]) -> Marks {
    let chat: Vec<_> =
        records.iter().map(|record| format!("[09:14] 老师好：{}。谢谢", address(record))).collect();
    paste(state, &chat.join("\r\n"));
    (*state.studio.class.tables[0].marks).clone()
}

/// Returns the names in each table, as far as they have been marked.
fn names(state: &App) -> Vec<Vec<String>> {
    let tables = state.studio.class.tables.iter();
    tables
        .map(|table| table.marks.pupils.iter().map(|pupil| pupil.record.name.clone()).collect())
        .collect()
}

fn problems(state: &App) -> Vec<String> {
    state
        .studio
        .class
        .collection
        .problems()
        .into_iter()
        .map(|problem| english(&[problem]))
        .collect()
}

fn csv_rows(state: &App) -> Vec<String> {
    let table = &state.studio.class.tables[0];
    let csv = table.marks.csv(&table.activity.as_ref().unwrap().0, Language::ENGLISH);
    csv.lines().skip(1).map(String::from).collect()
}

#[test]
fn each_attempt_has_a_row_and_a_link_sent_twice_has_one() {
    let (mut state, link) = teacher();
    let ann = done_by(&link, "Ann", None);
    let later = AttemptRecord {
        attempt: ann.attempt.clone(),
        ..done_by(&link, "Ann", Some(Query::Finish))
    };
    let others = [done_by(&link, "=Bo()", Some(Query::Hint)), done_by(&link, "Ann", None)];
    let marks = collect(&mut state, &[&[ann.clone(), ann, later], &others[..]].concat());
    let rows = marks
        .pupils
        .iter()
        .map(|pupil| (pupil.pages[0], pupil.hand_in, pupil.has_namesake, marks.score(pupil)));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            (Confirmed(Alone), 1, true, 3),
            (Confirmed(Shown), 2, true, 2),
            (Confirmed(Hinted), 1, false, 3),
            (Confirmed(Alone), 1, true, 3)
        ]
    );
    assert!(english(&state.studio.class.news).ends_with("not added again: 1 (Ann)."));
    assert_eq!(csv_rows(&state)[2], "'=Bo(),1,3,with hints,1,0,alone,0,0,alone,0,0,15");
}

#[test]
fn equal_hand_ins_of_format_one_are_two_rows_however_often_the_chat_is_pasted() {
    let (mut state, link) = teacher();
    let ann = AttemptRecord { attempt: String::new(), ..done_by(&link, "Ann", None) };
    (0..2).for_each(|_| drop(collect(&mut state, &[ann.clone(), ann.clone()])));
    assert_eq!(names(&state), [["Ann", "Ann"]]);
}

#[test]
fn each_activity_and_version_has_a_table_of_its_own() {
    let (mut state, first) = teacher();
    studio(&mut state, StudioAction::Edit(DraftEdit::Text(0, "!".into())));
    let second = give_out(&mut state);
    let unknown = crate::test_support::activities::link(
        json!([{ "link": TASK }, { "text": "Other" }, { "link": IMPOSSIBLE }]),
    );
    let hand_ins = [(&second, "Bo"), (&first, "Ann"), (&unknown, "Di"), (&first, "Cy")];
    let chat = hand_ins.map(|(link, name)| address(&done_by(link, name, None)));
    paste(
        &mut state,
        &format!("Last week: https://a.example/#activity=lo-shu\n{}", chat.join("\n")),
    );
    assert_eq!(names(&state), [vec!["Ann", "Cy"], vec!["Bo"], vec![]]);
    assert_eq!(state.studio.class.tables[2].name(Language::ENGLISH), "Week 3");

    paste(&mut state, &format!("https://a.example/#v=1&{unknown}"));
    assert_eq!((names(&state)[2].len(), problems(&state).len()), (1, 1));
}

#[test]
fn a_hand_in_is_found_however_a_mail_has_wrapped_it() {
    let (teacher, link) = teacher();
    let plain = address(&done_by(&link, "李梅", None));
    let safe = |link: &str| {
        format!(
            "https://eur01.safelinks.protection.outlook.com/?url={}&data=05%7C02",
            utf8_percent_encode(link, NON_ALPHANUMERIC)
        )
    };
    let quoted = |text: &str| quoted_printable::encode_to_str(text);
    let (start, end) = plain.split_at(60);
    let anchor =
        format!("<a href=\"{plain}\">{plain}</a> <a href=\"https://a.example/about\">About</a>");
    for (text, html) in [
        (safe(&plain), ""),
        (safe(&safe(&plain)), ""),
        (format!("{plain}<{}>", safe(&plain)), ""),
        (quoted(&format!("老师好，这是我的作业：{plain}\r\n")), ""),
        (quoted(&anchor), ""),
        (format!("> {start}\r\n> {end}\r\nThanks"), ""),
        (format!("here{plain}thanks"), ""),
        ("My homework".into(), &anchor),
        (format!("{start}…"), &anchor),
        (plain.clone(), &anchor),
    ] {
        let mut state = teacher.clone();
        results(&mut state, ResultsAction::Add(vec![Delivered::pasted(&text, html)]));
        assert_eq!(
            (names(&state), problems(&state)),
            (vec![vec!["李梅".into()]], vec![]),
            "{text}"
        );
    }
}

#[test]
fn every_link_and_file_that_gave_no_hand_in_is_named() {
    let (mut state, link) = teacher();
    let ann = address(&done_by(&link, "Ann", None));
    let chat = [
        format!("Ann: {ann}"),
        format!("Bo: {}", &ann[..ann.len() - 30]),
        format!("Cy: https://a.example/{}", open(&link).fragment()),
        "Di: https://t.example/short".into(),
        format!("Ed: {}", ann.replace("hand-in=1", "hand-in=2")),
    ];
    let file = |name: &str, text| Delivered { file: name.into(), text, html: String::new() };
    let texts = vec![
        Delivered::pasted(&chat.join("\n"), ""),
        file("Fu.txt", Ok("Sorry, I forgot".into())),
        file("Gu.jpg", Err(message!("file-unread"))),
        file("Hu.txt", Ok(format!("https://a.example/#v=1&{link}"))),
    ];
    results(&mut state, ResultsAction::Add(texts));
    state.reload();
    let wanted = [
        ("Line 2, “Bo: ", "cut short"),
        ("Line 3, “Cy: ", "address bar"),
        ("Line 4, “Di: ", "no hand-in"),
        ("Line 5, “Ed: ", "newer"),
        ("Fu.txt", "No hand-in"),
        ("Gu.jpg", "not text"),
        ("Hu.txt", "nobody’s work"),
    ];
    assert_eq!((names(&state).concat().len(), problems(&state).len()), (1, wanted.len()));
    for (problem, (place, cause)) in problems(&state).iter().zip(wanted) {
        assert!(problem.starts_with(place) && problem.contains(cause), "{problem}");
    }
}

#[test]
fn the_table_outlasts_a_reload_and_stays_on_the_device_only_if_asked() {
    let (mut state, link) = teacher();
    collect(&mut state, &[done_by(&link, "Ann", None)]);
    state.reload();
    assert_eq!(names(&state), [["Ann"]]);
    let device = state.device().clone();
    let has_name = || device.items.borrow().values().any(|text| text.contains("Ann"));
    assert!(!has_name());

    let mut next_day = open("");
    paste(&mut next_day, &state.studio.class.collection.to_file());
    assert_eq!(csv_rows(&next_day), csv_rows(&state));

    results(&mut state, ResultsAction::KeepOnDevice(true));
    let mut other_tab =
        device.open(&address(&done_by(&link, "Bo", None)).replace("https://a.example/", ""));
    other_tab.finish_jobs();
    collect(&mut state, &[done_by(&link, "Cy", None)]);
    assert_eq!(names(&state), [["Ann", "Bo", "Cy"]]);
    results(&mut state, ResultsAction::KeepOnDevice(false));
    other_tab.wake();
    assert!(!has_name() && names(&other_tab) == [["Ann", "Bo"]]);
}

#[test]
fn back_from_a_pupils_work_returns_to_the_table() {
    let (mut state, link) = teacher();
    collect(&mut state, &[done_by(&link, "Ann", None)]);
    let (table, activity) = (state.fragment(), state.studio.class.tables[0].id.clone());
    results(&mut state, ResultsAction::Review { activity, row: 0, page: 0 });
    state.reload();
    assert!(shown(&state).is_solved() && run(&state).record.name == "Ann");
    act(&mut state, Action::Open(keys(&table[1..]), Origin::History));
    assert_eq!(
        (&state.dialog, names(&state)),
        (&Some(Dialog::Studio(StudioView::Results)), vec![vec!["Ann".into()]])
    );
}

#[test]
fn a_forged_answer_is_marked_wrong() {
    let (mut state, link) = teacher();
    let forged = |name: &str, change: fn(&mut AttemptRecord)| {
        let mut record = done_by(&link, name, None);
        change(&mut record);
        record
    };
    let marks = collect(
        &mut state,
        &[
            forged("Other givens", |record| {
                record.pages[0].board = "3:2g,7g,6g,9g,5g,1g,4g,3,8".into()
            }),
            forged("No solution", |record| record.pages[0].is_called_impossible = true),
            forged("Sixteen", |record| record.pages[1].answers = vec!["16".into()]),
            forged("Solved", |record| record.pages[2].is_called_impossible = false),
            forged("Idle", |record| record.pages[2] = Default::default()),
        ],
    );
    let odd = |(pupil, page): (usize, usize)| marks.pupils[pupil].pages[page];
    assert_eq!(
        [(0, 0), (1, 0), (2, 1), (3, 2), (4, 2)].map(odd),
        [Wrong, Wrong, Wrong, Wrong, Confirmed(Open)]
    );
    assert!(marks.pupils.iter().all(|pupil| marks.score(pupil) == 2));
}

#[test]
fn a_table_ends_at_its_limit_and_names_who_was_left_out() {
    let (mut state, link) = teacher();
    let record = done_by(&link, "", None);
    let class: Vec<_> =
        (0..502).map(|name| AttemptRecord { name: name.to_string(), ..record.clone() }).collect();
    assert_eq!(collect(&mut state, &class).pupils.len(), 500);
    assert!(english(&state.studio.class.news).ends_with("Left out: 2 (500, 501)."));
}

#[test]
fn released_results_are_marked_as_they_were() {
    let homework = data("homework-1");
    let chat: Vec<_> = homework["hand-ins"]
        .as_array()
        .unwrap()
        .iter()
        .map(|link| link.as_str().unwrap())
        .collect();
    let whole_class =
        (Device::with_items(&homework["teacher"]), chat.join("\n"), homework["rows"].clone());
    let single = |case: serde_json::Value| {
        (Device::default(), case["text"].as_str().unwrap().to_string(), json!([case["row"]]))
    };
    for (device, text, rows) in
        cases("format-1", "results").into_iter().map(single).chain([whole_class])
    {
        let mut state = device.open("");
        paste(&mut state, &text);
        let (marked, rows) = (csv_rows(&state), rows.as_array().unwrap());
        assert_eq!(marked.len(), rows.len());
        // The answers have since been added in further columns.
        for (marked, row) in marked.iter().zip(rows) {
            assert!(marked.starts_with(&format!("{},", row.as_str().unwrap())), "{marked}");
        }
    }
}

#[test]
fn hand_ins_of_one_attempt_are_numbered_as_they_were_made_and_show_a_change_of_name() {
    let (mut teacher, link) = teacher();
    let mut pupil = open(&link);
    in_run(&mut pupil, RunAction::SetName("Amy".into()));
    let first = run(&pupil).record.for_handing_in();
    finish_task(&mut pupil);
    in_run(&mut pupil, RunAction::SetName("Carl".into()));
    let second = run(&pupil).record.for_handing_in();
    paste(&mut teacher, &[address(&second), address(&first)].join("\n"));
    let rows = teacher.studio.class.tables[0].marks.pupils.iter();
    let rows: Vec<_> =
        rows.map(|row| (row.hand_in, row.is_replaced, row.other_name.as_deref())).collect();
    assert_eq!(rows, [(2, false, Some("Amy")), (1, true, Some("Carl"))]);
}

#[test]
fn an_unchecked_answer_is_kept_but_not_handed_in() {
    let mut pupil = open(&teacher().1);
    for action in [RunAction::Turn(1), RunAction::Type("15".into()), RunAction::Turn(2)] {
        in_run(&mut pupil, action);
    }
    pupil.reload();
    let record = &run(&pupil).record;
    assert_eq!((&*record.pages[1].typed, record.pages[1].outcome()), ("15", Open));
    assert_eq!(record.unchecked_pages().collect::<Vec<_>>(), [1]);
    assert_eq!(record.for_handing_in().pages[1].typed, "");
}

#[test]
fn a_damaged_file_of_results_is_named_as_that() {
    let (mut teacher, _) = teacher();
    let text = teacher.studio.class.collection.to_file().replace('}', "");
    let file = Delivered { file: "class.json".into(), text: Ok(text), html: String::new() };
    results(&mut teacher, ResultsAction::Add(vec![file]));
    assert!(english(&teacher.studio.class.collection.problems()).contains("results is damaged"));
}
