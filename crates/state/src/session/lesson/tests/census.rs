//! The lists and the search against the published counts.

use crate::SessionAction;
use serde_json::json;
use zongheng_core::board::Area;
use zongheng_core::trace::NodeKind;
use zongheng_puzzles::magic::census::borders;
use zongheng_puzzles::queens;

use crate::Screen;
use crate::test_support::shown;
use crate::test_support::{caption, cases, open, status};

#[test]
fn order_six_has_140_borders_and_each_makes_a_magic_square() {
    assert_eq!(borders().len(), 140);
    for border in borders() {
        let entries: Vec<_> = border.0.iter().map(i32::to_string).collect();
        let state = open(&format!(
            "topic=magic&view=explore&lesson=borders&choices=border:{}",
            entries.join(",")
        ));
        let square = &state.session().lesson().unwrap().scene().lesson_board;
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
