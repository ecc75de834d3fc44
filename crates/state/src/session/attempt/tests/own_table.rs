//! The table of values that a pupil fills in for herself in Try.

use zongheng_core::board::{Mark, Spot};
use zongheng_core::fill_in::{Blank, TableEdit};

use crate::test_support::{App, open, status};
use crate::{FillIn, Move, Screen, SessionAction, TableAction, View};

/// The right values for y = 2x on 8 × 8, where three sums each occur twice.
const DOUBLE_EIGHT: &str = "2,4,6,8,1,3,5,7;3,6,9,12,6,9,12,15;-1,-2,-3,-4,4,3,2,1";

fn act(state: &mut App, action: TableAction) {
    state.apply(SessionAction::Table(action));
}

/// Types entries, with a space for the key that goes to the next box.
fn write(state: &mut App, text: &str) {
    for character in text.chars() {
        let edit = if character == ' ' { TableEdit::Next } else { TableEdit::Type(character) };
        act(state, TableAction::Edit(edit));
    }
}

fn tap(state: &mut App, row: usize, column: usize) {
    act(state, TableAction::Edit(TableEdit::Tap(Blank { row, column })));
}

fn check(state: &mut App) -> String {
    act(state, TableAction::Check);
    status(state)
}

fn fill_in(state: &App) -> Option<FillIn> {
    Screen::of(state.session()).fill_in
}

fn shows_clashes(state: &App) -> bool {
    Screen::of(state.session()).picture.marks.iter().any(|mark| matches!(mark, Mark::Link { .. }))
}

#[test]
fn the_clashes_are_shown_only_once_the_pupil_has_ringed_every_repeat() {
    let mut state = open("view=try&method=double&n=8");
    act(&mut state, TableAction::Open);
    write(&mut state, &DOUBLE_EIGHT.replace([',', ';'], " "));
    assert!(check(&mut state).starts_with("Tap any numbers that repeat"));
    assert!(check(&mut state).contains("the same number twice"));
    tap(&mut state, 2, 0);
    assert_eq!(check(&mut state), "3 is in the row of x + y only once.");
    (0..=5).for_each(|column| tap(&mut state, 2, column));
    assert!(check(&mut state).contains("more repeats") && !shows_clashes(&state));
    tap(&mut state, 2, 6);
    assert!(check(&mut state).starts_with("Right!") && shows_clashes(&state));
}

#[test]
fn a_board_with_no_repeat_gets_the_same_question_first() {
    let mut state = open("view=try&method=double&n=4&table=open:2,4,1,3;3,6,4,7;-1,-2,2,1");
    assert!(check(&mut state).starts_with("Tap any numbers that repeat"));
    assert!(check(&mut state).contains("Nothing repeats"));
}

#[test]
fn a_wrong_value_stays_flagged_until_it_is_changed() {
    let mut state = open("view=try&method=double&n=4&table=open:2,3;;1");
    assert_eq!(check(&mut state), "Look again. Which row is the queen at x = 2 in?");
    write(&mut state, "4");
    assert_eq!(fill_in(&state).unwrap().faults, [Blank { row: 3, column: 0 }]);
    assert_eq!(status(&state), "Work out x − y again, with x = 1 and y = 2.");
    tap(&mut state, 3, 0);
    write(&mut state, "1-");
    assert_eq!(check(&mut state), "Nothing is wrong so far. 9 boxes are still empty.");
}

#[test]
fn the_entries_survive_closing_a_reload_and_a_visit_to_watch() {
    let mut state = open("view=try&method=double&n=8&step=3");
    act(&mut state, TableAction::Open);
    write(&mut state, "2  -16");
    state.apply(SessionAction::Go(Move::Next));
    state.apply(SessionAction::Choose(Some(Spot::new(0, 3))));
    assert!(state.fragment().ends_with("&step=3&table=open:2,,-16"), "{}", state.fragment());
    assert_eq!(fill_in(&state).unwrap().work.cursor, Blank { row: 1, column: 3 });

    act(&mut state, TableAction::Close);
    let mut state = open(&state.fragment());
    assert_eq!(status(&state), "Where does the next queen go?");
    state.apply(SessionAction::SetView(View::Watch));
    state.apply(SessionAction::Go(Move::Next));
    state.apply(SessionAction::SetView(View::Try));
    act(&mut state, TableAction::Open);
    assert_eq!(fill_in(&state).unwrap().work.to_string(), "2,,-16");
}

#[test]
fn the_table_gives_away_no_move_that_the_help_setting_hides() {
    for (step, opens) in [("3", false), ("end", true)] {
        let mut state = open(&format!("view=try&method=double&n=8&help=none&step={step}"));
        assert_eq!(state.session().offers_own_table(&Screen::of(state.session())), opens);
        act(&mut state, TableAction::Open);
        assert_eq!(fill_in(&state).is_some(), opens);
    }
}

#[test]
fn a_bad_or_useless_key_leaves_try_as_it_is() {
    for (keys, notices) in [
        ("n=8&table=open:x", 1),
        ("n=8&table=open:1;2;3;4", 1),
        ("n=8&table=open:-2147483648", 1),
        ("n=8&table=ajar", 1),
        ("n=40&table=open", 0),
        ("method=siamese&table=open", 0),
        ("method=triangle&table=open", 0),
    ] {
        let state = open(&format!("view=try&{keys}"));
        assert_eq!((fill_in(&state), state.session().notices.len()), (None, notices), "{keys}");
    }
}
