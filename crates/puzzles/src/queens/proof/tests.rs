//! Compares the prover with expected results, with the checker, and with brute force.

use std::collections::BTreeSet;

use fastrand::Rng;
use zongheng_core::method::MethodCall;
use zongheng_core::survey::{Outcome, Surface, Trial};
use zongheng_core::theorem::{ProofResult, SizeClass, SizeSet, Theorem, Unproved};

use super::checker::check;
use super::{Case, Claim, Reason, Verdict};
use crate::queens::TOPIC;

fn flat(method: MethodCall) -> Trial {
    Trial { topic: TOPIC, method, surface: Surface::Flat }
}

fn own(rule: &str) -> Trial<'_> {
    flat(MethodCall { id: "rule", rule })
}

fn prove(trial: Trial) -> ProofResult {
    trial.prover().run(u64::MAX).unwrap()
}

fn case(method: Trial, modulus: i64, remainder: i64) -> Case {
    Case::of(&Claim::of(method).unwrap(), SizeClass { modulus, remainder }).unwrap()
}

/// Checks a theorem against brute force, and up to twelve of its cases against real boards.
fn audit(method: Trial, theorem: &Theorem) -> Vec<Case> {
    for n in 1..=70 {
        let works = method.outcome(n) == Outcome::Works;
        assert_eq!(theorem.sizes.contains(n.into()), works, "{method:?} at {n}");
        assert!(theorem.cases.iter().any(|case| case.class.contains(n.into())));
    }
    let checked = theorem.cases.iter().take(12).map(|outline| {
        let case = case(method, outline.class.modulus, outline.class.remainder);
        assert_eq!(case.outline(), *outline);
        let is_built = |&k: &i64| method.is_own_rule() || case.class.size(k) >= 3;
        let values = [0, 1, 2, 5].map(|more| case.first_k + more).into_iter().filter(is_built);
        values.for_each(|k| check(&case, method, k));
        case
    });
    checked.collect()
}

#[test]
fn the_expected_results_are_proved() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../../tests/data/proofs.json")).unwrap();
    assert_eq!(cases.len(), 8);
    for expected in cases {
        let method = own(expected["rule"].as_str().unwrap());
        let theorem = prove(method).unwrap();
        assert_eq!(theorem.sizes, serde_json::from_value::<SizeSet>(expected.clone()).unwrap());
        audit(method, &theorem);
    }
}

#[test]
fn the_built_in_methods_are_proved_by_the_same_engine() {
    for (id, modulus, remainders, from, below) in [
        ("double", 6, vec![0, 1, 4, 5], 1, vec![]),
        ("odd-line", 6, vec![1, 5], 1, vec![]),
        ("mirror", 6, vec![2, 4], 3, vec![]),
        ("corner", 6, vec![3, 5], 4, vec![]),
        ("corner-low", 6, vec![3, 5], 4, vec![]),
        ("auto", 1, vec![0], 4, vec![1]),
    ] {
        let theorem = prove(flat(id.into())).unwrap();
        assert_eq!(theorem.sizes, SizeSet { modulus, remainders, from, below }, "{id}");
        audit(flat(id.into()), &theorem);
    }
}

#[test]
fn the_runs_and_the_attack_are_those_of_the_textbook() {
    let equations: Vec<_> =
        case(flat("double".into()), 6, 4).runs.iter().map(|it| it.equation()).collect();
    assert_eq!(equations, ["y = 2x", "y = 2x − (6k + 5)"]);
    let Verdict::Attack(attack) = case(flat("double".into()), 6, 2).verdict else {
        panic!("no attack")
    };
    let queens = attack.queens.map(|[x, y]| format!("({x}, {y})"));
    assert_eq!(queens, ["(k + 1, 2k + 2)", "(3k + 2, 1)"]);
    assert_eq!(attack.value.to_string(), "3k + 3");
}

#[test]
fn a_rule_that_changes_late_gets_the_right_answer() {
    let sizes = &prove(own("y = 2x if n >= 3000; y = 1/2")).unwrap().sizes;
    assert_eq!((sizes.modulus, &sizes.remainders[..], sizes.from), (6, &[1, 5][..], 3000));
    assert!(sizes.below.is_empty());
}

#[test]
fn failing_classes_with_one_argument_are_merged() {
    let theorem = prove(own("y = 4x")).unwrap();
    let failing = theorem.cases.iter().filter(|case| !case.works).map(|it| it.class.to_string());
    assert_eq!(failing.collect::<Vec<_>>(), ["2k", "3k", "5k"]);
    assert_eq!(prove(own("y = 7x")).unwrap().sizes.modulus, 42);
}

#[test]
fn a_rule_out_of_reach_is_not_proved() {
    for (rule, reason) in [
        ("y = x^2", Unproved::NotLinear),
        ("y = nx", Unproved::NotLinear),
        ("y = n mod x", Unproved::NotLinear),
        ("y = 2x if n mod 5051 = 1; y = x", Unproved::TooManyClasses),
        ("y = 2x if n < 1000000; y = x", Unproved::StartsTooLate),
        ("y = 99999999999x", Unproved::TooLarge),
    ] {
        assert_eq!(prove(own(rule)), Err(reason), "{rule}");
    }
    assert_eq!(prove(flat("backtrack".into())), Err(Unproved::NoFormula));
}

fn random_formula(random: &mut Rng, numbers: &[&str]) -> String {
    let slope = random.choice(["2", "2", "2", "-2", "-2", "3", "-3", "1", "4"]).unwrap();
    let half = random.choice(["", "", "", " + n/2", " + (n + 1)/2", " + n/3"]).unwrap();
    let (offset, number) = (random.i32(-3..=3), random.choice(numbers).unwrap());
    let line = format!("{slope}x{half} + ({offset})");
    match random.u8(..10) {
        0 => format!("({line}) mod (n + ({})) + 1", random.i32(-2..=2)),
        1 => format!("({line})/2"),
        2 => format!("{line} + (x mod {number})"),
        3 => format!("{number}(({line}) mod ({number}n + 1))"),
        4 => format!("{line} + {number}"),
        _ => line,
    }
}

fn random_rule(random: &mut Rng, numbers: &[&str]) -> String {
    let mut pieces = Vec::new();
    for _ in 0..random.u8(..3) {
        let (number, remainder) = (random.choice(numbers).unwrap(), random.u8(..2));
        let condition = match random.u8(..8) {
            0 => format!("x mod {number} = {remainder}"),
            1 => format!("n mod {number} != {remainder}"),
            2 => format!("x = n or x = {number}"),
            3 => format!("{number} < x <= n - {number}"),
            4 => format!("{number}x > 2n and n >= 9"),
            5 => format!("x <= (n + 1)/{number}"),
            _ => "x <= n/2".into(),
        };
        pieces.push(format!("y = {} if {condition}", random_formula(random, numbers)));
    }
    pieces.push(format!("y = {}", random_formula(random, numbers)));
    pieces.join("; ")
}

#[test]
fn random_rules_agree_with_brute_force() {
    let (mut random, mut kinds, mut proved) = (Rng::with_seed(25), BTreeSet::new(), 0);
    for surface in [Surface::Flat, Surface::Flat, Surface::Flat, Surface::Torus].repeat(100) {
        let rule = random_rule(&mut random, &["2", "2", "3", "4"]);
        let trial = Trial { surface, ..own(&rule) };
        let Some(theorem) = trial.prover().run(100_000) else { continue };
        proved += 1;
        for case in audit(trial, &theorem.expect(&rule)) {
            match case.verdict {
                Verdict::Works(reasons) => kinds.extend(reasons.iter().map(|it| match it.reason {
                    Reason::Ranges => "ranges",
                    Reason::Remainders(_) => "remainders",
                    Reason::StopsShort(_) => "stops short",
                })),
                Verdict::Attack(_) => drop(kinds.insert("attack")),
                Verdict::NoBoard(..) => drop(kinds.insert("no board")),
            }
        }
    }
    assert!(proved >= 380, "{proved}");
    assert!(kinds.is_superset(&["attack", "no board", "ranges", "remainders"].into()), "{kinds:?}");
}

#[test]
fn runs_with_different_steps_may_overlap_and_still_miss() {
    use super::pairs::{Meeting, compare};
    use super::run::Progression;
    use super::term::Threshold;
    use super::{Run, Term};
    use crate::queens::LineKind;

    let mut random = Rng::with_seed(6);
    let mut stops_short = 0;
    for _ in 0..2000 {
        let runs = [(); 2].map(|()| Run {
            x: Progression { first: Term::ONE, step: 1 },
            y: Progression { first: Term::of(random.i64(0..30)), step: random.i64(1..8) },
            count: Term::of(random.i64(2..6)),
            wraps: [Term::ZERO; 2],
        });
        let [one, other] = runs.map(|run| run.queens(0).map(|it| it.y).collect::<BTreeSet<_>>());
        let first_shared = one.intersection(&other).next().map(|&y| Term::of(y.into()));
        match compare(runs.each_ref(), LineKind::Y, &mut Threshold::default()).unwrap() {
            Meeting::At(_, queens) => assert_eq!(queens.map(|[_, y]| Some(y)), [first_shared; 2]),
            Meeting::Never(reason) => {
                assert_eq!(first_shared, None);
                stops_short += usize::from(matches!(reason, Reason::StopsShort(_)));
            }
        }
    }
    assert!(stops_short > 100);
}

#[test]
fn huge_numbers_never_overflow() {
    let numbers = ["2", "0", "999999937", "1000000000", "400000000", "9223372036854775807", "1/7"];
    let (mut random, mut refused) = (Rng::with_seed(7), 0);
    for _ in 0..400 {
        let rule = random_rule(&mut random, &numbers);
        match own(&rule).prover().run(20_000) {
            Some(Ok(theorem)) => drop(audit(own(&rule), &theorem)),
            _ => refused += 1,
        }
    }
    assert!((50..350).contains(&refused), "{refused}");
}

#[test]
fn on_a_torus_nothing_works_where_two_or_three_divides_n() {
    for trial in [own("y = 2x"), own("y = 3x + 1"), flat("double".into()), flat("auto".into())] {
        let trial = Trial { surface: Surface::Torus, ..trial };
        let theorem = prove(trial).unwrap();
        assert_eq!(
            theorem.sizes,
            SizeSet { modulus: 6, remainders: vec![1, 5], from: 1, below: vec![] }
        );
        audit(trial, &theorem);
    }
}
