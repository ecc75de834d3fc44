//! The transport, as actions on the state.

use super::open;
use crate::tests::{App, MAGIC, QUEENS};
use crate::{Action, Move, SessionAction};

fn steps_after(state: &mut App, action: &Action, times: usize) -> Vec<usize> {
    let mut step = || {
        state.apply(action.clone());
        state.session().step()
    };
    (0..times).map(|_| step()).collect()
}

#[test]
fn playing_stops_at_the_end_and_starts_again_from_the_beginning() {
    let mut state = open("n=4&step=2&autoplay");
    assert_eq!(steps_after(&mut state, &Action::Session(SessionAction::Tick), 3), [3, 4, 4]);
    assert_eq!(state.session().tick_delay(), None);
    state.apply(SessionAction::Play);
    assert_eq!((state.session().step(), state.session().playback.is_playing()), (0, true));
}

#[test]
fn a_loop_keeps_to_its_range() {
    let mut state = open("method=siamese&from=5&to=7&loop=1&autoplay=1");
    assert_eq!(steps_after(&mut state, &Action::Session(SessionAction::Tick), 5), [6, 7, 5, 6, 7]);
    state.apply(SessionAction::Seek(20));
    assert_eq!(state.session().step(), 7);
}

#[test]
fn the_next_phase_is_reached_at_its_first_step() {
    let mut state = open("method=strachey&n=6");
    assert_eq!(
        steps_after(&mut state, &Action::Session(SessionAction::Go(Move::NextPhase)), 7),
        [10, 19, 28, 37, 39, 41, 41]
    );
}

#[test]
fn speed_divides_the_wait() {
    let wait =
        |speed| open(&format!("step=2&autoplay&speed={speed}")).session().tick_delay().unwrap();
    assert_eq!(wait("0.5"), 8 * wait("4"));
}

#[test]
fn picking_a_method_moves_to_a_size_that_it_runs_on() {
    let mut state = open("topic=magic&n=9");
    state.apply(SessionAction::SetMethod("lux"));
    assert_eq!((state.session().subject.n, state.session().notices.len()), (10, 1));
    assert_eq!(
        [-1, 1].map(|direction| state.session().subject.neighbour(direction).unwrap().n),
        [6, 14]
    );
}

#[test]
fn each_topic_remembers_its_subject() {
    let mut state = open("method=lux&n=10");
    state.apply(SessionAction::SetTopic(QUEENS));
    state.apply(SessionAction::SetTopic(MAGIC));
    assert_eq!((state.session().subject.method, state.session().subject.n), ("lux", 10));
}
