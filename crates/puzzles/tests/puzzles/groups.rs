//! Lines in groups, endless sets of numbers, and counts apart from turns and flips.

use zongheng_core::number::Number;
use zongheng_core::puzzle::Topic;
use zongheng_core::reasoning::Depth;
use zongheng_core::search::{Count, PATIENCE};
use zongheng_core::task::{Analyser, Analysis, SEED, Solver, Turn, Values, Ways, Work};
use zongheng_core::text::Language;

use crate::{FIGURE, MAGIC};

fn task(topic: Topic, keys: &str) -> Work {
    let work = Work::from_keys(topic, keys).unwrap();
    work.check().unwrap();
    assert_eq!(Work::from_keys(topic, &work.to_keys()).unwrap(), work);
    work
}

fn analysis(topic: Topic, keys: &str) -> Analysis {
    let mut analyser = Analyser::new(&task(topic, keys), PATIENCE);
    std::iter::repeat_with(|| analyser.advance()).flatten().next().unwrap().0
}

fn counts(topic: Topic, keys: &str) -> (u64, u64) {
    match analysis(topic, keys) {
        Analysis { ways: Ways::Exactly(count), unique: Some(unique), .. } => (count, unique),
        other => panic!("{keys}: {other:?}"),
    }
}

fn solve(topic: Topic, keys: &str) -> Count {
    let (count, solution) = Solver::new(&task(topic, keys), SEED, PATIENCE).finish();
    assert_eq!(
        solution.is_some_and(|work| work.is_solved()),
        !matches!(count, Count::None | Count::GaveUp)
    );
    count
}

#[test]
fn figures_and_squares_have_the_known_counts_apart_from_turns_and_flips() {
    let figures = [
        ("triangle-6", 24, 4),
        ("triangle-9", 864, 144),
        ("square-ring-8", 48, 6),
        ("star-10", 0, 0),
        ("star-12", 960, 80),
        ("hexagon-19", 12, 1),
    ];
    for (name, count, unique) in figures {
        let n = name.rsplit('-').next().unwrap();
        assert_eq!(
            counts(FIGURE, &format!("board={n}&figure={name}&numbers=1-{n}")),
            (count, unique),
            "{name}"
        );
    }
    assert_eq!(counts(MAGIC, "board=3&numbers=1-9"), (8, 1));
    assert_eq!(counts(MAGIC, "board=4&numbers=1-16"), (7040, 880));
}

#[test]
fn bare_lines_may_be_rearranged_in_any_way_that_keeps_them() {
    assert_eq!(counts(FIGURE, "board=9&figure=9/0.1.2.3,3.4.5.6,6.7.8.0&numbers=1-9"), (864, 18));
}

#[test]
fn a_triangle_drawn_on_square_dots_has_all_its_turns() {
    let figure = "0.0,14.28,28.56,0.56,-28.56,-14.28/0.1.2,2.3.4,4.5.0";
    assert_eq!(counts(FIGURE, &format!("board=6&figure={figure}&numbers=1-6")), (24, 4));
}

#[test]
fn givens_and_repeats_change_which_solutions_are_the_same() {
    assert_eq!(counts(MAGIC, "board=3:,1g&numbers=1-9"), (2, 1));
    assert_eq!(counts(MAGIC, "board=3:,1g,6g&numbers=1-9"), (1, 1));
    // The three constant squares, and four with 1, 2 and 3 that are turns of one another.
    assert_eq!(counts(MAGIC, "board=3&numbers=1-3&repeats=1"), (7, 4));
    assert_eq!(
        analysis(MAGIC, "board=3&numbers=1-9&ask=different-ways").answers,
        Values::of(Some(1.into()))
    );
}

/// Counts the orders of 1 to `count` that `is_right` accepts.
fn by_brute_force(start: &mut Vec<i32>, count: i32, is_right: &dyn Fn(&[i32]) -> bool) -> u64 {
    if start.len() == count as usize {
        return is_right(start).into();
    }
    let unused: Vec<_> = (1..=count).filter(|number| !start.contains(number)).collect();
    let with = |number| {
        start.push(number);
        let found = by_brute_force(start, count, is_right);
        start.pop();
        found
    };
    unused.into_iter().map(with).sum()
}

#[test]
fn groups_are_counted_as_brute_force_counts_them() {
    let rectangle =
        |n: &[i32]| n[..4].iter().sum::<i32>() == 18 && (0..4).all(|at| n[at] + n[at + 4] == 9);
    let count = by_brute_force(&mut Vec::new(), 8, &rectangle);
    assert_eq!(counts(MAGIC, "board=4&rows=2&numbers=1-8"), (count, count / 4));
    assert_eq!(counts(MAGIC, "board=3&rows=2&numbers=1-6"), (0, 0));

    let figure = "board=7&figure=7/0.1.2,2.3.4,0.5b,4.6b&numbers=1-7";
    let sums = |n: &[i32]| n[0] + n[1] == n[3] + n[4] && n[0] + n[5] == n[4] + n[6];
    assert_eq!(counts(FIGURE, figure).0, by_brute_force(&mut Vec::new(), 7, &sums));
    let stated = by_brute_force(&mut Vec::new(), 7, &|n| sums(n) && n[0] + n[5] == 8);
    assert_eq!(counts(FIGURE, &format!("{figure}&sum=,8")).0, stated);
    let products =
        by_brute_force(&mut Vec::new(), 6, &|n| n[0] * n[1] == n[2] * n[3] && n[4] * n[5] == 5);
    assert_eq!(
        counts(FIGURE, "board=6&figure=6/0.1,2.3,4.5b&numbers=1-6&operation=product&sum=:5").0,
        products
    );
    assert!(count > 0 && stated > 0 && products > 0);
}

#[test]
fn larger_rectangles_and_rectangles_of_any_numbers_are_solved() {
    for keys in ["board=5&rows=3", "board=7&rows=5", "board=3&rows=2&numbers=any&sum=30:20"] {
        assert_eq!(solve(MAGIC, keys), Count::Many, "{keys}");
    }
    assert_eq!(solve(MAGIC, "board=3&rows=2&numbers=any&sum=30:21"), Count::None);
}

#[test]
fn a_turned_rectangle_takes_its_sums_along() {
    let solved = task(MAGIC, "board=4:1,7,6,4,8,2,3,5&rows=2&numbers=1-8&sum=18");
    assert!(solved.turned(Turn::Clockwise).is_solved());
    assert!(solved.turned(Turn::Clockwise).to_keys().ends_with("sum=:18"));
}

#[test]
fn hints_finish_a_rectangle_and_say_which_lines_they_mean() {
    let mut work = task(MAGIC, "board=4:1g,7g,6g&rows=2&numbers=1-8");
    let instruction = Language::ENGLISH.say_all(&work.instruction()).to_string();
    assert_eq!(
        instruction,
        "Use each of 1 to 8 once. All the rows must have the same sum. All the columns must have the same sum."
    );
    let mut said = String::new();
    while let Some(hint) = work.rules.deduce(&work.cells, Depth::Algebra) {
        said += &Language::ENGLISH.say_all(&hint.text).to_string();
        work.follow(&hint);
    }
    assert!(work.is_solved());
    assert!(said.starts_with("Look at the rows. The line sum is 36 ÷ 2 = 18."), "{said}");
    assert!(said.contains("Look at the columns. The line sum is 36 ÷ 4 = 9."), "{said}");
}

#[test]
fn a_stated_sum_bounds_the_primes_and_the_whole_numbers() {
    assert_eq!(counts(MAGIC, "board=3&numbers=primes&sum=177"), (8, 1));
    assert_eq!(counts(MAGIC, "board=3&numbers=primes&sum=111"), (0, 0));
    assert_eq!(
        counts(MAGIC, "board=3&numbers=whole&sum=24"),
        counts(MAGIC, "board=3&numbers=1-24&sum=24")
    );
    assert_eq!(counts(MAGIC, "board=3&numbers=1,2,3,...&sum=216&operation=product"), (8, 1));
    assert_eq!(task(MAGIC, "board=3&numbers=primes&sum=177").bound_note(), None);
    assert!(!task(MAGIC, "board=3:67,1,43,13,37,61,31,73,7&numbers=primes").is_solved());
}

#[test]
fn a_search_that_had_to_stop_proves_nothing_and_says_so() {
    let keys = "board=4&figure=4/0.1,2.3&numbers=primes&letters=x,x+1000000";
    assert_eq!(solve(FIGURE, keys), Count::GaveUp);
    assert_eq!(task(FIGURE, keys).rules.search_bound(&task(FIGURE, keys).cells), Some(173));
    assert_eq!(analysis(FIGURE, "board=6&figure=triangle-6&numbers=primes").ways, Ways::Unknown);
    assert_eq!(analysis(FIGURE, "board=6&figure=triangle-6&numbers=whole").ways, Ways::Endless);
    assert_eq!(solve(MAGIC, "board=3&numbers=primes"), Count::Many);
}

#[test]
fn the_smallest_sum_is_proved_without_a_bound() {
    let smallest =
        |keys: &str| analysis(MAGIC, &format!("{keys}&ask=smallest-sum")).answers.certain();
    assert_eq!(smallest("board=3&numbers=primes"), Some(Number::from(177)));
    assert_eq!(smallest("board=3&numbers=whole"), Some(Number::from(15)));
    assert_eq!(smallest("board=3&numbers=whole&operation=product"), Some(Number::from(216)));
}
