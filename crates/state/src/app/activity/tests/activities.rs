//! Activities as a file, and as a pupil does them.

use serde_json::{Value, json};
use zongheng_core::choice::Choice;
use zongheng_core::text::Language;

use crate::activity::StoredDraft;
use crate::activity::{
    Activity, AttemptRecord, COURSE, LESSON_PLANS, PageOutcome, PageQuestion, RunAction,
};
use crate::storage::level::RungKey;
use crate::test_support::activities::{
    TASK, file, finish_task, in_run, link, make_next_move, run, standing,
};
use crate::test_support::editing::{edit, tap};
use crate::test_support::{Device, caption, cases, data, english, open, shown};
use crate::{Action, Edit, Move, Query, Screen, SessionAction, View, fuzzing};

#[test]
fn a_broken_activity_names_the_page_and_the_cause() {
    let second = |page| file(json!([{ "text": "Hello" }, page]));
    let table = [
        (second(json!({})), "Page 2"),
        (second(json!({ "link": "method=lax" })), "“lax”"),
        (second(json!({ "text": "x".repeat(2001) })), "2000"),
        (second(json!({ "text": "?", "question": { "answer": "many" } })), "“many”"),
        (
            second(json!({ "text": "?", "question": { "answer": "c", "choices": ["a", "b"] } })),
            "Page 2",
        ),
        (second(json!({ "text": ["a"] })), "text"),
        (file(json!(vec![json!({ "text": "a" }); 51])), "50"),
        (file(json!([])), "no pages"),
        (second(json!({ "text": "a" })).replace("\"v\":1", "\"v\":2"), "newer"),
        ("{\"zongheng\":\n\"activity\",,".into(), "line 2"),
        ("lo-shoe".into(), "“lo-shoe”"),
    ];
    for (text, words) in table {
        let said = english(&[Activity::read(&text).unwrap_err().message()]);
        assert!(said.contains(words), "{words}: {said}");
        fuzzing::activity(&text);
    }
}

#[test]
fn a_file_is_the_same_however_it_was_saved_or_sent() {
    let text = file(json!([{ "text": "<b>一</b>\n=1", "link": TASK }]));
    let activity = Activity::read(&text).unwrap();
    let address = format!("https://school.example/app/#v=1&activity={}", activity.packed());
    for form in [format!("\u{feff}{text}\r\n"), activity.to_file(), activity.packed(), address] {
        assert_eq!(Activity::read(&form).as_ref(), Ok(&activity), "{form}");
        fuzzing::activity(&form);
    }
    let packed = activity.packed();
    assert!((1..packed.len() - 4).all(|end| Activity::read(&packed[..end]).is_err()));
}

#[test]
fn a_number_is_exact_and_an_unreadable_one_is_no_miss() {
    let link = link(json!([{ "text": "Half?", "question": { "answer": "1/2" } }]));
    for right in ["0.5", "2/4", "０．５", " x = 1/2 "] {
        let mut state = open(&link);
        for given in ["half", "", "0.49", right] {
            in_run(&mut state, RunAction::Answer(given.into()));
        }
        assert_eq!(standing(&state), (PageOutcome::Alone, 0, 1), "{right}");
    }
}

#[test]
fn an_answer_may_name_what_it_counts() {
    let link = link(json!([{ "text": "How many?", "question": { "answer": "15" } }]));
    for right in ["15个", "十五個點。", "15 dots", "4+9+2=15次"] {
        let mut state = open(&link);
        for given in ["15个半", "15 hundred", "个", "14个", right] {
            in_run(&mut state, RunAction::Answer(given.into()));
        }
        assert_eq!(standing(&state), (PageOutcome::Alone, 0, 1), "{right}");
    }
}

#[test]
fn each_kind_of_help_is_recorded_and_outlasts_undo_and_a_restart() {
    let link = link(json!([{ "link": TASK }]));
    let after = |query: Option<Query>| {
        let mut state = open(&link);
        query.into_iter().for_each(|query| edit(&mut state, Edit::Ask(query)));
        edit(&mut state, Edit::Undo);
        in_run(&mut state, RunAction::Restart);
        finish_task(&mut state);
        standing(&state)
    };
    assert_eq!(after(None), (PageOutcome::Alone, 0, 0));
    assert_eq!(after(Some(Query::Hint)), (PageOutcome::Hinted, 1, 0));
    assert_eq!(after(Some(Query::ClaimNone)), (PageOutcome::Alone, 0, 1));
    assert_eq!(after(Some(Query::Finish)).0, PageOutcome::Shown);
}

#[test]
fn help_that_is_withheld_does_nothing() {
    for (help, allowed) in
        [("all", [true; 3]), ("hints", [true, false, false]), ("none", [false; 3])]
    {
        let has_effect = |query| {
            let mut state = open(&format!("{TASK}&help={help}"));
            let before = caption(&state);
            edit(&mut state, Edit::Ask(query));
            caption(&state) != before || state.work().is_solved()
        };
        assert_eq!(
            [Query::Hint, Query::CanFinish, Query::Finish].map(has_effect),
            allowed,
            "{help}"
        );
    }
}

#[test]
fn work_outlasts_a_turn_and_a_reload_until_the_next_pupil() {
    let link = link(json!([{ "text": "Hello" }, { "link": TASK }]));
    let mut state = open(&link);
    in_run(&mut state, RunAction::Turn(1));
    state.apply(tap(2, 1));
    edit(&mut state, Edit::Type('9'));
    let board = shown(&state);
    [0, 1].into_iter().for_each(|page| in_run(&mut state, RunAction::Turn(page)));
    assert_eq!(shown(&state), board);

    state.reload();
    assert_eq!((run(&state).page, shown(&state)), (1, board.clone()));
    state.apply(Action::ForgetPupil);
    assert_ne!(shown(&state.device().open(&format!("{link}&activity-page=2"))), board);
}

#[test]
fn the_readers_own_board_waits_outside() {
    let mut state = open("topic=magic&board=4:1,2");
    let before = state.fragment();
    state.apply(Action::StartActivity("lo-shu".into()));
    [RunAction::Turn(3), RunAction::Leave]
        .into_iter()
        .for_each(|action| in_run(&mut state, action));
    assert_eq!(state.fragment(), before);
    let mut linked = open("activity=lo-shu");
    in_run(&mut linked, RunAction::Leave);
    assert_eq!(linked.fragment(), open("").fragment());
}

#[test]
fn every_built_in_page_has_each_language_and_can_be_done() {
    let homework = LESSON_PLANS.iter().map(|(id, _)| format!("{id}-homework"));
    for id in COURSE.iter().chain(LESSON_PLANS).map(|&(id, _)| id.to_owned()).chain(homework) {
        let mut state = open(&format!("activity={id}"));
        for (place, page) in run(&state).activity.clone().pages.iter().enumerate() {
            let texts: std::collections::BTreeSet<_> =
                Language::all().map(|language| page.text.get(language)).collect();
            assert_eq!(texts.len(), 3, "{id} {place}");
            in_run(&mut state, RunAction::Turn(place));
            match (&page.asked(), state.session().view()) {
                (Some(PageQuestion::Words), _) => {
                    in_run(&mut state, RunAction::Answer("So.".into()))
                }
                (Some(question), _) => {
                    in_run(&mut state, RunAction::Answer(question.right_answer()))
                }
                // Where help is limited, the app may not finish the board, so a copy is finished.
                (None, View::Play) if page.link.contains("help=") => {
                    let mut copy = open(&page.link.replace("help=", "was="));
                    edit(&mut copy, Edit::Ask(Query::Finish));
                    assert!(copy.work().is_solved(), "{id} {place}");
                    continue;
                }
                (None, View::Play) => [Query::ClaimNone, Query::Finish]
                    .into_iter()
                    .for_each(|query| edit(&mut state, Edit::Ask(query))),
                (None, View::Try) => {
                    while state.session().step() < state.session().range().1 {
                        make_next_move(&mut state)
                    }
                }
                (None, _) => state.apply(SessionAction::Go(Move::Last)),
            }
            assert_ne!(standing(&state).0, PageOutcome::Open, "{id} {place}");
            assert_eq!(state.session().notices, [], "{id} {place}");
        }
    }
}

#[test]
fn the_courses_answers_about_sizes_are_true() {
    let works = |method: &str, n| shown(&open(&format!("{method}&n={n}&step=end"))).is_solved();
    assert_eq!([10, 12, 14].map(|n| works("method=double", n)), [true, true, false]);
    assert_eq!((6..).find(|&n| !works("method=double", n)), Some(8));
    assert_eq!([9, 10, 11].map(|n| works("rule=y=3x", n)), [false, false, true]);
    assert!(!works("method=siamese", 4));
    let top_row = |step| {
        shown(&open(&format!("method=strachey&n=10&step={step}"))).cells.numbers()[..10].to_vec()
    };
    assert_eq!(
        top_row(102).iter().zip(top_row(117)).filter(|(one, other)| *one != other).count(),
        3
    );
}

#[test]
fn released_activities_and_stored_items_hold_what_they_did() {
    for case in cases("format-1", "activities") {
        let mut state = Device::with_items(&case["stored"]).open(case["link"].as_str().unwrap());
        in_run(&mut state, RunAction::ContinueAs(0));
        // A path of the course may have gained pages at its end, which must be open.
        let released = case["holds"]["pages"].as_array().unwrap().len();
        let (pages, added) = run(&state).record.pages.split_at(released);
        assert!(added.iter().all(|page| page.outcome() == PageOutcome::Open));
        let pages = pages.iter();
        let pages =
            pages.map(|page| json!([format!("{:?}", page.outcome()), page.hints, page.misses]));
        let drafts = StoredDraft::all(&state.records)
            .into_iter()
            .map(|draft| draft.content.unwrap().pages.len());
        let holds = json!({
            "id": run(&state).record.activity,
            "name": run(&state).record.name,
            "pages": pages.collect::<Value>(),
            "drafts": drafts.collect::<Value>(),
            "rung": state.records.value(&RungKey(crate::test_support::MAGIC)).unwrap_or_default().index,
        });
        assert_eq!(holds, case["holds"]);
    }
}

#[test]
fn released_homework_opens_with_its_boards_its_name_and_its_marks() {
    let sample = data("homework-1");
    for pupil in sample["pupils"].as_array().unwrap() {
        let device = Device::with_items(&pupil["stored"]);
        // Another pupil takes the device first, which must not rename the stored work.
        in_run(&mut device.open("activity=queens"), RunAction::StartAs("Bo".into()));
        let mut state = device.open(sample["link"].as_str().unwrap());
        in_run(&mut state, RunAction::ContinueAs(0));
        assert_eq!(run(&state).record.name, pupil["name"]);
        let stored =
            AttemptRecord::from_text(pupil["stored"]["pupil/activity/9fbcaaf6"].as_str().unwrap())
                .unwrap();
        for (page, (before, outcome)) in
            stored.pages.iter().zip(pupil["outcomes"].as_array().unwrap()).enumerate()
        {
            in_run(&mut state, RunAction::Turn(page));
            state.reload();
            let on_show = state
                .session()
                .play()
                .map_or(state.session().step().to_string(), |play| play.work().to_keys());
            assert!(on_show.contains(&before.board), "{page}: {on_show}");
            assert_eq!(
                standing(&state),
                (
                    PageOutcome::read(outcome.as_str().unwrap()).unwrap(),
                    before.hints,
                    before.misses
                )
            );
        }
    }
    let player = Device::with_items(&sample["player"]).open("topic=magic&view=play");
    assert_eq!(player.work().to_keys(), "board=3:,,6g,,,1g&numbers=1,2,...,9");
    assert_eq!(
        (
            player.records.value(&RungKey(crate::test_support::MAGIC)).unwrap().index,
            &*player.session().kept_rules()[0]
        ),
        (1, "y = 3x")
    );
}

#[test]
fn no_offer_replaces_the_board_that_a_question_is_about() {
    for page in [9, 10] {
        let mut state = open(&format!("activity=queens&activity-page={page}"));
        state.apply(SessionAction::Go(Move::Last));
        let subject = state.session().subject.clone();
        for offer in Screen::of(state.session()).status.offers {
            state.apply(offer.action);
        }
        state.apply(SessionAction::SetMethod("mirror"));
        assert_eq!(state.session().subject, subject, "{page}");
    }
    let mut outside = open("method=double&n=8&step=end");
    outside.apply(Screen::of(outside.session()).status.offers[0].action.clone());
    assert_eq!(outside.session().subject.method, "mirror");
}
