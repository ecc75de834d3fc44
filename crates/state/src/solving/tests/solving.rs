//! Verdicts and solvers, against the cases and against brute force.

use fastrand::Rng;
use zongheng_core::board::Spot;
use zongheng_core::number::Number;
use zongheng_core::search::Count;
use zongheng_core::task::Work;

use crate::Job;
use crate::test_support::solving::{all_solutions, count_among, run};
use crate::test_support::{MAGIC, QUEENS};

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
