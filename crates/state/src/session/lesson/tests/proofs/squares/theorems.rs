//! The formulas in the arguments that are about no one method, and in the argument for figures.

use std::collections::BTreeSet;

use zongheng_core::judgement::Mood;
use zongheng_core::lesson::listed;
use zongheng_core::task::Work;
use zongheng_puzzles::figure::TOPIC as FIGURE;
use zongheng_puzzles::magic::{Line, Property};

use super::{Proof, Square, all_lines, board_arguments, distinct, rows_and_columns};
use crate::session::screen::Screen;
use crate::test_support::lessons::scenes_of;
use crate::test_support::{AsSquare, english, open, subjects};

#[test]
fn the_line_sum_is_an_equal_share_of_the_total() {
    for n in 3..=30 {
        let mut proof = Proof::open(&format!("topic=magic&lesson=line-sum&n={n}"));
        let square = Square::built("auto", n);
        let (in_order, total) = (Square(vec![square.sorted()]), square.sorted().iter().sum());
        proof.claims(1, "pair", in_order.opposites());
        proof.claims(2, "total", [total]);
        proof.shows(2, total);
        proof.claims(3, "sum", square.sums(all_lines(n)));
        proof.shows(3, square.sum(Line::Column(0)));
    }
}

#[test]
fn the_middle_number_is_not_paired_with_itself() {
    let tapped = |cell| {
        let app = open(&format!("topic=magic&lesson=line-sum&n=3&choices=cell:{cell}"));
        let line = Screen::of(app.session()).blackboard.unwrap().lines.remove(0);
        english(line.on_this_board.as_slice())
    };
    assert_eq!(tapped(2), "On this board: 2 + 8 = 10.");
    assert!(tapped(5).contains("5 is in the middle and has no partner"));
}

#[test]
fn no_arrangement_of_order_two_is_magic() {
    let mut boards = BTreeSet::new();
    for pick in 1..=30 {
        let app = open(&format!("topic=magic&view=why&lesson=order-two&choices=pick:{pick}"));
        let screen = Screen::of(app.session());
        assert_eq!(screen.status.mood, Mood::Bad);
        boards.insert(Work::of_picture(screen.topic, &screen.picture).to_keys());
    }
    let mut proof = Proof::open("topic=magic&lesson=order-two");
    proof.claims(1, "count", [boards.len() as i32]);
    let triples = (0..125).map(|code| [code / 25, code / 5 % 5, code % 5]);
    proof.claims(
        3,
        "difference",
        triples.filter(|[a, b, c]| a + b == a + c).map(|[_, b, c]| b - c),
    );
}

#[test]
fn the_centre_is_a_third_of_the_line_sum() {
    let (mut proof, square) = (Proof::open("topic=magic&lesson=centre"), Square::built("auto", 3));
    let lines =
        square.sums([Line::Row(1), Line::Column(1), Line::FallingDiagonal, Line::RisingDiagonal]);
    let (four, all): (i32, i32) = (lines.iter().sum(), square.sorted().iter().sum());
    proof.claims(2, "total", [lines[0] + lines[1]]);
    proof.claims(4, "total", [four]);
    proof.claims(5, "all", [all]);
    proof.claims(5, "extra", [(four - all) / square.at(1, 1)]);
    proof.claims(6, "rest", [3 * square.at(1, 1)]);
    proof.claims(6, "centre", [square.at(1, 1)]);
    proof.shows(6, square.at(1, 1));
}

#[test]
fn every_order_is_of_a_kind_that_has_a_method() {
    for n in 3..=20 {
        let link = format!("topic=magic&lesson=every-order&n={n}");
        let mut proof = Proof::open(&link);
        proof.claims(1, "greatest", (3..=20).map(|order| order % 4).max());
        let kinds = [(3, "orders"), (2, "first"), (4, "orders"), (2, "orders")];
        for ((line, name), order) in kinds.into_iter().zip(n - n % 4..) {
            proof.claims(line, name, [order]);
        }
        scenes_of(&link, |_, _, screen| assert_eq!(screen.status.mood, Mood::Good));
    }
}

#[test]
fn stacked_queens_are_pandiagonal_unless_three_divides_n() {
    for n in (3..=25).step_by(2) {
        let link = format!("topic=magic&lesson=meet&n={n}");
        let (mut proof, app) = (Proof::open(&link), open(&format!("{link}&step=end")));
        let scene = app.session().lesson().unwrap().scene();
        let is_pandiagonal =
            scene.lesson_board.to_work().square().properties().contains(&Property::Pandiagonal);
        assert_eq!(
            [is_pandiagonal, scene.finding.as_ref().unwrap().holds.unwrap()],
            [n % 3 != 0; 2]
        );

        let numbers: Vec<_> = scene.lesson_board.values().into_iter().flatten().collect();
        let square = Square(numbers.chunks(n as usize).map(Vec::from).collect());
        let layers = [square.map(|v| (v - 1) / n), square.map(|v| (v - 1) % n)];
        let changes = |layer: &Square, down: i32, right: i32| {
            let moved =
                |row: i32, column: i32| layer.at((row + down).rem_euclid(n), (column + right) % n);
            Square::from_fn(n, |row, column| {
                (moved(row, column) - layer.at(row, column)).rem_euclid(n)
            })
            .sorted()
        };
        let everywhere = |change: i32| vec![change.rem_euclid(n); (n * n) as usize];
        for (row, (down, right)) in [(-1, 0), (0, 1), (-1, 1), (1, 1)].into_iter().enumerate() {
            for (column, layer) in layers.iter().enumerate() {
                assert_eq!(
                    changes(layer, down, right),
                    everywhere(proof.cell(row, column, str::to_owned)[0])
                );
            }
        }
        for (line, down) in [(4, -1), (5, -2)] {
            let change = proof.argument(line, "change");
            assert_eq!(changes(&layers[1], down, 1), everywhere(proof.value(&change)));
        }
        assert_eq!(changes(&layers[0], -2, 1), everywhere(0));
        proof.shows(1, if is_pandiagonal { n } else { 0 });
        proof.claims(2, "greatest", layers[0].sorted().pop());
        assert_eq!(square.last_from(1), n * n);
        proof.claims(6, "sum", square.sums(rows_and_columns(n)));
        if !is_pandiagonal {
            proof.claims(7, "reached", [distinct(layers[1].line(Line::RisingDiagonal))]);
        }
    }
}

#[test]
fn the_lines_of_a_figure_count_its_shared_cells_again() {
    let figures: Vec<_> = subjects(13).filter(|own| own.topic == FIGURE).collect();
    assert!(figures.len() > 15);
    for (method, n) in figures.into_iter().map(|own| (own.method, own.n)) {
        let link = format!("method={method}&n={n}");
        let (mut proof, app) = (Proof::open(&link), open(&format!("{link}&view=why&step=end")));
        let board = &app.session().lesson().unwrap().scene().lesson_board;
        let network = board.network.as_ref().unwrap();
        let lines = network.lines().len() as i32;
        let times = |cell: usize| network.lines_of(cell).count() as i32;
        let shared: Vec<_> = (0..n as usize).filter(|&cell| times(cell) > 1).collect();
        let (least, most) =
            ((1..).take(shared.len()).sum(), (1..=n).rev().take(shared.len()).sum());

        proof.claims(1, "lines", [lines]);
        proof.claims(1, "total", [(1..=n).sum()]);
        proof.claims(2, "times", shared.iter().map(|&cell| times(cell)));
        proof.shows(2, (0..n as usize).map(times).sum());
        proof.claims(4, "least", [least]);
        proof.claims(4, "most", [most]);
        proof.shows(4, most);
        proof.claims(5, "lines", [lines]);

        // The method's own filling must satisfy the equation.
        let filled = Screen::of(open(&format!("{link}&step=end")).session()).picture;
        let number = |cell: &usize| {
            let piece = filled.occupants().find(|piece| piece.at == network.cells()[*cell]);
            piece.unwrap().number().unwrap()
        };
        let s: i32 = network.lines()[0].cells.iter().map(number).sum();
        let c: i32 = shared.iter().map(number).sum();
        let (equation, total) = (proof.argument(3, "equation"), proof.argument(5, "total"));
        let value = |formula: &str, c: i32| {
            proof.value(&formula.replace('s', &s.to_string()).replace('c', &c.to_string()))
        };
        assert!(
            equation.split(" = ").chain([&*total]).all(|side| value(side, c) == lines * s),
            "{link}"
        );
        let allowed: Vec<_> = (least..=most).filter(|&c| value(&total, c) % lines == 0).collect();
        assert_eq!(board_arguments(&proof.blackboard.lines[4]), [listed(&allowed)]);
    }
}

#[test]
fn a_young_pupil_gets_both_arguments_in_numbers() {
    for (lesson, result) in [("line-sum", "45 ÷ 3 = 15"), ("centre", "15 ÷ 3 = 5")] {
        let app = open(&format!("topic=magic&lesson={lesson}&n=3&choices=plain:1&step=end"));
        let scene = app.session().lesson().unwrap().scene();
        let said = english(&scene.caption).replace('\u{a0}', " ");
        assert!(scene.blackboard.is_none() && said.contains(result), "{said}");
    }
}
