//! Problems in cells and lines: what is proved of them, and what the hints say.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};
use zongheng_core::Refusal;
use zongheng_core::number::Number;
use zongheng_core::reasoning::Depth;
use zongheng_core::search::PATIENCE;
use zongheng_core::task::{Analyser, Analysis, Token, Values, Ways, Work};
use zongheng_core::text::Language;

use crate::test_support::solving::run;
use crate::test_support::{cases, english};
use crate::{Job, Keys, Problem, Request};

/// As JavaScript's `String` writes it, with nothing for null.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn task(call: &Value) -> Result<Work, Refusal> {
    let texts = |list: &Value| list.as_array().unwrap().iter().map(text).collect();
    let problem = Problem {
        keys: Keys::gather(&|key| call.get(key).map(text)),
        cells: call.get("cells").map(texts),
        lines: call.get("lines").map(|lines| lines.as_array().unwrap().iter().map(texts).collect()),
        groups: None,
        text: text(&call["text"]),
    };
    Ok(problem.task(Request::read(&problem.keys).topic)?.0)
}

fn analyse(call: &Value) -> Value {
    let answer = run(&Job::Analyse(task(call).unwrap()));
    let Analysis { ways, sums, answers, .. } = answer.analysis.unwrap();
    assert!(answer.work.iter().all(Work::is_solved), "{call}");
    assert_eq!(answer.work.is_none(), matches!(ways, Ways::Exactly(0) | Ways::Unknown), "{call}");
    let listed = |values| match values {
        Values::These(numbers) => numbers.into_iter().map(Number::to_json).collect(),
        Values::Endless => json!("any"),
        Values::Unknown => Value::Null,
    };
    let count = match ways {
        Ways::Exactly(count) => json!(count),
        Ways::Endless => json!("infinite"),
        Ways::Unknown => Value::Null,
    };
    json!({ "count": count, "sums": listed(sums), "answers": listed(answers) })
}

#[test]
fn school_and_contest_problems_get_their_known_results() {
    for case in cases("problems", "cases") {
        let result = analyse(&case["call"]);
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&result[key], expected, "{} {key}", case["id"]);
        }
        let work = task(&case["call"]).unwrap();
        assert_eq!(Work::from_keys(work.topic, &work.to_keys()), Ok(work));
    }
}

#[test]
fn hints_alone_lead_to_each_certain_answer_with_any_numbers() {
    let mut solved = 0;
    for case in cases("problems", "cases").iter().filter(|case| case["call"]["numbers"] == "any") {
        let mut work = task(&case["call"]).unwrap();
        let Some(question) = work.question.clone() else { continue };
        while work.rules.lead(&work.cells, &question).is_none() {
            work.follow(&work.rules.deduce(&work.cells, Depth::Algebra).unwrap());
        }
        let said = english(&work.rules.lead(&work.cells, &question).unwrap().text);
        let answer = text(&case["expect"]["answers"]).replace('-', "−");
        assert!(said.contains(&format!("= {answer}.")), "{}: {said}", case["id"]);
        solved += 1;
    }
    assert_eq!(solved, 7);
}

#[test]
fn a_hint_writes_the_equation_that_a_pupil_would() {
    let hint = |call| {
        let work = task(&call).unwrap();
        english(&work.rules.deduce(&work.cells, Depth::Glance).unwrap().text)
    };
    let square = |cells| json!({ "topic": "magic", "cells": cells, "numbers": "any" });
    let said = hint(square(json!(["x", 19, 96, 1, null, null, null, null, null])));
    assert!(said.ends_with("19 + 96 = 1 + ▢. So ▢ = 114."), "{said}");
    let said = hint(
        json!({ "topic": "figure", "cells": ["x + 2", "2x", 4], "lines": [[0, 1, 2]], "sum": 12 }),
    );
    assert!(said.ends_with("4 + (x + 2) + 2x = 12, so x = 2."), "{said}");
    let said = hint(
        json!({ "topic": "figure", "cells": [-3, null, 4], "lines": [[0, 1, 2]], "sum": 24, "operation": "product" }),
    );
    assert!(said.ends_with("−3 × 4 × ▢ = 24, so ▢ = −2."), "{said}");
}

/// A small figure under random rules. Its first two cells are x and y, and a third may be 2x − y.
struct Sample {
    lines: Vec<Vec<usize>>,
    givens: Vec<Option<i64>>,
    numbers: Vec<i64>,
    sum: Option<i64>,
    repeats: bool,
    multiplies: bool,
    has_relation: bool,
}

impl Sample {
    fn random(random: &mut Rng) -> Self {
        let count = random.usize(4..=6);
        let mut lines = vec![Vec::new(); random.usize(2..=3)];
        for cell in 0..count {
            let home = cell % lines.len();
            lines
                .iter_mut()
                .enumerate()
                .filter(|(line, _)| *line == home || random.u8(..4) == 0)
                .for_each(|(_, line)| line.push(cell));
        }
        lines.iter_mut().filter(|line| line.len() < 2).for_each(|line| line.push(0));
        let (repeats, multiplies) = (random.u8(..4) == 0, random.u8(..3) == 0);
        let mut numbers =
            if multiplies { vec![-2, -1, 0, 1, 2, 3, 4, 6] } else { (-1..=6).collect() };
        random.shuffle(&mut numbers);
        numbers.truncate(if repeats { 3 } else { count + random.usize(..2) });
        let mut givens = vec![None; count];
        givens[count - 1] = random.bool().then_some(numbers[0]);
        let sum = (random.u8(..4) == 0).then(|| random.i64(0..=8));
        Self { lines, givens, numbers, sum, repeats, multiplies, has_relation: random.u8(..4) == 0 }
    }

    fn call(&self) -> Value {
        let mut cells = json!(self.givens);
        (cells[0], cells[1]) = (json!("x"), json!("y"));
        if self.has_relation {
            cells[2] = json!("2x - y");
        }
        let operation = if self.multiplies { "product" } else { "sum" };
        json!({ "topic": "figure", "cells": cells, "lines": self.lines, "numbers": self.numbers, "sum": self.sum,
            "repeats": self.repeats, "operation": operation, "ask": "x*y - x" })
    }

    fn total(&self, cells: &[i64], line: usize) -> i64 {
        let numbers = self.lines[line].iter().map(|&cell| cells[cell]);
        if self.multiplies { numbers.product() } else { numbers.sum() }
    }

    /// By trying every number in every cell.
    fn fillings(&self) -> Vec<Vec<i64>> {
        let mut all = vec![Vec::new()];
        for given in &self.givens {
            let longer = |start: &Vec<i64>| {
                let fits = |number: &&i64| {
                    given.is_none_or(|given| given == **number)
                        && (self.repeats || !start.contains(number))
                };
                self.numbers
                    .iter()
                    .filter(fits)
                    .map(|&number| [&start[..], &[number]].concat())
                    .collect::<Vec<_>>()
            };
            all = all.iter().flat_map(longer).collect();
        }
        all.retain(|cells| {
            let sum = self.sum.unwrap_or(self.total(cells, 0));
            (0..self.lines.len()).all(|line| self.total(cells, line) == sum)
                && (!self.has_relation || cells[2] == 2 * cells[0] - cells[1])
        });
        all
    }
}

#[test]
fn counts_sums_answers_and_hints_agree_with_brute_force() {
    let (mut random, mut solvable, mut hints) = (Rng::with_seed(1275), 0, 0);
    for _ in 0..1500 {
        let sample = Sample::random(&mut random);
        let (call, fillings) = (sample.call(), sample.fillings());
        let values = |of: &dyn Fn(&[i64]) -> i64| {
            fillings.iter().map(|cells| of(cells)).collect::<BTreeSet<_>>()
        };
        let (sums, answers) = (
            values(&|cells| sample.total(cells, 0)),
            values(&|cells| cells[0] * cells[1] - cells[0]),
        );
        assert_eq!(
            analyse(&call),
            json!({ "count": fillings.len(), "sums": sums, "answers": answers }),
            "{call}"
        );

        // From part of a solution, each forced move is in every solution that has that part.
        let Some(first) = fillings.first() else { continue };
        let mut work = task(&call).unwrap();
        let spots: Vec<_> = work.cells.spots().collect();
        let token = |number: i64| Some(Token::Number((number as i32).into()));
        spots
            .iter()
            .zip(first)
            .filter(|_| random.u8(..3) == 0)
            .for_each(|(&spot, &number)| work.cells.put(spot, token(number)));
        let agrees = |work: &Work, cells: &[i64]| {
            spots.iter().zip(cells).all(|(&spot, &number)| {
                work.cells.at(spot).is_none() || work.cells.token_at(spot) == token(number)
            })
        };
        let left: Vec<_> = fillings.iter().filter(|cells| agrees(&work, cells)).collect();
        while let Some(hint) = work.rules.deduce(&work.cells, Depth::Algebra) {
            assert!(
                Language::all()
                    .all(|language| hint.text.iter().all(|text| language.try_say(text).is_some()))
            );
            work.follow(&hint);
            assert!(
                left.iter().all(|cells| agrees(&work, cells)),
                "{call} {}",
                english(&hint.text)
            );
            hints += 1;
        }
        assert_eq!(work.contradiction(), None, "{call}");
        solvable += 1;
    }
    assert!(solvable > 400 && hints > 300, "{solvable} {hints}");
}

#[test]
fn with_any_numbers_a_cell_is_certain_exactly_when_small_whole_numbers_agree_on_it() {
    let (mut random, mut certain) = (Rng::with_seed(7), 0);
    for _ in 0..150 {
        let mut sample = Sample {
            sum: Some(random.i64(0..=2)),
            repeats: true,
            multiplies: false,
            has_relation: false,
            ..Sample::random(&mut random)
        };
        sample.givens.truncate(5);
        sample.lines.iter_mut().for_each(|line| line.retain(|&cell| cell < 5));
        sample.givens[3..].fill(Some(1));
        sample.numbers = (-9..=9).collect();
        let mut call = sample.call();
        (call["numbers"], call["ask"]) = (json!("any"), json!("x"));
        let found: BTreeSet<_> = sample.fillings().iter().map(|cells| cells[0]).collect();
        if found.is_empty() || task(&call).is_err() {
            continue;
        }
        certain += usize::from(found.len() == 1);
        assert_eq!(
            analyse(&call)["answers"],
            if found.len() == 1 { json!(found) } else { json!("any") },
            "{call}"
        );
    }
    assert!(certain > 20, "{certain}");
}

#[test]
fn what_is_not_proved_is_not_said() {
    let work = task(&json!({ "topic": "magic", "n": 5, "ask": "ways" })).unwrap();
    let mut analyser = Analyser::new(&work, PATIENCE / 100);
    let (analysis, _, example) =
        std::iter::repeat_with(|| analyser.advance()).flatten().next().unwrap();
    assert_eq!(analysis, Analysis { sums: Values::of(Some(65.into())), ..Analysis::UNKNOWN });
    assert!(example.unwrap().is_solved());

    let products = |cells| json!({ "topic": "magic", "cells": cells, "numbers": "any", "operation": "product", "ask": "x" });
    let open = analyse(&products(json!(["x", null, null, null, 6, null, null, null, null])));
    assert_eq!(open, json!({ "count": null, "sums": null, "answers": null }));
    let forced = analyse(&products(json!([12, 1, null, null, 6, "x", null, null, null])));
    assert_eq!(forced, json!({ "count": 1, "sums": [216], "answers": [4] }));
    // It is 0 for every x, but samples cannot show that.
    let hidden = json!({ "topic": "figure", "cells": ["x", null], "lines": [[0, 1]], "numbers": "any", "ask": "x*x - x^2" });
    assert_eq!(analyse(&hidden)["answers"], Value::Null);
}

#[test]
fn a_problem_may_come_as_text() {
    for text in [
        "2x 3 2\n. . -3\n0 x .",
        "2x,3,2\n,,−3\n0,X,",
        "x + x\t3\t2\n\t\t-3\n0\tx\t",
        "x + x 3 2\n_ _ -3\n0 x _",
        "２ｘ 3 2\r\n? ? -3\r\n0 ｘ ?",
    ] {
        let call = json!({ "topic": "magic", "text": text, "numbers": "any", "ask": "x" });
        assert_eq!(analyse(&call)["answers"], json!([-1]), "{text}");
    }
    let call =
        json!({ "topic": "figure", "figure": "spokes-7", "text": "a . . . . . .", "ask": "a" });
    assert_eq!(analyse(&call)["answers"], json!([1, 4, 7]));
    // One letter in many cells marks the blanks.
    assert_eq!(analyse(&json!({ "topic": "magic", "text": "8 x x\nx x 7\nx x x" }))["count"], 1);
}

#[test]
fn a_bad_problem_is_refused_with_its_cause() {
    let triangle = json!({ "topic": "figure", "cells": ["a", null, null, null, null, 6], "lines": [[0, 1, 2], [2, 3, 4], [4, 5, 0]] });
    for (change, code, cause) in [
        (
            json!({ "lines": [[0, 1, 2], [3], [3, 4, 5]] }),
            "unreadable",
            "Line 2 has fewer than two cells",
        ),
        (json!({ "lines": [[0, 1, 2], [2, 3, 4]] }), "unreadable", "Cell 6 is in no line"),
        (json!({ "lines": [[0, 1, 2], [3, 4, 5, 6]] }), "unreadable", "Line 2 names cell 6"),
        (
            json!({ "lines": [[0, 1, 1], [2, 3, 4, 5]] }),
            "unreadable",
            "Line 1 has the same cell twice",
        ),
        (json!({ "lines": [[0, -1]] }), "unreadable", "“-1”"),
        (json!({ "lines": vec![[0, 1]; 101] }), "too-large", "100 lines at most"),
        (json!({ "cells": vec![1; 101] }), "too-large", "100 cells at most"),
        (
            json!({ "cells": ["x × y", 1, 2, 3, 4, 5] }),
            "bad-value",
            "“x × y” cannot stand in a cell",
        ),
        (json!({ "ask": "a + q" }), "unreadable", "the letter q"),
        (json!({ "ask": "a mod 2" }), "bad-value", "no mod"),
        (json!({ "numbers": "1-5" }), "unreadable", "is 5, but there are 6 cells"),
        (json!({ "operation": "power" }), "bad-value", "sum, product"),
        (json!({ "topic": "magic" }), "unreadable", "6 cells do not make a square"),
        (
            json!({ "topic": "magic", "cells": null, "text": "x×y 1 2\n. . .\n. . ." }),
            "bad-value",
            "“x×y” cannot",
        ),
        (
            json!({ "topic": "queens", "n": 8, "blocked": [[3, 9]] }),
            "unreadable",
            "“3, 9” is not a square",
        ),
    ] {
        let mut call = triangle.as_object().unwrap().clone();
        call.extend(change.as_object().unwrap().clone());
        call.retain(|_, value| !value.is_null());
        let refusal = task(&call.into()).unwrap_err();
        assert!(
            refusal.code() == code && refusal.to_string().contains(cause),
            "{change}: {} {refusal}",
            refusal.code()
        );
    }
}
