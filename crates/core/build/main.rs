//! Compiles the Fluent files into the tables that `src/text` includes.
//!
//! A bad or incomplete file then fails the build, and nothing is parsed before the first board.

mod fluent;
mod locale;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use self::locale::Locale;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LOCALES: &str = "../../static/locales";
/// The tag of the fallback language, English. Every other language is checked against its files.
const FALLBACK: &str = "en";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let mut locales = Vec::new();
    for entry in fs::read_dir(LOCALES)? {
        let folder = entry?.path();
        if folder.is_dir() {
            locales.push(Locale::read(&folder)?);
        }
    }
    // `Language::ENGLISH` is index 0, so the fallback language must come first.
    locales.sort_by_key(|locale| (locale.tag != FALLBACK, locale.tag.clone()));
    let english = (locales.iter().find(|locale| locale.tag == FALLBACK))
        .ok_or_else(|| format!("the fallback language is missing: {LOCALES}/{FALLBACK}"))?;
    for locale in &locales {
        locale.check_against(english).map_err(|error| format!("{}: {error}", locale.tag))?;
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let ids: Vec<_> = english.messages.keys().collect();
    fs::write(out.join("message_ids.rs"), format!("&{ids:?}"))?;
    let locales = locales.iter().map(Locale::to_rust).collect::<Result<Vec<_>>>()?;
    Ok(fs::write(out.join("locales.rs"), format!("&[{}]", locales.join(",")))?)
}
