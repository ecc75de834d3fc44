//! Each claim that a proof displays, checked against the board by other means, over a range of n.

mod queens;
mod squares;

use zongheng_core::judgement::Mood;

use crate::test_support::QUEENS;
use crate::test_support::lessons::scenes_of;
use crate::test_support::subjects;

#[test]
fn every_method_has_a_proof_that_ends_in_the_verifiers_verdict() {
    let has_argument = |method| !["backtrack", "walk"].contains(&method);
    for subject in subjects(22).filter(|subject| subject.n >= 4 && has_argument(subject.method)) {
        let (method, n) = (subject.method, subject.n);
        let works = subject.topic.construct(subject.call(), n as u32).unwrap().is_valid();
        let mut has_broken = false;
        scenes_of(&format!("view=why&method={method}&n={n}"), |state, _, screen| {
            has_broken |= screen.status.mood == Mood::Bad
                && state.session().step() < state.session().last_step();
            if state.session().step() == state.session().last_step() {
                assert_eq!(
                    screen.status.mood,
                    if works { Mood::Good } else { Mood::Bad },
                    "{subject:?}"
                );
            }
        });
        // The smallest boards of queens come before their case's argument.
        assert!(has_broken != works || subject.topic == QUEENS && n < 8, "{subject:?}");
    }
}
