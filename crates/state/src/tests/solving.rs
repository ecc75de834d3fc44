//! Verdicts and solvers, against the cases and against brute force.

use fastrand::Rng;
use serde_json::json;
use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::puzzle::Topic;
use zongheng_core::search::Count;
use zongheng_core::task::{Turn, Work};
use zongheng_puzzles::magic::{Property, Verdict};
use zongheng_puzzles::queens::Queen;
use zongheng_puzzles::{magic, queens};

use super::{cases, queens_in, square_in};
use crate::tests::{AsSquare, MAGIC, QUEENS};
use crate::{Job, JobResult, RunningJob};

pub fn run(job: &Job) -> JobResult {
    RunningJob::new(job.clone()).finish()
}

/// The count, having checked that any solution is one and keeps the board.
fn count(work: &Work) -> Count {
    let answer = run(&Job::Solve(work.clone()));
    assert_eq!(
        answer.work.is_some(),
        matches!(answer.count, Count::One | Count::Many | Count::AtLeastOne)
    );
    if let Some(solution) = answer.work {
        assert!(solution.is_solved(), "{}", solution.to_keys());
        assert!(work.cells.entries().all(|(spot, entry)| solution.cells.at(spot) == Some(entry)));
    }
    answer.count
}

pub fn count_among(solutions: &[Work], work: &Work) -> Count {
    let keeps = |solution: &&Work| {
        work.cells.entries().all(|(spot, entry)| {
            solution.cells.at(spot).is_some_and(|own| own.token == entry.token)
        })
    };
    [Count::None, Count::One, Count::Many][solutions.iter().filter(keeps).take(2).count()]
}

/// Calls `visit` with every order of 1…count whose every beginning `may_begin` allows.
fn permute(
    start: &mut Vec<i32>,
    count: i32,
    may_begin: &dyn Fn(&[i32]) -> bool,
    visit: &mut dyn FnMut(&[i32]),
) {
    if start.len() == count as usize {
        return visit(start);
    }
    for next in 1..=count {
        if !start.contains(&next) {
            start.push(next);
            if may_begin(start) {
                permute(start, count, may_begin, visit);
            }
            start.pop();
        }
    }
}

pub fn all_solutions(topic: Topic, n: i32) -> Vec<Work> {
    let mut found = Vec::new();
    match topic.id() {
        "queens" => permute(&mut Vec::new(), n, &|_| true, &mut |ys| {
            if (0..ys.len()).all(|a| (0..a).all(|b| ys[a].abs_diff(ys[b]) as usize != a - b)) {
                found.push(queens::work_with(
                    n,
                    &ys.iter().zip(1..).map(|(&y, x)| Queen { x, y }).collect::<Vec<_>>(),
                ));
            }
        }),
        _ => {
            let (side, sum) = (n as usize, n * (n * n + 1) / 2);
            let line = |cells: &[i32], first: usize, step: usize| {
                cells[first..].iter().step_by(step).take(side).sum::<i32>()
            };
            let may_begin = |cells: &[i32]| {
                let last = cells.len() - 1;
                // In the last row but one, the column must be within one number of its sum.
                let lack = sum - line(cells, last % side, side);
                (!cells.len().is_multiple_of(side) || line(cells, cells.len() - side, 1) == sum)
                    && (last / side != side - 2
                        || (1..=n * n).contains(&lack) && !cells.contains(&lack))
                    && (last / side != side - 1 || lack == 0)
                    && (last != (side - 2) * side + 1
                        || line(cells, side - 1, side - 1) == line(cells, 0, side))
            };
            permute(&mut Vec::new(), n * n, &may_begin, &mut |cells| {
                if line(cells, 0, side + 1) == sum && line(cells, side - 1, side - 1) == sum {
                    found.push(magic::work_with(n, cells.iter().map(|&cell| Some(cell.into()))));
                }
            });
        }
    }
    found
}

#[test]
fn verdicts_and_properties_match_the_cases() {
    for case in cases("squares", "checks") {
        let square = square_in(&case).square();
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
            work.square().properties().contains(&Property::Concentric),
            is_concentric,
            "{method} {n}"
        );
    }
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
fn the_solvers_agree_with_brute_force() {
    let mut random = Rng::with_seed(4);
    for (topic, n, total) in
        [(QUEENS, 3, 0), (QUEENS, 6, 4), (QUEENS, 8, 92), (MAGIC, 3, 8), (MAGIC, 4, 7040)]
    {
        let solutions = all_solutions(topic, n);
        assert_eq!(solutions.len(), total);
        let mut seen = Vec::new();
        for _ in 0..300 {
            let mut work = topic.blank(n);
            for _ in 0..random.i32(0..=n) {
                let number = || Number::from(random.i32(1..=n * n)).into();
                let token = topic.profile().piece.unwrap_or_else(number);
                work.cells.put(Spot::new(random.i32(0..n), random.i32(0..n)), Some(token));
            }
            seen.push(count(&work));
            assert_eq!(seen.last(), Some(&count_among(&solutions, &work)), "{}", work.to_keys());
        }
        assert!(
            total == 0
                || [Count::None, Count::One, Count::Many].iter().all(|count| seen.contains(count))
        );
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
