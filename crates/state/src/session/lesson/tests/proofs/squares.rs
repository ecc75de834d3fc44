//! The claims about squares.

use crate::SessionAction;
use zongheng_core::board::{Area, Spot};
use zongheng_core::judgement::Mood;
use zongheng_core::lesson::Panel;
use zongheng_core::picture::Standing;
use zongheng_core::task::Work;
use zongheng_core::text::id;
use zongheng_puzzles::magic;
use zongheng_puzzles::magic::Line;

use super::{claims, holds, text};
use crate::session::screen::Screen;
use crate::test_support::lessons::{number, scenes_of};
use crate::test_support::{AsSquare, caption, open, shown, status};

fn all_lines(n: i32) -> impl Iterator<Item = Line> {
    let diagonals = [Line::FallingDiagonal, Line::RisingDiagonal];
    (0..n).map(Line::Row).chain((0..n).map(Line::Column)).chain(diagonals)
}

const fn cell_of(line: Line, square: Area, place: i32) -> Spot {
    match line {
        Line::Row(row) => square.corner.offset(row, place),
        Line::Column(column) => square.corner.offset(place, column),
        Line::FallingDiagonal => square.corner.offset(place, place),
        Line::RisingDiagonal => square.corner.offset(square.rows - 1 - place, place),
    }
}

fn cells_of(line: Line, square: Area) -> impl Iterator<Item = Spot> {
    (0..square.rows).map(move |place| cell_of(line, square, place))
}

fn are_right(screen: &Screen, lines: impl Iterator<Item = Line>) -> bool {
    let n = screen.picture.n;
    lines.into_iter().all(|line| {
        let tally = screen
            .picture
            .tallies
            .iter()
            .find(|tally| tally.at == cell_of(line, Area::board(n), n));
        tally.unwrap().standing == Standing::Right
    })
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
        let spot_of = |number: i32| scene.lesson_board.pieces[number as usize - 1].at;
        match message.id.name() {
            "layers-split" => assert_eq!(value("number"), n * value("high") + value("low") + 1),
            "layers-same-high" | "layers-same-low" => {
                let digit = |number: i32| {
                    if message.id == id!("layers-same-high") {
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
                assert_eq!(holds(scene), n % 2 == 1 || message.id == id!("layers-same-high"));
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
                let is_moved = |spot: &Spot| {
                    scene.lesson_board.number(*spot) != spot.row * n + spot.column + 1
                };
                cells_of(line, Area::board(n)).filter(is_moved).count() as i32
            };
            match message.id.name() {
                "swaps-partners" => assert!(
                    are_right(screen, all_lines(n).skip(2 * n as usize))
                        && value("half") * value("total") == value("sum")
                ),
                "swaps-rows" | "swaps-columns" => {
                    assert_eq!(value("owed"), value("half") * value("gap"))
                }
                "swaps-half" | "swaps-centre" => {
                    assert!(
                        all_lines(n)
                            .take(2 * n as usize)
                            .all(|line| moved_in(line) == value("count"))
                    );
                    assert_eq!(value("count"), n / 4 * 2);
                }
                "swaps-top-bottom" => assert!(are_right(screen, (0..n).map(Line::Row))),
                "swaps-left-right" => assert!(are_right(screen, all_lines(n))),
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
        let off = |line| {
            cells_of(line, Area::board(n)).map(|spot| scene.lesson_board.number(spot)).sum::<i32>()
                - n * (n * n + 1) / 2
        };
        match message.id.name() {
            "quarters-columns" => assert!(are_right(screen, (0..n).map(Line::Column))),
            "quarters-rows" => assert!((0..n).all(|row| off(Line::Row(row))
                == if row < n / 2 { -value("owed") } else { value("owed") })),
            "quarters-left" => assert_eq!(
                [value("each"), off(Line::Row(0))],
                [3 * quarter, value("count") * value("each") - value("owed")]
            ),
            "quarters-right" => {
                assert!(value("each") == quarter && are_right(screen, all_lines(n)))
            }
            "quarters-diagonals" => {
                assert_eq!(
                    [value("count"), value("left")],
                    [n / 4 + 1, value("count") * 3 * quarter]
                );
                assert_eq!(value("right"), (n / 4 - 1) * quarter);
                assert_eq!(value("left") + value("right"), value("owed"));
            }
            _ => {}
        }
    });
}

#[test]
fn the_claims_about_letters_and_borders_are_true() {
    claims(&["lux"], 30, &["lux-proof-split", "lux-proof-blocks"], |n, message, scene, _| {
        match (message.id.name(), &scene.panels[0]) {
            ("lux-proof-split", _) => assert_eq!(
                number(message, "number"),
                4 * (number(message, "block") - 1) + number(message, "place")
            ),
            ("lux-proof-blocks", Panel::Figures(layers)) => {
                let walk = shown(&open(&format!("method=siamese&n={}&step=end", n / 2)));
                assert_eq!(layers[0].1.to_work(), walk);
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
            match message.id.name() {
                "border-proof-core" => {
                    let core = Area::board(n).inset(1);
                    assert!(all_lines(n - 2).all(|line| {
                        cells_of(line, core)
                            .map(|spot| scene.lesson_board.number(spot))
                            .sum::<i32>()
                            == value("inner")
                    }));
                    assert_eq!(scene.lesson_board.pieces[0].number(), Some(1 + value("raise")));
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
fn the_middle_number_is_not_paired_with_itself() {
    let tapped =
        |cell| status(&open(&format!("topic=magic&lesson=line-sum&n=3&choices=cell:{cell}")));
    assert!(tapped(2).starts_with("2 + 8 = 10"));
    assert!(tapped(5).starts_with("5 is in the middle and has no partner"));
}

#[test]
fn the_theorems_are_true() {
    for n in 3..=20 {
        let mut state = open(&format!("topic=magic&view=why&lesson=line-sum&n={n}&step=end"));
        let share = state.session().lesson().unwrap().scene().caption[0].clone();
        assert_eq!(
            [number(&share, "total"), number(&share, "sum") * n],
            [n * n * (n * n + 1) / 2; 2]
        );
        state.apply(SessionAction::SetLesson("every-order"));
        scenes_of(&state.fragment(), |_, _, screen| assert_eq!(screen.status.mood, Mood::Good));
    }
    let arrangements = (1..=24)
        .map(|pick| open(&format!("topic=magic&view=why&lesson=order-two&choices=pick:{pick}")));
    let mut boards = std::collections::BTreeSet::new();
    for screen in arrangements.map(|state| Screen::of(state.session())) {
        assert!(
            screen.status.mood == Mood::Bad
                && boards.insert(Work::of_picture(screen.topic, &screen.picture).to_keys())
        );
    }
    assert_eq!(
        caption(&open("topic=magic&view=why&lesson=centre&step=end")),
        "60 − 45 = 15 is 3 centres. So the centre is 15 ÷ 3 = 5."
    );
}

#[test]
fn stacked_queens_are_pandiagonal_unless_three_divides_n() {
    for n in (3..=25).step_by(2) {
        scenes_of(
            &format!("topic=magic&view=why&lesson=meet&n={n}"),
            |state, scene, _| match state.session().step() {
                0..=2 => assert_eq!(holds(scene), n % 3 != 0),
                _ => {
                    let square = scene.lesson_board.to_work().square();
                    assert!(square.is_normal());
                    assert_eq!(
                        square.properties().contains(&magic::Property::Pandiagonal),
                        n % 3 != 0
                    );
                    assert!(state.session().step() == 3 || holds(scene) == (n % 3 != 0));
                }
            },
        );
    }
}
