//! Checks the solver against published counts, and against trying every arrangement.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde::Deserialize;
use zongheng_core::board::{Area, PieceKind, Spot};
use zongheng_core::choice::Choice;
use zongheng_core::search::PATIENCE;
use zongheng_core::task::{Analyser, Goal, Solver, Ways, Work};

use super::{Problem, Study};
use crate::queens::TOPIC;

#[derive(Debug, Deserialize)]
struct Case {
    piece: String,
    n: i32,
    rows: i32,
    torus: bool,
    goal: String,
    pieces: usize,
    count: u64,
}

fn work(keys: &str) -> Work {
    Work::from_keys(TOPIC, keys).unwrap()
}

#[test]
fn the_known_cases_are_settled_and_their_answers_accepted() {
    let cases = include_str!("../../../../../tests/data/pieces.json");
    for case in serde_json::from_str::<Vec<Case>>(cases).unwrap() {
        let Case { piece, n, rows, torus, goal, pieces, count } = &case;
        let task = work(&format!("board={n}&rows={rows}&piece={piece}&torus={torus}&goal={goal}"));
        let mut analyser = Analyser::new(&task, PATIENCE);
        let (analysis, _, example) =
            std::iter::repeat_with(|| analyser.advance()).flatten().next().unwrap();
        let example = example.unwrap();
        assert_eq!(analysis.ways, Ways::Exactly(*count), "{case:?}");
        assert_eq!(example.cells.entries().count(), *pieces, "{case:?}");
        // Another thread has an empty cache, as the page has when the worker did the solving.
        let keys = example.to_keys();
        assert!(std::thread::spawn(move || work(&keys).is_solved()).join().unwrap(), "{case:?}");
    }
}

fn random_problem(random: &mut Rng) -> Problem {
    let area = Area::rectangle(random.i32(1..=4), random.i32(1..=3));
    let (piece, goal) = (random.choice(PieceKind::ALL), random.choice(Goal::ALL));
    let mut some = |odds| area.spots().filter(|_| random.u8(..odds) == 0).collect();
    Problem {
        placed: some(14),
        blocked: some(9),
        is_torus: random.bool(),
        pieces: random.bool().then(|| random.usize(1..=4)),
        ..Problem::new(*piece.unwrap(), area, *goal.unwrap())
    }
}

/// Returns the solutions of a small problem by trying every set of squares.
fn all_solutions(problem: &Problem) -> Vec<Vec<Spot>> {
    let spots: Vec<_> = problem.area.spots().collect();
    let subset = |bits: u32| (0..spots.len()).filter(move |index| bits >> index & 1 == 1);
    let mut all: Vec<Vec<_>> = (0..1 << spots.len())
        .map(|bits| subset(bits).map(|index| spots[index]).collect())
        .collect();
    all.retain(|placed| {
        problem.placed.iter().all(|given| placed.contains(given))
            && Problem { placed: placed.clone(), ..problem.clone() }.meets_goal()
    });
    let sizes = all.iter().map(Vec::len);
    let best = if problem.goal == Goal::Most { sizes.max() } else { sizes.min() };
    all.retain(|placed| Some(placed.len()) == problem.pieces.or(best));
    all
}

#[test]
fn small_boards_agree_with_trying_every_arrangement() {
    let mut random = Rng::with_seed(8);
    for _ in 0..400 {
        let problem = random_problem(&mut random);
        let (all, area) = (all_solutions(&problem), problem.area);
        let turned = |spots: &[Spot], turn| -> BTreeSet<_> {
            spots.iter().map(|&spot| area.turned(spot, turn)).collect()
        };
        let keeps = |&turn: &usize| {
            [&problem.placed, &problem.blocked]
                .iter()
                .all(|own| turned(own, turn) == turned(own, 0))
        };
        let first_image = |spots: &Vec<Spot>| {
            area.symmetries().filter(keeps).map(|turn| turned(spots, turn)).min()
        };
        let classes: BTreeSet<_> = all.iter().map(first_image).collect();
        let found = Study::new(problem.clone(), PATIENCE).finish();
        let expected = (Some(all.len() as u64), Some(classes.len() as u64));
        assert_eq!((found.count, found.unique), expected, "{problem:?}");
        assert!(found.example.is_none_or(|example| all.contains(&example)), "{problem:?}");
        let forced = super::reasons::deduce(&problem).map(|reasoning| reasoning.moves[0].0);
        assert!(forced.is_none_or(|spot| all.iter().all(|own| own.contains(&spot))), "{problem:?}");
        assert!(super::reasons::contradiction(&problem).is_none() || all.is_empty(), "{problem:?}");
    }
}

#[test]
fn large_boards_are_solved_by_their_bounds() {
    for (keys, pieces) in [
        ("board=30&piece=rook", 30),
        ("board=30&piece=bishop", 58),
        ("board=30&piece=king", 225),
        ("board=16&piece=knight", 128),
        ("board=13&torus=1", 13),
        ("board=12&piece=rook&goal=guard", 12),
        ("board=12&piece=king&goal=guard", 16),
    ] {
        let solution = Solver::new(&work(keys), 0, PATIENCE / 10).finish().1.expect(keys);
        assert_eq!(solution.cells.entries().count(), pieces, "{keys}");
        assert!(solution.is_solved(), "{keys}");
    }
}

#[test]
fn a_study_that_gives_up_claims_nothing() {
    let knights = Problem::new(PieceKind::Knight, Area::board(12), Goal::Guard);
    assert_eq!(Study::new(knights, PATIENCE / 1000).finish(), Default::default());
}

#[test]
fn plain_queens_are_counted_apart_from_turns_and_flips() {
    for (keys, count, unique) in [("board=1", 1, 1), ("board=8", 92, 12), ("board=5:3-3g", 2, 1)] {
        let mut analyser = Analyser::new(&work(keys), PATIENCE);
        let (analysis, ..) =
            std::iter::repeat_with(|| analyser.advance()).flatten().next().unwrap();
        assert_eq!((analysis.ways, analysis.unique), (Ways::Exactly(count), Some(unique)));
    }
}
