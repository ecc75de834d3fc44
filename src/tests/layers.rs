//! Dependencies point one way.

use super::sources;

/// From the bottom. Each may use only those before it.
const LAYERS: [&str; 21] = [
    "text",
    "number",
    "board",
    "diagram",
    "refusal",
    "choice",
    "trace",
    "method",
    "reasoning",
    "search",
    "queens",
    "magic",
    "topic",
    "notation",
    "task",
    "census",
    "huge",
    "lesson",
    "state",
    "screen",
    "web",
];

#[test]
fn no_layer_uses_one_above_it() {
    for (place, layer) in LAYERS.iter().enumerate() {
        let code = sources(layer) + &sources(&format!("{layer}.rs"));
        assert!(!code.is_empty(), "{layer} is gone");
        for above in &LAYERS[place + 1..] {
            assert!(!code.contains(&format!("crate::{above}::")), "{layer} uses {above}");
        }
    }
}
