//! Each claim that a proof displays, checked against the board by other means, over a range of n.

mod queens;
mod squares;

use zongheng_core::judgement::Mood;
use zongheng_core::lesson::Scene;
use zongheng_core::text::{Argument, Message};

use crate::session::screen::Screen;
use crate::test_support::QUEENS;
use crate::test_support::lessons::scenes_of;
use crate::test_support::subjects;

/// Calls `check` with each caption and finding of a method's proof, and fails if one of `ids` never came.
fn claims(
    methods: &[&str],
    limit: i32,
    ids: &[&str],
    mut check: impl FnMut(i32, &Message, &Scene, &Screen),
) {
    let mut seen = Vec::new();
    for subject in
        subjects(limit).filter(|subject| methods.contains(&subject.method) && subject.n >= 3)
    {
        let n = subject.n.max(if subject.topic == QUEENS { 4 } else { 3 });
        let link = format!(
            "view=why&method={}&n={n}&choices=cell:{}",
            subject.method,
            1 + n * 7 % (n * n) + n / 2
        );
        scenes_of(&link, |state, scene, screen| {
            for message in
                scene.caption.iter().chain(scene.finding.as_ref().map(|finding| &finding.text))
            {
                seen.push(message.id.name());
                check(state.session().size(), message, scene, screen);
            }
        });
    }
    assert_eq!(ids.iter().find(|id| !seen.contains(id)), None);
}

fn text<'a>(message: &'a Message, name: &str) -> &'a str {
    match message.arguments.iter().find(|(own, _)| *own == name) {
        Some((_, Argument::Text(text) | Argument::Formula(text))) => text,
        other => panic!("{name} in {message:?} is {other:?}"),
    }
}

fn holds(scene: &Scene) -> bool {
    scene.finding.as_ref().unwrap().holds.unwrap()
}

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
