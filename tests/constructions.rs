//! Every construction against the published cases, and over a wide range of sizes.
#![cfg(not(target_arch = "wasm32"))]
#![cfg(test)]

use serde_json::{Value, json};
use zongheng::queens::{Line, Queen};
use zongheng::{magic, queens};

fn cases(file: &str, list: &str) -> Vec<(String, u32, Value)> {
    let all: Value = serde_json::from_str(file).unwrap();
    let case = |case: &Value| {
        (case["method"].as_str().unwrap().into(), case["n"].as_u64().unwrap() as u32, case.clone())
    };
    let cases: Vec<_> = all[list].as_array().unwrap().iter().map(case).collect();
    assert!(!cases.is_empty());
    cases
}

const QUEENS: &str = include_str!("data/queens.json");
const SQUARES: &str = include_str!("data/squares.json");

#[test]
fn queens_match_the_cases() {
    for (method, n, case) in cases(QUEENS, "constructions") {
        let solution = queens::construct(&method, n).unwrap().verify().unwrap();
        assert_eq!(json!(solution.placement().ys()), case["ys"], "{method} {n}");
    }
}

#[test]
fn first_clashes_match_the_cases() {
    for (method, n, case) in cases(QUEENS, "firstClash") {
        let clash = queens::construct(&method, n).unwrap().verify().unwrap_err().remove(0);
        let pairs: Vec<_> = clash.queens.iter().map(|&Queen { x, y }| [x, y]).collect();
        assert_eq!(json!(pairs), case["queens"]);
        assert_eq!(clash.line, Line::Sum(case["sum"].as_i64().unwrap() as i32));
    }
}

#[test]
fn squares_match_the_cases() {
    for (list, is_magic) in [("constructions", true), ("failures", false)] {
        for (method, n, case) in cases(SQUARES, list) {
            let grid = magic::construct(&method, n).unwrap();
            assert_eq!(json!(grid.rows().collect::<Vec<_>>()), case["rows"], "{method} {n}");
            assert_eq!(grid.verify().is_ok(), is_magic);
        }
    }
}

#[test]
fn queens_methods_fail_exactly_where_stated() {
    for n in 1..=700 {
        let (is_even, left) = (n % 2 == 0, n % 6);
        let corner = (!is_even && n >= 3).then_some(matches!(left, 3 | 5) && n >= 5);
        for (method, expected) in [
            ("double", Some(matches!(left, 0 | 1 | 4 | 5))),
            ("odd-line", Some(matches!(left, 1 | 5))),
            ("mirror", is_even.then_some(matches!(left, 2 | 4) && n >= 4)),
            ("corner", corner),
            ("corner-low", corner),
            ("auto", Some(n == 1 || n >= 4)),
        ] {
            let works =
                queens::construct(method, n).ok().map(|placement| placement.verify().is_ok());
            assert_eq!(works, expected, "{method} {n}");
        }
    }
}

#[test]
fn square_methods_work_exactly_where_stated() {
    for n in (1..=130).chain(398..=402) {
        let works_if = |runs: bool| runs.then_some(true);
        let singly_even = works_if(n % 4 == 2 && n > 2);
        for (method, expected) in [
            ("siamese", Some(n % 2 == 1)),
            ("yang-hui", works_if(n % 2 == 1)),
            ("diagonal-swap", works_if(n % 4 == 0)),
            ("diagonal-keep", works_if(n % 4 == 0)),
            ("strachey", singly_even),
            ("lux", singly_even),
            ("bordered", singly_even),
            ("pair-exchange", singly_even),
            ("concentric", works_if(n >= 5)),
            ("auto", works_if(n != 2)),
        ] {
            let works = magic::construct(method, n).ok().map(|grid| grid.verify().is_ok());
            assert_eq!(works, expected, "{method} {n}");
        }
    }
}

#[test]
fn peeling_a_concentric_square_leaves_a_smaller_one_raised() {
    for n in 7..=30 {
        let (outer, inner) = (
            magic::construct("concentric", n).unwrap(),
            magic::construct("concentric", n - 2).unwrap(),
        );
        for (outer_row, inner_row) in outer.rows().skip(1).zip(inner.rows()) {
            let raised: Vec<_> = inner_row.iter().map(|number| number + 2 * n as i32 - 2).collect();
            assert_eq!(outer_row[1..n as usize - 1], raised);
        }
    }
}

#[test]
fn sums_are_right_past_32_bits() {
    let faults = magic::construct("siamese", 2048).unwrap().verify().unwrap_err();
    assert!(faults.lines.iter().all(|&(_, sum)| sum > 1 << 31));
    assert!(magic::construct("auto", 2050).unwrap().verify().is_ok());
}

#[test]
fn refusals_name_their_cause() {
    for (refusal, code, words) in [
        (queens::construct("lux", 6).unwrap_err(), "unknown-method", "“lux”"),
        (queens::construct("auto", 0).unwrap_err(), "bad-size", "“0”"),
        (queens::construct("auto", 10_000_001).unwrap_err(), "too-large", "10000000"),
        (queens::construct("mirror", 7).unwrap_err(), "wrong-size", "2, 4, 6"),
        (magic::construct("auto", u32::MAX).unwrap_err(), "too-large", "5000"),
        (magic::construct("auto", 2).unwrap_err(), "no-solution", "a + b = a + c"),
    ] {
        assert_eq!(refusal.code(), code);
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}
