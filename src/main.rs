//! The WebAssembly module: the library's exports, and nothing more.
//!
//! It is a program rather than a `cdylib` because Cargo does no link-time optimisation of a crate
//! that is also an `rlib`, and that optimisation saves a tenth of the download.

use zongheng as _;

fn main() {}
