//! Verdicts and solvers, against the cases and against brute force.

use fastrand::Rng;
use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::puzzle::Topic;
use zongheng_core::search::Count;
use zongheng_core::task::Work;
use zongheng_puzzles::queens::Queen;
use zongheng_puzzles::{magic, queens};

use crate::tests::{MAGIC, QUEENS};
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
