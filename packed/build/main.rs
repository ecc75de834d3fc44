//! Compresses the module that `ZONGHENG_MODULE` names.

mod order;
#[path = "../src/streams.rs"]
mod streams;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=ZONGHENG_MODULE");
    let module = match env::var("ZONGHENG_MODULE") {
        Ok(path) => {
            println!("cargo::rerun-if-changed={path}");
            order::reorder(&fs::read(path)?)?
        }
        // Lints need no module.
        Err(_) => Vec::new(),
    };
    let mut streams = [const { Vec::new() }; streams::STREAMS];
    streams::walk(module.len(), |place, stream| {
        streams[stream as usize].push(module[place]);
        module[place]
    });
    let options = LzmaOptions {
        dict_size: u32::try_from(module.len())?.max(lzma_rust2::DICT_SIZE_MIN),
        // A byte of wasm depends a little on the one before it, and not at all on its position.
        lc: 2,
        lp: 0,
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        depth_limit: 1000,
        ..LzmaOptions::with_preset(9)
    };
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(&streams.concat())?;
    fs::write(out.join("module.lzma"), writer.finish()?)?;
    Ok(fs::write(out.join("lengths.rs"), format!("{:?}", streams.map(|stream| stream.len())))?)
}
