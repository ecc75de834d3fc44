//! Tests the verdicts and properties that the puzzles report for a board.

use serde_json::json;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Work;
use zongheng_puzzles::magic::{Property, Verdict};
use zongheng_puzzles::{TOPICS, magic};

use crate::{FIGURE, MAGIC, QUEENS, cases, square_in, square_of};

#[test]
fn a_report_goes_by_the_tasks_lines_and_operation() {
    for (topic, keys, verdict, constant) in [
        (MAGIC, "board=3:12,1,18,9,6,4,2,36,3&operation=product", "magic", json!(216)),
        (MAGIC, "board=3:8,1,6,3,5,7,4,9,2&operation=product", "not-magic", json!(null)),
        (MAGIC, "board=3:1,5,9,6,7,2,8,3,4&diagonals=0", "magic", json!(15)),
        (MAGIC, "board=3:1,5,9,6,7,2,8,3,4", "semi-magic", json!(15)),
        (FIGURE, "figure=triangle-6&board=6:2,7,3,5,4,6&numbers=1-6", "magic", json!(12)),
        (FIGURE, "figure=triangle-6&board=6:1,1,1,1,1,1&repeats=1", "magic-with-repeats", json!(3)),
        (QUEENS, "board=4:1-2,2-4,3-1,4-3&blocked=1-2", "conflict", json!(null)),
    ] {
        let work = Work::from_keys(topic, keys).unwrap();
        let report = work.rules.report(&work.cells).unwrap();
        assert_eq!(
            (&report["verdict"], &report["constant"]),
            (&json!(verdict), &constant),
            "{keys}"
        );
    }
}

#[test]
fn verdicts_and_properties_match_the_cases() {
    for case in cases("squares", "checks") {
        let square = square_of(&square_in(&case));
        assert_eq!(square.verdict().id(), case["verdict"], "{}", case["name"]);
        assert_eq!(square.is_normal(), case["normal"], "{}", case["name"]);
        if square.verdict() == Verdict::Magic {
            assert_eq!(json!(square.number(square.line_totals()[0].sum).whole()), case["constant"]);
            for (property, key) in Property::ALL.into_iter().zip([
                "associative",
                "pandiagonal",
                "mostPerfect",
                "bimagic",
            ]) {
                assert_eq!(
                    square.properties().contains(&property),
                    case[key],
                    "{} {key}",
                    case["name"]
                );
            }
        }
    }
}

#[test]
fn concentric_squares_are_told_from_others() {
    for (method, n, is_concentric) in [
        ("concentric", 9, true),
        ("bordered", 6, true),
        ("bordered", 10, false),
        ("siamese", 5, false),
        ("siamese", 3, false),
    ] {
        let grid = magic::construct(method, n).unwrap();
        let work = magic::work_with(n as i32, grid.rows().flatten().map(|&cell| Some(cell.into())));
        assert_eq!(
            square_of(&work).properties().contains(&Property::Concentric),
            is_concentric,
            "{method} {n}"
        );
    }
}

#[test]
fn the_gallery_opens() {
    let boards =
        |&topic: &Topic| topic.profile().famous_boards.iter().map(move |board| (topic, board));
    let solved = TOPICS
        .iter()
        .flat_map(boards)
        .filter(|(topic, board)| board.work(*topic).unwrap().is_solved());
    let solved: Vec<_> = solved.map(|(_, board)| board.name.name()).collect();
    assert_eq!(solved, ["lo-shu", "khajuraho", "duerer", "ramanujan"]);
}
