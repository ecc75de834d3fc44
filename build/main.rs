//! Prepares the sentences, the stylesheet and the counting kernel that the module carries.

mod kernel;
mod sentences;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// In the order of the cascade.
const STYLESHEETS: &[&str] = &[
    "layout", "theme", "controls", "panels", "board", "play", "lessons", "huge", "dialogs",
    "present", "print",
];

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=static/locales");
    println!("cargo::rerun-if-changed=static/styles");
    println!("cargo::rerun-if-changed=kernel/src");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        kernel::compile(&out.join("kernel.wasm"))?;
    }
    fs::write(out.join("sentences.tsv"), sentences::table()?)?;
    Ok(fs::write(out.join("app.css"), stylesheet()?)?)
}

/// All the shadow root's styles.
fn stylesheet() -> io::Result<String> {
    STYLESHEETS.iter().map(|name| fs::read_to_string(format!("static/styles/{name}.css"))).collect()
}
