//! Constructs and verifies N-Queens solutions and magic squares.
//!
//! Built for `wasm32-unknown-unknown`, the crate is also the browser app that replays each
//! construction. `docs/architecture.md` describes the layers.

#![warn(missing_docs)]
// The app's layers are tested natively, but only `web` uses them. The wasm build finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(fuzzing)]
pub mod fuzzing;
pub mod magic;
pub mod queens;

mod census;
mod lesson;
mod notation;
mod screen;
mod state;
mod task;
mod topic;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;

pub use zongheng_core::Refusal;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
