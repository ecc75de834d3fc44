//! What holds for the replay of every method.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use zongheng_core::board::Piece;
use zongheng_core::layout::Layout;
use zongheng_core::text::id;
use zongheng_core::trace::Player;

use super::{open, queen_on, seeded, subjects};
use crate::Subject;

fn player(subject: &Subject) -> Player {
    Player::new(subject.topic.methods().trace(subject.call(), subject.n).unwrap().until_solution(1))
}

#[test]
fn the_last_frame_is_the_constructed_board_and_a_rewind_empties_it() {
    // Past 17 the replay of backtracking is cut off before its solution.
    let is_whole =
        |subject: &Subject| subject.method != "backtrack" || (4..=17).contains(&subject.n);
    for subject in subjects(50).filter(is_whole) {
        let Subject { topic, n, .. } = subject;
        let mut player = player(&subject);
        player.seek(usize::MAX);
        let pieces =
            player.frame().pieces().map(|(_, piece)| piece).filter(|piece| !piece.face.is_letter());
        let value = |piece: Piece| match piece.number() {
            Some(number) => match &player.trace().network {
                Some(network) => (network.cell_at(piece.at).unwrap() as i32, number),
                None => (piece.at.row * n + piece.at.column, number),
            },
            None => (piece.at.column, queen_on(piece.at, n).y),
        };
        let mut shown: Vec<_> = pieces.map(value).collect();
        shown.sort_unstable();
        let built = topic.construct(subject.call(), n as u32).unwrap();
        assert_eq!(
            shown,
            (0..).zip(built.numbers().0.iter().copied()).collect::<Vec<_>>(),
            "{subject:?}"
        );
        player.seek(0);
        assert_eq!(player.frame().pieces().count(), 0, "{subject:?}");
    }
}

#[test]
fn every_rule_is_lit_at_some_step() {
    for ref subject @ Subject { topic, method, n, .. } in
        subjects(14).filter(|subject| subject.n > 10)
    {
        let trace = topic.methods().trace(subject.call(), n).unwrap();
        let outline = topic.methods().resolve(method, n).unwrap();
        for rule in &outline.rules[1..] {
            let is_lit = (1..=trace.last_step()).any(|step| trace.step(step).rule == Some(*rule));
            // At even orders the walk is not blocked at the corner.
            assert!(
                is_lit || (*rule == id!("siamese-rule-corner") && n % 2 == 0),
                "{rule:?} at {n}"
            );
        }
    }
}

/// Links hold step numbers, so these counts may never change.
#[test]
fn step_numbers_are_settled() {
    let counts = [
        ("double", 8, 8),
        ("odd-line", 7, 7),
        ("mirror", 8, 8),
        ("corner", 9, 10),
        ("corner-low", 9, 11),
        ("backtrack", 8, 218),
        ("siamese", 5, 25),
        ("yang-hui", 5, 18),
        ("diagonal-swap", 8, 25),
        ("diagonal-keep", 4, 9),
        ("strachey", 6, 41),
        ("strachey", 10, 117),
        ("lux", 6, 40),
        ("lux", 10, 106),
        ("bordered", 6, 31),
        ("concentric", 7, 53),
        ("pair-exchange", 6, 21),
    ];
    for (method, n, steps) in counts {
        assert_eq!(
            open(&format!("method={method}&n={n}")).session().last_step(),
            steps,
            "{method} {n}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_seek_equals_a_replay(subject in select(subjects(13).collect::<Vec<_>>()), targets: Vec<Index>) {
        let mut seeker = player(&subject);
        let mut replayer = seeker.clone();
        let frames: Vec<_> = (0..=seeker.trace().last_step()).map(|step| {
            replayer.seek(step);
            replayer.frame().clone()
        }).collect();
        for target in targets {
            seeker.seek(target.index(frames.len()));
            prop_assert_eq!(seeker.frame(), target.get(&frames));
        }
    }
}
