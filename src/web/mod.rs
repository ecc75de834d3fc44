//! The only code that knows Yew or the browser. Its Rust items are not a public interface.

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
mod hotkeys;
mod instance;
mod jobs;
mod lms;
mod root;
mod runner;
mod snapshot;
mod storage;
mod store;
mod surveys;
mod ui;
mod worker;

pub use instance::Instance;
