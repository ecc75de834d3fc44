#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| zongheng::fuzzing::link(text));
