#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| zongheng_state::fuzzing::results(text));
