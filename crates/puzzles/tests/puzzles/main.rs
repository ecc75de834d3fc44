//! Tests that drive the puzzles through the interfaces of `zongheng-core`, as the app does.

#![cfg(test)]

mod census;
mod figures;
mod groups;
mod huge;
mod solving;
mod traces;
mod verdicts;

use serde_json::Value;
use zongheng_core::board::Spot;
use zongheng_core::notation::read_number;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Work;
use zongheng_puzzles::queens::Queen;
use zongheng_puzzles::{figure, magic, queens};

const QUEENS: Topic = queens::TOPIC;
const MAGIC: Topic = magic::TOPIC;
const FIGURE: Topic = figure::TOPIC;

const fn queen_on(spot: Spot, n: i32) -> Queen {
    Queen { x: spot.column + 1, y: n - spot.row }
}

fn square_of(work: &Work) -> magic::Square {
    magic::Square::new(work.n(), &work.cells.numbers()).unwrap()
}

/// Reads a JSON file of known results from the workspace's `tests/data`.
fn data(file: &str) -> Value {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data");
    serde_json::from_slice(&std::fs::read(folder.join(file).with_extension("json")).unwrap())
        .unwrap()
}

/// Returns the named list of such a file. The list must not be empty.
fn cases(file: &str, list: &str) -> Vec<Value> {
    data(file)[list].as_array().filter(|cases| !cases.is_empty()).unwrap().clone()
}

/// Returns the square in a case's `rows`.
fn square_in(case: &Value) -> Work {
    let rows: Vec<Vec<Value>> = serde_json::from_value(case["rows"].clone()).unwrap();
    let texts = rows.iter().flatten().map(Value::to_string);
    magic::work_with(rows.len() as i32, texts.map(|text| read_number(text.trim_matches('"')).ok()))
}

/// Returns the queens in a case's `n` and `queens`.
fn queens_in(case: &Value) -> Work {
    let pairs: Vec<[i32; 2]> = serde_json::from_value(case["queens"].clone()).unwrap();
    queens::work_with(
        case["n"].as_i64().unwrap() as i32,
        &pairs.iter().map(|&[x, y]| Queen { x, y }).collect::<Vec<_>>(),
    )
}
