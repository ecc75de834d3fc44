//! The browser app. This is the only code that knows Yew or the browser, and its Rust items are not
//! a public interface.
//!
//! The custom element in `static/element` creates an [`Instance`] for each board. The instance owns
//! a `Store`, which holds the state, passes each action to the reducer in `zongheng_state`, and
//! carries out the effects that come back. After each action the store hands a `Snapshot` to the
//! root of `components`, which draws the page. `board` draws the board itself.
//!
//! `api`, `analyse`, `counting` and `export` implement the global `Zongheng` object for scripts.
//! `runner` moves long computations into a web worker.

mod address;
mod analyse;
mod api;
mod board;
mod components;
mod counting;
mod course_system;
mod dom;
mod export;
mod files;
mod instance;
mod jobs;
mod links;
mod lms;
mod prove;
mod root;
mod runner;
mod snapshot;
mod storage;
mod store;
mod surveys;
mod ui;
mod worker;

pub use instance::Instance;
