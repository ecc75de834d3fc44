//! Each claim that a proof displays, checked against the board by other means, over a range of n.

use super::lessons::{number, scenes_of};
use super::{open, subjects};
use crate::board::{Area, Spot};
use crate::lesson::Scene;
use crate::magic::{self, Line, line_sum};
use crate::queens::{self, Queen};
use crate::screen::{Mood, Screen, Standing};
use crate::state::Action;
use crate::text::{Argument, Message};
use crate::topic::Topic;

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
        let n = subject.n.max(if subject.topic == Topic::Queens { 4 } else { 3 });
        let link = format!(
            "view=why&method={}&n={n}&choices=cell:{}",
            subject.method,
            1 + n * 7 % (n * n) + n / 2
        );
        scenes_of(&link, |state, scene, screen| {
            for message in
                scene.caption.iter().chain(scene.finding.as_ref().map(|finding| &finding.text))
            {
                seen.push(message.id);
                check(state.size(), message, scene, screen);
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

fn queens_of(scene: &Scene) -> Vec<Queen> {
    scene.figure.pieces.iter().map(|piece| Queen::on(piece.at, scene.figure.n)).collect()
}

fn holds(scene: &Scene) -> bool {
    scene.finding.as_ref().unwrap().holds.unwrap()
}

fn are_right(screen: &Screen, lines: impl Iterator<Item = Line>) -> bool {
    let n = screen.picture.n;
    lines.into_iter().all(|line| {
        let tally =
            screen.picture.tallies.iter().find(|tally| tally.at == line.spot(Area::board(n), n));
        tally.unwrap().standing == Standing::Right
    })
}

#[test]
fn every_method_has_a_proof_that_ends_in_the_verifiers_verdict() {
    for subject in subjects(22).filter(|subject| subject.n >= 4 && subject.method != "backtrack") {
        let (method, n) = (subject.method, subject.n);
        let works = match subject.topic {
            Topic::Queens => queens::construct(method, n as u32).unwrap().is_solution(),
            Topic::Magic => magic::construct(method, n as u32).unwrap().verify().is_ok(),
        };
        let mut has_broken = false;
        scenes_of(&format!("view=why&method={method}&n={n}"), |state, _, screen| {
            has_broken |= screen.status.mood == Mood::Bad && state.step() < state.last_step();
            if state.step() == state.last_step() {
                assert_eq!(
                    screen.status.mood,
                    if works { Mood::Good } else { Mood::Bad },
                    "{subject:?}"
                );
            }
        });
        assert_eq!(has_broken, !works, "{subject:?}");
    }
}

#[test]
fn the_rule_of_remainders_holds_at_every_size() {
    claims(
        &["double", "odd-line", "mirror", "corner", "corner-low"],
        70,
        &["proof-sizes"],
        |n, message, scene, _| {
            if message.id == "proof-sizes" {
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
        match message.id {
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
                assert!(all.contains(&Queen::new(n, n)) && !holds(scene))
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
        match message.id {
            "mirror-proof-rows" => {
                assert_eq!(runs.len() as i32, number(message, "runs"));
                assert!(all.iter().all(|queen| (queen.y % 2 == 0)
                    == ((text(message, "parity") == "even") == (queen.x <= n / 2))));
            }
            "mirror-proof-bands" => {
                let (low, high) = (number(message, "low"), number(message, "high"));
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
        match message.id {
            "corner-proof-inner" | "corner-proof-any-size" => assert_eq!(holds(scene), works),
            "corner-proof-on-diagonal" => assert!(!works || number(message, "count") == 0),
            "corner-proof-last" => {
                assert_eq!(queens::Line::Sum(number(message, "sum")).squares(n).count(), 1)
            }
            _ => {}
        }
    });
}

#[test]
fn the_claims_about_layers_are_true() {
    let ids = [
        "layers-split",
        "layers-same-high",
        "layers-same-low",
        "layers-line",
        "layers-balanced",
        "layers-uneven",
        "layers-sum",
    ];
    claims(&["siamese", "yang-hui"], 27, &ids, |n, message, scene, screen| {
        let value = |name| number(message, name);
        let spot_of = |number: i32| scene.figure.pieces[number as usize - 1].at;
        match message.id {
            "layers-split" => assert_eq!(value("number"), n * value("high") + value("low") + 1),
            "layers-same-high" | "layers-same-low" => {
                let digit = |number: i32| {
                    if message.id == "layers-same-high" {
                        (number - 1) / n
                    } else {
                        (number - 1) % n
                    }
                };
                let numbers: Vec<_> =
                    (1..=n * n).filter(|&number| digit(number) == value("digit")).collect();
                assert!(
                    text(message, "numbers")
                        .starts_with(&format!("{}, {}, ", numbers[0], numbers[1]))
                );
                let spots: Vec<_> = numbers.into_iter().map(spot_of).collect();
                let jump = |pair: &[Spot]| {
                    [pair[1].row - pair[0].row, pair[1].column - pair[0].column]
                        .map(|by| by.rem_euclid(n))
                };
                assert!(
                    spots.len() as i32 == n
                        && spots.windows(2).all(|pair| jump(pair) == jump(&spots))
                );
                assert_eq!(holds(scene), n % 2 == 1 || message.id == "layers-same-high");
            }
            "layers-line" | "layers-balanced" => assert!(holds(scene)),
            "layers-sum" => assert!(
                screen.picture.tallies.iter().any(|tally| tally.sum == value("sum").to_string())
            ),
            _ => {}
        }
    });
}

#[test]
fn the_claims_about_swaps_are_true() {
    let ids = [
        "swaps-partners",
        "swaps-rows",
        "swaps-columns",
        "swaps-half",
        "swaps-centre",
        "swaps-top-bottom",
        "swaps-left-right",
    ];
    claims(
        &["diagonal-swap", "diagonal-keep", "pair-exchange"],
        30,
        &ids,
        |n, message, scene, screen| {
            let value = |name| number(message, name);
            let moved_in = |line: Line| {
                let is_moved =
                    |spot: &Spot| scene.figure.number(*spot) != spot.row * n + spot.column + 1;
                line.spots(Area::board(n)).filter(is_moved).count() as i32
            };
            match message.id {
                "swaps-partners" => assert!(
                    are_right(screen, Line::all(n).skip(2 * n as usize))
                        && value("half") * value("total") == value("sum")
                ),
                "swaps-rows" | "swaps-columns" => {
                    assert_eq!(value("owed"), value("half") * value("gap"))
                }
                "swaps-half" | "swaps-centre" => {
                    assert!(
                        Line::all(n)
                            .take(2 * n as usize)
                            .all(|line| moved_in(line) == value("count"))
                    );
                    assert_eq!(value("count"), n / 4 * 2);
                }
                "swaps-top-bottom" => assert!(are_right(screen, (0..n).map(Line::Row))),
                "swaps-left-right" => assert!(are_right(screen, Line::all(n))),
                _ => {}
            }
        },
    );
}

#[test]
fn the_claims_about_quarters_are_true() {
    let ids = [
        "quarters-columns",
        "quarters-rows",
        "quarters-left",
        "quarters-right",
        "quarters-diagonals",
    ];
    claims(&["strachey"], 30, &ids, |n, message, scene, screen| {
        let (value, quarter) = (|name| number(message, name), n * n / 4);
        let off = |line| scene.figure.numbers(line).iter().sum::<i32>() - line_sum(n) as i32;
        match message.id {
            "quarters-columns" => assert!(are_right(screen, (0..n).map(Line::Column))),
            "quarters-rows" => assert!((0..n).all(|row| off(Line::Row(row))
                == if row < n / 2 { -value("owed") } else { value("owed") })),
            "quarters-left" => assert_eq!(
                [value("each"), off(Line::Row(0))],
                [3 * quarter, value("count") * value("each") - value("owed")]
            ),
            "quarters-right" => {
                assert!(value("each") == quarter && are_right(screen, Line::all(n)))
            }
            "quarters-diagonals" => assert_eq!(value("count"), n / 4 + 1),
            _ => {}
        }
    });
}

#[test]
fn the_claims_about_letters_and_borders_are_true() {
    claims(&["lux"], 30, &["lux-proof-split", "lux-proof-blocks"], |n, message, scene, _| {
        match (message.id, &scene.panels[0]) {
            ("lux-proof-split", _) => assert_eq!(
                number(message, "number"),
                4 * (number(message, "block") - 1) + number(message, "place")
            ),
            ("lux-proof-blocks", crate::lesson::Panel::Figures(layers)) => {
                let walk = crate::lesson::Figure::of_grid(
                    &magic::construct("siamese", n as u32 / 2).unwrap(),
                );
                assert_eq!(layers[0].1.to_work(), walk.to_work());
            }
            ("working", _) => assert!(holds(scene) && text(message, "working").ends_with("= 0")),
            _ => {}
        }
    });
    claims(
        &["bordered", "concentric"],
        30,
        &["border-proof-lack", "border-proof-bottom"],
        |n, message, scene, _| {
            let value = |name| number(message, name);
            match message.id {
                "border-proof-core" => {
                    let core = Area::board(n).inset(1);
                    assert!(Line::all(n - 2).all(|line| {
                        line.spots(core).map(|spot| scene.figure.number(spot)).sum::<i32>()
                            == value("inner")
                    }));
                    assert_eq!(scene.figure.pieces[0].number(), Some(1 + value("raise")));
                }
                "border-proof-lack" => assert_eq!(value("sum") - value("inner"), value("total")),
                "border-proof-partners" => {
                    assert_eq!(value("one") + value("other"), value("total"))
                }
                "border-proof-bottom" => {
                    assert_eq!(n * value("total") - value("sum"), value("sum"))
                }
                "working" => assert!(holds(scene)),
                _ => {}
            }
        },
    );
}

#[test]
fn the_theorems_are_true() {
    for n in 3..=20 {
        let mut state = open(&format!("topic=magic&view=why&lesson=line-sum&n={n}&step=end"));
        let share = state.course.as_ref().unwrap().scene().caption[0].clone();
        assert_eq!(
            [number(&share, "total"), number(&share, "sum") * n],
            [n * n * (n * n + 1) / 2; 2]
        );
        state.apply(Action::SetLesson("every-order"));
        scenes_of(&state.fragment(), |_, _, screen| assert_eq!(screen.status.mood, Mood::Good));
    }
    let arrangements = (1..=24)
        .map(|pick| open(&format!("topic=magic&view=why&lesson=order-two&choices=pick:{pick}")));
    let mut boards = std::collections::BTreeSet::new();
    for screen in arrangements.map(|state| Screen::of(&state)) {
        assert!(
            screen.status.mood == Mood::Bad && boards.insert(screen.picture.to_work().to_keys())
        );
    }
    assert_eq!(
        super::caption(&open("topic=magic&view=why&lesson=centre&step=end")),
        "60 − 45 = 15 is 3 centres. So the centre is 15 ÷ 3 = 5."
    );
}

#[test]
fn stacked_queens_are_pandiagonal_unless_three_divides_n() {
    for n in (3..=25).step_by(2) {
        scenes_of(
            &format!("topic=magic&view=why&lesson=meet&n={n}"),
            |state, scene, _| match state.step() {
                0..=2 => assert_eq!(holds(scene), n % 3 != 0),
                _ => {
                    let square = scene.figure.to_work().square().unwrap();
                    assert!(square.is_normal());
                    assert_eq!(
                        square.properties().contains(&magic::Property::Pandiagonal),
                        n % 3 != 0
                    );
                    assert!(state.step() == 3 || holds(scene) == (n % 3 != 0));
                }
            },
        );
    }
}

#[test]
fn two_and_three_try_every_first_queen() {
    let mut firsts = Vec::new();
    scenes_of("view=why&lesson=two-and-three", |_, scene, _| {
        let (all, n) = (queens_of(scene), scene.figure.n);
        firsts.extend(all.first().map(|queen| (n, queen.y)));
        let next = (1..=n).map(|y| Queen::new(all.len() as i32 + 1, y));
        assert!(
            all.is_empty()
                || next
                    .into_iter()
                    .all(|square| all.iter().any(|queen| queen.line_to(square).is_some()))
        );
    });
    assert_eq!(firsts, [(2, 1), (2, 2), (3, 1), (3, 2), (3, 3)]);
}
