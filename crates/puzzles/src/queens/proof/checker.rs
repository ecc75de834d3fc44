//! Tests a [`Case`] against real boards. It shares no reasoning with the prover: it puts a number in
//! for k, lists the values, and looks.

use zongheng_core::survey::{Outcome, Surface, Trial};

use super::{Apart, Case, MEASURES, Reason, Verdict};
use crate::queens::{CATALOGUE, LineKind, Queen};

/// Panics unless everything that a case says is true of the method's board for `k`.
pub(super) fn check(case: &Case, trial: Trial, k: i64) {
    let (n, method) = (case.class.size(k), trial.method);
    let value = |measure: LineKind, queen: Queen| {
        let value = i64::from(measure.line_through(queen).value());
        let wraps = trial.surface == Surface::Torus && measure != LineKind::Y;
        if wraps { value.rem_euclid(n) } else { value }
    };
    let context = format!("{trial:?} at n = {n}: {case:?}");
    let board = CATALOGUE.construct(method, n as u32);
    if let Verdict::NoBoard(x, _) = case.verdict {
        assert!(board.is_err() && (1..=n).contains(&x.at(k)), "{context}");
        return;
    }
    if case.runs.is_empty() && board.is_err() {
        // Two queens attack each other, and some other column has no queen at all.
        assert!(matches!(case.verdict, Verdict::Attack(_)), "{context}");
        return;
    }
    let real: Vec<_> = board.expect(&context).queens().collect();
    let runs: Vec<Vec<_>> = case.runs.iter().map(|run| run.queens(k).collect()).collect();
    if !runs.is_empty() {
        let mut listed = runs.concat();
        listed.sort();
        assert_eq!(listed, real, "{context}");
        assert!(runs.iter().all(|run| !run.is_empty()), "{context}");
    }
    match &case.verdict {
        Verdict::Works(reasons) => {
            let pairs = runs.len() * (runs.len() - 1) / 2;
            let mut named: Vec<_> = reasons.iter().map(|it| (it.measure as u8, it.runs)).collect();
            named.dedup();
            assert_eq!(named.len(), pairs * MEASURES.len(), "{context}");
            let values = |apart: &Apart| {
                apart
                    .runs
                    .map(|run| runs[run].iter().map(|&own| value(apart.measure, own)).collect())
            };
            assert!(reasons.iter().all(|apart| holds(apart.reason, values(apart), k)), "{context}");
            assert_eq!(trial.outcome(n as i32), Outcome::Works, "{context}");
        }
        Verdict::Attack(attack) => {
            let queens = attack.queens.map(|[x, y]| Queen::new(x.at(k) as i32, y.at(k) as i32));
            assert_ne!(queens[0], queens[1], "{context}");
            for (index, queen) in queens.into_iter().enumerate() {
                let own = attack.runs.map_or(&real, |pair| &runs[pair[index]]);
                let value = value(attack.measure, queen);
                assert!(own.contains(&queen) && value == attack.value.at(k), "{context}");
            }
        }
        Verdict::NoBoard(..) => {}
    }
}

/// Returns whether the stated reason, and not just the conclusion, is true of two runs.
fn holds(reason: Reason, [one, other]: [Vec<i64>; 2], k: i64) -> bool {
    let [least, most] = [Iterator::min, Iterator::max]
        .map(|end: fn(_) -> Option<_>| [&one, &other].map(|run| *end(run.iter()).unwrap()));
    match reason {
        Reason::Ranges => most[0] < least[1] || most[1] < least[0],
        Reason::Remainders(divisor) => {
            let keeps_one = |run: &[i64]| run.iter().all(|value| (value - run[0]) % divisor == 0);
            keeps_one(&one) && keeps_one(&other) && (one[0] - other[0]) % divisor != 0
        }
        Reason::StopsShort(meeting) => {
            most[0].min(most[1]) < meeting.at(k) && one.iter().all(|value| !other.contains(value))
        }
    }
}
