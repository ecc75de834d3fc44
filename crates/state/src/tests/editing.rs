//! The Play view: edits, undo, questions and storage.

use zongheng_core::board::Spot;
use zongheng_core::task::Turn;

use super::solving::run;
use super::{caption, open, read_board, status};
use crate::tests::{App, Device, MAGIC};
use crate::{Action, Edit, Query, SessionAction, TaskForm, UndoHistory};

/// Applies an action, and runs any job that it starts.
pub fn act(state: &mut App, action: impl Into<Action>) {
    state.apply(action);
    state.finish_jobs();
}

pub fn edit(state: &mut App, edit: Edit) {
    act(state, SessionAction::Edit(edit));
}

/// Sets the board on show as a task, with the form as it opens.
pub fn set_task(state: &mut App) {
    act(state, SessionAction::SetTask(TaskForm::of(state.work()).task(state.work()).unwrap()));
}

pub fn type_into(state: &mut App, row: i32, column: i32, text: &str) {
    state.apply(tap(row, column));
    text.chars().for_each(|character| edit(state, Edit::Type(character)));
}

pub fn tap(row: i32, column: i32) -> Action {
    Action::Session(SessionAction::Choose(Some(Spot::new(row, column))))
}

#[test]
fn undo_and_redo_cover_every_change() {
    let mut state = open("topic=magic&board=3:8");
    let changes = [
        Action::Session(SessionAction::Edit(Edit::Type('1'))),
        Action::Session(SessionAction::Drag(Spot::new(0, 0), Some(Spot::new(2, 2)))),
        Action::Session(SessionAction::Edit(Edit::Turn(Turn::Clockwise))),
        Action::Session(SessionAction::SetTask(open("topic=magic&board=3:8").work().clone())),
        Action::Session(SessionAction::Edit(Edit::ChangeTask)),
        Action::Session(SessionAction::Edit(Edit::Ask(Query::Finish))),
        Action::Session(SessionAction::Edit(Edit::Clear)),
        Action::Session(SessionAction::SetSize("4".into())),
        Action::Session(SessionAction::OpenWork(read_board(MAGIC, "1 2\n3 4").unwrap().0)),
    ];
    let mut boards = vec![state.work().clone()];
    for change in changes {
        act(&mut state, change.clone());
        assert_ne!(Some(state.work()), boards.last(), "{change:?}");
        boards.push(state.work().clone());
    }
    for board in boards.iter().rev().skip(1) {
        edit(&mut state, Edit::Undo);
        assert_eq!(state.work(), board);
    }
    for board in &boards[1..] {
        edit(&mut state, Edit::Redo);
        assert_eq!(state.work(), board);
    }
}

#[test]
fn a_typed_number_is_one_undo_step_and_givens_stay() {
    let mut state = open("topic=magic&board=3:8g");
    "-3/2".chars().for_each(|character| edit(&mut state, Edit::Type(character)));
    assert_eq!(state.work().to_keys(), "board=3:8g,-3/2");
    act(&mut state, tap(0, 0));
    edit(&mut state, Edit::Type('1'));
    assert!(caption(&state).contains("part of the task"));
    edit(&mut state, Edit::Undo);
    assert_eq!(state.work().to_keys(), "board=3:8g");
}

#[test]
fn a_draft_that_is_no_number_leaves_the_cell_as_it_was() {
    let mut state = open("topic=magic&board=3:8");
    act(&mut state, tap(0, 0));
    "1/0".chars().for_each(|character| edit(&mut state, Edit::Type(character)));
    edit(&mut state, Edit::Enter);
    assert!(caption(&state).contains("“1/0” is not a number"));
    assert_eq!(
        (state.work().to_keys().as_str(), state.session().play().unwrap().history().can_undo()),
        ("board=3:8", false)
    );
}

#[test]
fn a_cell_takes_a_decimal_comma_and_no_part_of_what_is_no_number() {
    for (typed, board, said) in [
        ("2,5", "3:2.5", ""),
        ("2。5", "3:2.5", ""),
        ("１ 1/2", "3:3/2", ""),
        ("2x", "3&letters=2x&made=draft", ""),
        ("x2", "3:8", "is missing before 2"),
        ("2#", "3:8", "“2#” is not a number"),
        ("1,500", "3:8", "thousands or decimals"),
    ] {
        let mut state = open("topic=magic&board=3:8");
        act(&mut state, tap(0, 0));
        typed.chars().for_each(|character| edit(&mut state, Edit::Type(character)));
        if typed.contains("500") {
            edit(&mut state, Edit::Enter);
        }
        assert_eq!(state.work().to_keys(), format!("board={board}"), "{typed}");
        assert!(caption(&state).contains(said), "{typed}");
    }
}

#[test]
fn finishing_a_board_with_two_slips_keeps_what_was_right() {
    let mut state = open("topic=magic&board=3:8,1,6,1,5,2");
    edit(&mut state, Edit::Ask(Query::Finish));
    assert_eq!(state.work().to_keys(), "board=3:8,1,6,3,5,7,4,9,2&hinted=4,6,7,8,9");
}

#[test]
fn chosen_cells_are_added_up() {
    let mut state = open("topic=magic&board=2:1/2,1/3,-1");
    act(&mut state, tap(0, 0));
    edit(&mut state, Edit::AlsoChoose(Spot::new(0, 1)));
    assert_eq!(status(&state), "These 2 cells add up to 5/6.");
}

#[test]
fn the_verdicts_are_told_apart() {
    for (board, verdict) in [
        ("4,9,2,3,5,7,8,1,6", "Magic!"),
        ("5,5,5,5,5,5,5,5,5", "Magic, with repeats"),
        ("3,5,7,8,1,6,4,9,2", "Semi-magic"),
        ("1,2,3,4,5,6,7,8,9", "Not magic"),
        ("4,9,2,3,5,7,8,1,6&sum=18", "Every line comes to 15, but this is not"),
    ] {
        assert!(
            status(&open(&format!("topic=magic&board=3:{board}"))).starts_with(verdict),
            "{board}"
        );
    }
}

#[test]
fn a_new_queen_captures_all_but_givens() {
    let mut state = open("board=4:1-1,4-4g,1-3");
    edit(&mut state, Edit::ToggleCapture);
    act(&mut state, tap(2, 1));
    assert_eq!(state.work().to_keys(), "board=4:2-2,4-4g");
}

#[test]
fn only_the_pupils_own_finish_counts_as_solved() {
    let mut state = open("board=4:1-2g,2-4,3-1");
    edit(&mut state, Edit::Ask(Query::Finish));
    assert_eq!((state.work().is_solved(), state.tasks_solved), (true, 0));
    edit(&mut state, Edit::Undo);
    act(&mut state, tap(1, 3));
    assert_eq!(state.tasks_solved, 1);
}

#[test]
fn a_claim_of_no_solution_is_checked() {
    for (numbers, solved) in [("1,2,3,4,6,8,9,10,11", 1), ("1,2,...,9", 0)] {
        let mut state = open(&format!("topic=magic&numbers={numbers}"));
        edit(&mut state, Edit::Ask(Query::ClaimNone));
        assert_eq!(state.tasks_solved, solved);
    }
}

#[test]
fn an_answer_to_an_older_board_is_dropped() {
    let mut state = open("board=8");
    state.apply(SessionAction::Edit(Edit::Ask(Query::Finish)));
    let late = run(&state.job().clone().unwrap());
    state.apply(tap(0, 0));
    assert_eq!(state.job(), None);
    state.apply(Action::Found(late));
    assert_eq!(state.work().to_keys(), "board=8:1-8");
}

/// Format 1, which every later release must open.
const STORED: &str = "zongheng-work 1\nboard=3:8g,1.5,-3/2&numbers=any&sum=15\nboard=3:8g";

#[test]
fn a_links_board_wins_and_stored_work_is_one_undo_away() {
    let history = UndoHistory::from_stored(MAGIC, STORED).unwrap();
    assert_eq!(history.to_stored(), STORED);
    let mut state =
        Device::with_items(&serde_json::json!({ "magic": STORED })).open("topic=magic&board=4:1");
    assert_eq!(state.work().to_keys(), "board=4:1");
    edit(&mut state, Edit::Undo);
    assert_eq!(state.work().to_keys(), "board=3:8g,1.5,-3/2&numbers=any&sum=15");
    assert!(UndoHistory::from_stored(MAGIC, &STORED.replace("work 1", "work 2")).is_none());
}
