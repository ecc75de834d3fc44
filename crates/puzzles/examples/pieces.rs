//! Times the solver for other pieces natively. `benches/solver.mjs` times the same cases in a
//! browser.
//!
//! Run it with `cargo run --release -p zongheng-puzzles --example pieces`.

use std::error::Error;
use std::time::Instant;

use serde_json::Value;
use zongheng_core::search::PATIENCE;
use zongheng_core::task::{Analyser, Work};
use zongheng_puzzles::queens::TOPIC;

fn main() -> Result<(), Box<dyn Error>> {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../tests/data/pieces.json"))?;
    let keys = |case: &Value| {
        let Value::Object(fields) = case else { return String::new() };
        let keys = ["rows", "piece", "torus", "goal"].map(|key| format!("&{key}={}", fields[key]));
        format!("board={}{}", fields["n"], keys.concat()).replace('"', "")
    };
    for keys in cases.iter().map(keys).chain(["board=8&piece=king".into()]) {
        let start = Instant::now();
        let mut analyser = Analyser::new(&Work::from_keys(TOPIC, &keys)?, PATIENCE);
        let found = std::iter::repeat_with(|| analyser.advance()).flatten().next();
        let ways = found.map(|(analysis, ..)| analysis.ways);
        println!("{:>8.1} ms  {keys}  {ways:?}", start.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
