//! Tests that cross the private layers. Those of the public interface are in `tests/`.

mod attempts;
mod census;
mod choices;
mod editing;
mod format_one;
mod huge;

mod lessons;
mod links;
mod player;
mod proofs;
mod puzzles;
mod random;
mod reading;
mod screens;
mod sentences;
mod solving;
mod tasks;
mod traces;

use proptest::test_runner::{Config, RngSeed};
use zongheng_core::choice::Choice;
use zongheng_core::text::{Language, Message};

use crate::notation::read_number;
use crate::queens::Queen;
use crate::screen::Screen;
use crate::state::{Play, State, Subject, Surroundings, read_link};
use crate::task::Work;
use crate::topic::Topic;

fn open(fragment: &str) -> State {
    State::new(
        Surroundings { is_page: true, language: Language::ENGLISH },
        Play::default(),
        &read_link(&format!("#{fragment}")),
    )
}

fn english(messages: &[Message]) -> String {
    Language::ENGLISH.say_all(messages).to_string()
}

fn caption(state: &State) -> String {
    english(&Screen::of(state).caption)
}

fn status(state: &State) -> String {
    english(&Screen::of(state).status.text)
}

/// Every method at every size up to `limit` that it runs on.
fn subjects(limit: i32) -> impl Iterator<Item = Subject> {
    Topic::ALL.iter().flat_map(move |&topic| {
        topic.methods().outlines().into_iter().flat_map(move |outline| {
            (1..=limit).filter(|&n| outline.sizes.contains(n)).map(move |n| Subject {
                topic,
                method: outline.id,
                n,
            })
        })
    })
}

/// One of the files in `tests/data`.
fn data(file: &str) -> serde_json::Value {
    let path = format!("{}/tests/data/{file}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// A list from one of those files.
pub(crate) fn cases(file: &str, list: &str) -> Vec<serde_json::Value> {
    let cases = data(file)[list].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

/// The square in a case's `rows`.
fn square_in(case: &serde_json::Value) -> Work {
    let rows = case["rows"].as_array().unwrap();
    let cell = |cell: &serde_json::Value| read_number(cell.to_string().trim_matches('"')).ok();
    Work::with_numbers(
        rows.len() as i32,
        rows.iter().flat_map(|row| row.as_array().unwrap()).map(cell),
    )
}

/// The queens in a case's `n` and `queens`.
fn queens_in(case: &serde_json::Value) -> Work {
    let pairs: Vec<[i32; 2]> = serde_json::from_value(case["queens"].clone()).unwrap();
    Work::with_queens(
        case["n"].as_i64().unwrap() as i32,
        &pairs.iter().map(|&[x, y]| Queen::new(x, y)).collect::<Vec<_>>(),
    )
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1275), failure_persistence: None, ..Config::default() }
}
