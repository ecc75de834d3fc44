//! Prepares the stylesheet and the counting kernel that the module carries.

mod kernel;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// In the order of the cascade.
const STYLESHEETS: &[&str] = &[
    "layout",
    "theme",
    "controls",
    "panels",
    "board",
    "play",
    "task-kinds",
    "lessons",
    "rule",
    "huge",
    "dialogs",
    "present",
    "presenter",
    "activity",
    "menus",
    "ladder",
    "questions",
    "table",
    "embed",
    "print",
    "blackboard",
    "numbers",
    "workbench",
    "document",
];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=static/styles");
    println!("cargo::rerun-if-changed=crates/kernel/src");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        kernel::compile(&out.join("kernel.wasm"))?;
    }
    Ok(fs::write(out.join("app.css"), stylesheet()?)?)
}

/// All the shadow root's styles.
fn stylesheet() -> io::Result<String> {
    STYLESHEETS.iter().map(|name| fs::read_to_string(format!("static/styles/{name}.css"))).collect()
}
