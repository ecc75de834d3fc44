//! Play and homework read a typed answer in the same way.

use serde_json::json;
use zongheng_core::Key;
use zongheng_core::judgement::Mood;

use super::activities::{in_run, link, run, standing};
use super::editing::{act, edit, type_into};
use super::{caption, cases, open};
use crate::activity::{PageOutcome, RunAction};
use crate::{Edit, Screen};

/// Gives an answer, and if the app asks which reading is meant, picks each in turn in a copy.
/// Returns the outcome and the misses of each copy.
fn after_answering(page: serde_json::Value, typed: &str) -> Vec<(PageOutcome, u32)> {
    let mut state = open(&link(json!([page])));
    let offers = if state.session().play().is_some() {
        edit(&mut state, Edit::Answer(typed.into()));
        Screen::of(state.session()).status.offers
    } else {
        in_run(&mut state, RunAction::Answer(typed.into()));
        run(&state).query.clone().map(|(_, offers)| offers).unwrap_or_default()
    };
    assert!(offers.is_empty() || standing(&state) == (PageOutcome::Open, 0, 0), "{typed}");
    let mut copies = vec![state; offers.len().max(1)];
    copies.iter_mut().zip(offers).for_each(|(copy, offer)| act(copy, offer.action));
    copies.iter().map(standing).map(|(outcome, _, misses)| (outcome, misses)).collect()
}

#[test]
fn each_shared_case_is_marked_alike_in_a_task_and_in_a_question() {
    for case in cases("answers", "cases") {
        let ([answer], typed) =
            (&case["answer"].as_array().unwrap()[..], case["typed"].as_str().unwrap())
        else {
            continue;
        };
        let task = format!(
            "topic=magic&board=3:{}g&letters=x&numbers=any&ask=x",
            answer.as_str().unwrap()
        );
        for page in
            [json!({ "link": task }), json!({ "text": "?", "question": { "answer": answer } })]
        {
            let results = after_answering(page.clone(), typed);
            let is_right = results.contains(&(PageOutcome::Alone, 0));
            match case["expect"].as_str().unwrap() {
                "right" => assert_eq!(results, [(PageOutcome::Alone, 0)], "{typed} on {page}"),
                "never-right" => assert!(!is_right, "{typed} on {page}"),
                _ => assert!(is_right, "{typed} on {page}"),
            }
        }
    }
}

#[test]
fn an_answer_with_two_readings_is_asked_about() {
    let mut state = open("topic=magic&board=3:3/2g&letters=x&numbers=any&ask=x");
    edit(&mut state, Edit::Answer("1,5".into()));
    let status = Screen::of(state.session()).status;
    assert!(caption(&state).contains("Which do you mean?") && status.mood == Mood::Calm);
    let labels: Vec<_> = status
        .offers
        .iter()
        .map(|offer| super::english(std::slice::from_ref(&offer.label)))
        .collect();
    assert!(
        labels.contains(&"1.5".into()) && labels.contains(&"2 numbers: 1, 5".into()),
        "{labels:?}"
    );
}

#[test]
fn an_e_in_a_cell_is_a_letter() {
    let mut state = open("topic=magic&view=play&n=3");
    type_into(&mut state, 0, 0, "2e-1");
    assert_eq!(state.work().task_key(Key::Letters).unwrap(), "2*e-1");
}

/// Types each bar-separated answer on a page of the queens course, and checks what comes of it.
fn assert_outcome(page: usize, language: &str, wanted: &str, answers: &str) {
    for typed in answers.split('|') {
        let mut state = open(&format!("activity=queens&activity-page={page}&lang={language}"));
        in_run(&mut state, RunAction::Answer(typed.into()));
        let got = match (standing(&state), &run(&state).query) {
            ((PageOutcome::Alone, 0, 0), None) => "right",
            ((PageOutcome::Open, 0, 1), None) => "miss",
            ((PageOutcome::Open, 0, 0), Some((_, offers))) if offers.is_empty() => "refused",
            ((PageOutcome::Open, 0, 0), Some(_)) => "asked",
            _ => "something else",
        };
        assert_eq!(got, wanted, "{typed} on page {page} in {language}");
        if got == "right" {
            let (page, record) = run(&state).current().unwrap();
            assert_eq!(page.question.as_ref().unwrap().accepts(record.answer()), Ok(true));
        }
    }
}

#[test]
fn a_label_must_suit_the_words_of_the_question() {
    for language in ["en", "zh-Hans", "zh-Hant"] {
        for (page, wanted, answers) in [
            (3, "right", "1|y=1|y is 1"),
            (3, "refused", "x=1|x = 3|2y=1"),
            (3, "asked", "row 1|column 1|z=1"),
            (4, "right", "x + y = 6|y+x=6|x+y=1+5=6"),
            (4, "miss", "x + y = 5"),
            (4, "refused", "x - y = 6"),
            (4, "asked", "x=6"),
            (6, "right", "y=2x=8|y = 2x = 2×4 = 8|2×4=8"),
            (6, "refused", "x=8|y=3x=8"),
            (7, "refused", "(4,1)|(4, 1)|（4，1）|[4,1]"),
            (7, "asked", "x=1|4,1"),
        ] {
            assert_outcome(page, language, wanted, answers);
        }
    }
    assert_outcome(7, "en", "right", "row 1|1st row|Row: 1");
    assert_outcome(7, "en", "refused", "column 1|1st column|column = 1");
    for (language, row, column) in [("zh-Hans", "第1行", "第1列"), ("zh-Hant", "第1列", "第1行")]
    {
        assert_outcome(7, language, "right", row);
        assert_outcome(7, language, "asked", column);
    }
}
