//! Test helpers for editing a board or a rule.

use crate::test_support::App;
use crate::test_support::open;
use crate::{Action, Edit, SessionAction, TaskForm};
use zongheng_core::board::Spot;

/// Applies an action, and runs any job that it starts.
pub fn act(state: &mut App, action: impl Into<Action>) {
    state.apply(action);
    state.finish_jobs();
}

/// Applies an edit in Play, and runs any job that it starts.
pub fn edit(state: &mut App, edit: Edit) {
    act(state, SessionAction::Edit(edit));
}

/// Sets the board on show as a task, with the form as it opens.
pub fn set_task(state: &mut App) {
    act(state, SessionAction::SetTask(TaskForm::of(state.work()).task(state.work()).unwrap()));
}

/// Taps a cell, and types text into it.
pub fn type_into(state: &mut App, row: i32, column: i32, text: &str) {
    state.apply(tap(row, column));
    text.chars().for_each(|character| edit(state, Edit::Type(character)));
}

/// Returns the action of tapping a cell.
pub fn tap(row: i32, column: i32) -> Action {
    Action::Session(SessionAction::Choose(Some(Spot::new(row, column))))
}

/// Opens a link, and types a rule into the editor.
pub fn typed(link: &str, rule: &str) -> App {
    let mut app = open(link);
    app.apply(SessionAction::EditRule(rule.into()));
    app
}
