//! Helpers that the tests of every layer share. Most tests open a link in a simulated browser,
//! apply actions, and check what is then shown.

pub mod activities;
mod browser;
pub mod editing;
pub mod lessons;
pub mod reading;
pub mod solving;

use proptest::test_runner::{Config, RngSeed};
use zongheng_core::Refusal;
use zongheng_core::board::Spot;
use zongheng_core::notation::read_number;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Work;
use zongheng_core::text::{Language, Message};
use zongheng_puzzles::queens::Queen;
use zongheng_puzzles::{TOPICS, magic, queens};

pub use self::browser::{App, Device, TODAY};
use super::{Keys, State, Subject, read_link, read_work};
use crate::session::screen::Screen;

pub const QUEENS: Topic = queens::TOPIC;
pub const MAGIC: Topic = magic::TOPIC;

/// For asking a square of numbers about its lines.
pub trait AsSquare {
    fn square(&self) -> magic::Square;
}

impl AsSquare for Work {
    fn square(&self) -> magic::Square {
        magic::Square::new(self.n(), &self.cells.numbers()).unwrap()
    }
}

pub fn keys(fragment: &str) -> Keys {
    read_link(&format!("#{fragment}"))
}

pub fn open(fragment: &str) -> App {
    Device::default().open(fragment)
}

pub fn read_board(topic: Topic, text: &str) -> Result<(Work, Vec<Message>), Refusal> {
    read_work(topic, text, None).map(|reading| (reading.work, reading.notes))
}

/// The board that is on show.
pub fn shown(state: &State) -> Work {
    Work::of_picture(state.session().subject.topic, &Screen::of(state.session()).picture)
}

pub const fn queen_on(spot: Spot, n: i32) -> Queen {
    Queen { x: spot.column + 1, y: n - spot.row }
}

pub fn english(messages: &[Message]) -> String {
    Language::ENGLISH.say_all(messages).to_string()
}

pub fn caption(state: &State) -> String {
    english(&Screen::of(state.session()).caption)
}

pub fn status(state: &State) -> String {
    english(&Screen::of(state.session()).status.text)
}

/// Every method at every size up to `limit` that it runs on.
pub fn subjects(limit: i32) -> impl Iterator<Item = Subject> {
    TOPICS.iter().flat_map(move |&topic| {
        topic.methods().outlines().into_iter().flat_map(move |outline| {
            (1..=limit).filter(|&n| outline.sizes.contains(n)).map(move |n| Subject {
                method: outline.id,
                n,
                ..Subject::default_for(topic)
            })
        })
    })
}

/// One of the files in `tests/data`.
pub fn data(file: &str) -> serde_json::Value {
    let path = format!("{}/../../tests/data/{file}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// A list from one of those files.
pub fn cases(file: &str, list: &str) -> Vec<serde_json::Value> {
    let cases = data(file)[list].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

/// The square in a case's `rows`.
pub fn square_in(case: &serde_json::Value) -> Work {
    let rows = case["rows"].as_array().unwrap();
    let cell = |cell: &serde_json::Value| read_number(cell.to_string().trim_matches('"')).ok();
    magic::work_with(
        rows.len() as i32,
        rows.iter().flat_map(|row| row.as_array().unwrap()).map(cell),
    )
}

/// The queens in a case's `n` and `queens`.
pub fn queens_in(case: &serde_json::Value) -> Work {
    let pairs: Vec<[i32; 2]> = serde_json::from_value(case["queens"].clone()).unwrap();
    queens::work_with(
        case["n"].as_i64().unwrap() as i32,
        &pairs.iter().map(|&[x, y]| Queen { x, y }).collect::<Vec<_>>(),
    )
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1275), failure_persistence: None, ..Config::default() }
}
