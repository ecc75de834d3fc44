//! The claims about queens.

use zongheng_core::lesson::Scene;
use zongheng_core::text::id;
use zongheng_puzzles::queens;
use zongheng_puzzles::queens::Queen;

use super::{claims, holds, text};
use crate::test_support::lessons::{number, scenes_of};
use crate::test_support::queen_on;

fn queens_of(scene: &Scene) -> Vec<Queen> {
    scene.lesson_board.pieces.iter().map(|piece| queen_on(piece.at, scene.lesson_board.n)).collect()
}

#[test]
fn the_rule_of_remainders_holds_at_every_size() {
    claims(
        &["double", "odd-line", "mirror", "corner", "corner-low"],
        70,
        &["proof-sizes"],
        |n, message, scene, _| {
            if message.id == id!("proof-sizes") {
                assert_eq!(
                    text(message, "remainders").contains(&(n % 6).to_string()),
                    holds(scene),
                    "{n}"
                );
            }
        },
    );
}

#[test]
fn the_claims_about_lines_are_true() {
    let ids = [
        "line-proof-rows",
        "line-proof-differences",
        "line-proof-remainders",
        "line-proof-drop",
        "line-proof-any-size",
    ];
    claims(&["double", "odd-line"], 70, &ids, |n, message, scene, _| {
        let all = queens_of(scene);
        let is_double = all[0].y == 2;
        let (first, second): (Vec<&Queen>, Vec<_>) =
            all.iter().partition(|queen| queen.y % 2 == all[0].y % 2);
        let value = |name| number(message, name);
        match message.id.name() {
            "line-proof-rows" => assert_eq!(
                (text(message, "parity") == "even", first.last().unwrap().x + 1),
                (is_double, second[0].x)
            ),
            "line-proof-differences" => {
                let differences =
                    |run: &[&Queen]| run.iter().map(|queen| queen.x - queen.y).collect::<Vec<_>>();
                assert!(differences(&first).into_iter().eq((value("low")..=value("high")).rev()));
                assert!(
                    differences(&second)
                        .into_iter()
                        .eq((value("next_low")..=value("next_high")).rev())
                );
            }
            "line-proof-remainders" => {
                assert!(first.iter().all(|queen| (queen.x + queen.y) % 3 == value("one")));
                assert!(second.iter().all(|queen| (queen.x + queen.y) % 3 == value("other")));
            }
            "line-proof-drop" => {
                assert_eq!(value("drop") % 3 != 0, holds(scene), "{n}");
                assert!(n % 2 == 0 && !is_double || value("drop") == n | 1);
            }
            "line-proof-any-size" if n % 2 == 0 && !is_double => {
                assert!(all.contains(&Queen { x: n, y: n }) && !holds(scene))
            }
            "line-proof-any-size" => assert_eq!((n | 1) % 3 != 0, holds(scene)),
            _ => {}
        }
    });
}

#[test]
fn the_claims_about_mirror_are_true() {
    let ids = [
        "mirror-proof-rows",
        "mirror-proof-bands",
        "mirror-proof-signs",
        "mirror-proof-differ",
        "mirror-proof-same",
    ];
    claims(&["mirror"], 100, &ids, |n, message, scene, _| {
        let all = queens_of(scene);
        let runs: Vec<_> = all.chunk_by(|one, next| next.y == one.y - 2).collect();
        let sums = |run: usize, band: std::ops::RangeInclusive<i32>| {
            runs[run].iter().all(|queen| band.contains(&(queen.x + queen.y)))
        };
        let differences = |run: usize, check: &dyn Fn(i32) -> bool| {
            runs[run].iter().all(|queen| check(queen.x - queen.y))
        };
        let remainder = |run: usize| (runs[run][0].x - runs[run][0].y).rem_euclid(3);
        match message.id.name() {
            "mirror-proof-rows" => {
                assert_eq!(runs.len() as i32, number(message, "runs"));
                assert!(all.iter().all(|queen| (queen.y % 2 == 0)
                    == ((text(message, "parity") == "even") == (queen.x <= n / 2))));
            }
            "mirror-proof-bands" => {
                // The fences, as the finding words them.
                let (low, high) = (n / 2 + 2, 3 * n / 2);
                assert!(
                    sums(0, 0..=low)
                        && sums(2, low + 1..=n - 1)
                        && sums(1, n + 1..=high - 1)
                        && sums(3, high..=2 * n),
                    "{n}"
                );
            }
            "mirror-proof-signs" => {
                assert_eq!([remainder(1), remainder(2), remainder(0) * remainder(3)], [0, 0, 2]);
                assert!(differences(1, &|value| value < 0) && differences(2, &|value| value > 0));
            }
            "mirror-proof-differ" => assert_ne!(remainder(0), remainder(1)),
            "mirror-proof-same" => {
                assert!(n % 3 == 0 && (0..4).all(|run| differences(run, &|value| value % 3 == 0)))
            }
            "mirror-proof-any-size" => assert_eq!(n % 3 != 0, holds(scene)),
            _ => {}
        }
    });
}

#[test]
fn the_claims_about_corners_are_true() {
    let ids = ["corner-proof-inner", "corner-proof-on-diagonal", "corner-proof-last"];
    claims(&["corner", "corner-low"], 70, &ids, |n, message, scene, _| {
        let works = queens::construct("mirror", n as u32 - 1).unwrap().is_solution();
        match message.id.name() {
            "corner-proof-inner" | "corner-proof-any-size" => assert_eq!(holds(scene), works),
            "corner-proof-on-diagonal" => assert!(!works || number(message, "count") == 0),
            "corner-proof-last" => {
                assert_eq!(
                    (1..=n).filter(|x| (1..=n).contains(&(number(message, "sum") - x))).count(),
                    1
                )
            }
            _ => {}
        }
    });
}

#[test]
fn two_and_three_try_every_first_queen() {
    let mut firsts = Vec::new();
    scenes_of("view=why&lesson=two-and-three", |_, scene, _| {
        let (all, n) = (queens_of(scene), scene.lesson_board.n);
        firsts.extend(all.first().map(|queen| (n, queen.y)));
        let x = all.len() as i32 + 1;
        let is_attacked =
            |y: i32| all.iter().any(|queen| [0, x - queen.x].contains(&(y - queen.y).abs()));
        assert!(all.is_empty() || (1..=n).all(is_attacked));
    });
    assert_eq!(firsts, [(2, 1), (2, 2), (3, 1), (3, 2), (3, 3)]);
}
