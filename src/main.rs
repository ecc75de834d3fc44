//! The entry point from which Trunk builds the WebAssembly module. It only links the library, whose
//! `web` module has the exports that JavaScript calls, so `main` has nothing to do.
//!
//! The module is built as a binary and not as a `cdylib`, because Cargo does no link-time
//! optimisation of a crate that is also an `rlib`. That optimisation saves a tenth of the download.

use zongheng as _;

fn main() {}
