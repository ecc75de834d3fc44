//! Tests the properties that the replay of every method must have.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use zongheng_core::board::Piece;
use zongheng_core::layout::Layout;
use zongheng_core::method::MethodCall;
use zongheng_core::puzzle::Topic;
use zongheng_core::text::id;
use zongheng_core::trace::Player;
use zongheng_puzzles::TOPICS;

use crate::queen_on;

/// A `Subject` is one method of one puzzle at one size.
#[derive(Clone, Debug)]
struct Subject {
    topic: Topic,
    method: &'static str,
    n: i32,
}

impl Subject {
    /// Returns the call of the method. A pupil's own method runs the puzzle's example rule.
    fn call(&self) -> MethodCall<'static> {
        let language = self.topic.methods().rule_language();
        MethodCall { id: self.method, rule: language.map_or("", |language| language.example) }
    }
}

/// Returns every method at every size up to `limit` that it accepts.
fn subjects(limit: i32) -> Vec<Subject> {
    let mut all = Vec::new();
    for &topic in TOPICS {
        for outline in topic.methods().outlines() {
            let sizes = (1..=limit).filter(|&n| outline.sizes.contains(n));
            all.extend(sizes.map(|n| Subject { topic, method: outline.id, n }));
        }
    }
    all
}

fn player(subject: &Subject) -> Player {
    Player::new(subject.topic.methods().trace(subject.call(), subject.n).unwrap().until_solution(1))
}

#[test]
fn the_last_frame_is_the_constructed_board_and_a_rewind_empties_it() {
    // Past 17 the replay of backtracking is cut off before its solution.
    let is_whole =
        |subject: &Subject| subject.method != "backtrack" || (4..=17).contains(&subject.n);
    for subject in subjects(50).into_iter().filter(is_whole) {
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
        subjects(14).into_iter().filter(|subject| subject.n > 10)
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
        let topic =
            *TOPICS.iter().find(|topic| topic.methods().resolve(method, n).is_some()).unwrap();
        assert_eq!(
            player(&Subject { topic, method, n }).trace().last_step(),
            steps,
            "{method} {n}"
        );
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1275),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_seek_equals_a_replay(subject in select(subjects(13)), targets: Vec<Index>) {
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
