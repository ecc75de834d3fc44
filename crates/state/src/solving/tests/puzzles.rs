//! Hints, generated puzzles and the gallery.

use zongheng_core::puzzle::Topic;
use zongheng_core::search::Count;
use zongheng_core::task::{Level, Work};
use zongheng_core::text::{Language, id};
use zongheng_puzzles::TOPICS;

use crate::solving::{advise, mend};
use crate::test_support::solving::{all_solutions, count_among, run};
use crate::test_support::{AsSquare, MAGIC, QUEENS};
use crate::test_support::{cases, english, square_in};
use crate::{Job, Recipe};

/// Takes every hint, and returns what they said.
fn follow_hints(work: &mut Work) -> Vec<String> {
    let mut said = Vec::new();
    while !work.is_solved() && said.len() < 100 {
        let hint = mend(work)
            .map_or_else(|| advise(work, &run(&Job::Rescue(work.clone()))), |(hint, _)| hint);
        assert!(
            Language::all()
                .all(|language| hint.text.iter().all(|text| language.try_say(text).is_some())),
            "{hint:?}"
        );
        said.push(english(&hint.text));
        if hint.moves.is_empty() {
            break;
        }
        work.follow(&hint);
    }
    said
}

fn used_search(said: &[String]) -> bool {
    said.iter().any(|hint| hint.contains("search"))
}

fn puzzle(topic: Topic, n: i32, level: Level, seed: u32) -> Work {
    run(&Job::Generate(Recipe { topic, n, level, seed }, None)).work.unwrap().as_set()
}

#[test]
fn textbook_tasks_yield_to_reasons_alone() {
    let tasks =
        |&topic: &Topic| topic.profile().textbook_tasks.iter().map(move |task| (topic, task));
    for (topic, task) in TOPICS.iter().flat_map(tasks) {
        let mut work = task.work(topic).unwrap();
        let said = follow_hints(&mut work);
        // These leave the pupil a choice, or have no short proof.
        let is_open = [id!("textbook-ways"), id!("textbook-products")].contains(&task.name)
            || work.cells.network().is_some();
        assert!(is_open || !used_search(&said), "{said:?}");
        let is_impossible = [id!("textbook-impossible"), id!("textbook-star")].contains(&task.name);
        assert_eq!(work.is_solved(), !is_impossible, "{said:?}");
        assert!(work.is_solved() || said.last().unwrap().contains("no solution"), "{said:?}");
    }
}

#[test]
fn published_misprints_are_mended() {
    for case in cases("squares", "misprints") {
        assert!(mend(&square_in(&case)).unwrap().1.square().is_normal(), "{}", case["note"]);
    }
}

#[test]
fn hints_lead_out_of_a_dead_end_and_own_up_to_search() {
    let mut work = Work::from_keys(QUEENS, "board=8:1-1,2-3,3-5").unwrap();
    let said = follow_hints(&mut work);
    assert!(said[0].contains("search") && said[0].contains("Take back"), "{said:?}");
    assert!(work.is_solved());
}

#[test]
fn puzzles_have_exactly_one_solution_by_brute_force() {
    for (topic, n) in [(QUEENS, 4), (QUEENS, 6), (QUEENS, 8), (MAGIC, 3), (MAGIC, 4)] {
        let solutions = all_solutions(topic, n);
        for (&level, seed) in
            Level::GENERAL.iter().flat_map(|level| (0..8).map(move |seed| (level, seed)))
        {
            let work = puzzle(topic, n, level, seed);
            assert!(!work.is_solved());
            if level == Level::Mistake {
                let differences = |solution: &&Work| {
                    work.cells
                        .entries()
                        .filter(|&(spot, entry)| solution.cells.at(spot) != Some(entry))
                        .count()
                };
                assert_eq!(
                    solutions.iter().filter(|solution| differences(solution) == 1).count(),
                    1
                );
            } else if (n, level) == (3, Level::Hard) {
                // Three numbers settle a square of order 3, whatever they are.
                assert_eq!(
                    (work.cells.entries().count(), run(&Job::Solve(work)).count),
                    (3, Count::One)
                );
            } else {
                assert_eq!(count_among(&solutions, &work), Count::One, "{}", work.to_keys());
            }
        }
    }
}

#[test]
fn puzzles_of_every_size_are_solved_by_hints_and_the_easier_without_search() {
    for &topic in TOPICS {
        for (n, &level) in topic
            .profile()
            .exercise_sizes
            .clone()
            .flat_map(|n| Level::GENERAL.iter().map(move |level| (n, level)))
        {
            let mut work = puzzle(topic, n, level, 7);
            let said = follow_hints(&mut work);
            assert!(
                work.is_solved() && (level == Level::Hard || !used_search(&said)),
                "{n} {level:?} {said:?}"
            );
        }
    }
}
