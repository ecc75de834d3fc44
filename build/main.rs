//! Prepares the sentences, the stylesheet and the counting kernel that the module carries.

mod kernel;
mod sentences;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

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
        // Stripping the names saves a quarter of the download, but wasm-bindgen reads this section.
        println!("cargo::rustc-link-arg-bins=--keep-section=target_features");
        kernel::compile(&out.join("kernel.wasm"))?;
    }
    fs::write(out.join("sentences.tsv"), sentences::table()?)?;
    Ok(fs::write(out.join("app.css"), stylesheet()?)?)
}

/// All the shadow root's styles, without comments and spare spaces.
fn stylesheet() -> Outcome<String> {
    let mut css = String::new();
    for name in STYLESHEETS {
        let source = fs::read_to_string(format!("static/styles/{name}.css"))?;
        let code =
            source.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
        css += &code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    }
    let squeezes = [(" { ", "{"), ("; } ", "}"), ("; ", ";"), (": ", ":"), (", ", ",")];
    Ok(squeezes.into_iter().fold(css, |css, (spaced, tight)| css.replace(spaced, tight)))
}
