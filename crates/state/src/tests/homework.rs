//! The teacher's side of an activity: making it, and marking what comes back.

use serde_json::json;
use zongheng_core::task::Level;
use zongheng_core::text::Language;

use super::activities::{IMPOSSIBLE, TASK, file, finish_task, in_run, run};
use super::editing::{act, edit};
use super::{App, MAGIC, cases, english, open, shown};
use crate::activity::MarkedPage::{Confirmed, Wrong};
use crate::activity::PageOutcome::{Alone, Hinted, Open, Shown};
use crate::activity::{DraftEdit, Marks, Record, RunAction, StudioAction, StudioView};
use crate::{Action, Dialog, Edit, Help, PendingExercises, Query, Recipe, fuzzing};

fn studio(state: &mut App, action: StudioAction) {
    act(state, Action::Studio(action));
}

/// A teacher who has given out three pages, and their link.
fn teacher() -> (App, String) {
    let pages = json!([{ "link": TASK }, { "text": "Sum?", "question": { "answer": 15 } }, { "link": IMPOSSIBLE }]);
    let mut state = open("");
    studio(&mut state, StudioAction::Import(file(pages)));
    studio(&mut state, StudioAction::Show(StudioView::GiveOut));
    let link = format!("activity={}", state.studio.draft.as_ref().unwrap().1.packed());
    (state, link)
}

fn done_by(link: &str, name: &str, help: Option<Query>) -> Record {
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
    run(&state).record.clone()
}

fn collect(state: &mut App, words: &[String]) -> Marks {
    let chat: Vec<_> = words
        .iter()
        .map(|word| format!("[09:14] 老师好：https://a.example/#hand-in={word}。谢谢"))
        .collect();
    fuzzing::results(&chat.join("\n"));
    studio(state, StudioAction::AddResults(chat.join("\r\n")));
    (**state.studio.class.marks.as_ref().unwrap()).clone()
}

#[test]
fn a_chat_gives_a_table_and_each_odd_link_is_pointed_out() {
    let (mut state, link) = teacher();
    let ann = done_by(&link, "Ann", None).packed();
    let other = Record { name: "Di".into(), ..run(&open("activity=queens")).record.clone() };
    let marks = collect(
        &mut state,
        &[
            ann.clone(),
            ann[..ann.len() / 2].into(),
            done_by(&link, "=Bo()", Some(Query::Hint)).packed(),
            other.packed(),
            ann.clone(),
            done_by(&link, " ann", Some(Query::Finish)).packed(),
            format!("2{ann}"),
        ],
    );
    let firsts: Vec<_> = marks
        .pupils
        .iter()
        .map(|pupil| (pupil.pages[0], pupil.hand_in, marks.score(pupil)))
        .collect();
    assert_eq!(
        firsts,
        [(Confirmed(Alone), 1, 3), (Confirmed(Hinted), 1, 3), (Confirmed(Shown), 2, 2)]
    );
    let problems: Vec<_> = marks.problems().map(|problem| english(&[problem])).collect();
    assert_eq!(problems.len(), 5);
    for (problem, words) in problems.iter().zip(["Line 2", "Di", "Ann", "ann", "newer"]) {
        assert!(problem.contains(words), "{problem}");
    }
    let csv = marks.csv(Language::ENGLISH);
    assert!(csv.contains("'=Bo()") && csv.lines().count() == 4, "{csv}");

    studio(&mut state, StudioAction::Review { pupil: 0, page: 0 });
    assert!(shown(&state).is_solved());
    in_run(&mut state, RunAction::Leave);
    assert_eq!(state.dialog, Some(Dialog::Studio(StudioView::Results)));
}

#[test]
fn a_forged_answer_is_marked_wrong() {
    let (mut state, link) = teacher();
    let forged = |name: &str, change: fn(&mut Record)| {
        let mut record = done_by(&link, name, None);
        change(&mut record);
        record.packed()
    };
    let marks = collect(
        &mut state,
        &[
            forged("Other givens", |record| {
                record.pages[0].board = "3:2g,7g,6g,9g,5g,1g,4g,3,8".into()
            }),
            forged("No solution", |record| record.pages[0].is_called_impossible = true),
            forged("Sixteen", |record| record.pages[1].answer = "16".into()),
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
fn results_are_checked_against_the_version_that_was_given_out() {
    let (mut state, link) = teacher();
    studio(&mut state, StudioAction::Edit(DraftEdit::Remove(0)));
    let marks = collect(&mut state, &[done_by(&link, "Ann", None).packed()]);
    assert_eq!(marks.pupils[0].pages, [Confirmed(Alone); 3]);
}

#[test]
fn a_class_ends_at_its_limit_and_says_so() {
    let (mut state, link) = teacher();
    let record = done_by(&link, "", None);
    let words: Vec<_> =
        (0..502).map(|name| Record { name: name.to_string(), ..record.clone() }.packed()).collect();
    let marks = collect(&mut state, &words);
    assert_eq!(marks.pupils.len(), 500);
    assert!(english(&marks.problems().collect::<Vec<_>>()).contains("500"));
}

#[test]
fn a_draft_takes_boards_without_their_answers_and_new_puzzles() {
    let mut state = open(TASK);
    finish_task(&mut state);
    let recipe = Recipe { topic: MAGIC, n: 4, level: Level::Easy, seed: 1 };
    for action in [
        StudioAction::AddBoard,
        StudioAction::AddPuzzles(PendingExercises { recipe, total: 3, retries: 0 }),
        StudioAction::Edit(DraftEdit::Help(0, Help::None)),
        StudioAction::Edit(DraftEdit::Swap(0)),
        StudioAction::Edit(DraftEdit::Remove(1)),
        StudioAction::UndoRemoval,
        StudioAction::Preview(1),
    ] {
        studio(&mut state, action);
    }
    assert_eq!((state.work(), state.settings.help), (open(TASK).work(), Help::None));
    let links: std::collections::BTreeSet<_> =
        state.drafts()[0].1.pages.iter().map(|page| page.link.clone()).collect();
    assert_eq!(links.len(), 4);
}

#[test]
fn released_results_are_marked_as_they_were() {
    for case in cases("format-1", "results") {
        let mut state = open("");
        studio(&mut state, StudioAction::AddResults(case["text"].as_str().unwrap().into()));
        let csv = state.studio.class.marks.as_ref().unwrap().csv(Language::ENGLISH);
        assert_eq!(csv.lines().nth(1), case["row"].as_str());
    }
}
