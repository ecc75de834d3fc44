//! Compares the lists of all solutions with the published counts.

use std::iter::successors;

use serde_json::json;
use zongheng_core::board::TURNS;
use zongheng_core::task::{Turn, Work};
use zongheng_puzzles::magic::Property;
use zongheng_puzzles::magic::census::squares;
use zongheng_puzzles::queens::census::{MOST_LISTED, classes};
use zongheng_puzzles::{magic, queens};

use crate::{cases, data, queen_on, square_of};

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
    // Links hold indices into this list.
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
        all.iter().filter(|square| square_of(square).properties().contains(&property)).count()
    };
    assert_eq!(
        [all.len(), with(Property::Pandiagonal), with(Property::Associative)],
        [880, 48, 48]
    );
    // Links hold indices into this list.
    assert_eq!(squares(4)[0], [1, 14, 8, 11, 15, 4, 10, 5, 12, 7, 13, 2, 6, 9, 3, 16]);
}

#[test]
fn a_search_that_is_too_long_is_refused() {
    for n in [22, 30, 10_000_000] {
        assert_eq!(queens::construct("backtrack", n).unwrap_err().code(), "gave-up");
    }
    assert_eq!(queens::construct("backtrack", 3).unwrap_err().code(), "no-solution");
}
