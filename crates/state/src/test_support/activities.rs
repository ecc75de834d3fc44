//! Test helpers for making and doing activities.

use crate::activity::StudioAction;
use crate::activity::{Activity, PageOutcome, Run, RunAction};
use crate::test_support::App;
use crate::test_support::editing::{act, edit, tap};
use crate::{Action, Edit, Reply, SessionAction};
use serde_json::{Value, json};
use zongheng_core::trace::Ask;

/// The link of a square with two empty cells, which [`finish_task`] fills.
pub const TASK: &str = "topic=magic&board=3:8g,1g,6g,3g,5g,7g,4g&numbers=1-9";

/// The link of a queens task that has no solution.
pub const IMPOSSIBLE: &str = "board=4:1-1g";

/// Returns the file of an activity with these pages.
pub fn file(pages: Value) -> String {
    json!({ "zongheng": "activity", "v": 1, "title": "Week 3", "pages": pages }).to_string()
}

/// Returns the link of an activity with these pages.
pub fn link(pages: Value) -> String {
    format!("activity={}", Activity::read(&file(pages)).unwrap().packed())
}

/// Returns the open activity.
pub fn run(state: &App) -> &Run {
    state.run.as_ref().unwrap()
}

/// Applies an action to the open activity.
pub fn in_run(state: &mut App, action: RunAction) {
    act(state, Action::Run(action));
}

/// Solves [`TASK`] as a pupil would.
pub fn finish_task(state: &mut App) {
    for (column, digit) in [(1, '9'), (2, '2')] {
        state.apply(tap(2, column));
        edit(state, Edit::Type(digit));
    }
}

/// Returns the current page's outcome, hints and misses.
pub fn standing(state: &App) -> (PageOutcome, u32, u32) {
    let (_, page) = run(state).current().unwrap();
    (page.outcome(), page.hints, page.misses)
}

/// Makes the move that Try asks for, or skips the steps that ask for none.
pub fn make_next_move(state: &mut App) {
    let spots = match state.attempt().open_asks().first() {
        Some(&(_, Ask::Place { at, .. })) => vec![at],
        Some(&(_, Ask::Swap { one, other })) => vec![one.corner, other.corner],
        Some(other) => panic!("{other:?}"),
        None => return state.apply(SessionAction::Reply(Reply::Skip)),
    };
    spots.into_iter().for_each(|spot| state.apply(SessionAction::Choose(Some(spot))));
}

/// Applies an action in the teacher's dialog.
pub fn studio(state: &mut App, action: StudioAction) {
    act(state, Action::Studio(action));
}
