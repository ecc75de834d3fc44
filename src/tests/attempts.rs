//! The Try view.

use super::{caption, open, status, subjects};
use crate::board::Spot;
use crate::screen::Screen;
use crate::state::{Action, Reply, State, View};
use crate::text::Language;
use crate::trace::Ask;

fn tap(state: &mut State, row: i32, column: i32) {
    state.apply(Action::Choose(Some(Spot::new(row, column))));
}

fn assert_speaks(state: &State) {
    let screen = Screen::of(state);
    for message in screen.caption.iter().chain(&screen.status.text) {
        assert!(Language::all().all(|language| language.try_say(message).is_some()), "{message:?}");
    }
}

#[test]
fn every_method_can_be_made_with_each_group_in_reverse() {
    // Backtracking from 8 on takes long, and asks nothing new.
    for subject in subjects(10).filter(|subject| subject.method != "backtrack" || subject.n < 8) {
        let mut state = open(&format!("view=try&method={}&n={}", subject.method, subject.n));
        while state.step() < state.last_step() {
            let before = (state.step(), state.attempt.ahead.len());
            let spots = match state.open_asks().last() {
                None => {
                    state.apply(Action::Reply(Reply::Skip));
                    vec![]
                }
                Some(&(_, Ask::Letter { letter, .. })) => {
                    state.apply(Action::Reply(Reply::Letter(letter)));
                    vec![]
                }
                Some(&(_, Ask::Place { at, .. })) => vec![at],
                Some(&(_, Ask::Slide { from, to })) => vec![from, to],
                Some(&(_, Ask::Remove { at })) => vec![at],
                Some(&(_, Ask::Swap { one, other })) => vec![other.last(), one.corner],
            };
            spots.into_iter().for_each(|spot| state.apply(Action::Choose(Some(spot))));
            assert!(
                (state.step(), state.attempt.ahead.len()) > before && state.attempt.misses == 0,
                "{subject:?}"
            );
            assert_eq!(open(&state.fragment()).attempt_frame(), state.attempt_frame());
            assert_speaks(&state);
        }
        assert_eq!(state.tasks_solved, 1, "{subject:?}");
    }
}

#[test]
fn hints_alone_lead_through_every_method() {
    for subject in subjects(7) {
        let mut state = open(&format!("view=try&method={}&n={}", subject.method, subject.n));
        for _ in 0..3 * state.last_step() {
            state.apply(Action::Reply(if state.next_ask().is_some() {
                Reply::Hint
            } else {
                Reply::Continue
            }));
            assert_speaks(&state);
        }
        assert_eq!(state.step(), state.last_step(), "{subject:?}");
    }
}

#[test]
fn a_wrong_move_gets_the_rule_then_a_hint_then_the_move() {
    let mut state = open("view=try&method=siamese&n=5&step=5");
    assert_eq!(status(&state), "Where does 6 go?");
    tap(&mut state, 0, 2);
    assert_eq!(
        caption(&state),
        "That cell is taken. The rule says: Cell taken? Go one down instead."
    );
    tap(&mut state, 4, 4);
    assert!(caption(&state).ends_with("Look in the outlined column."));
    tap(&mut state, 4, 4);
    assert!(caption(&state).starts_with("Here is the move."));
    assert_eq!(state.step(), 6);
}

#[test]
fn a_teacher_switches_between_watch_and_try_at_any_step() {
    let mut state = open("method=strachey&n=6&step=38");
    state.apply(Action::SetView(View::Try));
    tap(&mut state, 2, 0);
    tap(&mut state, 5, 0);
    state.apply(Action::SetView(View::Watch));
    assert_eq!(state.step(), 38);
    state.apply(Action::SetView(View::Try));
    assert_eq!(state.attempt.ahead, [41]);
}
