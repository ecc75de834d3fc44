//! Tests the solvers on boards whose number of solutions is known.

use serde_json::json;
use zongheng_core::number::Number;
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{SEED, Solver, Turn, Work};

use crate::{MAGIC, QUEENS, cases, queens_in, square_in};

/// Runs the solver, and checks that any solution is valid and keeps the entries of the board.
fn solve(work: &Work) -> (Count, Option<Work>) {
    let (count, solution) = Solver::new(work, SEED, PATIENCE).finish();
    assert_eq!(solution.is_none(), matches!(count, Count::None | Count::GaveUp));
    for found in solution.iter() {
        let keeps = work.cells.entries().all(|(spot, entry)| found.cells.at(spot) == Some(entry));
        assert!(found.is_solved() && keeps, "{}", found.to_keys());
    }
    (count, solution)
}

fn count(work: &Work) -> Count {
    solve(work).0
}

/// Returns the numbers with which the solver fills the square that the link keys describe.
fn filling(keys: &str) -> Option<Vec<Number>> {
    solve(&Work::from_keys(MAGIC, keys).unwrap()).1?.cells.numbers().into_iter().collect()
}

#[test]
fn consecutive_numbers_cannot_make_a_sum_that_needs_fractions() {
    assert_eq!(filling("board=3&numbers=consecutive&sum=16"), None);
}

#[test]
fn completions_match_the_cases() {
    for case in cases("squares", "completions") {
        assert_eq!(count(&square_in(&case)).id(), case["status"]);
    }
    for case in cases("queens", "completions") {
        assert_eq!((count(&queens_in(&case)), &case["count"]), (Count::Many, &json!(2)));
    }
}

#[test]
fn any_numbers_are_settled_by_algebra() {
    for (keys, wanted) in [
        ("board=3:,21,14,15", Count::One),
        ("board=3:,,14,19,,,,21", Count::None),
        ("board=3:1/2,,,,3/4,,,-2", Count::One),
        ("board=3:20,,,,25", Count::Many),
        ("board=3:,,,,5&sum=16", Count::None),
        ("board=3:20,25,,,25", Count::None),
        // The third corner would have to be 25 again.
        ("board=3:20,30,,,25", Count::None),
        ("board=2&numbers=any", Count::None),
        ("board=1&sum=7", Count::One),
        ("board=4&sum=1/3", Count::Many),
        ("board=12:1000", Count::Many),
    ] {
        assert_eq!(count(&Work::from_keys(MAGIC, keys).unwrap()), wanted, "{keys}");
    }
}

#[test]
fn large_and_open_boards_are_finished() {
    for (topic, keys) in [
        (QUEENS, "board=200:1-1,100-3"),
        (MAGIC, "board=6:1,,,,,36"),
        (MAGIC, "board=8:1,64"),
        (MAGIC, "board=50"),
    ] {
        assert_eq!(count(&Work::from_keys(topic, keys).unwrap()), Count::Many, "{keys}");
    }
}

#[test]
fn a_listed_pool_may_repeat_a_number() {
    let fives = Work::from_keys(MAGIC, "board=3&numbers=5,5,5,5,5,5,5,5,5").unwrap();
    assert_eq!(count(&fives), Count::One);
}

#[test]
fn transformations_keep_a_square_magic_or_are_refused() {
    let square = Work::from_keys(MAGIC, "board=3:4,9,2,3,5,7,8,1,6").unwrap();
    assert_eq!(square.turned(Turn::Clockwise).to_keys(), "board=3:8,3,4,1,5,9,6,7,2");
    assert_eq!(square.rules.complemented(&square).unwrap().to_keys(), "board=3:6,1,8,7,5,3,2,9,4");
    assert!(
        square
            .rules
            .scaled(&square, Number::fraction(-1, 3).unwrap(), 7.into())
            .unwrap()
            .is_solved()
    );
    assert!(
        square
            .rules
            .scaled(&square, Number::fraction(999_999_999_999_999, 1).unwrap(), 0.into())
            .is_err()
    );
}

#[test]
fn of_many_fillings_a_plain_one_is_shown() {
    for (keys, least, most) in [
        ("board=3&sum=30", 6, 14),
        ("board=3:,,,,10g", 6, 14),
        ("board=3:11g&sum=30", 6, 14),
        ("board=3:20g,,,,25g", 15, 35),
        ("board=3:2g&sum=30", 1, 19),
        ("board=3:100g", 90, 110),
        ("board=4&sum=50", 5, 20),
        ("board=4&sum=51", 1, 25),
        ("board=4:30g,,,,,12g&sum=80", 1, 35),
        ("board=5&sum=101", 1, 40),
        ("board=6:50g&sum=200", 1, 66),
        ("board=12:1000g", 800, 1200),
    ] {
        let cells = filling(keys).unwrap();
        let is_plain =
            |cell: &Number| cell.whole().is_some_and(|cell| (least..=most).contains(&cell));
        assert!(
            cells.iter().all(is_plain),
            "{keys}: {:?}",
            cells.iter().map(Number::to_string).collect::<Vec<_>>()
        );
    }
    // Nine different positive numbers add up to 45 at least.
    assert!(
        filling("board=3:3g&sum=6")
            .unwrap()
            .iter()
            .all(|cell| cell.whole().is_some_and(|cell| cell.abs() < 9))
    );
}
