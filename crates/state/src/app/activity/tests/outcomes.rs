//! A page's outcome follows from stored facts, so no reload or turn of the page can change it.

use serde_json::json;
use zongheng_core::board::Spot;
use zongheng_core::task::{Level, Provenance};
use zongheng_core::trace::Ask;

use crate::activity::PageOutcome::{Alone, Hinted, Open, Shown};
use crate::activity::RunAction;
use crate::test_support::activities::{
    TASK, finish_task, in_run, link, make_next_move, run, standing,
};
use crate::test_support::editing::{act, edit, tap, type_into};
use crate::test_support::{App, MAGIC, caption, open, shown};
use crate::{Action, Edit, Move, Query, Recipe, Screen, SessionAction};

/// The ways in which a pupil can be interrupted without meaning to lose anything.
const INTERRUPTIONS: [fn(&mut App); 3] = [
    |_| {},
    App::reload,
    |state| {
        let page = run(state).page;
        [0, page].into_iter().for_each(|page| in_run(state, RunAction::Turn(page)));
    },
];

fn follow_hint(state: &mut App) {
    edit(state, Edit::Ask(Query::Hint));
    let offer = Screen::of(state.session()).status.offers.remove(0);
    act(state, offer.action);
}

/// Fills the next blank of the Lo Shu that starts with 8 and 7.
fn place_own(state: &mut App) {
    let Spot { row, column } = state.work().cells.blanks().next().unwrap();
    let number = [[8, 1, 6], [3, 5, 7], [4, 9, 2]][row as usize][column as usize];
    type_into(state, row, column, &number.to_string());
}

#[test]
fn who_made_each_move_outlasts_an_interruption() {
    for interrupt in INTERRUPTIONS {
        let mut state = open("activity=lo-shu&activity-page=9");
        (0..6).for_each(|_| place_own(&mut state));
        interrupt(&mut state);
        follow_hint(&mut state);
        assert_eq!(standing(&state), (Hinted, 1, 0));

        let mut state = open("activity=lo-shu&activity-page=9");
        (0..4).for_each(|_| follow_hint(&mut state));
        interrupt(&mut state);
        (0..3).for_each(|_| place_own(&mut state));
        assert_eq!(standing(&state), (Shown, 4, 0));
    }
}

#[test]
fn arrow_keys_forfeit_no_try_page_and_swaps_out_of_order_are_kept() {
    for interrupt in INTERRUPTIONS {
        let mut state = open("activity=even-orders&activity-page=5");
        let Some(&(_, Ask::Swap { one, other })) = state.attempt().open_asks().last() else {
            panic!()
        };
        [one, other]
            .into_iter()
            .for_each(|area| state.apply(SessionAction::Choose(Some(area.corner))));
        let board = shown(&state);
        [Move::Back, Move::Next, Move::Last]
            .into_iter()
            .for_each(|to| state.apply(SessionAction::Go(to)));
        interrupt(&mut state);
        assert_eq!((shown(&state), standing(&state).0), (board, Open));
        while state.session().step() < state.session().range().1 {
            make_next_move(&mut state);
        }
        assert_eq!(standing(&state), (Alone, 0, 0));
    }
}

#[test]
fn moves_that_a_presenter_skips_are_the_apps() {
    let mut state = open("activity=lo-shu&activity-page=11&present=1");
    (0..3).for_each(|_| make_next_move(&mut state));
    [Move::Back, Move::Next].into_iter().for_each(|to| state.apply(SessionAction::Go(to)));
    assert_eq!(standing(&state), (Open, 0, 0));
    state.apply(SessionAction::Go(Move::Last));
    assert_eq!(standing(&state).0, Shown);
}

#[test]
fn a_typed_number_is_judged_only_when_it_is_complete() {
    for (last, wanted) in [("14", (Alone, 0, 0)), ("19", (Open, 0, 1))] {
        let mut state = open("activity=even-orders&activity-page=6");
        for (row, column, number) in [(1, 1, "10"), (2, 3, "12"), (3, 1, "15"), (3, 2, last)] {
            type_into(&mut state, row, column, number);
        }
        edit(&mut state, Edit::Enter);
        assert_eq!(standing(&state), wanted);
    }
}

#[test]
fn only_a_right_first_choice_is_alone() {
    let link = link(
        json!([{ "text": "Hello" }, { "text": "?", "question": { "choices": ["a", "b", "c"], "answer": "c" } }]),
    );
    for (picks, wanted) in [
        ("3", (Alone, 0, 0)),
        ("13", (Hinted, 0, 1)),
        ("113", (Hinted, 0, 1)),
        ("123", (Shown, 0, 2)),
    ] {
        for interrupt in INTERRUPTIONS {
            let mut state = open(&format!("{link}&activity-page=2"));
            for pick in picks.chars() {
                in_run(&mut state, RunAction::Answer(pick.into()));
                interrupt(&mut state);
            }
            assert_eq!(standing(&state), wanted, "{picks}");
        }
    }
}

#[test]
fn finishing_the_board_beside_a_question_is_a_hint_and_every_answer_is_kept() {
    let link = link(json!([{ "link": TASK, "text": "?", "question": { "answer": "9" } }]));
    let mut state = open(&link);
    in_run(&mut state, RunAction::Answer("3".into()));
    edit(&mut state, Edit::Ask(Query::Finish));
    assert_eq!(standing(&state), (Open, 1, 1));
    let mut told = state.clone();
    in_run(&mut state, RunAction::Answer("9".into()));
    assert_eq!(standing(&state).0, Hinted);

    in_run(&mut told, RunAction::ShowAnswer);
    assert_eq!(
        (standing(&told).0, &run(&told).record.pages[0].answers),
        (Shown, &vec!["3".to_string()])
    );
}

#[test]
fn an_answer_that_was_still_being_checked_counts_after_a_reload() {
    let mut state = open(&link(json!([{ "link": "board=5:1-1g&ask=ways" }])));
    for (given, wanted) in [("3", (Open, 0, 1)), ("2", (Alone, 0, 1))] {
        state = state.reopened();
        state.apply(SessionAction::Edit(Edit::Answer(given.into())));
        (0..2).for_each(|_| state.reload());
        assert_eq!(standing(&state), wanted);
    }
}

#[test]
fn a_page_that_is_done_keeps_its_mark_and_whatever_is_then_on_its_board() {
    let mut state = open(&link(json!([{ "link": TASK }])));
    finish_task(&mut state);
    state.apply(tap(2, 2));
    edit(&mut state, Edit::Erase);
    let board = shown(&state);
    state.reload();
    assert_eq!((shown(&state), standing(&state).0), (board, Alone));
    assert!(run(&state).record.pages[0].board.ends_with("9,2"));
}

#[test]
fn a_rule_written_on_a_page_outlasts_a_reload() {
    let mut state = open("activity=queens&activity-page=13");
    state.apply(SessionAction::EditRule("y = 3x".into()));
    state.reload();
    assert!(&*state.session().subject.rule == "y = 3x" && state.session().rule_editor().is_some());
}

#[test]
fn another_puzzle_of_the_same_kind_is_offered_after_hints_and_a_reload() {
    for is_own_work in [true, false] {
        let mut state = open("");
        act(
            &mut state,
            SessionAction::Generate(Recipe { topic: MAGIC, n: 4, level: Level::Medium, seed: 1 }),
        );
        let task = state.work().clone();
        while !state.work().is_solved() {
            state.reload();
            edit(&mut state, Edit::Ask(Query::Hint));
            let Action::Session(SessionAction::Edit(Edit::Follow(moves))) =
                Screen::of(state.session()).status.offers.remove(0).action
            else {
                panic!()
            };
            let (spot, token) = moves[0];
            edit(
                &mut state,
                if is_own_work { Edit::Put(spot, token.unwrap()) } else { Edit::Follow(moves) },
            );
        }
        state.reload();
        let offer = Screen::of(state.session()).status.offers.remove(0);
        act(&mut state, offer.action);
        assert_eq!(
            (state.work().n(), state.work().provenance),
            (4, Provenance::Generated(Level::Medium))
        );
        assert_ne!(*state.work(), task, "{}", caption(&state));
    }
}
