//! Replies, hints and explanations, and the questions for cells, a table and a rule.

use serde_json::{Value, json};
use zongheng_core::fill_in::TableEdit;
use zongheng_core::picture::Standing;
use zongheng_core::text::Language;

use crate::activity::{
    Activity, BoardEdit, COURSE, ChoiceEdit, DraftEdit, NextStep, PageEdit, PageOutcome,
    PageQuestion, Pupils, QuestionKind, RunAction, StudioAction,
};
use crate::test_support::activities::{file, in_run, link, run, standing, studio};
use crate::test_support::editing::tap;
use crate::test_support::{App, english, open};
use crate::{Screen, SessionAction, View};
use zongheng_core::board::Spot;

/// Returns everything that the page says about the answers so far.
fn said(state: &App) -> String {
    let verdict = run(state).verdict(Language::ENGLISH);
    english(&verdict.text.into_iter().chain(verdict.help).collect::<Vec<_>>())
}

fn answer(state: &mut App, text: &str) -> String {
    in_run(state, RunAction::Answer(text.into()));
    said(state)
}

#[test]
fn a_slip_gets_its_reply_then_a_hint_and_at_last_the_explanation() {
    let mut state = open("activity=lo-shu&activity-page=5");
    in_run(&mut state, RunAction::Hint);
    assert_eq!(standing(&state), (PageOutcome::Open, 0, 0));
    assert!(answer(&mut state, "4×10=40").contains("no partner"));
    assert!(answer(&mut state, "44").contains("Try again"));
    assert!(answer(&mut state, "4×10=40").contains("no partner"));
    assert!(run(&state).offers_hint() && !run(&state).offers_answer());
    [RunAction::Hint, RunAction::Hint].into_iter().for_each(|action| in_run(&mut state, action));
    state.reload();
    assert!(said(&state).contains("What is left over?") && run(&state).offers_answer());
    assert!(answer(&mut state, "45").ends_with("and the 5 makes 45."));
    assert_eq!(standing(&state), (PageOutcome::Hinted, 1, 2));
}

#[test]
fn every_question_of_the_course_has_its_feedback_in_each_language() {
    for (id, _) in COURSE {
        for (index, page) in Activity::read(id).unwrap().pages.iter().enumerate() {
            let (Some(question), feedback) = (page.asked(), &page.feedback) else { continue };
            let mut texts = vec![&feedback.explanation];
            if question != PageQuestion::Words {
                assert!(!feedback.replies.is_empty(), "{id} {index}");
                texts.push(&feedback.hint);
            }
            for reply in &feedback.replies {
                let given = question.as_recorded(&reply.answer).unwrap();
                assert_eq!(feedback.reply_to(&question, &given), Some(&reply.text), "{id} {index}");
                texts.push(&reply.text);
            }
            assert!(
                texts.iter().all(|text| text.all().filter(|words| !words.is_empty()).count() == 3)
            );
        }
    }
}

#[test]
fn the_courses_safe_squares_are_those_that_no_queen_attacks() {
    let is_safe = |&(x, y): &(i32, i32)| {
        [(1, 2), (2, 4)].iter().all(|&(a, b)| x != a && y != b && x + y != a + b && x - y != a - b)
    };
    let squares = (1..=5).flat_map(|x| (1..=5).map(move |y| (x, y))).filter(is_safe);
    let names: Vec<_> = squares.map(|(x, y)| format!("{x}-{y}")).collect();
    let page = &Activity::read("queens").unwrap().pages[13];
    assert_eq!(page.asked().unwrap().right_answer(), names.join(","));
}

#[test]
fn taps_pick_cells_on_any_board_and_leave_the_board_alone() {
    for (board, key) in [
        ("board=4:1-2g", "1-4,2-4"),
        ("board=5&rows=3&piece=knight", "1-3,2-3"),
        ("topic=magic&board=3:8g&numbers=1-9", "1-1,1-2"),
        ("method=siamese&n=3&step=end", "1-2, 1-1"),
    ] {
        let mut state =
            open(&link(json!([{ "link": board, "question": { "kind": "cells", "answer": key } }])));
        let faces = |screen: Screen| {
            Vec::from_iter(screen.picture.occupants().map(|own| (own.at, own.face)))
        };
        let pieces = faces(Screen::of(state.session()));
        in_run(&mut state, RunAction::Check);
        assert!(said(&state).contains("at least one cell"));
        [tap(0, 0), tap(2, 2)].into_iter().for_each(|tap| state.apply(tap));
        in_run(&mut state, RunAction::Check);
        assert!(
            said(&state).ends_with("does not belong. One is still missing."),
            "{}",
            said(&state)
        );
        [tap(0, 0), tap(2, 2)].into_iter().for_each(|tap| state.apply(tap));
        assert!(run(&state).picked_cells().is_empty());
        [tap(0, 0), tap(0, 1)].into_iter().for_each(|tap| state.apply(tap));
        state.reload();
        assert_eq!(state.session().page_view.picked, [Spot::new(0, 0), Spot::new(0, 1)]);
        in_run(&mut state, RunAction::Check);
        assert_eq!(standing(&state), (PageOutcome::Alone, 0, 1), "{board}");
        assert_eq!(faces(Screen::of(state.session())), pieces);
    }
}

#[test]
fn a_table_is_marked_entry_by_entry_and_outlasts_a_reload() {
    let question = json!({ "kind": "table", "rows": ["x-y"] });
    let mut state = open(&link(json!([{ "link": "board=4:1-2g,2-4g", "question": question }])));
    let type_in = |state: &mut App, text: &str| {
        let edit =
            |character| if character == ' ' { TableEdit::Next } else { TableEdit::Type(character) };
        text.chars().for_each(|character| in_run(state, RunAction::Table(edit(character))));
        in_run(state, RunAction::Check);
    };
    assert!(Screen::of(state.session()).table.is_none());
    type_in(&mut state, "-1");
    assert_eq!((said(&state).as_str(), standing(&state).2), ("Fill in every box first.", 0));
    state.reload();
    type_in(&mut state, "2");
    let faults = run(&state).fill_in().unwrap().faults;
    assert_eq!(faults.iter().map(|blank| blank.column).collect::<Vec<_>>(), [1]);
    type_in(&mut state, "-");
    assert_eq!(standing(&state), (PageOutcome::Alone, 0, 1));
}

#[test]
fn any_rule_that_works_is_right_and_the_board_shows_where_one_fails() {
    let question = json!({ "kind": "rule", "sizes": [5, 9, 7], "answer": "y = 2x" });
    let page =
        |question| json!([{ "link": "method=rule&rule=y=x&n=5&step=end", "question": question }]);
    let refusal = Activity::read(&file(page(question))).unwrap_err();
    assert!(english(&[refusal.message()]).contains("n = 9"));

    let mut state =
        open(&link(page(json!({ "kind": "rule", "sizes": [7, 5, 11], "answer": "y = 2x" }))));
    answer(&mut state, "y = 2x +");
    assert_eq!(standing(&state), (PageOutcome::Open, 0, 0));
    assert!(answer(&mut state, "y=4x").ends_with("fails for n = 5."));
    state.reload();
    assert_eq!((&*state.session().subject.rule, state.session().size()), ("y=4x", 5));
    answer(&mut state, "ｙ＝３ｘ＋１");
    assert_eq!(standing(&state), (PageOutcome::Alone, 0, 1));
}

#[test]
fn a_question_that_could_not_be_answered_is_refused() {
    let page =
        |board: &str, question: Value| json!({ "text": "?", "link": board, "question": question });
    for (page, words) in [
        (page("board=4", json!({ "kind": "cells", "answer": "5-1" })), "on the page’s board"),
        (page("", json!({ "kind": "cells", "answer": "1-1" })), "on the page’s board"),
        (page("view=try&n=5", json!({ "kind": "cells", "answer": "1-1" })), "moves"),
        (page("method=siamese&n=3", json!({ "kind": "table" })), "queens"),
        (page("", json!({ "kind": "rule", "answer": "y=2x", "sizes": [101] })), "100"),
        (page("", json!({ "kind": "essay" })), "kind"),
        (
            page("", json!({ "answer": 1, "replies": [{ "answer": "2/2", "text": "a" }] })),
            "right answer",
        ),
    ] {
        let said = english(&[Activity::read(&file(json!([page]))).unwrap_err().message()]);
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn the_margin_keeps_back_an_answer_until_it_is_given() {
    let mut state = open("activity=even-orders&activity-page=8");
    let shows_amounts = |state: &App| {
        let tallies = Screen::of(state.session()).picture.tallies;
        tallies.iter().any(|tally| matches!(tally.standing, Standing::Off(_)))
    };
    assert!(!shows_amounts(&state));
    answer(&mut state, "27");
    assert!(shows_amounts(&state));
}

#[test]
fn a_path_ends_with_a_summary_unless_the_pupil_asks_to_hand_it_in() {
    let mut state = open("activity=lo-shu");
    answer(&mut state, "9");
    in_run(&mut state, RunAction::Turn(usize::MAX));
    assert!(run(&state).ends_with_summary());
    assert_eq!(run(&state).next_step(&Pupils(&state.records)), NextStep::Page(1));
    in_run(&mut state, RunAction::HandIn);
    assert!(!run(&state).ends_with_summary());
    assert!(!run(&open(&link(json!([{ "text": "Hello" }])))).ends_with_summary());
}

fn draft_of(pages: Value) -> App {
    let mut state = open("");
    studio(&mut state, StudioAction::Import(file(pages)));
    state
}

fn change(state: &mut App, edit: DraftEdit) -> crate::activity::ActivityPage {
    studio(state, StudioAction::Edit(edit));
    state.studio.draft.as_ref().unwrap().1.pages[0].clone()
}

#[test]
fn a_reply_follows_its_choice_through_edits() {
    let replies = json!([{ "answer": "2", "text": "Not b" }, { "answer": "c", "text": "Not c" }]);
    let question = json!({ "answer": "a", "choices": ["a", "b", "c"], "replies": replies });
    let mut state = draft_of(json!([{ "text": "?", "question": question }]));
    change(&mut state, DraftEdit::Choices(0, ChoiceEdit::Reword(2, "d".into())));
    let page = change(&mut state, DraftEdit::Choices(0, ChoiceEdit::Remove(1)));
    let reply = page.feedback.reply_to(&page.asked().unwrap(), "2").unwrap();
    assert_eq!((reply.get(Language::ENGLISH), page.feedback.replies.len()), ("Not c", 1));
}

#[test]
fn a_board_is_changed_in_place_and_the_change_can_be_undone() {
    let mut state =
        draft_of(json!([{ "text": "?", "link": "topic=magic&board=3:8g&numbers=1-9&help=none" }]));
    let board = |state: &mut App, edit| change(state, DraftEdit::Board(0, edit));
    let page = board(&mut state, BoardEdit::Number(Spot::new(0, 1), "１".into()));
    assert!(
        page.link.contains("board=3:8g,1g") && page.link.contains("help=none"),
        "{}",
        page.link
    );
    for refused in
        [BoardEdit::Number(Spot::new(0, 2), "?".into()), BoardEdit::Link("method=lax".into())]
    {
        assert_eq!(board(&mut state, refused), page);
        assert!(state.studio.problem.is_some());
    }
    assert_eq!(board(&mut state, BoardEdit::Size(4)).opened().size(), 4);
    studio(&mut state, StudioAction::UndoRemoval);
    assert_eq!(state.studio.draft.as_ref().unwrap().1.pages[0], page);

    change(&mut state, DraftEdit::Question(0, Some(QuestionKind::Cells)));
    let page = change(&mut state, DraftEdit::Page(0, PageEdit::ToggleCell(None, Spot::new(1, 2))));
    assert_eq!(page.asked().unwrap().right_answer(), "2-3");
    let page = board(&mut state, BoardEdit::Choose(SessionAction::SetView(View::Watch)));
    assert_eq!((page.opened().view(), page.text.get(Language::ENGLISH)), (View::Watch, "?"));
}
