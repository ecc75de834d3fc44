//! The lists and the search against the published counts.

use crate::SessionAction;
use std::iter::successors;

use serde_json::json;
use zongheng_core::board::{Area, TURNS};
use zongheng_core::task::{Turn, Work};
use zongheng_core::trace::NodeKind;
use zongheng_puzzles::magic::Property;
use zongheng_puzzles::magic::census::{borders, squares};
use zongheng_puzzles::queens::census::{MOST_LISTED, classes};
use zongheng_puzzles::{magic, queens};

use super::{caption, cases, data, open, queen_on, status};
use crate::session::screen::Screen;
use crate::tests::{AsSquare, shown};

#[test]
fn totals_and_classes_match_the_cases() {
    let published = data("queens");
    for n in 1..=MOST_LISTED {
        let all = classes(n);
        let total: usize = all.iter().map(|class| class.members().count()).sum();
        assert_eq!(json!(total.to_string()), published["total"][n.to_string()], "{n}");
        assert_eq!(json!(all.len().to_string()), published["unique"][n.to_string()], "{n}");
        for class in all.iter() {
            assert!((0..TURNS).all(|turn| {
                let queens: Vec<_> = class.spots(turn).map(|spot| queen_on(spot, n)).collect();
                queens::work_with(n, &queens).is_solved()
            }));
        }
    }
}

#[test]
fn the_twelve_published_solutions_are_one_of_each_class() {
    let all = classes(8);
    let class_of = |case: serde_json::Value| {
        let ys: Vec<i32> = serde_json::from_value(case).unwrap();
        let fits = |spot| ys[queen_on(spot, 8).x as usize - 1] == queen_on(spot, 8).y;
        all.iter()
            .position(|class| class.members().any(|turn| class.spots(turn).all(fits)))
            .unwrap()
    };
    let mut found: Vec<_> = cases("queens", "twelveClassesOf8").into_iter().map(class_of).collect();
    found.sort();
    assert!(found.into_iter().eq(0..12));
    // Links hold places in this list.
    let sizes: Vec<_> = all.iter().map(|class| class.members().count()).collect();
    assert_eq!(sizes, [8, 8, 8, 8, 8, 8, 8, 8, 8, 4, 8, 8]);
}

#[test]
fn there_is_one_square_of_order_three_and_880_of_order_four() {
    assert_eq!(squares(3).len(), 1);
    let all: Vec<_> = squares(4)
        .iter()
        .map(|cells| magic::work_with(4, cells.iter().map(|&cell| Some(cell.into()))))
        .collect();
    assert!(all.iter().all(Work::is_solved));
    let turns =
        |first: Work| successors(Some(first), |work| Some(work.turned(Turn::Clockwise))).take(4);
    let sides = all.iter().flat_map(|square| [square.clone(), square.turned(Turn::LeftRight)]);
    let pictures = sides.flat_map(turns).map(|work| work.to_keys());
    assert_eq!(pictures.collect::<std::collections::BTreeSet<_>>().len(), 880 * TURNS);
    let with = |property| {
        all.iter().filter(|square| square.square().properties().contains(&property)).count()
    };
    assert_eq!(
        [all.len(), with(Property::Pandiagonal), with(Property::Associative)],
        [880, 48, 48]
    );
    // Links hold places in this list.
    assert_eq!(squares(4)[0], [1, 14, 8, 11, 15, 4, 10, 5, 12, 7, 13, 2, 6, 9, 3, 16]);
}

#[test]
fn order_six_has_140_borders_and_each_makes_a_magic_square() {
    assert_eq!(borders().len(), 140);
    for border in borders() {
        let entries: Vec<_> = border.0.iter().map(i32::to_string).collect();
        let state = open(&format!(
            "topic=magic&view=explore&lesson=borders&choices=border:{}",
            entries.join(",")
        ));
        let square = &state.session().lesson().unwrap().scene().figure;
        assert!(border.numbers().all(|(spot, number)| square.number(spot) == number));
        assert!(
            square.to_work().is_solved() && square.pieces.len() == Area::board(6).spots().count()
        );
    }
}

#[test]
fn backtracking_matches_the_cases() {
    for case in cases("queens", "backtrack") {
        let n = case["n"].as_u64().unwrap();
        assert_eq!(json!(queens::construct("backtrack", n as u32).unwrap().ys()), case["ys"]);
        let state = open(&format!("method=backtrack&n={n}&step=end"));
        if case["placements"].as_u64() < Some(12_000) {
            let count = &case["placements"];
            assert_eq!(
                status(&state),
                format!("Solution 1, at placement {count}. A formula places {n}.")
            );
        } else {
            assert!(caption(&state).starts_with("The replay stops here, after 12000 placements."));
        }
    }
}

#[test]
fn a_search_that_is_too_long_is_refused() {
    for n in [22, 30, 10_000_000] {
        assert_eq!(queens::construct("backtrack", n).unwrap_err().code(), "gave-up");
    }
    assert_eq!(queens::construct("backtrack", 3).unwrap_err().code(), "no-solution");
}

#[test]
fn next_solution_visits_them_all_and_then_says_so() {
    let mut state = open("method=backtrack&n=6");
    let mut boards = Vec::new();
    while let Some(offer) = Screen::of(state.session()).status.offers.pop() {
        state.apply(offer.action);
        assert_eq!(open(&state.fragment()).session().step(), state.session().step());
        boards.push(shown(&state));
    }
    assert_eq!(
        boards.iter().map(|work| work.is_solved()).collect::<Vec<_>>(),
        [true, true, true, true, false]
    );
    assert_eq!(
        caption(&state),
        "Everything has been tried. Solutions found: 4. Queens placed on the way: 152."
    );
    state.apply(SessionAction::Seek(0));
    let tree =
        state.session().replay().unwrap().first().unwrap().player.trace().tree.as_ref().unwrap();
    assert_eq!(tree.steps_with(NodeKind::Solution, usize::MAX).count(), 4);
}
