//! Tests the counter against the published totals, and the queue against lost batches.

use super::*;

fn totals(batch: Batch) -> Totals {
    let mut totals = Totals::default();
    batch.units().for_each(|unit| totals.add_unit(batch.n, unit, &scalar::count));
    totals
}

/// Runs a count that deals `at_once` batches at a time. A batch is lost whenever `comes_back`
/// returns false.
fn count(n: i32, at_once: usize, mut comes_back: impl FnMut() -> bool) -> CountProgress {
    let mut queue = BatchQueue::new(n).unwrap();
    loop {
        let dealt: Vec<_> = (0..at_once).map(|_| queue.deal().unwrap()).collect();
        for batch in dealt.into_iter().filter(|_| comes_back()) {
            let progress = queue.record(batch.index, totals(batch), 0, Manner::default());
            if let Some(progress) = progress.filter(CountProgress::is_finished) {
                assert_eq!(queue.deal(), None);
                return progress;
            }
        }
    }
}

#[test]
fn totals_and_classes_are_the_published_ones() {
    let cases: serde_json::Value =
        serde_json::from_str(include_str!("../../../../../tests/data/queens.json")).unwrap();
    for n in 1..=13 {
        let CountProgress { total, unique, .. } = count(n, 1, || true);
        assert_eq!(cases["total"][n.to_string()], total.to_string(), "n = {n}");
        assert_eq!(cases["unique"][n.to_string()], unique.to_string(), "n = {n}");
    }
}

#[test]
fn batches_that_are_lost_or_come_back_twice_change_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    assert_eq!(count(12, 7, || random.bool()), count(12, 1, || true));
}

#[test]
fn effort_is_the_boards_with_no_clash_in_either_half() {
    // A half is two queens in columns that are not neighbours: 1 and 3 leave 2 and 4, and the other
    // way round, while 1 and 4 leave neighbours. Each half has two orders.
    assert_eq!(count(4, 1, || true).effort, 2 * 2 * 2);
}

#[test]
fn the_time_left_does_not_take_starting_up_for_counting() {
    let mut queue = BatchQueue::new(14).unwrap();
    let mut record = |index, millis| {
        queue.record(index, Totals::default(), millis, Manner::default()).unwrap().remaining_millis
    };
    let left: Vec<_> = (0..16).map(|index| record(index, 500 + 10 * index)).collect();
    assert_eq!((left[2], left[10], left[15]), (130, 50, 0));
}

#[test]
fn sizes_out_of_range_are_refused() {
    let code = |n| BatchQueue::new(n).err().map(|refusal| refusal.code());
    assert_eq!([i32::MIN, 0].map(code), [Some("bad-size"); 2]);
    assert_eq!([1, COUNT_LIMIT].map(code), [None; 2]);
    assert_eq!([COUNT_LIMIT + 1, i32::MAX].map(code), [Some("too-large"); 2]);
}
