//! Compiles `crates/kernel` into the module that the app carries for counting.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::Result;

/// Calls the compiler directly, since the kernel has no dependencies and takes none of the app's
/// settings: it needs SIMD, which the app must do without, and speed in every profile.
pub fn compile(module: &Path) -> Result<()> {
    let status = Command::new(env::var("RUSTC")?)
        .args([
            "crates/kernel/src/lib.rs",
            "--crate-name=kernel",
            "--crate-type=cdylib",
            "--edition=2024",
        ])
        .args(["--target=wasm32-unknown-unknown", "-Ctarget-feature=+simd128"])
        .args(["-Copt-level=3", "-Clto", "-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"])
        .arg("-o")
        .arg(module)
        .status()?;
    if status.success() { Ok(()) } else { Err("the kernel did not compile".into()) }
}
